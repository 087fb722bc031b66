"""Puzzles, served by the player's rating."""

from collections.abc import Iterator, Mapping
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from game.language import Phrase
from game.rules import Game, Move
from game.scenes.board_screen import CARD_HEIGHT, REPLY_SECONDS
from game.scenes.exercise import Exercise
from game.training.puzzles import START_RATING, Puzzle, PuzzleRun, new_rating, next_puzzle
from game.ui.draw import theme
from game.ui.draw.layout import BUTTON_HEIGHT, Box, centred, cut_bottom, cut_top, inset
from game.ui.widgets.basic import Action, Button, Label, Panel, Widget, Words, button_row
from game.ui.widgets.cards import Message, MessageCard

if TYPE_CHECKING:
    from game.scenes.director import Director


class PuzzleBoard(Exercise):
    """What the rated puzzles and the rush share."""

    def __init__(self, go: "Director", puzzle: Puzzle) -> None:
        super().__init__(go, Game(puzzle.fen).position)
        self.begin(puzzle)

    def begin(self, puzzle: Puzzle) -> None:
        self.settle()
        self.run = PuzzleRun(puzzle)
        self.set_up(self.run.game.position)

    def solved(self) -> None:
        raise NotImplementedError

    def missed(self) -> None:
        raise NotImplementedError

    def play(self, move: Move) -> None:
        start = self.run.game.position
        feedback = self.run.attempt(move)
        if not feedback.accepted:
            self.show_wrong(start, [move], Message(Phrase("That is not it."), None, theme.DANGER))
            self.missed()
            return
        praise = Phrase("Solved!") if self.run.solved else Phrase("Right. Keep going.")
        self.remark(Message(praise, None, theme.GOOD))
        self.show_line(start, [move, feedback.reply] if feedback.reply else [move])
        if self.run.solved:
            self.app.audio.play("correct")
            self.board.movable = set()
            self.solved()

    def usual_message(self) -> Message:
        return Message(Phrase("You play {side}.", side=self.run.side))


def figure_card(
    area: Box, caption: Words, figure: str, note: Words, task: Words
) -> Iterator[Widget]:
    yield Panel(area)
    inner = centred(inset(area, 20, 8), area.w, 236)
    yield Label(cut_top(inner, 24, 0), caption, 16, theme.MUTED, align="centre")
    yield Label(cut_top(inner, 72, 0), figure, 56, theme.GOLD, bold=True, align="centre")
    yield Label(cut_top(inner, 24, 36), note, 16, theme.MUTED, align="centre")
    yield Label(inner, task, 26, bold=True, align="centre", wrapped=True)


class Puzzles(PuzzleBoard):
    def __init__(self, go: "Director") -> None:
        self.rng, self.progress = Random(go.rng.random()), go.app.store.progress
        super().__init__(go, self._pick())

    @property
    def rating(self) -> int:
        return self.progress.value.puzzle_rating or START_RATING

    def _pick(self) -> Puzzle:
        return next_puzzle(self.rating, self.progress.value.puzzles_seen, self.rng)

    def begin(self, puzzle: Puzzle) -> None:
        super().begin(puzzle)
        self.change: int | None = None  # to the rating; only the first try counts

    def solved(self) -> None:
        self._rate(True)

    def missed(self) -> None:
        self._rate(False)

    def _rate(self, solved: bool) -> None:
        if self.change is None:
            puzzle, tried = self.run.puzzle, len(self.progress.value.puzzles_seen)
            rating = new_rating(self.rating, puzzle, solved, tried)
            self.change = rating - self.rating
            self.progress.update(lambda progress: progress.add_puzzle(puzzle.id, rating))

    def hint(self) -> None:
        self.settle()
        self._rate(False)
        self.give_hint(self.run.hint())

    def show_solution(self) -> None:
        self.settle()
        self._rate(False)
        fresh = PuzzleRun(self.run.puzzle)
        start, line = fresh.game.position, fresh.solution()
        self.show(start)
        self.board.deselect()
        self.board.movable = set()
        self.remark(Message(Phrase("This is the solution."), None, theme.GOLD))
        self.later(REPLY_SECONDS, partial(self.show_line, start, line))

    def advance(self) -> None:
        self.begin(self._pick())

    def shortcuts(self) -> Mapping[str, Action | None]:
        return {**super().shortcuts(), "ctrl+h": self.hint if self.board.movable else None}

    def panel(self, area: Box) -> Iterator[Widget]:
        open_still = bool(self.board.movable)
        yield from self.header(area, Phrase("Puzzles"), theme.LARGE)
        rush, main = cut_bottom(area, BUTTON_HEIGHT), cut_bottom(area, 56)
        row = cut_bottom(area, BUTTON_HEIGHT)
        yield MessageCard(cut_bottom(area, CARD_HEIGHT - 20), self.message(self.usual_message()))
        note: Words = Phrase("A hint counts as a miss.")
        if self.change is not None:
            level = self.run.puzzle.rating
            note = Phrase(
                "{change} on a puzzle rated {level}", change=f"{self.change:+}", level=level
            )
        yield from figure_card(
            area, Phrase("Your rating"), str(self.rating), note, self.run.puzzle.task
        )
        yield from button_row(
            row,
            (Phrase("Hint"), self.shortcuts()["ctrl+h"]),
            (Phrase("Solution"), self.show_solution),
        )
        label = Phrase("Skip") if open_still else Phrase("Next")
        yield Button(main, label, self.advance, primary=not open_still, size=20)
        yield Button(rush, Phrase("Rush: three minutes, three lives"), self.go.rush, size=16)
