"""Fetch the pinned sources into a folder laid out as `--sources` expects."""

import sys
import tomllib
from pathlib import Path
from urllib.parse import quote

import pooch
from nltk.downloader import Downloader

from lextui.errors import LextuiError

PINS = Path(__file__).with_name("sources.toml")
RETRY = (
    "Check the connection and run the command again, or name a folder of the files with --sources."
)


def download_sources(folder: Path, pins: Path = PINS, nltk_index: str | None = None) -> Path:
    """Fill `folder` and return it. A file that is there with the right checksum is kept."""
    pinned = tomllib.loads(pins.read_text(encoding="utf-8"))
    pooch.get_logger().setLevel("WARNING")
    for origin in pinned["origins"]:
        for name, sha256 in origin["files"].items():
            target = folder / origin["folder"] / origin.get("saved_as", name)
            _download_file(origin["url"] + quote(name), sha256, target)
    downloader = Downloader(nltk_index, str(folder))
    for corpus in pinned["corpora"]:
        _download_corpus(downloader, corpus)
    return folder


def _download_file(url: str, sha256: str, target: Path) -> None:
    if not target.exists():
        # The progress bar does not name its file.
        print(target.name, file=sys.stderr)
    downloader = pooch.HTTPDownloader(progressbar=True)
    try:
        pooch.retrieve(url, f"sha256:{sha256}", target.name, target.parent, downloader=downloader)
    except OSError as error:
        raise LextuiError(f"Could not download {url}: {error}", RETRY) from error
    except ValueError as error:
        problem = f"{url} does not have its pinned checksum, and was not kept."
        raise LextuiError(problem, RETRY) from error


def _download_corpus(downloader: Downloader, corpus: str) -> None:
    try:
        downloader.download(corpus, quiet=True, raise_on_error=True)
    except (OSError, ValueError) as error:
        raise LextuiError(f"NLTK could not download the corpus {corpus}: {error}", RETRY) from error
