"""The letters of our headings: Latin and Vietnamese, and the Chinese that headings use."""

import json
import string
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from game import language
from game.modes.stratagems.cards import recruits, stratagems
from game.system.paths import PACKAGE
from game.ui.draw.text.lettering import EM
from game.ui.draw.text.typesetter import has_chinese
from tools.assets.strings import all_strings

_LONGEST_HEADING = 40  # letters of English. Any string this short may be a heading.
_NEVER_HEADINGS = ("talk",)  # places whose strings are left out
_SCREEN_FOLDERS = ("modes", "scenes", "ui")  # Chinese that is written here is for seals
_ALWAYS = string.ascii_letters + string.digits + " .,:;!?'’-–−+×%/·…()#&"
_FIGURES = ["lnum", "tnum"]  # as tall as capitals, and of one width so that a count is steady
_CHINESE_EM, _CHINESE_DROP = 132, 7  # pixels: it is set larger, and centred on the capitals
# Bits of transparency. Scaling a glyph down smooths it, so the many Chinese ones make do with few.
_LATIN_BITS, _CHINESE_BITS = 4, 2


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
            bits = _CHINESE_BITS if font is chinese else _LATIN_BITS
            _save(sheet.crop((left, top, right, bottom)), folder / f"{ord(letter):04x}.png", bits)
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
        if place not in _NEVER_HEADINGS and len(english) <= _LONGEST_HEADING:
            yield from (language.load(code).text.get(english, english) for code in language.codes())
    for folder in _SCREEN_FOLDERS:
        for path in (PACKAGE / folder).rglob("*.py"):
            yield from filter(has_chinese, set(path.read_text("utf-8")))


def _save(mask: Image.Image, path: Path, bits: int) -> None:
    """As white, with a palette that differs only in transparency."""
    shades = 2**bits
    step = 255 // (shades - 1)
    image = mask.point(lambda alpha: round(alpha / step))
    image.putpalette([255] * 3 * shades)
    image.save(path, transparency=bytes(range(0, 256, step)), optimize=True, bits=bits)
