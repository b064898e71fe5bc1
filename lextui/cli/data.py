"""lextui data"""

from itertools import compress
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option, Typer

from lextui.cli.console import Terminal, needs_extra
from lextui.cli.help import PlainCommand
from lextui.cli.options import Format, Language, Sources, with_requests
from lextui.cli.tables import show, show_tables
from lextui.lexicon.folders import user_folder
from lextui.services.requests import NetworkChoice
from lextui.tables.output import Listing
from lextui.tables.paths import user_path

data = Typer(help="The language packs and their layers.", no_args_is_help=True)

Kind = Annotated[
    Literal["swow", "wordnet"], Argument(help="A Small World of Words table, or a WN-LMF wordnet.")
]
Download = Annotated[Path, Argument(help="Your own download.")]
DataFolder = Annotated[
    Path | None, Option(metavar="DIR", help="In place of lextui's own data folder.")
]
# Unlike other commands' language, this one may have no pack yet.
Recipe = Annotated[str | None, Option(metavar="CODE", help="Only this one, by its code or name.")]
NetworkFile = Annotated[
    Path, Option(metavar="FILE", help="Ending in .csv, .graphml, .gexf or .net (Pajek).")
]


@data.command("languages", cls=PlainCommand)
def list_languages(format: Format = "table") -> None:
    """Every language, with its words, forms, sample, percentiles, checks and terms."""
    from lextui.services import languages

    listing = languages.list_languages()
    if format != "table":
        show(format, *listing)
        return
    # The reasons are too long for a column.
    tables = {
        "languages": _without("why_no_percentiles", listing),
        "forms without percentiles": languages.forms_without_percentiles(),
    }
    show_tables(format, tables)


def _without(column: str, listing: Listing) -> Listing:
    kept = [name != column for name in listing.columns]
    rows = [list(compress(row, kept)) for row in listing.rows]
    return Listing(list(compress(listing.columns, kept)), rows)


@data.command("list", cls=PlainCommand)
def list_layers(language: Language = None, format: Format = "table") -> None:
    """Every layer, with its coverage, source and terms."""
    from lextui.services import layers

    show(format, *layers.list_layers(language))


@data.command(cls=PlainCommand)
def download() -> None:
    """Fetch the public sources, check their checksums, and print the folder that holds them."""
    print(_downloaded())


def _downloaded() -> Path:
    with needs_extra("build"):
        from lextui.pipeline.download import download_sources
    return download_sources(user_folder() / "sources")


@data.command(cls=PlainCommand)
def build(
    sources: Sources = None,
    language: Recipe = None,
    out: DataFolder = None,
    format: Format = "table",
) -> None:
    """Build the language packs from the public sources, downloaded unless --sources names them."""
    with needs_extra("build"):
        from lextui.services import building

    def folder() -> Path:
        return user_path(sources) if sources else _downloaded()

    show(format, *building.build(folder, language, out, Terminal()))


@data.command(cls=PlainCommand)
def add(kind: Kind, file: Download, language: Language = None) -> None:
    """Use your own copy of SWOW, or of a wordnet such as OdeNet, in the simulation."""
    from lextui.services import layers

    layers.add_layers(kind, file, language, Terminal())


@data.command(cls=PlainCommand)
def remove(kind: Kind, language: Language = None) -> None:
    """Undo an addition. Your own download is not touched."""
    from lextui.services import layers

    layers.remove_layers(kind, language, Terminal())


@data.command(cls=PlainCommand)
@with_requests
def export(out: NetworkFile, source: NetworkChoice) -> None:
    """Write a language's network, or your own, for other programs."""
    from lextui.services import layers

    layers.export_network(source, out, Terminal())
