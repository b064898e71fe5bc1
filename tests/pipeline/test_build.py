import hashlib
import threading
import zipfile
from dataclasses import astuple
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import numpy as np
import pytest

from lextui.errors import LextuiError
from lextui.lexicon.folders import PACKS
from lextui.lexicon.pack import load_pack, read_pack
from lextui.pipeline.checks import failures
from lextui.pipeline.recipe import load_recipe, recipe_codes
from lextui.pipeline.wordbank import read_wordbank

nltk = pytest.importorskip("nltk", reason="needs the extra `build`")
from lextui.pipeline.download import download_sources  # noqa: E402


@pytest.mark.slow
@pytest.mark.parametrize("code", ["en", "nl", "ja", "he", "ase", "es-MX"])
def test_the_build_gives_the_shipped_pack(lextui, shared, tmp_path, code):
    arguments = ("--sources", shared / "sources", "--out", tmp_path, "--language", code)
    assert lextui("data", "build", *arguments, "--format", "csv").rows[0]["language"] == code
    shipped = load_pack(code)
    built = read_pack(tmp_path / "packs" / code)
    assert (built.aliases, built.studies) == (shipped.aliases, shipped.studies)
    # Another processor may round an age's last digit otherwise.
    assert [astuple(word) for word in built.words] == [
        pytest.approx(astuple(word), abs=2e-4) for word in shipped.words
    ]
    inputs = (np.load(folder / code / "input.npy") for folder in (tmp_path / "packs", PACKS))
    np.testing.assert_allclose(*inputs, atol=2)
    assert len(np.load(tmp_path / "packs" / code / "map.npy")) == built.main_count
    examples = f"{code}/examples.csv"
    assert (tmp_path / "packs" / examples).read_bytes() == (PACKS / examples).read_bytes()
    for name, layer in shipped.layers.items():
        edges, rebuilt = ({*map(tuple, one.edges.tolist())} for one in (layer, built.layers[name]))
        # Another processor may round an embedding otherwise, and choose another neighbour.
        assert len(edges ^ rebuilt) <= (10 if name == "meaning" else 0), name


@pytest.mark.slow
def test_every_study_passes_its_checks_or_is_explained(shared):
    for code in recipe_codes():
        studies = read_wordbank(shared / "sources", load_recipe(code)).studies
        found = {(study.name, check) for study, check, _ in failures(studies)}
        assert found == {(one.name, check) for one in studies for check in one.correction.fails}


def test_a_folder_without_the_sources_is_named(lextui, tmp_path):
    assert (
        "is not a folder of sources"
        in lextui("data", "build", "--sources", tmp_path, "--out", tmp_path).err
    )


@pytest.fixture
def server(tmp_path, monkeypatch):
    (site := tmp_path / "site").mkdir()
    # NLTK refuses loopback addresses unless this, its own switch, is off.
    monkeypatch.setattr(nltk.pathsec, "ENFORCE", False)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=site)) as http:
        threading.Thread(target=http.serve_forever, args=[0.01], daemon=True).start()
        yield site, f"http://127.0.0.1:{http.server_port}/"
        http.shutdown()


@pytest.mark.filterwarnings("ignore:Security Violation")
def test_downloads_are_checked_and_kept(server, write, tmp_path, capsys):
    site, url = server
    (site / "[a b].csv").write_bytes(b"rows")
    with zipfile.ZipFile(site / "corpus.zip", "w") as archive:
        archive.writestr("corpus/words", "dog")
    data = (site / "corpus.zip").read_bytes()
    sums = f'checksum="{hashlib.md5(data).hexdigest()}" '
    sums += f'sha256_checksum="{hashlib.sha256(data).hexdigest()}"'
    sizes = f'size="{len(data)}" unzipped_size="3" unzip="0"'
    package = f'<package id="corpus" url="{url}corpus.zip" subdir="corpora" {sizes} {sums}/>'
    (site / "index.xml").write_text(
        f"<nltk_data><packages>{package}</packages><collections/></nltk_data>"
    )
    pins = f'corpora = ["corpus"]\n[[origins]]\nurl = "{url}"\nfolder = "norms"\n[origins.files]\n'
    pins += f'"[a b].csv" = "{hashlib.sha256(b"rows").hexdigest()}"\n'
    fetch = partial(download_sources, pins=write(pins, "pins.toml"), nltk_index=f"{url}index.xml")

    folder = fetch(tmp_path / "sources")
    assert (folder / "norms" / "[a b].csv").read_bytes() == b"rows"
    assert (folder / "corpora" / "corpus.zip").read_bytes() == data
    assert "100%" in capsys.readouterr().err
    (site / "[a b].csv").write_bytes(b"tampered")
    assert (fetch(folder) / "norms" / "[a b].csv").read_bytes() == b"rows"
    with pytest.raises(LextuiError, match="pinned checksum"):
        fetch(tmp_path / "second")
    assert not (tmp_path / "second" / "norms" / "[a b].csv").exists()
    (site / "[a b].csv").unlink()
    with pytest.raises(LextuiError, match="Could not download"):
        fetch(tmp_path / "third")
