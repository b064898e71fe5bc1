"""lextui data"""

from pathlib import Path
from typing import Annotated

from typer import Option, Typer

from lextui.cli import options
from lextui.cli.console import needs_extra, note, progress, show

data = Typer(help="The language packs and their layers.", no_args_is_help=True)


@data.command("list")
def list_layers(language: options.Language = None, format: options.Format = "table") -> None:
    """Every layer, with its coverage, source and terms."""
    from lextui.lexicon.folders import languages
    from lextui.lexicon.pack import load_pack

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
        for pack in map(load_pack, [language] if language else languages())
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
    out: Annotated[Path | None, Option(metavar="DIR", help="In place of lextui's own data folder.")] = None,
    format: options.Format = "table",
) -> None:
    """Build the language packs from the public sources, which are downloaded unless --sources names them."""
    from lextui.errors import LextuiError
    from lextui.lexicon.folders import DATA
    from lextui.pipeline.recipe import load_recipe, recipe_codes

    with needs_extra("build"):
        from lextui.pipeline.build import build_pack, write_pack

    recipes = [load_recipe(code) for code in ([language] if language else recipe_codes())]
    folder = sources or _downloaded()
    try:
        packs = [build_pack(folder, recipe) for recipe in progress(recipes, "building")]
    except FileNotFoundError as error:
        raise LextuiError(
            f"The sources lack {error.filename or error}.", "`lextui data download` fetches them all."
        ) from error
    for pack in packs:
        write_pack(pack, (out or DATA) / "packs" / pack.code)
        note(
            *(
                f"{one['study']}: {one['unread_cells']} cells match no value, and count as not asked."
                for one in pack.studies
                if one["unread_cells"]
            )
        )
    rows = [
        (pack.code, name, len(pack.words), layer.covered, len(layer.edges))
        for pack in packs
        for name, layer in pack.layers.items()
    ]
    show(format, ("language", "layer", "words", "covered", "edges"), rows)
