"""lextui data"""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option, Typer

from lextui.cli import options
from lextui.cli.console import Terminal, needs_extra, note, show
from lextui.services.requests import NetworkChoice

data = Typer(help="The language packs and their layers.", no_args_is_help=True)

# What a build reports of each count in a study's part of the manifest.
STUDY_NOTES = {
    "unread_cells": "cells match no value, and count as not asked",
    "corrected_columns": "columns are taken by their names, not by its fields",
    "dropped_forms": "forms are dropped as implausible",
}


@data.command("list")
def list_layers(language: options.Language = None, format: options.Format = "table") -> None:
    """Every layer, with its coverage, source and terms."""
    from lextui.lexicon.added import users_pack
    from lextui.lexicon.folders import languages

    rows = [
        (
            pack.code,
            name,
            layer.about.use,
            len(pack.words),
            layer.covered,
            len(layer.edges),
            layer.about.source,
            layer.about.terms,
            layer.about.citation,
        )
        for pack in map(users_pack, [language] if language else languages())
        for name, layer in pack.layers.items()
    ]
    columns = "language", "layer", "use", "words", "covered", "edges", "source", "terms", "citation"
    show(format, columns, rows)


@data.command()
def download() -> None:
    """Fetch the public sources, check their checksums, and print the folder that holds them."""
    print(_downloaded())


def _downloaded() -> Path:
    from lextui.lexicon.folders import user_folder

    with needs_extra("build"):
        from lextui.pipeline.download import download_sources
    return download_sources(user_folder() / "sources")


@data.command()
def build(
    sources: options.Sources = None,
    language: options.Language = None,
    out: Annotated[
        Path | None, Option(metavar="DIR", help="In place of lextui's own data folder.")
    ] = None,
    format: options.Format = "table",
) -> None:
    """Build the language packs from the public sources, downloaded unless --sources names them."""
    from lextui.errors import LextuiError
    from lextui.lexicon.folders import DATA
    from lextui.lexicon.word_index import save_word_index
    from lextui.pipeline.other_languages import other_languages_words
    from lextui.pipeline.recipe import load_recipe, recipe_codes

    with needs_extra("build"):
        from lextui.pipeline.build import build_pack, write_pack

    recipes = [load_recipe(code) for code in ([language] if language else recipe_codes())]
    folder = sources or _downloaded()
    try:
        other_words = other_languages_words(folder, map(load_recipe, recipe_codes()))
        packs = [build_pack(folder, recipe) for recipe in Terminal().over(recipes, "building")]
    except FileNotFoundError as error:
        raise LextuiError(
            f"The sources lack {error.filename or error}.",
            "`lextui data download` fetches them all.",
        ) from error
    save_word_index(other_words, (out or DATA) / "packs")
    for pack in packs:
        write_pack(pack, (out or DATA) / "packs" / pack.code)
        for study in pack.studies:
            for key, what in STUDY_NOTES.items():
                if study[key]:
                    note(f"{study['study']}: {study[key]} {what}.")
    rows = [
        (pack.code, name, len(pack.words), layer.covered, len(layer.edges))
        for pack in packs
        for name, layer in pack.layers.items()
    ]
    show(format, ("language", "layer", "words", "covered", "edges"), rows)


Kind = Annotated[
    Literal["swow", "wordnet"], Argument(help="A Small World of Words table, or a WN-LMF wordnet.")
]


@data.command()
def add(
    kind: Kind,
    file: Annotated[Path, Argument(help="Your own download.")],
    language: options.Language = None,
) -> None:
    """Use your own copy of SWOW, or of a wordnet such as OdeNet, in the simulation."""
    from lextui.errors import LextuiError
    from lextui.lexicon.added import REPLACES, save_addition, users_pack
    from lextui.lexicon.folders import languages
    from lextui.lexicon.pack import load_pack
    from lextui.networks.network import adjacency, pack_network

    if kind == "wordnet":
        from lextui.pipeline.lmf import lmf_layers

        pack, layers = lmf_layers(
            file, {code: load_pack(code) for code in ([language] if language else languages())}
        )
    elif language:
        from lextui.pipeline.swow import swow_layer

        pack = load_pack(language)
        layers = {"swow": swow_layer(pack, file)}
    else:
        raise LextuiError(
            "A SWOW table does not say which language it is.",
            f"Give --language {'|'.join(languages())}.",
        )
    path = save_addition(pack, kind, layers)
    network = pack_network(users_pack(pack.code))
    note(
        *(
            f"Added {name}: {layer.covered} words covered, {len(layer.edges):,} edges."
            for name, layer in layers.items()
        ),
        f"It takes the place of: {', '.join(REPLACES[kind])}. It is kept in {path}.",
        f"The {pack.name} network now has {len(network)} words and {adjacency(network).nnz // 2:,} links.",
    )


@data.command()
def remove(kind: Kind, language: options.Language = None) -> None:
    """Undo an addition. Your own download is not touched."""
    from lextui.errors import LextuiError
    from lextui.lexicon.added import addition_file
    from lextui.lexicon.folders import languages

    added = [
        code
        for code in languages()
        if language in (None, code) and addition_file(code, kind).exists()
    ]
    if not added:
        raise LextuiError(
            f"No {kind} layer has been added{f' for {language}' if language else ''}.",
            "See `lextui data list`.",
        )
    if len(added) > 1:
        raise LextuiError(
            f"Several languages have an added {kind} layer.", f"Give --language {'|'.join(added)}."
        )
    addition_file(added[0], kind).unlink()
    note(f"Removed the {kind} layer of {added[0]}; the built-in one is back.")


@data.command()
@options.with_requests
def export(
    out: Annotated[
        Path, Option(metavar="FILE", help="Ending in .csv, .graphml, .gexf or .net (Pajek).")
    ],
    source: NetworkChoice,
) -> None:
    """Write a language's network, or your own, for other programs."""
    from lextui.errors import LextuiError
    from lextui.lexicon.added import users_pack
    from lextui.networks.files import write_network
    from lextui.services.opening import open_network

    written = {out.resolve(), out.with_suffix(".words.csv").resolve()}
    if any(path and Path(path).resolve() in written for path in (source.network, source.words)):
        raise LextuiError(
            f"{out} would overwrite the file that is being read.", "Choose another name."
        )
    opened, receipt = open_network(source)
    note(*receipt, *(f"Written to {path}." for path in write_network(opened, out)))
    if opened.language:
        pack = users_pack(opened.language)
        note(*(f"Terms of {name}: {pack.layers[name].about.terms}." for name in opened.layers))
