"""WordNet layers from a user's own WN-LMF file, such as OdeNet."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from xml.parsers.expat import ExpatError

import wn
from wn import lmf, project

from lextui.errors import LextuiError
from lextui.lexicon.languages import without_dialect
from lextui.lexicon.pack import Layer, Pack, load_pack
from lextui.pipeline.relations import relation_layers

# The parser reports a malformed file in all of these ways.
READ_ERRORS = (wn.Error, ExpatError, OSError, AssertionError, KeyError, ValueError)


def lmf_layers(path: Path, codes: Sequence[str]) -> tuple[Pack, dict[str, Layer]]:
    """The pack and layers of the file's first lexicon that is in one of these languages."""
    lexicon, pack = _choose_lexicon(path, codes)
    spoken = [word.spoken for word in pack.words[: pack.main_count]]
    synsets_of = _synsets_by_lemma(lexicon)
    antonyms = _related_synsets(lexicon, {"antonym"})
    # The layer is undirected, and a file may list a relation from either end.
    hypernyms = _related_synsets(lexicon, {"hypernym", "hyponym"})
    credit = {
        "source": f"Your own copy of {lexicon['label']} {lexicon['version']} ({path.name})",
        "citation": lexicon.get("citation") or lexicon.get("url") or lexicon["label"],
        "terms": lexicon["license"],
    }
    layers = relation_layers(
        spoken,
        senses=[synsets_of[word.lower()] for word in spoken],
        antonyms=lambda synset: antonyms[synset],
        hypernyms=lambda synset: hypernyms[synset],
        credit=credit,
    )
    if not any(len(layer.edges) for layer in layers.values()):
        raise LextuiError(f"{path.name} links none of the {pack.name} words.", "Nothing was added.")
    return pack, {f"own_{name}": layer for name, layer in layers.items()}


def _choose_lexicon(path: Path, codes: Sequence[str]) -> tuple[Any, Pack]:
    """Of several dialects, it is for the one with the shortest code: `es`, not `es-MX`."""
    lexicons = _read_lexicons(path)
    for lexicon in lexicons:
        if fitting := [code for code in codes if _without_region(code) == _language(lexicon)]:
            return lexicon, load_pack(min(fitting, key=len))
    found = ", ".join(lexicon["language"] for lexicon in lexicons) or "no language"
    wanted = codes[0] if len(codes) == 1 else "a language that `lextui data languages` lists"
    raise LextuiError(f"{path.name} is a wordnet for {found}.", f"It must be for {wanted}.")


def _read_lexicons(path: Path) -> list[Any]:
    try:
        return [
            lexicon
            for package in project.iterpackages(path)
            for lexicon in lmf.load(package.resource_file(), progress_handler=None)["lexicons"]
        ]
    except READ_ERRORS as error:
        hint = "Give a WN-LMF XML file, plain or packed as .gz, .xz or .tar.xz."
        raise LextuiError(f"{path.name} cannot be read as a wordnet: {error}.", hint) from error


def _language(lexicon: Any) -> str:
    return _without_region(lexicon["language"])


def _without_region(code: str) -> str:
    return without_dialect(code.lower().replace("_", "-"))


def _senses(lexicon: Any) -> list[tuple[str, Any]]:
    """Each sense, after its lemma in lower case."""
    return [
        (entry["lemma"]["writtenForm"].lower(), sense)
        for entry in lexicon.get("entries", [])
        if "lemma" in entry
        for sense in entry.get("senses", [])
    ]


def _synsets_by_lemma(lexicon: Any) -> defaultdict[str, set[str]]:
    synsets_of = defaultdict(set)
    for lemma, sense in _senses(lexicon):
        synsets_of[lemma].add(sense["synset"])
    return synsets_of


def _related_synsets(lexicon: Any, kinds: set[str]) -> defaultdict[str, set[str]]:
    """For each synset, those that it or one of its senses has a relation of these kinds to."""
    senses = [sense for _, sense in _senses(lexicon)]
    synset_of = {sense["id"]: sense["synset"] for sense in senses}
    related = defaultdict(set)
    for node in [*lexicon.get("synsets", []), *senses]:
        source = synset_of.get(node["id"], node["id"])
        for relation in node.get("relations", []):
            if relation["relType"] in kinds:
                target = synset_of.get(relation["target"], relation["target"])
                related[source].add(target)
    return related
