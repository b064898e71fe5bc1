"""Fonts for the names in a figure, which may be in any script."""

from matplotlib import font_manager

# It comes with matplotlib.
USUAL = "DejaVu Sans"
REGULAR = 400
# It has a box for every character.
PLACEHOLDERS = "Last Resort"


def families_for(text: str) -> tuple[list[str], set[str]]:
    """Installed families that together can draw a text, and the characters that none has."""
    families = [USUAL]
    missing = _lacking(font_manager.findfont(USUAL), set(filter(str.isprintable, text)))
    fonts = font_manager.fontManager.ttflist
    for font in sorted(fonts, key=lambda one: ("Sans" not in one.name, one.name)):
        if not missing:
            break
        if font.weight != REGULAR or font.style != "normal" or PLACEHOLDERS in font.name:
            continue
        still_missing = _lacking(font.fname, missing)
        if still_missing != missing:
            families.append(font.name)
            missing = still_missing
    return families, missing


def _lacking(file: str, characters: set[str]) -> set[str]:
    try:
        font = font_manager.get_font(file)
    except (OSError, RuntimeError):
        # matplotlib's list keeps fonts that have since been removed.
        return characters
    return {character for character in characters if not font.get_char_index(ord(character))}
