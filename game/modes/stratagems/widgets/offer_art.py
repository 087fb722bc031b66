"""What goes with an offered card: its tags, the boss who would get its gift, and its flight."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Vector2

from game.bot.characters import Mood
from game.language import tr
from game.modes.stratagems.battle.deployment import units_of
from game.modes.stratagems.battle.ploys import ENEMY
from game.modes.stratagems.cards import Card
from game.modes.stratagems.widgets.army_row import draw_army
from game.modes.stratagems.widgets.card_art import CardPose, draw_card
from game.modes.stratagems.widgets.look import seal_of
from game.modes.stratagems.widgets.words import pieces_in_words
from game.ui.board.effects.captures import SPARK
from game.ui.board.seal import draw_seal
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.faces import draw_face
from game.ui.draw.layout import Box, Spot, cut_left, cut_right, cut_top, inset
from game.ui.draw.theme import Colour
from game.ui.draw.tween import Tween, ease_out
from game.ui.widgets.widget import State, Widget

_FLIGHT_POSES = 6


@dataclass
class TakenCard:
    """The card that has been chosen, on its way home."""

    card: Card
    index: int  # in the row, of where it sets off
    place: int | None  # in the hand; None for recruits, who join the army
    flight: Tween
    settling: Tween


@dataclass
class CardFlight(Widget):
    """The taken card draws back, shrinks onto its `home`, and throws up sparks there."""

    box: Box
    width: float
    taken: TakenCard
    home: Spot

    def draw(self, canvas: Canvas, state: State) -> None:
        if (t := self.taken.flight.progress) < 1:
            way = t * t * (2.6 * t - 1.6)  # it dips below 0 first, as a hand draws back
            centre = Vector2(self.box.center) + (self.home - Vector2(self.box.center)) * way
            scale = 1 - 0.85 * round(max(0, way) * _FLIGHT_POSES) / _FLIGHT_POSES
            draw_card(canvas, self.taken.card, CardPose(centre, self.width, 0, scale), 1, "taken")
        elif (t := self.taken.settling.progress) < 1:
            canvas.circle(self.home, 26 + round(ease_out(t) * 6) * 10, theme.GOLD, 4, 1 - t)
            for n in range(18):
                reach = Vector2(30 + ease_out(t) * (40 + n % 3 * 30), 0).rotate(n * 20)
                canvas.circle(self.home + reach, 4, (SPARK, theme.WHITE)[n % 2], opacity=1 - t * t)


@dataclass
class GiftPlaque(Widget):
    """The act's boss, pleased with what a card would give his side."""

    box: Box
    face: str
    gift: str

    def draw(self, canvas: Canvas, state: State) -> None:
        canvas.panel(self.box, border=theme.PRIMARY, weight=2)
        inner = inset(self.box, 10, 8)
        draw_face(canvas, self.face, Mood.PLEASED, cut_left(inner, 66, 8).center, 78)
        canvas.text(tr("Take it, and the enemy gains"), cut_top(inner, 21, 0), 14, theme.MUTED)
        canvas.heading(str(pieces_in_words(self.gift)), cut_top(inner, 30, 0), 22)
        canvas.text(tr("until the next boss falls"), inner, 14, theme.MUTED)


def draw_gift_tag(canvas: Canvas, centre: Vector2, gift: str) -> None:
    emblems = _draw_tag(canvas, centre, tr("Lends the enemy"), theme.PRIMARY, len(gift))
    draw_army(canvas, emblems, units_of(ENEMY, gift))


def draw_partners_tag(canvas: Canvas, centre: Vector2, partners: Sequence[Card]) -> None:
    """Show the seals of the held cards that an offer would work with."""
    emblems = _draw_tag(canvas, centre, tr("Goes with"), theme.LACQUER, len(partners))
    for card in partners:
        draw_seal(canvas, seal_of(card, canvas), cut_left(emblems, 30, 0).center, 26)


def _draw_tag(canvas: Canvas, centre: Vector2, words: str, colour: Colour, emblems: int) -> Box:
    """Draw a pill with `words`, and give the room that is left in it for so many `emblems`."""
    tag = Box(0, 0, min(170, canvas.text_width(words, theme.SMALL, True)) + 30 * emblems + 34, 36)
    tag.center = centre
    canvas.panel(tag, colour, theme.GOLD, 18)
    inner = inset(tag, 12, 3)
    room = cut_right(inner, 30 * emblems, 6)
    canvas.text(words, inner, theme.SMALL, bold=True)
    return room
