"""An opponent's face, and the bubble that it speaks in."""

from dataclasses import dataclass

from pygame import Vector2

from game.bot.characters import Mood
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.faces import draw_face, draw_medallion
from game.ui.draw.layout import Box, centred, cut_bottom, cut_left, inset
from game.ui.draw.tween import Tween, ease_out, rise_and_fall
from game.ui.widgets.widget import State, Widget, Words

_TALL = 260  # from this height on, the words go under the chin and not beside the face
_NARROW = 340  # as they do below this width
_LARGEST = 340  # the height of a head, beyond which its picture would blur on a large screen
_SMALL = 120  # below this, there is room only for a medallion
_WORDS_HEIGHT = 58
_TALLNESS = 1.2  # the most height that a head may have, in widths of its box
# How far the head moves as it takes on a mood: it jumps up, or sinks.
_HEAD_JERKS = {Mood.SHOCKED: -9, Mood.PLEASED: -4, Mood.BEATEN: 6}


def full_height(width: float) -> float:
    """The height in which a portrait of that width has its largest head, and its words beneath."""
    return min(width * _TALLNESS, _LARGEST) + _WORDS_HEIGHT


@dataclass
class Portrait(Widget):
    """An opponent's face in its `mood`, with `line` in a speech bubble."""

    box: Box
    face: str
    mood: Mood
    reaction: Tween
    line: Words | None = None
    caption: Words = ""  # in the bubble's place, while there is none

    def draw(self, canvas: Canvas, state: State) -> None:
        room, is_tall = self.box.copy(), self.box.h >= _TALL or self.box.w < _NARROW
        jerk = _HEAD_JERKS.get(self.mood, 0) * rise_and_fall(ease_out(self.reaction.progress))
        if is_tall:
            height = min(room.h - 24, room.w * _TALLNESS, _LARGEST)
            centre = room.centerx, room.y + height / 2 + jerk
            room = cut_bottom(room, _WORDS_HEIGHT)
            room.y = min(room.y, self.box.y + height - 6)
        else:
            height = min(room.h, 190)
            centre = (
                cut_left(room, height * (1 if height < _SMALL else 0.9), 14).move(0, jerk).center
            )
        if height < _SMALL:
            draw_medallion(canvas, self.face, self.mood, centre, height)
        else:
            draw_face(canvas, self.face, self.mood, centre, height)
        if self.line:
            _draw_bubble(canvas, room, str(self.line), is_tall)
        elif is_tall:
            room.y = self.box.y + height + 2
            canvas.paragraph(str(self.caption), room, theme.SMALL, theme.MUTED, align="centre")
        else:
            canvas.centred_paragraph(str(self.caption), room, theme.BODY, theme.MUTED)


def _draw_bubble(canvas: Canvas, room: Box, line: str, is_under_the_face: bool) -> None:
    if is_under_the_face:  # a long line may rise over the beard
        room = room.inflate(-16, 24).move(0, -12)
    width = min(room.w, canvas.text_width(line, theme.BODY, bold=True) + 32)
    height = canvas.paragraph_height(line, width - 28, theme.BODY, bold=True)
    bubble = centred(room, width, height + 16)
    if is_under_the_face:
        root, way = Vector2(bubble.midtop), Vector2(0, -11)
    else:
        bubble.left = room.left
        root, way = Vector2(bubble.midleft), Vector2(-11, 0)
    root -= way * 0.1
    canvas.panel(bubble, theme.TEXT, None, 14)
    canvas.polygon([root + way.rotate(90), root + way, root - way.rotate(90)], theme.TEXT)
    words = inset(bubble, 14, max(3, (bubble.h - height) / 2))
    canvas.paragraph(line, words, theme.BODY, theme.LACQUER, bold=True, align="centre")
