"""List the languages' layers, add a user's own or take it away, and export a network."""

import os
from pathlib import Path

from lextui.errors import LextuiError
from lextui.lexicon.added import REPLACES, addition_file, save_addition, users_pack
from lextui.lexicon.input_scores import INPUT_TERMS
from lextui.lexicon.languages import language_code, languages
from lextui.lexicon.pack import load_pack
from lextui.networks.built_in import pack_network
from lextui.networks.files import write_network
from lextui.networks.network import link_count
from lextui.services.listener import Listener
from lextui.services.networks import open_network
from lextui.services.requests import NetworkChoice
from lextui.tables.output import Listing
from lextui.tables.paths import user_path

COLUMNS = ("language", "layer", "use", "words", "covered", "edges", "source", "terms", "citation")


def list_layers(language: str | None) -> Listing:
    """The layers of one language, or with None of all."""
    rows = []
    for pack in map(users_pack, [language] if language else languages()):
        for name, layer in pack.layers.items():
            about = layer.about
            sizes = pack.main_count, layer.covered, len(layer.edges)
            credit = about.source, about.terms, about.citation
            rows.append((pack.code, name, about.use, *sizes, *credit))
        for name, why in pack.lacks.items():
            rows.append((pack.code, name, "lacking", pack.main_count, 0, 0, f"None: {why}", "", ""))
    return Listing(COLUMNS, rows)


def add_layers(kind: str, file: Path, language: str | None, listener: Listener) -> None:
    """Keep the layers of a user's `swow` table or `wordnet`, in place of the built-in ones."""
    if kind == "wordnet":
        from lextui.pipeline.lmf import lmf_layers

        codes = [language_code(language)] if language else languages()
        # The wordnet's reader would expand a leading ~ again, and fail on an unknown user.
        pack, layers = lmf_layers(user_path(file).absolute(), codes)
    elif language:
        from lextui.pipeline.swow import swow_layer

        pack = load_pack(language)
        layers = {"swow": swow_layer(pack, user_path(file))}
    else:
        problem = "A SWOW table does not say which language it is."
        raise LextuiError(problem, "Give --language, such as en or nl.")
    path = save_addition(pack, kind, layers)
    for name, layer in layers.items():
        listener.note(f"Added {name}: {layer.covered} words covered, {len(layer.edges):,} edges.")
    network = pack_network(users_pack(pack.code))
    links = link_count(network)
    listener.note(
        f"It takes the place of: {', '.join(REPLACES[kind])}. It is kept in {path}.",
        f"The {pack.name} network now has {len(network)} words and {links:,} links.",
    )


def remove_layers(kind: str, language: str | None, listener: Listener) -> None:
    """Undo `add_layers`. The language may be left out if only one has such an addition."""
    codes = [language_code(language)] if language else languages()
    added = [code for code in codes if addition_file(code, kind).exists()]
    if not added:
        where = f" for {language}" if language else ""
        raise LextuiError(f"No {kind} layer has been added{where}.", "See `lextui data list`.")
    if len(added) > 1:
        problem = f"Several languages have an added {kind} layer."
        raise LextuiError(problem, f"Give --language {'|'.join(added)}.")
    addition_file(added[0], kind).unlink()
    listener.note(f"Removed the {kind} layer of {added[0]}; the built-in one is back.")


def export_network(source: NetworkChoice, out: Path, listener: Listener) -> None:
    """Write a network in the format that the name's ending says."""
    if not out.name:
        raise LextuiError(f"{out} is a folder.", "Give --out a file's name.")
    written = {_real(out), _real(out.with_suffix(".words.csv"))}
    if any(_real(path) in written for path in (source.network, source.words) if path):
        problem = f"{out} would overwrite the file that is being read."
        raise LextuiError(problem, "Choose another name.")
    network, receipt = open_network(source)
    listener.note(*receipt, *(f"Written to {path}." for path in write_network(network, out)))
    if network.language:
        layers = users_pack(network.language).layers
        listener.note(*(f"Terms of {name}: {layers[name].about.terms}." for name in network.layers))
        listener.note(f"Terms of the words' input scores: {INPUT_TERMS}.")


def _real(path: str | Path) -> str:
    return os.path.realpath(user_path(path))
