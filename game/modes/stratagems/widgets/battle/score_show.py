"""The score as the player sees it: points that pop up, fly to the total, and light their cards."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from pygame import Vector2

from game.language import Phrase, as_sentence, name_of
from game.modes.stratagems.battle.battle import Battle, Turn, changed_points
from game.modes.stratagems.battle.ploys import PLAYER
from game.modes.stratagems.battle.scoring import Gain, Scorer, Source, TurnScore
from game.modes.stratagems.cards import Card
from game.modes.stratagems.widgets.look import number
from game.rules import Piece, Side
from game.rules.points import Point
from game.scenes.board.controller import BoardController
from game.system.tasks import SlicedTask
from game.ui.board.effects.captures import SPARK
from game.ui.board.grid import Grid
from game.ui.core.audio import Sound, climbing_sound
from game.ui.core.scene import Part
from game.ui.core.scripts import Script, ScriptPlayer
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, Spot, centred, cut_left, inset
from game.ui.draw.tween import Tween, ease, ease_out, rise_and_fall
from game.ui.widgets.widget import State, Widget

_SLICE = 0.002  # seconds of each step, so that a turn is scored by the time its piece lands
_CALL_OUTS_FIRST = 0.05  # seconds; the frames just after a move are busy enough
_POPUP_SECONDS, _PRISONER_SECONDS, _LIGHT_SECONDS = 1.45, 0.85, 1.6
_PRISONER_GAP, _BONUS_GAP = 0.15, 1.05
# The shares of its time at which a popup has opened, sets off, and reaches the total.
_OPENED, _LEAVES, _ARRIVES = 0.1, 0.58, 0.82
_POSES = 3  # of a growing or a shrinking popup, so that few pictures are made


@dataclass
class Popup:
    """Points, or only a step of the combo, shown where they were won."""

    tween: Tween
    point: Point
    gain: Gain | None
    combo_note: Phrase | None = None

    @property
    def counted(self) -> int:
        """How many of its points the total shows by now."""
        share = max(0.0, (self.tween.progress - _ARRIVES) / (1 - _ARRIVES))
        return round(self.gain.points * share / 10) * 10 if self.gain else 0

    def draw(self, canvas: Canvas, grid: Grid, total: Spot) -> None:
        t, gain, origin = self.tween.progress, self.gain, grid.centre(self.point)
        is_prisoner = bool(gain and gain.source is Source.PRISONERS)
        size = 26 if is_prisoner else 50 + 2.5 * min(gain.times, 9) if gain else 0
        box = Box(0, 0, 300, 60)
        box.center = origin + Vector2(0, 0 if is_prisoner else grid.cell * 0.95)
        box.clamp_ip(Box(grid.box.x - 30, grid.box.y, grid.box.w + 60, grid.box.h - 64))
        leaves = 0.2 if is_prisoner else _LEAVES
        flown = max(0.0, min(1.0, (t - leaves) / (_ARRIVES - leaves)))
        if not flown and not is_prisoner:
            self._draw_captions(canvas, box.move(0, size * 0.5 + 14 if gain else 0))
        if not gain or flown == 1:
            return
        path = [
            self._on_the_way(box.center, total, flown - 0.05 * n)
            for n in range(2 + min(gain.times, 9))
        ]
        for n, place in enumerate(path[1:] if flown else ()):
            canvas.circle(place, 7 - n * 0.5, (SPARK, theme.FLAME)[n % 2], opacity=0.9 - n * 0.07)
        if is_prisoner and isinstance(gain.what, Piece):
            canvas.piece(gain.what, path[0], grid.cell * 0.8)
            box.center = path[0] + Vector2(0, grid.cell * 0.55)
        else:
            box.center = path[0]
            opening = round(_POSES * min(1.0, t / _OPENED)) / _POSES
            size *= (1.4 - 0.4 * opening) * (1 - 0.4 * round(_POSES * flown) / _POSES)
        canvas.heading(
            f"+{number(gain.points)}", box, size, (255, 220, 120), "centre", theme.SHADOW
        )

    def _draw_captions(self, canvas: Canvas, box: Box) -> None:
        if gain := self.gain:
            what = as_sentence(name_of(gain.what)) if isinstance(gain.what, Piece) else gain.what
            times = f" ×{gain.times}" if gain.times > 1 else ""
            text = f"{what} {number(gain.each)}{times}"
            canvas.heading(text, box, 23, theme.WHITE, "centre", theme.SHADOW)
            box.y += 34
        if self.combo_note:
            note = str(self.combo_note)
            pill = centred(box, canvas.text_width(note, 17, bold=True) + 56, 32)
            canvas.panel(pill, theme.LACQUER, theme.FLAME, 16, 2)
            inner = inset(pill, 12, 0)
            canvas.icon("flame", cut_left(inner, 20, 6).center, 20, theme.FLAME)
            canvas.text(note, inner, 17, theme.FLAME, bold=True)

    def _on_the_way(self, start: Spot, end: Spot, flown: float) -> Vector2:
        t = ease(max(0.0, flown))
        return Vector2(start).lerp(end, t) + Vector2(0, 70 * rise_and_fall(t))


@dataclass
class PopupLayer(Widget):
    """Draws the popups over everything else."""

    grid: Grid
    total: Spot  # where they fly to
    popups: list[Popup]
    box: Box = field(default_factory=Box)

    def draw(self, canvas: Canvas, state: State) -> None: ...

    def draw_above(self, canvas: Canvas) -> None:
        for popup in self.popups:
            if not popup.tween.done:
                popup.draw(canvas, self.grid, self.total)


class ScoreShow(Part):
    """Scores each turn a little at a step, and shows it once its piece has landed."""

    def __init__(
        self, board: BoardController, battle: Battle, before: int, on_turn: Callable[[Turn], object]
    ) -> None:
        """The run had `before` points. `on_turn` is told of each new turn as it is shown."""
        super().__init__(board.scene)
        self.scorer = Scorer(battle)
        self.combo = 1  # as shown
        self.combo_change = Tween(self.app.timeline)
        self._board, self._battle, self._on_turn = board, battle, on_turn
        self._settled, self._popups = before, list[Popup]()
        self._lights: dict[tuple[Side, Card], Tween] = {}
        self._known_turns = len(battle.turns())  # which a resumed battle has already shown
        self._scoring = ScriptPlayer(board.scene)
        self.follow()

    @property
    def total(self) -> int:
        return self._settled + sum(popup.counted for popup in self._popups)

    @property
    def is_counting(self) -> bool:
        """Whether points are reaching the total just now."""
        return any(it.gain and _ARRIVES < it.tween.progress < 1 for it in self._popups)

    @property
    def is_behind(self) -> bool:
        return self._scoring.playing

    def follow(self) -> None:
        if not self._scoring.playing:
            self._scoring.play(self._score_new_turns())

    def light(self, side: Side, card: Card) -> None:
        self._lights[side, card] = self.app.timeline.sign(_LIGHT_SECONDS)

    def light_on(self, side: Side, card: Card) -> float:
        tween = self._lights.get((side, card))
        return 1 - ease_out(max(0.0, tween.progress * 2 - 1)) if tween else 0

    def widgets(self, total: Spot) -> Iterator[Widget]:
        yield PopupLayer(self._board.grid, total, self._popups)

    def count_victory(self) -> Script:
        """Add the mate's points, and then each enemy piece in turn as it leaves the board."""
        position = self._board.position
        for step, gain in enumerate(self.scorer.victory(), 1):
            if gain.source is Source.PRISONERS:
                position = position.with_piece(gain.point, None)
                self._board.show(position)
            self._pop(gain.point, gain, None, step)
            yield _PRISONER_GAP if gain.source is Source.PRISONERS else _BONUS_GAP
        if self._popups:
            yield self._popups[-1].tween

    def _score_new_turns(self) -> Script:
        while (index := len(self.scorer.scores)) < len(turns := self._battle.turns()):
            if index >= self._known_turns:
                yield _CALL_OUTS_FIRST
            score = yield from SlicedTask(self.scorer.score_next(), _SLICE)
            if index < self._known_turns:
                self._settled += score.gain.points if score.gain else 0
                self.combo = score.combo
                continue
            yield self._board.landing
            self._show(turns[index], score)
            self._on_turn(turns[index])

    def _show(self, turn: Turn, score: TurnScore) -> None:
        if score.card:
            self.light(PLAYER, score.card)
        note = None
        if score.fed_by and score.combo > self.combo:
            note = Phrase("{name}: combo ×{count}", name=score.fed_by, count=score.combo)
        if score.passed_mate:
            note = Phrase("A win was missed: no more combo")
        if score.gain or note:
            point = score.gain.point if score.gain else changed_points(turn)[0]
            self._pop(point, score.gain, note, score.gain.times if score.gain else score.combo)
        if score.passed_mate:
            self.app.audio.play(Sound.REFUSAL)
        if score.combo != self.combo:
            self.combo, self.combo_change = score.combo, self.app.timeline.tween(0.4)

    def _pop(self, point: Point, gain: Gain | None, note: Phrase | None, step: int) -> None:
        self._settled += sum(popup.counted for popup in self._popups if popup.tween.done)
        self._popups = [popup for popup in self._popups if not popup.tween.done]
        is_prisoner = gain and gain.source is Source.PRISONERS
        timeline = self.app.timeline
        tween = timeline.tween(_PRISONER_SECONDS) if is_prisoner else timeline.sign(_POPUP_SECONDS)
        self._popups.append(Popup(tween, point, gain, note))
        self.app.audio.play(climbing_sound(step))
        if gain and gain.card:
            self.light(PLAYER, gain.card)
