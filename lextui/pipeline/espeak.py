"""Broad transcriptions by the program espeak-ng, without stress, length or tone."""

import re
import subprocess
from collections.abc import Sequence

from lextui.errors import LextuiError
from lextui.pipeline.recipe import Recipe

SEPARATOR = "|"
# Stress, length, tone numbers and espeak-ng's own marks. It writes the third tone as ɜ.
NOT_A_SOUND = re.compile(r"[ˈˌː\d.^#\"-]|(?<=.)ɜ$")
# It gives the name of the other language, in brackets, to a word that it takes for foreign.
FOREIGN = "("


def espeak_credit(recipe: Recipe) -> dict[str, str]:
    """The source, citation and terms of a language's transcriptions."""
    return {
        "source": f"espeak-ng, voice {recipe.voice}",
        "citation": "Duddington, Dunn and others, eSpeak NG",
        "terms": "The program is under GPL-3.0, and none of it is here",
    }


def espeak_phonemes(recipe: Recipe, spoken: Sequence[str]) -> list[list[str]]:
    """The phonemes of each spoken form; none if the language has no voice, or it cannot be read."""
    if not recipe.voice:
        return [[] for _ in spoken]
    texts = [_readable(text, recipe.alphabet) for text in spoken]
    distinct = sorted(set(texts) - {""})
    lines = _run(recipe.voice, distinct)
    phonemes = dict(zip(distinct, map(_phonemes, lines), strict=True))
    return [phonemes.get(text, []) for text in texts]


def _readable(text: str, alphabet: str) -> str:
    """Up to its first comma, and without the punctuation at which espeak-ng starts a new line."""
    first = re.split("[,;、，]", text.lower())[0]
    words = re.findall(r"[\w'’]+", first)
    can_be_read = all(re.fullmatch(f"({alphabet}|['’])+", word) for word in words)
    return " ".join(words) if can_be_read else ""


def _run(voice: str, texts: list[str]) -> list[str]:
    command = ["espeak-ng", "-q", "--ipa", f"--sep={SEPARATOR}", "-v", voice]
    try:
        done = subprocess.run(
            command, input="\n".join(texts), capture_output=True, encoding="utf-8", check=True
        )
    except (OSError, subprocess.CalledProcessError) as error:
        hint = "Install it; on Debian, with: apt install espeak-ng"
        raise LextuiError(f"The build needs the program espeak-ng: {error}.", hint) from error
    return done.stdout.splitlines()


def _phonemes(line: str) -> list[str]:
    if FOREIGN in line:
        return []
    sounds = (NOT_A_SOUND.sub("", sound) for sound in line.replace(SEPARATOR, " ").split())
    return [sound for sound in sounds if sound]
