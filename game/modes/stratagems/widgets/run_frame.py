"""What stands round a choice: the banners, the road and the score above, the army beneath."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pygame import Vector2

from game.bot.characters import Mood
from game.language import Phrase, tr
from game.modes.stratagems.battle.deployment import Unit
from game.modes.stratagems.run.draws import bosses
from game.modes.stratagems.run.roster import BATTLES, act_of, has_boss
from game.modes.stratagems.run.run import BANNERS, HAND_SIZE, Run
from game.modes.stratagems.widgets.army_row import draw_army
from game.modes.stratagems.widgets.card_diagram import DiagramClock
from game.modes.stratagems.widgets.held_card import HeldCard
from game.modes.stratagems.widgets.look import BANNER, DIM, landscape_of, number
from game.scenes.screen import Screen
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.faces import draw_medallion
from game.ui.draw.layout import Box, Spot, centred, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.widgets.buttons import Button
from game.ui.widgets.landscape import Landscape
from game.ui.widgets.widget import Heading, State, Widget

_SEAL, _SEAL_GAP = 44, 8
_FOOT_HEIGHT, _CORNER_WIDTH = 88, 300
_HAND_WIDTH = HAND_SIZE * (_SEAL + _SEAL_GAP) + 20


class RunFrame:
    """Divides the window for a screen of a run, and fills the top and most of the foot."""

    def __init__(self, area: Box) -> None:
        self._window, self.middle = area.copy(), centred(inset(area, 20, 16), 1240, 820)
        self._top, foot = cut_top(self.middle, 52, 4), cut_bottom(self.middle, _FOOT_HEIGHT, 8)
        self.corner = cut_right(foot, _CORNER_WIDTH)  # of the foot, for the screen's own use
        self.hand, self.army = cut_right(foot, _HAND_WIDTH), foot

    def seal_box(self, index: int) -> Box:
        left = self.hand.x + 14 + index * (_SEAL + _SEAL_GAP)
        return Box(left, self.hand.bottom - _SEAL - 12, _SEAL, _SEAL)

    def landscape(self, screen: Screen, run: Run) -> Widget:
        return Landscape(self._window, landscape_of(run.won), screen.app.ambience, DIM)

    def widgets(self, screen: Screen, run: Run, clock: DiagramClock) -> Iterator[Widget]:
        top = self._top.copy()
        yield Road(centred(top, 450, 52), run)
        yield Heading(cut_right(top, 240), number(run.score), 40, theme.GOLD, "right")
        yield ArmyPlaque(self.army, Phrase("Your army"), run.own_units())
        held = Phrase("Held: {count} of {total}", count=len(run.hand), total=HAND_SIZE)
        yield ArmyPlaque(self.hand, held, ())
        for index, card in enumerate(run.hand):
            yield HeldCard(self.seal_box(index), card.name, None, card=card, clock=clock)
        yield Button(inset(cut_left(top, 52, 16), 0, 3), Phrase("Back"), screen.back, icon="back")
        yield Banners(inset(cut_left(top, 110), 0, 9), run.banners)


@dataclass
class Banners(Widget):
    """The run's banners. The last of those that are left is `fallen` this far, from 0 to 1."""

    box: Box
    left: int
    fallen: float = 0
    interactive = True

    def tooltip(self, spot: Spot) -> Sequence[tuple[str, str]]:
        return [(tr("Each lost battle costs a banner."), "")]

    def draw(self, canvas: Canvas, state: State) -> None:
        size = self.box.h
        for index in range(BANNERS):
            centre = Vector2(self.box.x + size * (0.45 + index), self.box.centery)
            t = self.fallen if index == self.left - 1 else float(index >= self.left)
            canvas.icon("flag", centre, size, (88, 86, 96))
            if t < 1:
                drop = Vector2(t * 14, t * t * 70)
                canvas.sprite("icons/flag.png", centre + drop, size, BANNER, 1 - t**2)


@dataclass
class Road(Widget):
    """The nine battles as stops on a road, with each boss's face."""

    box: Box
    run: Run
    interactive = True

    def tooltip(self, spot: Spot) -> Sequence[tuple[str, str]]:
        """The boss of the act under the pointer, and the cards that he may hold."""
        battle = round((spot[0] - self.box.x - 24) / (self.box.w - 48) * (BATTLES - 1))
        boss = bosses(self.run.code.seed)[act_of(max(0, battle)) - 1]
        cards = [(str(card.theirs), "") for card in boss.cards]
        return [(tr("{name} holds one of these:", name=boss.character.name), ""), *cards]

    def focus_spot(self) -> Spot:
        return self.box.x + 24 + (self.box.w - 48) * min(
            1, self.run.won / (BATTLES - 1)
        ), self.box.centery

    def draw(self, canvas: Canvas, state: State) -> None:
        road, won = inset(self.box, 24, 0), self.run.won
        canvas.fill(Box(road.x, road.centery - 1, road.w, 2), theme.DISABLED)
        captains = bosses(self.run.code.seed)
        for battle in range(BATTLES):
            centre = road.x + road.w * battle / (BATTLES - 1), road.centery
            radius = 22 if has_boss(battle) else 9
            if battle == won:
                canvas.circle(centre, radius + 8, theme.WHITE, opacity=0.25)
                canvas.circle(centre, radius + 3, theme.WHITE)
            if has_boss(battle):
                face = captains[act_of(battle) - 1].character.id
                draw_medallion(canvas, face, Mood.BEATEN if battle < won else Mood.CALM, centre, 44)
                if battle < won:
                    canvas.icon("close", centre, 44, BANNER)
            else:
                canvas.circle(centre, radius, theme.GOLD if battle < won else theme.DISABLED)
                canvas.circle(centre, radius - 2, theme.GOLD if battle < won else theme.LACQUER)


@dataclass
class ArmyPlaque(Widget):
    """A row of pieces under a caption."""

    box: Box
    caption: Phrase
    units: Sequence[Unit]

    def draw(self, canvas: Canvas, state: State) -> None:
        canvas.panel(self.box)
        inner = inset(self.box, 14, 8)
        canvas.text(str(self.caption), cut_top(inner, 22, 2), 14, theme.MUTED)
        draw_army(canvas, cut_top(inner, _SEAL), self.units)
