"""Puts each face together, in each of its moods."""

from collections.abc import Iterator

from PIL import Image

from game.bot.characters import Mood
from game.ui.draw.faces import FILE_HEIGHTS
from tools.assets.art.faces import features
from tools.assets.art.faces.cast import CAST, HEAD, Player
from tools.assets.art.faces.commanders import COMMANDERS
from tools.assets.art.faces.sheet import HEIGHT, INK, WIDTH, Sheet, brush, oval, pair, whole
from tools.assets.art.stencil import bled

_NOSE = whole("M 0,-12 C 6,4 8,20 17,30 C 24,38 19,47 10,45 C 6,49 3,50 0,50")


def faces() -> Iterator[tuple[str, Image.Image]]:
    for name, player in (CAST | COMMANDERS).items():
        behind, paint, before = Sheet(), Sheet(), Sheet()
        player.dress(behind, paint, before)
        behind.paint(HEAD, INK, shadow=6)
        behind.lay(paint)
        for mood in player.moods:
            head = _head(player, mood, behind, before)
            for height in FILE_HEIGHTS:
                shrunk = head.resize((height * WIDTH // HEIGHT, height), Image.Resampling.LANCZOS)
                yield f"{height}/{name}_{mood}", bled(shrunk)


def _head(player: Player, mood: Mood, painted: Sheet, before: Sheet) -> Image.Image:
    sheet = Sheet()
    sheet.lay(painted)
    brows = features.brows(player.brow, mood, player.calm)
    for brow, colour in zip(brows, player.brow_colours, strict=True):
        sheet.paint(brow, colour, player.brow_edge, 2.4, within=HEAD)
    if mood is Mood.BEATEN:
        sheet.paint(oval(0, -90, 110, 60), "#27307a", blur=16, opacity=0.4, within=HEAD)
    sheet.model(HEAD, 24)
    gloss = oval(-36, -72, 22, 9) + oval(-56, 30, 13, 9)
    sheet.paint(gloss, "#ffffff", blur=7, opacity=0.3, within=HEAD)
    features.paint_eyes(sheet, mood, player.lids, player.iris, player.calm)
    sheet.paint(_NOSE, player.nose, relief=6, shadow=3)
    sheet.paint(pair(brush("M 7,44 Q 12,38 17,42", 3.4)), INK, opacity=0.75)
    sheet.paint(brush("M -2,6 L -4,34", 4), "#ffffff", blur=1.2, opacity=0.5)
    sheet.lay(before, shadow=5)
    features.paint_mouth(sheet, mood, player.lips, player.calm)
    features.paint_signs(sheet, mood)
    return sheet.image.rotate(-features.TILTS[mood], Image.Resampling.BILINEAR)
