import json

from lextui.lexicon.languages import languages
from lextui.services.networks import open_network
from lextui.services.requests import NetworkChoice


def test_the_list_of_languages(lextui):
    listed = json.loads(lextui("data", "languages", "--format", "json").out)
    rows = {row["code"]: row for row in listed}
    assert list(rows) == languages()
    assert rows["he"] == {
        "code": "he",
        "name": "Hebrew",
        "words": 605,
        "all_words": 620,
        "filled_in": 579,
        "checked": "no",
        "terms": "CC-BY",
        "lacks": "phonology",
        "percentiles": "WS",
        "forms": "WS, WG",
        "why_no_percentiles": (
            "WG: only 62 children in Wordbank did it whole, and percentiles need 150"
        ),
    }
    assert {code for code in rows if rows[code]["terms"] == "non-commercial"} == {"ko", "es-PE"}
    assert rows["en"]["terms"] == "CC-BY; 2 layers restricted"
    assert "ga     WS           its only sample is of bilingual" in lextui("data", "languages").out


def test_every_language_has_a_network_and_says_what_it_lacks(lextui):
    lacking = set()
    for code in languages():
        network, receipt = open_network(NetworkChoice(code))
        assert len(set(network.words)) == len(network) > 400
        if "has no phonology layer" in receipt[-1]:
            lacking.add(code)
    assert lacking == {"he", "ar-SA", "nyf", "ase", "bfi"}
    result = lextui("simulate", "--language", "asl", "--steps", 2, "--format", "csv")
    assert result.rows[0]["word"] == "MILK"
    assert "no phonology layer: it is signed" in result.err


def test_a_quotation_mark_in_a_word_survives_pajek(lextui, write, tmp_path):
    path = write([["source", "target"], ['"lin2" (捏住)', 'baby "what"']])
    assert lextui("data", "export", "--network", path, "--out", "net.net").status == 0
    network, _ = open_network(NetworkChoice(network=tmp_path / "net.net"))
    assert network.words == ('"lin2" (捏住)', 'baby "what"')
