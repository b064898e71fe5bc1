"""Profiles of earlier formats, brought up to date one version at a time."""

from collections.abc import Callable
from typing import Any

Profile = dict[str, Any]


def _from_version_1(profile: Profile) -> Profile:
    """A child was a name."""
    children = [child | {"id": child["name"]} for child in profile["children"]]
    return profile | {"version": "2", "children": children}


MIGRATIONS: dict[str, Callable[[Profile], Profile]] = {"1": _from_version_1}


def migrated(profile: Profile) -> Profile:
    """The profile in the newest format, if its own is an earlier one."""
    while (version := str(profile.get("version"))) in MIGRATIONS:
        profile = MIGRATIONS[version](profile)
    if version == "2" and "language" in profile:
        children = [_in_language(child, profile["language"]) for child in profile["children"]]
        return profile | {"children": children}
    return profile


def _in_language(child: dict[str, Any], language: str) -> dict[str, Any]:
    """A language at the top of a file, as format 1 has, is that of every visit and target."""
    return child | {
        "pinned": {language: child.get("pinned", [])},
        "rejected": {language: child.get("rejected", [])},
        "visits": [{"language": language} | visit for visit in child["visits"]],
    }
