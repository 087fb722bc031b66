"""The choice after a battle: one of three cards, and with a full hand, one to give up for it."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import Vector2

from game.language import Phrase
from game.modes.stratagems.cards import Card
from game.modes.stratagems.places import ToOffers, ToRun
from game.modes.stratagems.run.draws import bosses
from game.modes.stratagems.run.record import RunStore
from game.modes.stratagems.run.roster import act_of
from game.modes.stratagems.run.run import TAKING_NOTHING
from game.modes.stratagems.widgets.card_art import ASPECT, CardPose, draw_card, draw_card_row
from game.modes.stratagems.widgets.card_diagram import DiagramClock
from game.modes.stratagems.widgets.dealer import Dealer, Dealt
from game.modes.stratagems.widgets.look import number
from game.modes.stratagems.widgets.offer_art import (
    CardFlight,
    GiftPlaque,
    TakenCard,
    draw_gift_tag,
    draw_partners_tag,
)
from game.modes.stratagems.widgets.run_frame import RunFrame
from game.modes.stratagems.widgets.words import last_battle_in_words
from game.scenes import keys
from game.scenes.screen import Screen, ScreenContext
from game.ui.core.audio import Sound
from game.ui.core.scene import Shortcuts
from game.ui.core.scripts import Script, ScriptPlayer
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import (
    Box,
    centred,
    columns,
    cut_top,
    grid,
    inset,
)
from game.ui.widgets.buttons import Button
from game.ui.widgets.widget import Heading, Label, Painted, Panel, Widget

_WIDEST_CARD, _GAP = 288, 26
_AT_REST = 0.93  # of a lifted card's size
_FAN = 4  # degrees that the outermost cards lean
_FLIGHT_SECONDS, _SETTLING_SECONDS = 0.42, 0.55


class OfferScreen(Screen):
    """Deals the offers. A choice is saved at once, and then the card slams home."""

    toasts_top = 76

    def __init__(self, context: ScreenContext, place: ToOffers) -> None:
        super().__init__(context)
        self._run = self._shown = place.run
        self._wanted: Card | None = None  # while the player chooses what to give up for it
        self._taken: TakenCard | None = None
        self._dealer, self._clock = Dealer(self, len(place.run.offers)), DiagramClock(self)
        self._slam = ScriptPlayer(self)
        self.app.clicks.await_pause()

    @property
    def _row(self) -> Sequence[Card]:
        return self._run.hand if self._wanted else self._run.offers

    def shortcuts(self) -> Shortcuts:
        picks = {
            key: partial(self._pick, card)
            for key, card in zip(keys.CHOICES, self._row, strict=False)
        }
        return {**picks, keys.BACK: partial(self._want, None) if self._wanted else self.back}

    def _pick(self, card: Card) -> None:
        if self._taken or self._dealer.was_dealing:  # that click was to skip, and not to choose
            return
        if self._wanted:
            self._take(self._wanted, discard=card)
        elif self._run.must_discard_for(card):
            self._want(card)
        else:
            self._take(card)

    def _want(self, card: Card | None) -> None:
        if not self._taken:
            self._wanted, self.focus = card, None
            self._dealer.deal(len(self._row))
            self.app.clicks.note_change()

    def _redraw(self) -> None:
        self._run = self._shown = self._run.redrawn()
        RunStore(self.app.store).save(self._run)
        self._dealer.deal(len(self._row))
        self.app.clicks.await_pause()

    def _take(self, card: Card | None, discard: Card | None = None) -> None:
        def script(taken: TakenCard) -> Script:
            yield taken.flight
            self._shown = after
            self.app.audio.play(Sound.SLAM)
            yield taken.settling
            self.give_way_to(ToRun(after))

        after = self._run.after_choice(card, discard)
        RunStore(self.app.store).save(after)
        if not card:
            self.give_way_to(ToRun(after))
            return
        timeline, place = self.app.timeline, after.hand.index(card) if card in after.hand else None
        tweens = timeline.tween(_FLIGHT_SECONDS), timeline.tween(_SETTLING_SECONDS, _FLIGHT_SECONDS)
        self._taken = TakenCard(card, self._row.index(discard or card), place, *tweens)
        self._slam.play(script(self._taken))

    def build(self, area: Box) -> Iterator[Widget]:
        frame, row = RunFrame(area), self._row
        yield frame.landscape(self, self._run)
        middle = centred(frame.middle, 1060, 104 + _WIDEST_CARD * ASPECT + 44)
        yield from self._headings(middle)
        width = min(_WIDEST_CARD, (middle.w - 20) / len(row) - 10)
        cells = columns(centred(middle, (width + _GAP) * len(row), width * ASPECT), len(row), 4)
        for index, (card, cell) in enumerate(zip(row, cells, strict=True)):
            face = partial(self._draw_offer, index, width)
            yield Dealt(
                cell.move(0, -4), card.name, partial(self._pick, card), index=index, face=face
            )
        yield from frame.widgets(self, self._shown, self._clock)
        yield from self._corner(frame.corner)
        if taken := self._taken:
            home = frame.army if taken.place is None else frame.seal_box(taken.place)
            yield CardFlight(cells[taken.index], width, taken, home.center)

    def _headings(self, area: Box) -> Iterator[Widget]:
        run, title = self._run, cut_top(area, 54, 0)
        yield Heading(
            title, Phrase("Give one up for it") if self._wanted else Phrase("Choose a stratagem")
        )
        row = cut_top(area, 26, 16)
        if wanted := self._wanted:
            box = centred(Box(row.x, row.y + 8, row.w, 72), 480, 72)
            yield Panel(box, rim=theme.GOLD)
            yield Painted(inset(box, 12, 4), lambda canvas, at: draw_card_row(canvas, wanted, at))
        else:
            yield Label(row, last_battle_in_words(run), 16, bold=True, align="centre")

    def _corner(self, box: Box) -> Iterator[Widget]:
        """The gift that the lifted card would make or, without one, the ways to take no card."""
        run, lifted = self._run, self._dealer.lifted
        card = self._taken.card if self._taken else None if lifted is None else self._row[lifted]
        if self._wanted and not self._taken:
            yield Button(inset(box, 0, 16), Phrase("Keep my cards"), partial(self._want, None))
        elif card and card.gift:
            boss = bosses(run.code.seed)[act_of(run.won) - 1]
            yield GiftPlaque(box, boss.character.id, card.gift)
        else:
            upper, lower = grid(inset(box, 0, 1).move(0, -2), 1, 2, 8)
            can_redraw = run.score >= run.redraw_cost and not self._taken
            label = Phrase("Deal again: -{count} points", count=number(run.redraw_cost))
            yield Button(upper, label, self._redraw if can_redraw else None, size=16)
            label = Phrase("Take none: +{count} points", count=number(TAKING_NOTHING))
            yield Button(lower, label, None if self._taken else partial(self._take, None), size=16)

    def _draw_offer(self, index: int, width: float, canvas: Canvas, box: Box) -> None:
        card, (arrival, lift) = self._row[index], self._dealer.motion(index)
        lean = 1 - 2 * index / (len(self._row) - 1)
        if taken := self._taken:
            if index == taken.index and not self._wanted:
                return
            arrival, lift = 1 - taken.flight.progress**2, 0
        if not arrival:
            return
        rest = Vector2(box.center) + Vector2(0, (10 + 10 * abs(lean)) * (1 - lift))
        centre = Vector2(canvas.area.centerx, canvas.area.bottom + box.h).lerp(rest, arrival)
        if lift == 1:
            for spread in (18, 44):
                canvas.glow(
                    centred(box, width - 12, box.h - 12).move(centre - box.center), spread=spread
                )
        pose = CardPose(centre, width, _FAN * lean * (1 - lift), _AT_REST + (1 - _AT_REST) * lift)
        draw_card(canvas, card, pose, self._clock.read(), index)
        foot = Vector2(0, box.h / 2 * pose.scale + 11).rotate(-pose.tilt)
        if card.gift and not self._wanted:
            draw_gift_tag(canvas, centre + foot, card.gift)
        held = [each for each in self._run.hand if each is not card]
        if partners := [each for each in held if card.goes_with(each)]:
            draw_partners_tag(canvas, centre - foot, partners[:3])
