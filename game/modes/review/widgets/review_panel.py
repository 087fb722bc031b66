"""The review of a studied game: its summary, its verdict on the move shown, and writing it in."""

from collections.abc import Iterator
from functools import partial
from itertools import takewhile

from game.coach.review.analysis import Review
from game.coach.review.annotation import annotations
from game.coach.review.grades import MoveReview
from game.coach.tablebase_advice import result_label
from game.language import Phrase
from game.modes.review.widgets.summary import SummaryPanel, next_after
from game.records.tree_editor import TreeEditor
from game.records.trees.marks import MOVE_MARKS
from game.rules import Move
from game.rules.moves import has_legal_move
from game.scenes.board.controller import BoardController
from game.scenes.board.tree_stepper import TreeStepper
from game.scenes.coach import review_messages
from game.scenes.coach.hints import Hints
from game.scenes.coach.review_runner import ReviewRunner
from game.scenes.places import Seats, ToRetry
from game.scenes.screen import Screen
from game.tablebases.proof import quick_verdict
from game.ui.board.marks import Mark, Shape, arrow
from game.ui.draw import theme
from game.ui.draw.layout import Box
from game.ui.widgets.basic import Action, Widget, Words
from game.ui.widgets.cards import Message
from game.ui.widgets.graph import Badges, Graph
from game.ui.widgets.moves.move_tree import Grades

_OFF_THE_RECORD = Message(
    Phrase("You are trying other moves."), Phrase("Step back, or return to the record."), theme.GOLD
)
_REFUTATION_PLIES = 6


class ReviewPanel:
    """It is about one main line. Close it once that has changed."""

    def __init__(
        self,
        screen: Screen,
        board: BoardController,
        editor: TreeEditor,
        stepper: TreeStepper,
        hints: Hints,
    ) -> None:
        self._screen, self._board, self._editor = screen, board, editor
        self._stepper, self._hints = stepper, hints
        self._nodes = [editor.root, *editor.root.continuation()]
        self.runner = ReviewRunner(screen, editor.to_record(), lambda: self._ply, board.bottom)
        self._graph = Graph(self.go_to)

    @property
    def review(self) -> Review:
        return self.runner.review

    @property
    def is_current(self) -> bool:
        return self._nodes[1:] == list(self._editor.root.continuation())

    @property
    def _tried(self) -> tuple[Move, ...]:
        return tuple(self._editor.game.moves[self._ply :])

    @property
    def _ply(self) -> int:
        """How many moves of the reviewed game lead to the place."""
        pairs = zip(self._editor.game.moves, self.review.game.moves, strict=False)
        return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))

    def begin(self) -> None:
        self._hints.clear()
        self.runner.begin(self._hints.adviser)

    def close(self) -> None:
        self._screen.drop(self.runner)

    def go_to(self, ply: int) -> None:
        self._stepper.go_to(self._nodes[ply])

    def write_in(self) -> None:
        """The annotator's own marks stay, and writing it twice adds nothing."""
        editor, before = self._editor, self._editor.revision
        with editor.editing():
            for ply, mark, better, verdict in annotations(self.review):
                played = self._nodes[ply + 1]
                if MOVE_MARKS.keys().isdisjoint(played.marks):
                    editor.toggle_mark(mark, played)
                end = editor.add_line(better, self._nodes[ply])
                if verdict and not end.marks:
                    editor.toggle_mark(verdict, end)
        written = Phrase("The review is now in the game, as marks and variations.")
        nothing = Phrase("The review has nothing to add.")
        self._screen.app.tell(nothing if editor.revision == before else written, passing=True)

    def hint(self) -> Action | None:
        game = self._editor.game
        can_ask = self.review.done and has_legal_move(game.position)
        return partial(self._hints.hint, game) if can_ask else None

    # For the panels

    def grades(self) -> Grades:
        return {self._nodes[ply + 1]: badge for ply, badge in self._badges().items()}

    def graph(self) -> Graph:
        turn = self.runner.report.turning_point
        shaded = turn and (turn.start, turn.end)
        self._graph.showing(self.review.chances, self._badges(), self._ply, shaded)
        return self._graph

    def summary(self, area: Box, seats: Seats) -> Iterator[Widget]:
        panel = SummaryPanel(self.runner, self.go_to, self._board, seats, self._screen.go)
        return panel.build(area, self.graph(), self._ply)

    def next_mistake(self) -> tuple[Words, Action | None]:
        faults = list(self.runner.report.faults)
        following = partial(self.go_to, next_after(faults, self._ply)) if faults else None
        return Phrase("Next mistake"), following

    def retry(self) -> Action | None:
        side = self.runner.side
        ready = self.review.complete and self.runner.report.mistakes(side)
        return self._screen.way_to(ToRetry(self.review, side)) if ready else None

    def offer(self) -> tuple[Words, Action | None]:
        if self._tried:
            return Phrase("Return to the record"), partial(self.go_to, self._ply)
        if self._hints.shows_hint:
            return Phrase("Show me"), partial(self._hints.show_me, self._board)
        if (move := self._move_shown()) and move.better and move.refutation:
            comment = self.runner.commentary.on(self._ply - 1)
            line = move.refutation[:_REFUTATION_PLIES]
            if comment and comment.played and (comment.played.gain or comment.played.mate):
                line = comment.played.line[1:]  # as far as the loss that the card speaks of
            return Phrase("Show the refutation"), partial(self._stepper.play_out, line)
        return Phrase("Best move"), self.hint()

    def marks(self) -> Iterator[Mark]:
        yield from self._hints.marks()
        if self._hints.advice() or not (move := self._move_shown()):
            return
        if move.better:
            yield arrow(move.better, theme.LEGAL)
        if comment := self.runner.commentary.on(self._ply - 1):
            colours = (theme.DANGER if move.better else theme.ADVICE, theme.LEGAL)
            for idea, colour in zip(comment, colours, strict=True):
                yield from (Mark(Shape.RING, at, colour) for at in (idea.points if idea else ()))

    def message(self, beside_graph: bool = True) -> Message:
        review, ply = self.review, self._ply
        if advice := self._hints.advice():
            return advice
        if self._tried:
            return self._on_refutation() or _OFF_THE_RECORD
        if move := self._move_shown():
            comment = self.runner.commentary.on(ply - 1)
            return review_messages.on_move(
                self._screen.app, review.game.positions[ply - 1], move, comment
            )
        if (chance := review.chances[ply]) is None:
            if review.complete:
                return Message(Phrase("The engine gave no score for this position."))
            return Message(review_messages.why_unknown(review))
        red, exact_result = round(100 * chance), quick_verdict(self._editor.game)
        chances = Phrase("Chances: Red {red}%, Black {black}%", red=red, black=100 - red)
        tip = Phrase("Click the graph to go to that point in the game.") if beside_graph else None
        return Message(result_label(exact_result) if exact_result else chances, tip)

    def _badges(self) -> Badges:
        faults = self.runner.report.faults
        return {
            ply: (grade.symbol, review_messages.GRADE_COLOURS[grade])
            for ply, grade in faults.items()
        }

    def _move_shown(self) -> MoveReview | None:
        ply = self._ply
        return self.review.moves[ply - 1] if ply and not self._tried else None

    def _on_refutation(self) -> Message | None:
        """While the moves being tried are those that refute the one played."""
        ply, tried = self._ply - 1, self._tried
        move = self.review.moves[ply] if ply >= 0 else None
        if not move or not move.better or move.refutation[: len(tried)] != tried:
            return None
        name = review_messages.numbered(self._screen.app, self.review.game, ply)
        comment = self.runner.commentary.on(ply)
        why = comment.played.words if comment and comment.played else None
        return Message(Phrase("The answer to {move}", move=name), why, theme.GOLD)
