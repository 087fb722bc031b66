"""The review of a studied game: its summary, its grade for the move shown, and writing it in."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import takewhile

from game.coach.ideas.idea import joined
from game.coach.review.analysis import Review
from game.coach.review.annotation import annotations
from game.coach.review.grades import MoveReview
from game.coach.tablebase_advice import result_label
from game.language import Phrase
from game.modes.review.widgets.accuracy import accuracy_card
from game.modes.review.widgets.engine_card import engine_card
from game.modes.review.widgets.summary import SummaryPanel, next_after
from game.records.tree_editor import TreeEditor
from game.records.trees.marks import MOVE_MARKS
from game.rules import Kind, Move, Piece, Side
from game.rules.moves import has_legal_move
from game.scenes.board.controller import BoardController
from game.scenes.board.tree_stepper import TreeStepper
from game.scenes.coach import review_messages
from game.scenes.coach.hints import Hints, chosen_adviser
from game.scenes.coach.review_display import ReviewDisplay
from game.scenes.coach.review_runner import ReviewRunner
from game.scenes.places import Seats
from game.scenes.screen import Screen
from game.tablebases.proof import quick_verdict
from game.ui.board.marks import Mark, Shape, arrow
from game.ui.draw import theme
from game.ui.draw.layout import (
    BUTTON_HEIGHT,
    Box,
    centred,
    columns,
    cut_bottom,
    cut_right,
    cut_top,
    inset,
)
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.moves.evaluation_graph import Badges, EvaluationGraph
from game.ui.widgets.moves.move_tree import Grades
from game.ui.widgets.text_cards import Message, MessageCard, message_height
from game.ui.widgets.widget import Action, ProgressBar, Widget, Words

_OFF_THE_RECORD = Message(
    Phrase("You are trying other moves."), Phrase("Step back, or return to the record."), theme.GOLD
)
_REFUTATION_PLIES = 6
_CARD_HEIGHT = 120
_SQUEEZE = 22  # that a card may shrink by, before it takes the place of the graph
_MAIN_HEIGHT, _ROW_HEIGHT, _TAB_ROW_HEIGHT = 58, 42, 34


class ReviewPanel(ReviewDisplay):
    """Reviews an editor's main line, and shows what it finds. Discard it once that has changed."""

    def __init__(
        self,
        screen: Screen,
        board: BoardController,
        editor: TreeEditor,
        stepper: TreeStepper,
        hints: Hints,
        begun: Review | None,
    ) -> None:
        """It carries on with `begun`, if that is of this game and was not stopped."""
        self._screen, self._board, self._editor = screen, board, editor
        self._stepper, self._hints = stepper, hints
        self._nodes = [editor.root, *editor.root.continuation()]
        self.runner = ReviewRunner(screen, editor.to_record(), lambda: self._ply, board.bottom)
        self._graph = EvaluationGraph(self._go_to)
        fits = begun and begun.game.moves == editor.main_line.moves
        if begun and fits and (begun.complete or not begun.done):
            self.runner.follow(begun)
        else:
            self._begin()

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

    def _begin(self) -> None:
        self._hints.clear()
        self.runner.begin(chosen_adviser(self._screen.context, self._editor.game))

    def _deepen(self) -> None:
        self.runner.deepen(chosen_adviser(self._screen.context, self._editor.game))

    def discard(self) -> None:
        self.runner.stop()
        self._screen.parts.remove(self.runner)

    def _go_to(self, ply: int) -> None:
        self._stepper.go_to(self._nodes[ply])

    def _write_in(self) -> None:
        """Add the findings to the game. Its own marks stay, and a second time adds nothing."""
        editor, before = self._editor, self._editor.revision
        with editor.editing():
            for ply, mark, better, assessment in annotations(self.review):
                played = self._nodes[ply + 1]
                if MOVE_MARKS.keys().isdisjoint(played.marks):
                    editor.toggle_mark(mark, played)
                end = editor.add_line(better, self._nodes[ply])
                if assessment and not end.marks:
                    editor.toggle_mark(assessment, end)
        written = Phrase("The review is now in the game, as marks and variations.")
        nothing = Phrase("The review has nothing to add.")
        self._screen.app.tell(nothing if editor.revision == before else written, passing=True)

    def hint(self) -> Action | None:
        game = self._editor.game
        can_ask = self.review.done and has_legal_move(game.position)
        return self._step_hint if can_ask else None

    def _step_hint(self) -> None:
        game = self._editor.game
        self._hints.step(self._board, self.review.seen_by(game.position.turn, game))

    def grades(self) -> Grades:
        return {self._nodes[ply + 1]: badge for ply, badge in self._badges().items()}

    def marks(self) -> Iterator[Mark]:
        yield from self._hints.marks()
        if self._hints.advice() or not (move := self._move_shown()):
            return
        comment = self.runner.commentary.on(self._ply - 1)
        if move.better or (comment and comment.names_better):
            yield arrow(move.best.line[0], theme.LEGAL)
        if comment and comment.played and comment.played.sequel and move.better:
            yield from (arrow(answer, theme.DANGER) for answer in move.refutation[:1])
        if comment:
            colours = (theme.DANGER if move.better else theme.ADVICE, theme.LEGAL)
            for idea, colour in zip(comment[:2], colours, strict=True):
                yield from (Mark(Shape.RING, at, colour) for at in (idea.points if idea else ()))

    def accuracies(self) -> Mapping[Side, Words]:
        return {
            side: Phrase("Accuracy {share}%", share=round(accuracy))
            for side, accuracy in self.runner.report.accuracy.items()
            if accuracy is not None
        }

    # The forms

    def summary(
        self, left: Box | None, right: Box, seats: Seats, onward: Action
    ) -> Iterator[Widget]:
        if left:
            moves, retry = cut_bottom(right, _MAIN_HEIGHT), cut_bottom(right, _ROW_HEIGHT, 14)
        else:
            retry, moves = columns(cut_bottom(right, BUTTON_HEIGHT, 8), 2, 8)
        entries = SummaryPanel(self.runner, self._go_to, self._board, seats, self._screen.go)
        yield from entries.build(left, right, self._current_graph(), self._ply)
        yield self._retry_button(retry)
        yield Button(moves, Phrase("Move by move"), onward, primary=True, size=22 if left else 18)

    def wing(self, area: Box, seats: Seats) -> Iterator[Widget]:
        main, retry = cut_bottom(area, _MAIN_HEIGHT), cut_bottom(area, _ROW_HEIGHT)
        yield accuracy_card(cut_top(area, 96, 8), self.runner, seats)
        yield self._current_graph().at(cut_top(area, 140, 8))
        offer = cut_bottom(area, _ROW_HEIGHT, 8)
        message = self._board.message or self._message()
        needed = message_height(message, area.w, self._screen.app.canvas) + 20
        yield self._board.card(cut_top(area, min(max(needed, _CARD_HEIGHT), area.h)), message)
        yield from self._actions(offer, retry, main)

    def below(self, area: Box) -> list[Widget]:
        main, row = cut_bottom(area, _ROW_HEIGHT, 8), cut_bottom(area, _TAB_ROW_HEIGHT, 8)
        card, graph = cut_bottom(area, _CARD_HEIGHT, 6), cut_bottom(area, 60, 6)
        message, (offer, retry) = self._board.message or self._message(), columns(row, 2, 8)
        actions = self._actions(offer, retry, main)
        if message_height(message, card.w, self._screen.app.canvas) > card.h + _SQUEEZE:
            return [self._board.card(card.union(graph), message), *actions]
        return [self._current_graph().at(graph), self._board.card(card, message), *actions]

    def tab(self, area: Box, show_summary: Action) -> Iterator[Widget]:
        row = cut_bottom(area, _TAB_ROW_HEIGHT, 6)
        has_graph = area.h > 150  # beneath live analysis, the card may need all the room
        if has_graph:
            yield self._current_graph().at(cut_top(area, area.h * 0.34, 6))
        yield MessageCard(area, self._message(beside_graph=has_graph))
        if self.review.complete:
            summary = cut_right(row, 42, 8)
            write = Phrase("Write it in"), self._write_in
            second = (self._hints.label, self.hint()) if self._hints.shows_hint else write
            yield from button_row(row, self._next_mistake(), second)
            yield Button(summary, Phrase("Summary"), show_summary, icon="list")
        else:
            yield from self.state_of_work(row)

    # Their pieces

    def state_of_work(self, row: Box) -> Iterator[Widget]:
        if running := self.runner.under_way:
            yield Button(cut_right(row, 100), Phrase("Cancel"), running.task.cancel, size=16)
            yield ProgressBar(inset(row, 4, (row.h - 10) / 2), running.progress)
        elif self.review.complete:
            yield engine_card(row, self.review, self._deepen)
        else:
            yield from button_row(row, (Phrase("Start again"), self._begin))

    def _actions(self, offer: Box, retry: Box, main: Box) -> Iterator[Widget]:
        yield from button_row(offer, self._offer())
        yield self._retry_button(retry)
        if self.review.complete:
            yield Button(main, *self._next_mistake(), primary=True, size=21)
        else:
            yield from self.state_of_work(centred(main, main.w, _ROW_HEIGHT))

    def _retry_button(self, box: Box) -> Button:
        runner = self.runner
        whose = () if runner.player else (Piece(runner.side, Kind.GENERAL),)
        retry = runner.way_to_retry(runner.side)
        return Button(box, Phrase("Retry mistakes"), retry, pieces=whose, size=16)

    def _current_graph(self) -> EvaluationGraph:
        turn = self.runner.report.turning_point
        shaded = turn and (turn.start, turn.end)
        luck = {
            ply: [reveal.in_words for reveal in self.review.reveals[ply]]
            for ply in self.runner.report.strokes_of_luck
        }
        self._graph.showing(self.review.chances, self._badges(), self._ply, shaded, luck)
        return self._graph

    def _next_mistake(self) -> tuple[Words, Action | None]:
        faults = list(self.runner.report.faults)
        following = partial(self._go_to, next_after(faults, self._ply)) if faults else None
        return Phrase("Next mistake"), following

    def _offer(self) -> tuple[Words, Action | None]:
        if self._tried:
            return Phrase("Return to the record"), partial(self._go_to, self._ply)
        if self._hints.shows_hint:
            return self._hints.label, self.hint()
        if (move := self._move_shown()) and move.better and move.refutation:
            comment = self.runner.commentary.on(self._ply - 1)
            line = move.refutation[:_REFUTATION_PLIES]
            if comment and comment.played and (comment.played.gain < 0 or comment.played.mate):
                line = comment.played.line[1:]  # as far as the loss that the card speaks of
            return Phrase("Show the refutation"), partial(self._show_refutation, line)
        return self._hints.label, self.hint()

    def _message(self, beside_graph: bool = True) -> Message:
        review, ply = self.review, self._ply
        if advice := self._hints.advice():
            return advice
        if self._tried:
            return _OFF_THE_RECORD
        if move := self._move_shown():
            comment = self.runner.commentary.on(ply - 1)
            position, reveals = review.game.positions[ply - 1], review.reveals[ply - 1]
            return review_messages.on_move(self._screen.context, position, move, comment, reveals)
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

    def _show_refutation(self, line: Sequence[Move]) -> None:
        app, ply = self._screen.app, self._ply - 1
        name = review_messages.numbered(app, self.review.game, ply)
        comment = self.runner.commentary.on(ply)
        idea = comment.played if comment else None
        why = idea and joined(idea.words, idea.sequel_with(app.name_move))
        self._board.demonstrate(
            line, Message(Phrase("The answer to {move}", move=name), why, theme.GOLD)
        )
