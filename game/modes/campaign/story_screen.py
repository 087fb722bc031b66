"""A short scene between Liu Bang and Xiang Yu, which opens or closes a chapter."""

from collections.abc import Iterator
from dataclasses import dataclass

from pygame import Vector2

from game.bot.characters import Mood
from game.language import Phrase
from game.modes.campaign.interludes import ToStory
from game.modes.campaign.progress import Campaign
from game.modes.campaign.stages import Speech, ToStage, chapters
from game.scenes.places import To
from game.scenes.screen import Screen, ScreenContext
from game.ui.core.audio import Sound
from game.ui.core.scripts import Script, ScriptPlayer
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.faces import draw_face
from game.ui.draw.layout import Box, centred, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.draw.tween import Tween, ease_out, rise_and_fall
from game.ui.scenery.panorama import Light
from game.ui.widgets.buttons import Button
from game.ui.widgets.landscape import Landscape
from game.ui.widgets.widget import Heading, State, Widget, Words

_HAN, _CHU = "liu_bang", "xiang_yu"
_NAMES = {_HAN: Phrase("Liu Bang"), _CHU: Phrase("Xiang Yu")}
_DUSK = Light((150, 142, 152))
_ENTRANCE_SECONDS, _POP_SECONDS, _LINE_SECONDS = 0.5, 0.3, 1.5
_WORDS_SIZE = 21


class StoryScreen(Screen):
    """The two rivals face each other, and their lines appear in turn and stay."""

    def __init__(self, context: ScreenContext, place: ToStory) -> None:
        super().__init__(context)
        self._place, chapter, timeline = place, place.chapter, self.app.timeline
        Campaign(self.app.store.progress).note_seen(place.name)
        self._entrance = timeline.tween(_ENTRANCE_SECONDS)
        self._lines = [
            (speech, timeline.tween(_POP_SECONDS, _ENTRANCE_SECONDS + n * _LINE_SECONDS))
            for n, speech in enumerate(chapter.closing if place.is_closing else chapter.opening)
        ]
        ScriptPlayer(self).play(self._sounds())

    def _sounds(self) -> Script:
        self.app.audio.play(Sound.GONG if self._place.is_closing else Sound.DRUM)
        for _, arrival in self._lines:
            if not arrival.done:  # or else it was hurried
                yield arrival
                self.app.audio.play(Sound.WOODBLOCK)

    def _go_on(self) -> None:
        self.go(ToStage(self._place.then) if self._place.then else To.CAMPAIGN)

    def build(self, area: Box) -> Iterator[Widget]:
        chapter = self._place.chapter
        yield Landscape(area, chapter.landscape, self.app.ambience, _DUSK)
        room = centred(inset(area, 20, 26), 1280, 760)
        yield Heading(cut_top(room, 32, 2), self._caption(), 24)
        yield Heading(cut_top(room, 74, 8), chapter.title, 60, theme.GOLD)
        button = centred(cut_bottom(room, 62, 14), 300, 62)
        width = min(340, room.w * 0.27)
        for face, box in ((_HAN, cut_left(room, width)), (_CHU, cut_right(room, width))):
            yield self._rival(face, box)
        yield from self._bubbles(inset(room, 14, 0))
        label = Phrase("March on") if self._place.is_closing else Phrase("Begin")
        yield Button(button, label, self._go_on, primary=True, size=theme.LARGE)

    def _caption(self) -> Phrase:
        number = self._place.chapter.number
        if self._place.is_closing:
            return Phrase("Chapter {number} is won", number=number)
        return Phrase("Chapter {number} of {total}", number=number, total=len(chapters()))

    def _rival(self, face: str, box: Box) -> Widget:
        """He wears the mood of his latest line, and starts up as he says it."""
        said = [it for it in self._lines if it[0].face == face and it[1].progress > 0]
        mood = said[-1][0].mood if said else Mood.CALM
        jump = 10 * rise_and_fall(said[-1][1].progress) if said else 0
        entered = ease_out(self._entrance.progress)
        away = (1 - entered) * box.w * (-1 if face == _HAN else 1)
        return Speaker(box.move(away, -jump), face, mood, _NAMES[face], entered)

    def _bubbles(self, room: Box) -> Iterator[Widget]:
        canvas, width, gap = self.app.canvas, room.w * 0.9, 18
        heights = [
            canvas.paragraph_height(str(speech.words), width - 40, _WORDS_SIZE, bold=True) + 28
            for speech, _ in self._lines
        ]
        room = centred(room, room.w, sum(heights) + gap * (len(heights) - 1))
        for (speech, arrival), height in zip(self._lines, heights, strict=True):
            cut = cut_left if speech.face == _HAN else cut_right
            yield SpeechBubble(cut(cut_top(room, height, gap), width), speech, arrival)


@dataclass
class Speaker(Widget):
    """A large face above its name."""

    box: Box
    face: str
    mood: Mood
    name: Words
    opacity: float

    def draw(self, canvas: Canvas, state: State) -> None:
        height = min(self.box.w * 1.16, self.box.h - 50)
        whole = centred(self.box, self.box.w, height + 46)
        head = cut_top(whole, height, 2)
        draw_face(canvas, self.face, self.mood, head.center, height, self.opacity)
        canvas.heading(str(self.name), whole, 34, theme.TEXT, "centre", theme.SHADOW)


@dataclass
class SpeechBubble(Widget):
    """One line, with a tail towards its speaker. It slides in from his side."""

    box: Box
    speech: Speech
    arrival: Tween

    def draw(self, canvas: Canvas, state: State) -> None:
        if not (progress := self.arrival.progress):
            return
        is_han = self.speech.face == _HAN
        way = Vector2(-14 if is_han else 14, 0)
        box = self.box.move(way * 2 * (1 - ease_out(progress)))
        ground, ink = (theme.TEXT, theme.LACQUER) if is_han else (theme.PANEL, theme.TEXT)
        root = Vector2(box.midleft if is_han else box.midright) - way * 0.1
        canvas.panel(box, ground, None, 16)
        canvas.polygon([root + way.rotate(90), root + way, root - way.rotate(90)], ground)
        canvas.paragraph(str(self.speech.words), inset(box, 20, 13), _WORDS_SIZE, ink, bold=True)
