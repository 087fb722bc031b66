"""The end of a run: the tally, the best moment, the high scores, the unlocks, and Again."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from game.bot.characters import Mood
from game.language import Phrase, tr
from game.modes.stratagems.battle.scoring import Source
from game.modes.stratagems.places import ToRun, ToTally
from game.modes.stratagems.run.codes import SEEDS, RunCode
from game.modes.stratagems.run.record import RunStore
from game.modes.stratagems.run.roster import roster
from game.modes.stratagems.widgets.card_diagram import DiagramClock
from game.modes.stratagems.widgets.look import DIM, number
from game.modes.stratagems.widgets.replay import MomentReplay
from game.modes.stratagems.widgets.run_frame import Road
from game.modes.stratagems.widgets.score_table import ScoreTable, SharedScores
from game.modes.stratagems.widgets.sharing import code_button
from game.modes.stratagems.widgets.unlock_show import UnlockShow, name_of
from game.modes.stratagems.widgets.words import SOURCES
from game.profile import revisits
from game.scenes.screen import Screen, ScreenContext
from game.ui.board.grid import ASPECT
from game.ui.core.audio import Sound, climbing_sound
from game.ui.core.scripts import Script, ScriptPlayer
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.faces import draw_face, draw_medallion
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
from game.ui.draw.tween import ease_out
from game.ui.widgets.buttons import Button, Card
from game.ui.widgets.landscape import Landscape
from game.ui.widgets.widget import Heading, Label, Painted, Panel, Widget

_ALWAYS_SHOWN = Source.CAPTURES, Source.MATES, Source.PRISONERS
_LINE_SECONDS, _FIRST_LINE_AT = 0.45, 0.4
_POINTER_WAITS = 0.5  # seconds, so that a click meant to skip the count cannot land on Again
_UNLOCKS_WAIT = 1.6  # seconds in which to read the total


class TallyScreen(Screen):
    """Counts the score up, then shows what was unlocked or else brings the pointer to Again."""

    def __init__(self, context: ScreenContext, place: ToTally) -> None:
        super().__init__(context)
        self._run, self._runs = place.run, RunStore(self.app.store)
        shown = [each for each in Source if each in place.run.points or each in _ALWAYS_SHOWN]
        self._lines = {SOURCES[each]: place.run.points.get(each, 0) for each in shown}
        if place.run.spent:
            self._lines[Phrase("Spent on new deals")] = -place.run.spent
        self._counts = {
            words: self.app.timeline.tween(_LINE_SECONDS, _FIRST_LINE_AT + n * _LINE_SECONDS)
            for n, words in enumerate(self._lines)
        }
        self._clock, self._scores = DiagramClock(self), SharedScores(self)
        self._show = UnlockShow(self, self._runs.record.last_unlocks, self._clock)
        self._replay: MomentReplay | None = None
        if moment := place.run.best_moment:
            with suppress(ValueError):  # a damaged one is not worth a message
                self._replay = MomentReplay(self, moment)
        ScriptPlayer(self).play(self._count_up())
        self.app.clicks.await_pause()

    @property
    def _is_counted(self) -> bool:
        return all(tween.done for tween in self._counts.values())

    def _count_up(self) -> Script:
        app, pointer = self.app, self.app.pointer
        for step, tween in enumerate(self._counts.values(), 1):
            yield tween
            if tween.seconds:  # and not skipped
                app.audio.play(climbing_sound(step))
        if self._run.is_won or self._is_best():
            app.audio.play(Sound.WIN)
        if self._show.items:
            yield app.timeline.unhurried(_UNLOCKS_WAIT)
            if not self._show.was_opened:
                self._show.open()
            return
        yield app.timeline.unhurried(_POINTER_WAITS)
        while pointer and app.clicks.is_echo(pointer):
            yield app.timeline.unhurried(_POINTER_WAITS)
        # A hand that has moved has somewhere to go, and is left alone.
        if pointer and app.pointer == pointer and app.focused and self.is_on_top:
            again = next(it for it in self.widgets() if isinstance(it, Button) and it.primary)
            app.window.move_pointer(app.canvas.pixels(again.box).center)

    def _is_best(self) -> bool:
        return [each.run_id for each in self._runs.record.high_scores[:1]] == [self._run.id]

    def _again(self) -> None:
        """The same rank, with fresh draws; but today's daily run is tried again as it is."""
        run = self._run
        if run.day == revisits.today():
            self.give_way_to(ToRun(self._runs.begin(run.code, run.day)))
        else:
            self._begin_at(min(run.code.rank, self._runs.highest_rank))

    def _other_rank(self) -> int:
        """A rank that has just opened, or an easier one after a run with no win; otherwise 0."""
        easier = min(self._run.code.rank - 1, self._runs.highest_rank)
        return self._runs.record.last_unlocks.rank if self._run.won else easier

    def _begin_at(self, rank: int) -> None:
        commander_number, _ = self._runs.usual_choice()
        code = RunCode(
            self.context.rng.randrange(SEEDS), commander_number, rank, self._runs.record.tier
        )
        self.give_way_to(ToRun(self._runs.begin(code)))

    def build(self, area: Box) -> Iterator[Widget]:
        run = self._run
        yield Landscape(area, "pei" if run.is_won else "gaixia", self.app.ambience, DIM)
        page = centred(inset(area, 20, 14), 1160, 760)
        if self._show.is_open:
            yield from self._show.widgets(page)
            return
        top, buttons, news = (
            cut_top(page, 52, 0),
            cut_bottom(page, 60, 12),
            cut_bottom(page, 76, 10),
        )
        title = Phrase("The realm is yours!") if run.is_won else Phrase("The run is over")
        yield Heading(top, title, 46, theme.GOLD if run.is_won else theme.TEXT)
        yield Road(centred(cut_top(page, 54, 8), 450, 52), run)
        moment, tally, table = columns(page, 3, 12)
        yield from self._best_moment(moment)
        yield Painted(tally, self._draw_tally)
        if self._is_counted:
            yield ScoreTable(table, self._scores.table(), run.id)
        else:
            yield ScoreTable(table, self._scores.table(without=run.id))
        left, middle, right = columns(buttons, 3, 12)
        if self._show.items and not self._show.was_opened:
            yield Button(middle, Phrase("See what is new"), self._show.open, primary=True, size=26)
        else:
            yield Button(middle, Phrase("Again"), self._again, primary=True, size=26)
        if rank := self._other_rank():
            yield Button(
                inset(right, 0, 7),
                Phrase("Try rank {rank}", rank=rank),
                partial(self._begin_at, rank),
            )
        else:
            yield Button(inset(right, 0, 7), Phrase("Change commander or rank"), self.back)
        left = inset(left, 0, 7)
        yield Button(cut_left(left, 52), Phrase("Back"), self.back, icon="back")
        yield code_button(self.app, left, run.code)
        yield from self._news(news)

    def _best_moment(self, box: Box) -> Iterator[Widget]:
        yield Panel(box)
        inner, moment, commander = inset(box, 10), self._run.best_moment, self._run.code.commander
        caption = cut_top(inner, 36, 6)
        if not (moment and self._replay):
            yield Heading(caption, commander.name, 26)
            yield Painted(
                inner,
                lambda canvas, at: draw_face(canvas, commander.id, Mood.BEATEN, at.center, at.w),
            )
            return
        yield Heading(
            cut_right(caption, 110, 4), f"+{number(moment.points)}", 26, theme.GOLD, "right"
        )
        yield Label(
            caption, Phrase("Best moment: battle {number}", number=moment.battle + 1), bold=True
        )
        width = min(inner.w, inner.h * ASPECT)
        yield self._replay.view.at(centred(inner, width, width / ASPECT))

    def _draw_tally(self, canvas: Canvas, box: Box) -> None:
        run, total = self._run, 0
        canvas.panel(box)
        inner = inset(box, 20, 14)
        top, commander = cut_top(inner, 60, 10), run.code.commander
        mood = Mood.PLEASED if run.is_won else Mood.BEATEN
        draw_medallion(canvas, commander.id, mood, cut_left(top, 60, 12).center, 60)
        canvas.heading(str(commander.name), cut_top(top, 34, 0), 26)
        rank, combo = (
            Phrase("Rank {rank}", rank=run.code.rank),
            Phrase("Best combo ×{count}", count=run.best_combo),
        )
        canvas.text(
            tr("{first} · {second}", first=rank, second=combo), top, theme.SMALL, theme.MUTED
        )
        note, sum_row = cut_bottom(inner, 28, 0), cut_bottom(inner, 72, 4)
        for words, tween in self._counts.items():
            if tween.progress:
                total += (points := round(self._lines[words] * ease_out(tween.progress) / 10) * 10)
                row = cut_top(inner, 32, 0)
                cut_right(row, canvas.heading(number(points), row, 24, align="right"))
                canvas.text(str(words), row, colour=theme.MUTED)
        canvas.fill(Box(sum_row.x, sum_row.y, sum_row.w, 1.5), theme.BRASS)
        canvas.heading(number(total), sum_row, 62, theme.GOLD, "centre")
        if self._is_counted and self._is_best():
            canvas.heading(tr("A new best!"), note, 23, theme.GOOD, "centre")
        elif self._is_counted and (best := self._runs.record.best):
            canvas.text(
                tr("Best {score}", score=number(best)), note, colour=theme.MUTED, align="centre"
            )

    def _news(self, box: Box) -> Iterator[Widget]:
        """The names of what the run has opened or, failing that, what the next may open."""
        if self._show.items:
            yield Card(box, Phrase("Unlocked"), self._show.open, face=self._draw_unlocks)
        else:
            yield Panel(box)
            yield Label(inset(box, 18), self._next_goal(), theme.BODY, theme.MUTED, align="centre")

    def _draw_unlocks(self, canvas: Canvas, box: Box) -> None:
        row = inset(box, 18, 8)
        cut_left(row, canvas.heading(tr("Unlocked"), row, 28, theme.GOLD), 20)
        canvas.icon("next", cut_right(row, 22).center, 22, theme.GOLD)
        names = " · ".join(str(name_of(each)) for each in self._show.items)
        canvas.centred_paragraph(names, row, theme.BODY, theme.TEXT)

    def _next_goal(self) -> Phrase:
        record = self._runs.record
        if record.tier < len(roster().wins_for_tier):
            return Phrase(
                "Battles to win for new cards: {count}", count=record.wins_until(record.tier + 1)
            )
        if locked := next((it for it in roster().commanders if not record.is_open(it)), None):
            return Phrase("{first} · {second}", first=locked.name, second=locked.goal)
        return Phrase("Cards that you have won a run with: {count}", count=len(record.won_with))
