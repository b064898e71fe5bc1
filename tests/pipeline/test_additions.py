import zipfile

import pytest

from lextui.services.networks import open_network
from lextui.services.requests import NetworkChoice

STRENGTHS = 'cue\tresponse\tR1\tN\tR1.Strength\ndog\tcat\t3\t4\t0.75\ndog\t"null\t1\t4\t0.25\n'
LAYOUTS = {
    "strengths": (STRENGTHS, "{}\tzzz\t1\t1\t1\n"),
    "trials": (
        '"","cue","R1","R2","R3"\n'
        + '1,"dog","cat","cow","pig"\n' * 3
        + '2,"dog","null",NA,NA\n3,"dog","Unknown word",NA,NA\n',
        '4,"{}",zzz,NA,NA\n',
    ),
    "dutch": (
        "ctr;recodedPP_ID;cue;asso1;asso2;asso3\n"
        + "1;1;dog;cat;x;x\n" * 3
        + "1;1;dog;none;x;x\n1;1;dog;x;x;x\n",
        "1;1;{};zzz;x;x\n",
    ),
    "german": (
        "cue,response_corrected_1,response_corrected_2\n" + "dog,Cat,cow\n" * 3 + "dog,nan,\n",
        "{},zzz,\n",
    ),
}
LMF = """<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE LexicalResource SYSTEM "http://globalwordnet.github.io/schemas/WN-LMF-1.0.dtd">
<LexicalResource xmlns:dc="http://purl.org/dc/elements/1.1/">
<Lexicon id="t" label="Test net" language="de" email="" license="CC0" version="1">
<LexicalEntry id="e1"><Lemma writtenForm="Hund" partOfSpeech="n"/>
<Sense id="s1" synset="a"/></LexicalEntry>
<LexicalEntry id="e2"><Lemma writtenForm="Tier" partOfSpeech="n"/>
<Sense id="s2" synset="b"/></LexicalEntry>
<LexicalEntry id="e3"><Lemma writtenForm="Katze" partOfSpeech="n"/>
<Sense id="s3" synset="c"><SenseRelation relType="antonym" target="s1"/></Sense></LexicalEntry>
<Synset id="a" ili="" partOfSpeech="n"/><Synset id="c" ili="" partOfSpeech="n"/>
<Synset id="b" ili="" partOfSpeech="n"><SynsetRelation relType="hyponym" target="a"/></Synset>
</Lexicon></LexicalResource>"""


def links(network, word):
    return {
        network.words[other]: layers for other, layers in network.links(network.find(word)).items()
    }


@pytest.mark.parametrize("layout", LAYOUTS)
def test_swow_in_each_layout_is_added_and_removed(lextui, write, english, tmp_path, layout):
    """The associations here are invented."""
    head, row = LAYOUTS[layout]
    path = write(
        head
        + "".join(row.format(word.spoken) for word in english.words[:300] if word.spoken != "dog")
    )
    if layout == "trials":
        with zipfile.ZipFile(path := tmp_path / "SWOW.zip", "w") as archive:
            archive.writestr("LICENSE.txt", "terms")
            archive.write(tmp_path / "file.csv", "SWOW/SWOW-EN.R100.csv")
    assert "Check that --language" in lextui("data", "add", "swow", path, "--language", "de").err
    assert lextui("data", "add", "swow", path, "--language", "en").status == 0
    network, _ = open_network(NetworkChoice("en"))
    assert "meaning" not in network.layers
    assert links(network, "dog")["cat"]["swow"] == 0.75
    assert "cow" in network.index
    assert "why" not in network.index
    assert "not to be passed on" in lextui("data", "list").out
    assert lextui("data", "remove", "swow").status == 0
    assert len(open_network(NetworkChoice("en"))[0]) == 680


def test_a_wordnet_is_added(lextui, write):
    assert lextui("data", "add", "wordnet", write(LMF, "odenet.xml")).status == 0
    found = links(open_network(NetworkChoice("de"))[0], "Hund")
    assert "own_hypernyms" in found["Tier"]
    assert "own_antonyms" in found["Katze"]
    assert "hypernyms" not in found["Tier"]
    for kind, text in ("wordnet", LMF[:400]), ("swow", "a,b\n1,2\n"):
        assert lextui("data", "add", kind, write(text, "bad.xml"), "--language", "de").status == 2
