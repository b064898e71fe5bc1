"""WordNet layers from a user's own WN-LMF file, such as OdeNet."""

from collections import defaultdict
from pathlib import Path
from typing import Any
from xml.parsers.expat import ExpatError

import wn
from wn import lmf, project

from lextui.errors import LextuiError
from lextui.lexicon.pack import Layer, Pack
from lextui.pipeline.relations import relation_layers


def _lexicons(path: Path) -> list[Any]:
    try:
        return [
            one
            for package in project.iterpackages(path)
            for one in lmf.load(package.resource_file(), None)["lexicons"]
        ]
    except (wn.Error, ExpatError, OSError, AssertionError, KeyError, ValueError) as error:
        hint = "Give a WN-LMF XML file, plain or packed as .gz, .xz or .tar.xz."
        raise LextuiError(f"{path.name} cannot be read as a wordnet: {error}.", hint) from error


def lmf_layers(path: Path, packs: dict[str, Pack]) -> tuple[Pack, dict[str, Layer]]:
    """The layers of the file's first lexicon that is in the language of one of `packs`, and that pack."""
    lexicons = _lexicons(path)
    lexicon = next((one for one in lexicons if one["language"][:2].lower() in packs), None)
    if lexicon is None:
        found = ", ".join(one["language"] for one in lexicons) or "no language"
        raise LextuiError(
            f"{path.name} is a wordnet for {found}.", f"It must be for {' or '.join(packs)}."
        )
    pack = packs[lexicon["language"][:2].lower()]
    synsets_of, synset_of = defaultdict(set), {}
    related: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    entries = [entry for entry in lexicon.get("entries", []) if "lemma" in entry]
    for entry in entries:
        for sense in entry.get("senses", []):
            synsets_of[entry["lemma"]["writtenForm"].lower()].add(sense["synset"])
            synset_of[sense["id"]] = sense["synset"]
    for node in [
        *lexicon.get("synsets", []),
        *(sense for entry in entries for sense in entry.get("senses", [])),
    ]:
        for relation in node.get("relations", []):
            kind = relation["relType"].replace("hyponym", "hypernym")
            related[kind][synset_of.get(node["id"], node["id"])].add(
                synset_of.get(relation["target"], relation["target"])
            )
    credit = {
        "source": f"Your own copy of {lexicon['label']} {lexicon['version']} ({path.name})",
        "citation": lexicon.get("citation") or lexicon.get("url") or lexicon["label"],
        "terms": lexicon["license"],
    }
    spoken = [word.spoken for word in pack.words]
    senses = [synsets_of.get(word.lower(), set()) for word in spoken]
    layers = relation_layers(
        spoken, senses, related["antonym"].__getitem__, related["hypernym"].__getitem__, credit
    )
    if not any(len(layer.edges) for layer in layers.values()):
        raise LextuiError(f"{path.name} links none of the {pack.name} words.", "Nothing was added.")
    return pack, {f"own_{name}": layer for name, layer in layers.items()}
