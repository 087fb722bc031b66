"""The table of high scores: short beside a tally, and in full on its own page."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from game.bot.characters import Mood
from game.language import Phrase, tr
from game.modes.stratagems.run.record import HIGH_SCORES, STRATAGEMS_RECORD, HighScore
from game.modes.stratagems.run.roster import BATTLES
from game.modes.stratagems.run.shared_scores import OwnedScore, best_of, others_scores
from game.modes.stratagems.widgets.look import number, seal_of
from game.profile.players.roster import Player
from game.ui.board.seal import draw_seal
from game.ui.core.scene import Part, Scene
from game.ui.core.scripts import Script, ScriptPlayer
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.emblems import draw_emblem
from game.ui.draw.faces import draw_medallion
from game.ui.draw.layout import Box, cut_left, cut_right, cut_top, grid, inset
from game.ui.widgets.widget import State, Widget

CODE_WIDTH = 180  # that a wide table leaves free at the end of each row
_WIDE = 700


def rows_in(box: Box) -> list[Box]:
    return grid(inset(box, 8), 1, HIGH_SCORES, 2)


class SharedScores(Part):
    """The high scores of all the players. The others' join them once the disk has answered."""

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self._record = self.app.store.progress.section(STRATAGEMS_RECORD)
        self._present: Player | None = None
        self._others: list[OwnedScore] = []
        ScriptPlayer(scene).play(self._read())

    def table(self, without: str = "") -> list[OwnedScore]:
        """The best runs, `without` the one of that id."""
        own = [OwnedScore(run, self._present) for run in self._record.value.high_scores]
        return best_of([each for each in (*own, *self._others) if each.run.run_id != without])

    def _read(self) -> Script:
        read = partial(others_scores, self.app.store)
        self._present, self._others = yield from self.app.disk_task(read)


@dataclass
class ScoreTable(Widget):
    """Ten places, with the run of `own_id` lit. A wide one adds each run's cards and day."""

    box: Box
    scores: Sequence[OwnedScore]
    own_id: str = ""

    def draw(self, canvas: Canvas, state: State) -> None:
        inputs = tuple((each.run.run_id, each.player) for each in self.scores), self.own_id
        canvas.layer("high scores", self.box, inputs, lambda: self._draw_table(canvas))

    def _draw_table(self, canvas: Canvas) -> None:
        canvas.panel(self.box)
        for place, row in enumerate(rows_in(self.box)):
            entry = self.scores[place] if place < len(self.scores) else None
            if entry and entry.run.run_id == self.own_id:
                canvas.panel(row, (84, 62, 20), theme.GOLD, 8)
            elif place % 2:
                canvas.panel(row, theme.STRIPE, None, 8)
            row = inset(row, 6, 0)
            colour = theme.MUTED if entry else theme.DISABLED
            canvas.heading(str(place + 1), cut_left(row, 26, 8), 19, colour, "right")
            if entry:
                self._draw_entry(canvas, row, *entry)

    def _draw_entry(
        self, canvas: Canvas, row: Box, entry: HighScore, player: Player | None
    ) -> None:
        is_wide, size, is_won = self.box.w >= _WIDE, row.h - 4, entry.won == BATTLES
        commander, mood = entry.code.commander, Mood.PLEASED if is_won else Mood.CALM
        if player:
            draw_emblem(canvas, player.emblem, cut_left(row, size, 6).center, size)
        else:
            draw_medallion(canvas, commander.id, mood, cut_left(row, size, 6).center, size)
        score = cut_left(row, 140 if is_wide else 92, 20 if is_wide else 10)
        canvas.heading(number(entry.score), score, 30 if is_wide else 22, theme.GOLD, "right")
        if is_wide:
            cut_right(row, CODE_WIDTH, 16)
            when = cut_right(row, 130, 6)
            canvas.text(entry.day.isoformat(), when, theme.SMALL, theme.MUTED, align="right")
            if entry.is_daily:
                canvas.icon("sun", when.midleft, 22, theme.GOLD)
            seals = cut_right(row, 5 * 38 + 20, 8)
            for card in entry.hand:
                draw_seal(canvas, seal_of(card, canvas), cut_left(seals, 34, 4).center, 34)
        end = cut_right(row, 44, 4)
        if is_won:
            canvas.icon("trophy", end.center, 22, theme.GOLD)
        else:
            canvas.text(f"{entry.won}/{BATTLES}", end, theme.SMALL, theme.MUTED, align="centre")
        rank = Phrase("Rank {rank}", rank=entry.code.rank)
        words = (
            tr("{first} · {second}", first=commander.name, second=rank) if is_wide else str(rank)
        )
        if player:
            row = inset(row, 0, row.h * 0.08)
            name = cut_top(row, row.h * 0.55, 0)
            canvas.text(str(player.label), name, 18 if is_wide else theme.SMALL, bold=True)
            canvas.text(words, row, 14 if is_wide else 12, theme.MUTED)
        else:
            canvas.text(words, row, theme.SMALL)
