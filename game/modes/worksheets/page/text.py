"""Anyone's words as the text of a page, and never as its markup."""

import html
import re

# Controls, halves of a character, and what would reverse the text that follows.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


def as_text(words: object) -> str:
    return html.escape(_UNPRINTABLE.sub("", str(words)).strip())
