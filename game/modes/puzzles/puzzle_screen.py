"""Puzzles, served by the player's rating: of every kind, or on one theme."""

from collections.abc import Iterator
from functools import partial
from random import Random

from game.coach.ideas.mate_names import Mate
from game.coach.ideas.tactic_names import TacticKind
from game.coach.ideas.themes import Theme
from game.language import Phrase, tr
from game.modes.puzzles.puzzle_rating import RatedPuzzles, puzzles_on
from game.scenes.board.layout import board_and_wings
from game.scenes.exercises.credit import mates_given
from game.scenes.exercises.problem_board import ProblemBoard
from game.scenes.exercises.progress_widgets import ResultRow, TrendLine
from game.scenes.exercises.rewards import CountUp
from game.scenes.places import To, ToPractice
from game.scenes.screen import Screen, ScreenContext
from game.ui.draw import sprites, theme
from game.ui.draw.canvas import Align, Canvas
from game.ui.draw.layout import Box, centred, columns, cut_bottom, cut_right, cut_top, inset
from game.ui.widgets.buttons import Card
from game.ui.widgets.text_cards import Message, MessageCard, message_height
from game.ui.widgets.widget import Heading, Label, Panel, Widget

TREND_LENGTH = 12
_SEALS_SHOWN = 4


class PuzzleScreen(Screen):
    """Serves rated puzzles without end: those on `subject`, if there is one."""

    def __init__(self, context: ScreenContext, subject: Theme | None = None) -> None:
        super().__init__(context)
        rng, adviser = Random(context.rng.random()), context.advisers.built_in()
        self.puzzles = RatedPuzzles(self.app.store.progress, rng, adviser, subject)
        self.board = ProblemBoard(self, self.puzzles.run, self._count_up)
        self._count = CountUp(self)
        self._subject = subject

    def advance(self) -> None:
        """Serve the next puzzle."""
        self.puzzles.serve()
        self.board.begin(self.puzzles.run)

    def build(self, area: Box) -> Iterator[Widget]:
        left, board, right = board_and_wings(area)
        run, subject = self.puzzles.run, self._subject
        yield self.board.at(board)
        title = subject.label if subject and not left else Phrase("Puzzles")
        yield from self.header(left or right, title, theme.LARGE if left else 20)
        yield from self.board.controls(right, run, self.advance)
        yield from self._rating_card(cut_top(left, 264) if left else cut_bottom(right, 158))
        yield from self.board.cards(right, run)
        if left:
            yield self._seals_card(cut_bottom(left, 132))
        if left and subject:
            yield from _theme_card(left, subject, self.app.canvas)

    def _count_up(self) -> None:
        if (gain := self.puzzles.change or 0) > 0:
            self._count.start(gain)

    def _rating_card(self, box: Box) -> Iterator[Widget]:
        puzzles = self.puzzles
        yield Panel(box)
        inner = inset(box, 18, 12)
        unanswered = [] if puzzles.run.result else [None]
        yield ResultRow(cut_bottom(inner, 26, 8), [*puzzles.results, *unanswered])
        is_tall, gain = box.h > 200, puzzles.change or 0
        note = cut_bottom(inner, 44 if is_tall else 24, 2)
        trend = tuple(puzzles.trend[-TREND_LENGTH:])
        align: Align = "centre" if is_tall else "left"
        if len(set(trend)) > 1:
            graph = cut_bottom(inner, 56, 0) if is_tall else cut_right(inner, inner.w * 0.52)
            yield TrendLine(inset(graph, 0, 4), trend)
        caption, rating = Phrase("Puzzle rating"), puzzles.rating - self._count.to_come
        yield Label(cut_top(inner, 22, 0), caption, theme.SMALL, theme.MUTED, align=align)
        yield Heading(inner, str(rating), 76 if is_tall else 50, theme.GOLD, align)
        colour = theme.GOOD if gain > 0 else theme.BAD if gain else theme.MUTED
        yield Label(note, self._note(), theme.SMALL, colour, align=align, wrapped=is_tall)

    def _seals_card(self, box: Box) -> Card:
        face = partial(_draw_seals, mates_given(self.app.store.progress.value))
        return Card(box, Phrase("Named mates"), self.way_to(To.NAMED_MATES), face=face)

    def _note(self) -> Phrase:
        if self.puzzles.is_repeat:
            return Phrase("Seen before, so not rated.")
        if change := self.puzzles.change:
            level = self.puzzles.run.puzzle.rating
            return Phrase("{change} on a puzzle rated {level}", change=f"{change:+}", level=level)
        if self.puzzles.warming_up:
            return Phrase("Warming up: a miss costs nothing.")
        return Phrase("A hint counts as a miss.")


def _theme_card(area: Box, subject: Theme, canvas: Canvas) -> Iterator[Widget]:
    """The name of the theme being practised and what it means, cut from the top of `area`."""
    meaning = subject.description if isinstance(subject, Mate | TacticKind) else None
    message = Message(subject.label, meaning, theme.GOLD)
    yield MessageCard(
        cut_top(area, min(area.h, message_height(message, area.w, canvas) + 14)), message
    )


def _draw_seals(given: list[Mate], canvas: Canvas, box: Box) -> None:
    """The latest seals, an empty place for each that is yet to come, and their count."""
    inner = inset(box, 14, 10)
    top = cut_top(inner, 34, 6)
    count = f"{len(given)} / {len(Mate)}"
    canvas.heading(count, cut_right(top, 70, 4), 20, theme.GOLD, "right")
    canvas.heading(tr("Named mates"), top, 20)
    for index, cell in enumerate(columns(inner, _SEALS_SHOWN, 6)):
        side = min(cell.size)
        if index < len(given):
            seal = sprites.seal_file(given[-1 - index], canvas.piece_set)
            canvas.sprite(seal, cell.center, side)
        else:
            canvas.panel(centred(cell, side - 4, side - 4), theme.LACQUER, theme.BORDER, 6)


def practise_theme(context: ScreenContext, place: ToPractice) -> PuzzleScreen | None:
    """Serve the puzzles on one theme or, if it has none, show the themes that do."""
    if puzzles_on(place.theme):
        return PuzzleScreen(context, place.theme)
    context.app.tell(Phrase("No puzzles have this theme yet: {name}", name=place.theme.label))
    context.go(To.THEMES)
    return None
