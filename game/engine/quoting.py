"""An engine's own words, made fit to show to the player."""

import re
import unicodedata

_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
# An engine that objects to being greeted with `ucci` has nothing wrong with it.
_ERROR = re.compile(r"(?:info string )?(?:critical )?error\b:?(?!.*\bucci\b)\s*(.+)", re.IGNORECASE)


def quote(text: str, width: int) -> str:
    """One printable line, at most as wide as `width` letters."""
    spaced = " ".join(_COLOUR_CODE.sub("", text).split())
    shown = ""
    for character in filter(str.isprintable, spaced):
        width -= 2 if unicodedata.east_asian_width(character) in "WF" else 1
        if width < 0:
            return shown[:-1].rstrip() + "…"
        shown += character
    return shown.strip()


def error_in(line: str) -> str | None:
    """The fault that a line reports, as in Pikafish's `info string ERROR: ...`."""
    return found[1] if (found := _ERROR.match(line)) else None
