"""An opponent's face, and the bubble that it speaks in."""

from dataclasses import dataclass

from pygame import Vector2

from game.bot.characters import Mood
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.faces import draw_face, draw_medallion, draw_portrait
from game.ui.draw.layout import Box, centred, cut_left, cut_top, inset
from game.ui.draw.tween import Tween, ease_out, rise_and_fall
from game.ui.widgets.widget import State, Widget, Words

_TALL = 260  # from this height on, the words go under the chin and not beside the face
_SMALL = 120  # below this, there is room only for a medallion
_WORDS_HEIGHT = 58
# How far the head moves as it takes on a mood: it jumps up, or sinks.
_HEAD_JERKS = {Mood.SHOCKED: -9, Mood.PLEASED: -4, Mood.BEATEN: 6}


@dataclass
class Portrait(Widget):
    """An opponent's face in its `mood`, with `line` in a speech bubble."""

    box: Box
    face: str
    mood: Mood
    reaction: Tween
    line: Words | None = None
    caption: Words = ""  # in the bubble's place, while there is none
    is_bare: bool = False  # the head has no panel behind it, and always speaks from beneath

    def draw(self, canvas: Canvas, state: State) -> None:
        room, is_tall = self.box.copy(), self.is_bare or self.box.h >= _TALL
        jerk = _HEAD_JERKS.get(self.mood, 0) * rise_and_fall(ease_out(self.reaction.progress))
        if is_tall:
            head = cut_top(room, room.h - _WORDS_HEIGHT, 4).move(0, jerk)
        else:
            head = cut_left(room, min(room.h, 170), 16).move(0, jerk)
        if self.is_bare:
            height = min(self.box.h - 24, self.box.w * 1.2)
            draw_face(canvas, self.face, self.mood, (head.centerx, head.y + height / 2), height)
            room.y = min(room.y, self.box.y + height - 6)
        elif head.h < _SMALL:
            draw_medallion(canvas, self.face, self.mood, head.center, head.h)
        else:
            draw_portrait(canvas, self.face, self.mood, head)
        if self.line:
            _draw_bubble(canvas, room, str(self.line), is_tall)
        elif is_tall:
            canvas.text(str(self.caption), room, theme.BODY, theme.MUTED, align="centre")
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
