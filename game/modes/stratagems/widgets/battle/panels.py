"""The two columns beside a battle's board: the run on the left, and the enemy on the right."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from game.bot.characters import Mood
from game.coach.talk.talker import Remark
from game.language import Phrase
from game.match.result import MatchResult
from game.modes.stratagems.battle.battle import Battle, Turn
from game.modes.stratagems.battle.ploys import ENEMY, PLAYER, PloyUse
from game.modes.stratagems.battle.seals import Seals
from game.modes.stratagems.cards import Card, Family, Perk, card_with
from game.modes.stratagems.run.record import RunStore
from game.modes.stratagems.run.run import Run
from game.modes.stratagems.widgets.battle.gauges import (
    DUSK,
    ComboHelp,
    NightGauge,
    ScoreGauge,
    light_at,
)
from game.modes.stratagems.widgets.battle.ploy_picker import PloyPicker
from game.modes.stratagems.widgets.battle.score_show import ScoreShow
from game.modes.stratagems.widgets.battle.staging import BattleStaging
from game.modes.stratagems.widgets.battle.tips import battle_tip, outcry
from game.modes.stratagems.widgets.card_diagram import DiagramClock
from game.modes.stratagems.widgets.held_card import HeldCard
from game.modes.stratagems.widgets.look import landscape_of, seal_of
from game.modes.stratagems.widgets.run_frame import Banners
from game.modes.stratagems.widgets.words import battle_number
from game.rules import Game, Side
from game.rules.points import Point
from game.scenes import keys
from game.scenes.places import ToKeys
from game.scenes.play.host import Panels, PlayParts
from game.scenes.play.plate_states import plate_states
from game.scenes.seats import without_faces
from game.ui.board.grid import ASPECT
from game.ui.board.marks import Mark
from game.ui.core.audio import Sound
from game.ui.core.scene import Shortcuts
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import (
    BUTTON_HEIGHT,
    Box,
    centred,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
)
from game.ui.draw.tween import Tween
from game.ui.widgets.buttons import Button
from game.ui.widgets.landscape import Landscape
from game.ui.widgets.text_cards import Message, message_height
from game.ui.widgets.widget import Action, Panel, State, Widget, Words

_COLUMN_WIDTHS = (232, 330)  # the least and the most
_PLATE, _CARD_ROW, _SHORT_MESSAGE, _LONG_MESSAGE = 64, 84, 100, 164  # heights
_FRAME = 5


@dataclass
class BoardFrame(Widget):
    """A dark edge, which keeps the board's corners the same under a changing sky."""

    box: Box

    def draw(self, canvas: Canvas, state: State) -> None:
        canvas.panel(self.box, None, (66, 34, 16), 4 * _FRAME, 3 * _FRAME)


class BattlePanels(Panels):
    """Shows how a battle stands, takes the player's ploys, and concludes it."""

    def __init__(self, parts: PlayParts, runs: RunStore, run: Run, battle: Battle) -> None:
        super().__init__(parts.screen)
        self._parts, self._runs, self._run, self._battle = parts, runs, run, battle
        self._seals, self._clock = Seals(battle), DiagramClock(parts.screen)
        self._score = ScoreShow(parts.board, battle, run.score, self._react)
        self._picker = PloyPicker(parts.board, battle, self._use)
        self._staging = BattleStaging(parts, run, self._score, self._clock)
        self._remarked_on: set[Card] = set()
        self._draw_is_near = False
        self._idle_ploys: set[Card] = set()  # that had no use at the player's latest turn
        parts.board.shows_worth_for = {ENEMY}
        parts.board.game_listeners.append(self._follow_board)
        if not battle.turns():
            self._staging.begin()
            for side in Side:
                for card in battle.hands[side]:
                    if card.family is Family.MUSTER or card.perk is Perk.LATER_NIGHT:
                        self._score.light(side, card)

    # Following the battle

    def follow(self) -> None:
        self._picker.card = None
        self._score.follow()

    def end(self, result: MatchResult) -> None:
        self._picker.card = None
        self._staging.end(result)

    def update(self, seconds: float) -> None:
        match, staging = self._parts.match, self._staging
        if match.is_over and not staging.after and not self._score.is_behind:
            self._conclude()

    def close(self) -> None:
        if self._parts.match.is_over and not self._staging.after:
            self._conclude()

    def catch_up(self) -> None:
        self.picks_points = self._picker.card is not None

    def notice_return(self) -> None:
        self._follow_board(self._parts.stepper.game)  # the settings choose a seal's script

    def _conclude(self) -> None:
        ending = self._battle.ending(self._parts.match.outcome)
        assert ending
        self._staging.after = self._run.after_battle(self._battle, self._score.scorer, ending)
        self._runs.save(self._staging.after)

    def _follow_board(self, shown: Game, landing: Tween | None = None) -> None:
        battle, canvas = self._battle, self.app.canvas
        turns = battle.turns()
        sealed = self._seals.after(turns[: len(turns) - len(battle.game.moves) + len(shown.moves)])
        self._parts.board.seals = {
            at: tuple(seal_of(card, canvas, side is ENEMY) for side, card in cards)
            for at, cards in sealed.items()
        }
        if battle.game.position.turn is PLAYER:
            ploys = (card for card in self._run.hand if card.family is Family.PLOY)
            self._idle_ploys = {card for card in ploys if not any(battle.uses_of(card))}
        verdict = shown.repetition()
        self._draw_is_near = verdict is not None and verdict.offender is None

    def _react(self, turn: Turn) -> None:
        """Light the cards that a turn has used. The enemy speaks of each of the player's once."""
        at_work = list(self._seals.marches_at_work(turn))
        if isinstance(turn.action, PloyUse):
            at_work.append((PLAYER, turn.action.card))
        face = self._parts.effects.face
        for side, card in at_work:
            self._score.light(side, card)
            is_news = side is PLAYER and card not in self._remarked_on
            if face and is_news and not self._parts.match.is_over:
                self._remarked_on.add(card)
                face.react(Remark(Mood.SHOCKED, outcry(turn, card)))
        if turn.before.turn is PLAYER and self._battle.moves_left == DUSK:
            self.app.audio.play(Sound.NIGHT)

    # The player's actions

    def touch(self, point: Point) -> None:
        self._picker.touch(point)

    def shortcuts(self) -> Shortcuts:
        ploys = zip(keys.PLOYS, map(self._way_to_use, self._run.hand), strict=False)
        no_help = Message(Phrase("A run has no undo and no hints."), None, theme.GOLD)
        refusals = dict.fromkeys((keys.UNDO, keys.HINT), partial(self._parts.board.remark, no_help))
        retreat = None if self._parts.match.is_over else self._retreat
        return {
            **dict(ploys),
            **refusals,
            keys.RESIGN: retreat,
            keys.HELP: self._parts.screen.way_to(ToKeys(keys.IN_STRATAGEMS)),
        }

    def _way_to_use(self, card: Card) -> Action | None:
        is_ready = card.family is Family.PLOY and not self._battle.is_spent(card)
        return partial(self._aim, card) if is_ready and self._parts.person.is_to_move else None

    def _aim(self, card: Card) -> None:
        self._parts.stepper.go_to_end()
        self._picker.toggle(card)

    def _use(self, ploy: PloyUse) -> None:
        self.app.audio.play(Sound.PLOY)
        self._battle.use(ploy)
        self._parts.match.continue_with(self._battle.game)
        self._parts.follow_match()

    def _retreat(self) -> None:
        retreat = Phrase("Retreat"), partial(self._parts.match.resign, PLAYER)
        text = Phrase("It counts as a lost battle.")
        if self._run.banners == 1 and not card_with(Perk.SPARE_BANNER, self._run.hand):
            text = Phrase("This is your last banner, so the run will end.")
        self._parts.screen.warn(Phrase("Retreat from this battle?"), text, retreat)

    # What is shown

    def marks(self) -> Iterable[Mark]:
        return self._picker.marks()

    def advice(self) -> Message | None:
        if self._draw_is_near and not self._picker.card:
            why = Phrase("A third time is a draw, which costs a banner.")
            return Message(Phrase("This position has come up twice."), why, theme.DANGER)
        return self._picker.prompt()

    def widgets(
        self, area: Box, marks: Iterable[Mark], message: Message | None
    ) -> Iterator[Widget]:
        _, match, person, board, _, plates, effects, *_ = self._parts
        battle = self._battle
        if match.mission and match.is_over and not match.outcome:
            message = Message(match.mission.goal, None, theme.DANGER)
        light = light_at(1 - max(0, battle.moves_left) / battle.daylight)
        yield Landscape(area, landscape_of(self._run.won), self.app.ambience, light)
        left, middle, right = _divided(area)
        yield BoardFrame(middle.inflate(2 * _FRAME, 2 * _FRAME))
        yield board.at(middle, marks)
        if not self._staging.is_closing:
            yield from effects.widgets()
        boxes = {ENEMY: cut_top(right, _PLATE), PLAYER: cut_bottom(left, _PLATE)}
        gauge = cut_top(left, ScoreGauge.HEIGHT)
        yield from self._score_gauge(gauge)
        yield from self._cards(left, PLAYER)
        yield from self._enemy_column(right, message)
        states = without_faces(plate_states(self.app, match, person))
        own = states[PLAYER]
        states[PLAYER] = own._replace(seat=own.seat._replace(face=self._run.code.commander.id))
        yield from plates.at(boxes, states)
        yield from self._score.widgets((gauge.x + 90, gauge.centery))

    def _score_gauge(self, box: Box) -> Iterator[Widget]:
        score, fall = self._score, self._staging.banner_fall
        caption = battle_number(self._run)
        yield ScoreGauge(
            box, caption, score.total, score.is_counting, score.combo, score.combo_change
        )
        banners = Box(box.x + 16, box.bottom - 43, 92, 30)
        yield Banners(banners, self._run.banners, fall.progress if fall else 0)
        yield ComboHelp(Box(box.right - 104, banners.y - 4, 96, 38))

    def _cards(self, area: Box, side: Side) -> Iterator[Widget]:
        """A side's cards, cut from the top of `area`."""
        hand = self._battle.hands[side]
        if not hand:
            return
        box = cut_top(area, min(area.h, _CARD_ROW * len(hand) + 8))
        yield Panel(box)
        rows = inset(box, 4)
        height = rows.h / len(hand)
        for index, card in enumerate(hand):
            yield HeldCard(
                inset(cut_top(rows, height, 0), 0, 1),
                card.name,
                self._way_to_use(card),
                chosen=card is self._picker.card,
                card=card,
                clock=self._clock,
                slot=(side, index),
                is_enemys=side is ENEMY,
                tag=self._tag_on(card),
                is_idle=card in self._idle_ploys or self._battle.is_spent(card),
                light=self._score.light_on(side, card),
            )

    def _tag_on(self, card: Card) -> Words:
        if card.family is not Family.PLOY:
            return ""
        return Phrase("Used") if self._battle.is_spent(card) else Phrase("Use")

    def _tip(self) -> Message | None:
        return battle_tip(self._run, self._battle, self._score.scorer)

    def _enemy_column(self, area: Box, message: Message | None) -> Iterator[Widget]:
        screen, match, _, board, _, _, effects, *_ = self._parts
        buttons, shown = cut_bottom(area, BUTTON_HEIGHT), board.message or message or self._tip()
        # The card has only two heights, since the face above it must be scaled for each.
        is_long = shown and message_height(shown, area.w, self.app.canvas) > _SHORT_MESSAGE + 12
        card = cut_bottom(area, _LONG_MESSAGE if is_long else _SHORT_MESSAGE)
        lower = cut_bottom(area, _CARD_ROW + 18 + NightGauge.HEIGHT, 6)
        if effects.face:
            yield effects.face.at(area)
        moves_left, daylight = self._battle.moves_left, self._battle.daylight
        yield NightGauge(cut_top(lower, NightGauge.HEIGHT), moves_left, daylight)
        yield from self._cards(lower, ENEMY)
        if shown:
            yield board.card(card, shown)
        if match.failure:
            yield Button(buttons, Phrase("Try again"), self._parts.restart_engine, primary=True)
            return
        actions = {**self.shortcuts(), **screen.shortcuts()}
        leave, retreat, pause = columns(cut_right(buttons, 172), 3, 8)
        yield Button(leave, Phrase("Leave. The run is saved."), actions[keys.BACK], icon="close")
        yield Button(retreat, Phrase("Retreat"), actions[keys.RESIGN], icon="flag")
        yield Button(pause, Phrase("Pause and settings"), actions[keys.PAUSE], icon="pause")


def _divided(area: Box) -> tuple[Box, Box, Box]:
    """The left column, the board and the right column."""
    area, gap = inset(area, 12, 14), 16
    width = min(area.h * ASPECT, area.w - 2 * (gap + _COLUMN_WIDTHS[0]))
    area = centred(area, width + 2 * (gap + _COLUMN_WIDTHS[1]), max(780, width / ASPECT))
    side = (area.w - width) / 2 - gap
    left, right = cut_left(area, side, gap), cut_right(area, side, gap)
    return left, centred(area, width, width / ASPECT), right
