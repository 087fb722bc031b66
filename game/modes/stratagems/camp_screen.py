"""The choice before a battle: two enemy camps, each with its army, its card and its prize."""

from collections.abc import Iterator
from functools import partial

from game.bot.characters import Mood
from game.language import Phrase, tr
from game.modes.stratagems.battle.deployment import material_of, units_of
from game.modes.stratagems.battle.ploys import ENEMY, PLAYER
from game.modes.stratagems.places import ToCamps, ToRun
from game.modes.stratagems.run.draws import Camp, Prize
from game.modes.stratagems.run.record import RunStore
from game.modes.stratagems.run.roster import has_boss
from game.modes.stratagems.widgets.army_row import draw_army
from game.modes.stratagems.widgets.card_art import ASPECT, CardPose, draw_card
from game.modes.stratagems.widgets.card_diagram import DiagramClock
from game.modes.stratagems.widgets.dealer import Dealer, Dealt
from game.modes.stratagems.widgets.look import BANNER, COLOURS
from game.modes.stratagems.widgets.run_frame import RunFrame
from game.modes.stratagems.widgets.words import (
    ENDINGS,
    battle_number,
    cost_of_loss,
    dotted,
    prize_in_words,
)
from game.rules import Side
from game.scenes import keys
from game.scenes.screen import Screen, ScreenContext
from game.system.tasks import SlicedTask
from game.ui.core.audio import Sound
from game.ui.core.scene import Shortcuts
from game.ui.core.scripts import Script
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.faces import draw_face
from game.ui.draw.layout import (
    Box,
    centred,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
)
from game.ui.widgets.text_cards import Message, MessageCard
from game.ui.widgets.widget import Heading, Label, Widget

_CAMP_SIZE = 450, 462
_CARD_WIDTH = 200
_SLICE = 0.005  # seconds of each step, for setting the battle up


class CampScreen(Screen):
    """Deals the camps, and sets the battle up against the one that is picked."""

    toasts_top = 76

    def __init__(self, context: ScreenContext, place: ToCamps) -> None:
        super().__init__(context)
        self._run, self._runs = place.run, RunStore(self.app.store)
        self._camps = place.run.camps()
        self._armies = [place.run.muster(camp) for camp in self._camps]
        self._worths = [{side: material_of(each, side) for side in Side} for each in self._armies]
        self._dealer, self._clock = Dealer(self, len(self._camps)), DiagramClock(self)

    def shortcuts(self) -> Shortcuts:
        picks = zip(keys.CHOICES, self._camps, strict=False)
        return {key: partial(self._attack, camp) for key, camp in picks}

    def _attack(self, camp: Camp) -> None:
        def script() -> Script:
            run = yield from SlicedTask(self._run.attack(camp), _SLICE)
            self._runs.save(run)
            self.give_way_to(ToRun(run))

        if not self.request.playing:
            self.app.audio.play(Sound.SLAM)
            self.request.play(script())

    def build(self, area: Box) -> Iterator[Widget]:
        run, frame = self._run, RunFrame(area)
        yield frame.landscape(self, run)
        middle = centred(frame.middle, 2 * _CAMP_SIZE[0] + 40, _CAMP_SIZE[1] + 104)
        is_boss = has_boss(run.won)
        title = Phrase("A boss bars the way") if is_boss else Phrase("Choose a camp to attack")
        yield Heading(cut_top(middle, 54, 0), title)
        yield Label(cut_top(middle, 26, 16), self._subtitle(), bold=True, align="centre")
        for index, (camp, box) in enumerate(zip(self._camps, columns(middle, 2, 40), strict=True)):
            face, name = partial(self._draw_camp, index), camp.captain.character.name
            yield Dealt(box, name, partial(self._attack, camp), index=index, face=face)
        yield from frame.widgets(self, run, self._clock)
        yield MessageCard(frame.corner, self._advice())

    def _advice(self) -> Message:
        run = self._run
        if run.tries and run.ending:
            return Message(ENDINGS[run.ending], cost_of_loss(run), theme.DANGER)
        note = Phrase("The fallen return for each battle.")
        if run.gifts:
            note = Phrase("Ringed pieces are on loan to the enemy.")
        # A cannon's worth depends on how full the board is, and so on the camp.
        worth = f"{self._worths[self._dealer.lifted or 0][PLAYER]:g}"
        return Message(Phrase("Your material: {count}", count=worth), note, theme.GOLD)

    def _subtitle(self) -> Phrase:
        rating = Phrase("The enemy’s rating: {rating}", rating=self._run.enemy_elo)
        return dotted(battle_number(self._run), rating)

    def _draw_camp(self, index: int, canvas: Canvas, box: Box) -> None:
        camp, (arrival, lift) = self._camps[index], self._dealer.motion(index)
        box = box.move((1 - arrival) * (2 * index - 1) * canvas.area.w / 2, -8 * lift)
        if lift:
            canvas.glow(box, spread=22)
        canvas.panel(box, border=theme.GOLD if lift else theme.BORDER, weight=1 + 2 * lift)
        inner, character = inset(box, 16), camp.captain.character
        _draw_prize(canvas, cut_bottom(inner, 56, 12), camp.prize)
        draw_army(canvas, cut_bottom(inner, 46, 12), self._armies[index][ENEMY], is_centred=True)
        card = cut_right(inner, _CARD_WIDTH, 8)
        pose = CardPose((card.centerx, card.y + _CARD_WIDTH * ASPECT / 2), _CARD_WIDTH)
        draw_card(canvas, camp.card, pose, self._clock.read(), index, is_enemys=True)
        worth = tr("{count} material", count=f"{self._worths[index][ENEMY]:g}")
        canvas.heading(worth, cut_bottom(inner, 30, 0), 23, theme.GOLD, "centre")
        canvas.heading(str(character.name), cut_bottom(inner, 38, 0), 32, align="centre")
        mood = Mood.PLEASED if index == self._dealer.lifted else Mood.CALM
        draw_face(canvas, character.id, mood, inner.center, min(inner.h, inner.w * 1.12))


def _draw_prize(canvas: Canvas, box: Box, prize: Prize) -> None:
    canvas.panel(box, theme.STRIPE, None)
    inner = inset(box, 12, 5)
    emblem = cut_left(inner, 42, 12)
    if prize.pieces:
        draw_army(canvas, centred(emblem, 42, 42), units_of(PLAYER, prize.pieces))
    elif prize.family:
        canvas.circle(emblem.center, 21, COLOURS[prize.family])
        canvas.icon("cards", emblem.center, 26)
    else:
        canvas.icon(
            "flag" if prize.banner else "trophy",
            emblem.center,
            36,
            BANNER if prize.banner else theme.GOLD,
        )
    canvas.text(tr("Prize"), cut_top(inner, 18, 0), 14, theme.MUTED)
    canvas.heading(str(prize_in_words(prize)), inner, 23)
