"""The two edits that rewrite a whole tree: correcting a mistyped move, and mirroring the game.

Each is worked out over as many frames as it needs, and is then made at once, as one step of undo.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple, TypeVar

from game.language import Phrase
from game.records.correction import (
    Correction,
    IllegalLaterMove,
    LaterMoveReading,
    MistypedMove,
    correct,
)
from game.records.mirroring import MirroredTree, mirror_tree
from game.records.tree_editor import TreeEditor
from game.records.trees.node import Node, is_same_move
from game.rules import Move, Position
from game.rules.points import point_name
from game.scenes import keys
from game.scenes.board.controller import BoardController
from game.scenes.board.tree_stepper import TreeStepper
from game.scenes.coach.review_messages import numbered_move
from game.scenes.screen import Screen
from game.system.tasks import SlicedTask, Steps
from game.ui.board.marks import Mark, arrow
from game.ui.core.audio import Sound
from game.ui.core.scene import Part
from game.ui.core.scripts import Script, ScriptPlayer
from game.ui.draw import theme
from game.ui.widgets.text_cards import Message

T = TypeVar("T")

_SLICE = 0.006  # seconds of a frame
_WORKING = Message(Phrase("Going through the moves…"), Phrase("Esc cancels."), theme.GOLD)


class _Question(NamedTuple):
    """A move whose right move is being asked for: the mistyped one, or a later that is a misfit."""

    message: Message
    wrong: Node
    position: Position  # that the wrong move was played in
    mistyped: MistypedMove
    answered: Mapping[Node, Move]  # the right moves so far, which are the editor's latest edit
    reading: LaterMoveReading | None
    place: Node  # the question is dropped if the editor leaves this place, or this revision
    revision: int


class TreeRewriter(Part):
    """Corrects and mirrors an editor's game. While it `asks`, give it the moves on the board."""

    def __init__(
        self, screen: Screen, board: BoardController, editor: TreeEditor, stepper: TreeStepper
    ) -> None:
        super().__init__(screen)
        self._board, self._editor, self._stepper = board, editor, stepper
        self._question: _Question | None = None
        self._working = ScriptPlayer(screen)

    @property
    def asks(self) -> bool:
        return bool(self._question)

    @property
    def message(self) -> Message | None:
        if self._working.playing:
            return _WORKING
        return self._question.message if self._question else None

    def marks(self) -> Iterator[Mark]:
        if self._question and self._question.wrong.move:
            yield arrow(self._question.wrong.move, theme.DANGER)

    def catch_up(self) -> None:
        editor, asked = self._editor, self._question
        if asked and (asked.place, asked.revision) != (editor.node, editor.revision):
            self._question = None

    def key(self, name: str) -> bool:
        if name != keys.BACK or not self.message:
            return False
        self.stop()
        return True

    def stop(self) -> None:
        """Stop working and asking. If nothing was corrected, go back to the move in question."""
        self._working.cancel()
        asked, self._question = self._question, None
        if asked and not asked.answered:
            self._stepper.go_to(asked.wrong)

    # Correcting

    def toggle_correcting(self) -> None:
        """Step back, and ask for the move that should have led here."""
        editor, wrong = self._editor, self._editor.node
        if self.message:
            self.stop()
        elif fork := wrong.parent:
            self._stepper.go_to(fork)
            position = editor.game.position
            title = Phrase("Correct {move}", move=self._name(wrong, position))
            how = Phrase("Play or type the right move. The later moves are kept.")
            mistyped = MistypedMove(wrong, fork.children, position, editor.deal)
            message = Message(title, how, theme.GOLD)
            self._question = _Question(
                message, wrong, position, mistyped, {}, None, fork, editor.revision
            )

    def answer(self, move: Move) -> None:
        """Take a legal move as the right one."""
        asked = self._question
        assert asked and asked.wrong.move
        position, deal = self._editor.game.position, asked.mistyped.deal
        known = asked.place.child_by(move)
        if deal and not deal.is_known and known and known.move and known is not asked.wrong:
            move = known.move  # with what it revealed
        elif deal and (self._editor.branch_start() or asked.wrong.is_alternative):
            move = deal.reveal(position, move)
        elif deal:
            if (point := deal.contradicted_at(position, move)) is not None:
                where = point_name(point)
                self._refuse(Phrase("The record’s deal has another piece on {point}.", point=where))
                return
            move = deal.reveal_instead(position, move, asked.wrong.move)
        if not asked.answered and is_same_move(move, asked.wrong.move):
            self._refuse(Phrase("That is the move that the record has."))
            return
        right = {**asked.answered, asked.wrong: move}
        steps = correct(asked.mistyped, right, asked.reading)
        self._work(steps, partial(self._make_correction, asked, right))

    def _refuse(self, why: Phrase) -> None:
        self.app.audio.play(Sound.REFUSAL)
        self._board.remark(Message(why, Phrase("Play another, or press Esc."), theme.DANGER))

    def _make_correction(
        self, asked: _Question, right: Mapping[Node, Move], correction: Correction
    ) -> None:
        editor, self._question = self._editor, None
        if asked.answered:  # this correction takes the place of that one
            editor.undo()
        editor.correct(asked.mistyped.node, correction)
        if correction.misfits:
            misfit = correction.misfits[0]
            self._stepper.go_to(misfit.after)
            self._question = _Question(
                self._about(misfit),
                misfit.node,
                misfit.position,
                asked.mistyped,
                right,
                correction.reading,
                misfit.after,
                editor.revision,
            )
            return
        self._stepper.go_to(editor.node)
        told = Phrase("The later moves are kept.") if correction.kept else None
        if correction.followed:
            told = Phrase(
                "The later moves are kept, with {count} adjusted to where the pieces now stand.",
                count=correction.followed,
            )
        self._board.remark(Message(Phrase("Corrected"), told, theme.GOOD))

    def _about(self, misfit: IllegalLaterMove) -> Message:
        title = Phrase("{move} no longer fits", move=self._name(misfit.node, misfit.position))
        how = Phrase(
            "Play the right move here too, and the rest will follow. "
            "Or press Esc: the old line stays as a variation."
        )
        return Message(title, how, theme.BAD)

    def _name(self, node: Node, position: Position) -> str:
        """The move of `node`, with the number of the next move on the board."""
        assert node.move
        game = self._editor.game
        return numbered_move(self.app, game.move_number(len(game.moves)), position, node.move)

    # Mirroring

    def mirror(self) -> None:
        self.stop()
        self._work(mirror_tree(self._editor.root, self._editor.main_line), self._make_mirror)

    def _make_mirror(self, image: MirroredTree) -> None:
        self._editor.mirror(image)
        self._stepper.go_to(self._editor.node)
        told = None
        if count := image.comments_naming_moves:
            told = Phrase(
                "Comments stay as written. Moves or points are named in {count} of them.",
                count=count,
            )
        self._board.remark(Message(Phrase("Mirrored left to right"), told, theme.GOOD))

    def _work(self, steps: Steps[T], make: Callable[[T], None]) -> None:
        def script() -> Script:
            revision, task = self._editor.revision, SlicedTask(steps, _SLICE)
            result = task.result() if task.poll() else (yield from task)
            if self._editor.revision == revision:
                make(result)
            else:
                self.app.tell(Phrase("The game was edited meanwhile, so please try that again."))

        self._working.play(script())
