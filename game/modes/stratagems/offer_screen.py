"""The choice after a win: one of three cards, and with a full hand, one to give up for it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Vector2

from game.bot.characters import Mood
from game.language import Phrase, tr
from game.modes.stratagems.battle.ploys import ENEMY
from game.modes.stratagems.cards import Card
from game.modes.stratagems.places import ToOffers, ToRun
from game.modes.stratagems.run.draws import bosses
from game.modes.stratagems.run.record import RunStore
from game.modes.stratagems.run.roster import act_of
from game.modes.stratagems.run.run import TAKING_NOTHING
from game.modes.stratagems.widgets.card_art import ASPECT, CardPose, draw_card, draw_card_row
from game.modes.stratagems.widgets.card_diagram import DiagramClock
from game.modes.stratagems.widgets.dealer import Dealer, Dealt
from game.modes.stratagems.widgets.look import army_of, draw_army, draw_plaque, number
from game.modes.stratagems.widgets.run_frame import RunFrame
from game.modes.stratagems.widgets.words import pieces_in_words, prize_in_words
from game.scenes import keys
from game.scenes.screen import Screen, ScreenContext
from game.ui.board.effects.captures import SPARK
from game.ui.core.audio import Sound
from game.ui.core.scene import Shortcuts
from game.ui.core.scripts import Script, ScriptPlayer
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.faces import draw_face
from game.ui.draw.layout import Box, Spot, centred, columns, cut_left, cut_right, cut_top, inset
from game.ui.draw.tween import Tween, ease_out
from game.ui.widgets.buttons import Button
from game.ui.widgets.widget import Heading, Label, Painted, Panel, State, Widget

_WIDEST_CARD, _GAP = 292, 26
_AT_REST = 0.93  # of a lifted card's size
_FAN = 4  # degrees that the outermost cards lean
_FLIGHT_SECONDS, _SETTLING_SECONDS = 0.42, 0.55
_FLIGHT_POSES = 6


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
                cell.move(0, -14), card.name, partial(self._pick, card), index=index, face=face
            )
        yield from frame.widgets(self, self._shown, self._clock)
        yield self._corner(frame.corner)
        if taken := self._taken:
            home = frame.army if taken.place is None else frame.seal_box(taken.place)
            yield CardFlight(cells[taken.index], width, taken, home.center)

    def _headings(self, area: Box) -> Iterator[Widget]:
        run, title = self._run, cut_top(area, 54, 0)
        yield Heading(
            title, Phrase("Give one up for it") if self._wanted else Phrase("Choose a stratagem")
        )
        note, row = Phrase("It stays with you for the whole run."), cut_top(area, 26, 16)
        if wanted := self._wanted:
            box = centred(Box(row.x, row.y + 8, row.w, 72), 480, 72)
            yield Panel(box, theme.LACQUER, rim=theme.GOLD)
            yield Painted(inset(box, 12, 4), lambda canvas, at: draw_card_row(canvas, wanted, at))
            return
        if run.prize and (run.won > 1 or run.prize.pieces):
            note = Phrase("Prize won: {prize}", prize=prize_in_words(run.prize))
        yield Label(row, note, bold=True, align="centre")

    def _corner(self, box: Box) -> Widget:
        """The gift that the lifted card would make or, without one, the way to take no card."""
        lifted = None if self._dealer.lifted is None else self._row[self._dealer.lifted]
        card = self._wanted or (self._taken.card if self._taken else lifted)
        button = inset(box, 0, 16)
        if self._wanted and not self._taken:
            return Button(button, Phrase("Keep my cards"), partial(self._want, None))
        if card and card.gift:
            boss = bosses(self._run.code.seed)[act_of(self._run.won) - 1]
            return GiftPlaque(box, boss.character.id, card.gift)
        label = Phrase("Take none: +{count}", count=number(TAKING_NOTHING))
        return Button(button, label, None if self._taken else partial(self._take, None))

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
            canvas.glow(centred(box, width, box.h).move(centre - box.center), spread=30)
        pose = CardPose(centre, width, _FAN * lean * (1 - lift), _AT_REST + (1 - _AT_REST) * lift)
        draw_card(canvas, card, pose, self._clock.read(), index)
        if card.gift and not self._wanted:
            foot = Vector2(0, box.h / 2 * pose.scale + 13).rotate(-pose.tilt)
            _draw_gift_tag(canvas, centre + foot, card.gift)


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
        draw_plaque(canvas, self.box, theme.PRIMARY, 2)
        inner = inset(self.box, 10, 8)
        draw_face(canvas, self.face, Mood.PLEASED, cut_left(inner, 66, 8).center, 78)
        canvas.text(tr("Take it, and the enemy gains"), cut_top(inner, 21, 0), 14, theme.MUTED)
        canvas.heading(str(pieces_in_words(self.gift)), cut_top(inner, 30, 0), 22)
        canvas.text(tr("until the next boss falls"), inner, 14, theme.MUTED)


def _draw_gift_tag(canvas: Canvas, centre: Vector2, gift: str) -> None:
    words, pieces = tr("The enemy gains"), 32 * len(gift)
    tag = Box(0, 0, min(190, canvas.text_width(words, theme.SMALL, True)) + pieces + 34, 38)
    tag.center = centre
    canvas.panel(tag, theme.PRIMARY, theme.GOLD, 19)
    inner = inset(tag, 12, 3)
    draw_army(canvas, cut_right(inner, pieces, 6), army_of(ENEMY, gift))
    canvas.text(words, inner, theme.SMALL, bold=True)
