"""Fetch the pinned sources into a folder laid out as `--sources` expects."""

import sys
import tomllib
from pathlib import Path
from urllib.parse import quote

import pooch
from nltk.downloader import Downloader

from lextui.errors import LextuiError

PINS = Path(__file__).with_name("sources.toml")


def download_sources(folder: Path, pins: Path = PINS, nltk_index: str | None = None) -> Path:
    """A file that is there with the right checksum is not fetched again."""
    pinned = tomllib.loads(pins.read_text(encoding="utf-8"))
    retry = "Check the connection and run the command again, or name a folder of the files with --sources."
    pooch.get_logger().setLevel("WARNING")
    for origin in pinned["origins"]:
        for name, sha256 in origin["files"].items():
            url, target = (
                origin["url"] + quote(name),
                folder / origin["folder"] / origin.get("saved_as", name),
            )
            downloader = pooch.HTTPDownloader(progressbar=True)
            if not target.exists():
                print(target.name, file=sys.stderr)
            try:
                pooch.retrieve(
                    url, f"sha256:{sha256}", target.name, target.parent, downloader=downloader
                )
            except OSError as error:
                raise LextuiError(f"Could not download {url}: {error}", retry) from error
            except ValueError as error:
                raise LextuiError(
                    f"{url} does not have its pinned checksum, and was not kept.", retry
                ) from error
    corpora = Downloader(nltk_index, str(folder))
    for corpus in pinned["corpora"]:
        try:
            corpora.download(corpus, quiet=True, raise_on_error=True)
        except (OSError, ValueError) as error:
            raise LextuiError(
                f"NLTK could not download the corpus {corpus}: {error}", retry
            ) from error
    return folder
