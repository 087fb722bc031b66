"""The letters of our headings: Latin and Vietnamese, and the Chinese that headings use."""

import json
import string
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from game import language
from game.modes.stratagems.cards import recruits, stratagems
from game.ui.draw.text.lettering import EM
from game.ui.draw.text.typesetter import has_chinese
from tools.assets.strings import all_strings

# Headings are the short strings of these places.
_PLACES = (
    "modes/stratagems",
    "stratagems",
    "characters",
    "rules",
    "coach/ideas/mate_names",
    "coach/ideas/tactic_names",
)
_LONGEST_HEADING = 28
_ALWAYS = string.ascii_letters + string.digits + " .,:!?'’-+×%/·" + "三十六計计破"
_FIGURES = ["lnum", "tnum"]  # as tall as capitals, and of one width so that a count is steady
_CHINESE_EM, _CHINESE_DROP = 132, 7  # pixels: it is set larger, and centred on the capitals
_SHADES = 16  # of transparency, which is enough once a glyph is scaled, and halves its file


def draw_glyphs(folder: Path, brush: Path, heading: Path) -> None:
    """Replace the sprites and the metrics in `folder`."""
    folder.mkdir(parents=True, exist_ok=True)
    for old in folder.iterdir():
        old.unlink()
    latin, chinese = ImageFont.truetype(heading, EM), ImageFont.truetype(brush, _CHINESE_EM)
    glyphs = {}
    for letter in sorted(set(_ALWAYS).union(*_headings())):
        font, bold = (chinese, 1) if has_chinese(letter) else (latin, 0)
        sheet = Image.new("L", (3 * EM, 3 * EM))
        ImageDraw.Draw(sheet).text(
            (EM, 2 * EM), letter, 255, font, "ls", features=_FIGURES, stroke_width=bold
        )
        left, top, right, bottom = sheet.getbbox() or (EM, 2 * EM, 0, 0)
        glyphs[letter] = (
            round(font.getlength(letter, features=_FIGURES)),
            left - EM,
            top - 2 * EM + bold * _CHINESE_DROP,
        )
        if right:
            _save(sheet.crop((left, top, right, bottom)), folder / f"{ord(letter):04x}.png")
    kerning = {
        one + other: gap
        for one, other in product(string.ascii_letters, string.ascii_letters + ".,")
        if abs(gap := round(latin.getlength(one + other) - sum(map(latin.getlength, one + other))))
        > 2
        if one != "f"  # or a ligature would be measured
    }
    metrics = json.dumps({"glyphs": glyphs, "kerning": kerning}, ensure_ascii=False)
    (folder / "metrics.json").write_text(metrics + "\n", "utf-8")


def _headings() -> Iterator[str]:
    yield from (name for card in (*stratagems(), *recruits()) for name in card.chinese)
    for place, english in all_strings():
        if place.startswith(_PLACES) and len(english) <= _LONGEST_HEADING and english[-1] != ".":
            yield from (language.load(code).text.get(english, "") for code in language.codes())


def _save(mask: Image.Image, path: Path) -> None:
    """As white, with a palette that differs only in transparency."""
    step = 255 // (_SHADES - 1)
    image = mask.point(lambda alpha: round(alpha / step))
    image.putpalette([255] * 3 * _SHADES)
    image.save(path, transparency=bytes(range(0, 256, step)), optimize=True, bits=4)
