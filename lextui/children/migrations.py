"""Profiles of earlier formats, brought up to date one version at a time."""

from collections.abc import Callable
from typing import Any

Profile = dict[str, Any]


def _from_version_1(profile: Profile) -> Profile:
    """A child was a name, and the language was the whole file's."""
    language = {"language": profile["language"]}
    children = [
        child | {"id": child["name"], "visits": [language | visit for visit in child["visits"]]}
        for child in profile["children"]
    ]
    return profile | {"version": "2", "children": children}


MIGRATIONS: dict[str, Callable[[Profile], Profile]] = {"1": _from_version_1}


def migrated(profile: Profile) -> Profile:
    """The profile in the newest format, if its own is an earlier one."""
    while (version := str(profile.get("version"))) in MIGRATIONS:
        profile = MIGRATIONS[version](profile)
    return profile
