"""The coach's hints beside a board, and the choice of the engine that gives them."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.coach.adviser import Adviser
from game.coach.hints import Hint, find_hint
from game.coach.ideas.idea import Idea, joined
from game.engine.request import EngineError
from game.language import Phrase
from game.rules import Game, Move, Position
from game.rules.ruleset import STANDARD
from game.scenes.board.controller import BoardController
from game.scenes.board.rule_marks import hint_mark, idea_marks
from game.scenes.places import ToArticle
from game.scenes.screen import Screen, ScreenContext
from game.system.tasks import SlicedTask
from game.ui.board.marks import Mark, Shape
from game.ui.core.scene import Part
from game.ui.core.scripts import Script, ScriptPlayer
from game.ui.draw import theme
from game.ui.widgets.text_cards import Link, Message
from game.ui.widgets.widget import Words

THINKING = Message(Phrase("The coach is thinking…"), None, theme.GOLD)
HINT, WHICH_MOVE = Phrase("Hint"), Phrase("Which move?")
SLICE = 0.004  # seconds a frame: the player is waiting, and the board is still
LONGEST_SHOWN = 15  # plies


def chosen_adviser(context: ScreenContext, game: Game) -> Adviser:
    """The adviser that the settings choose for hints, review and live analysis of `game`.

    Under changed rules it is always the bot, since no other engine knows them.
    """
    advisers, computer = context.advisers, context.app.computer
    if computer.engine_path and computer.engine_analyses and game.rules == STANDARD:
        return advisers.external(computer.engine_path, computer.options_of(computer.engine_path))
    return advisers.built_in()


def link_to(context: ScreenContext, idea: Idea | None) -> Link | None:
    """The way to the reference's page for the players' word that `idea` uses."""
    if not idea or not idea.term:
        return None
    label = Phrase("Read about it: {title}", title=idea.term.label)
    return Link(label, partial(context.go, ToArticle(idea.term)))


def name_piece_to_move(position: Position, move: Move) -> Phrase:
    """The title of a hint's first step."""
    if position.turns_piece(move):
        return Phrase("Turn the circled piece.")
    return Phrase("Move the circled {piece}.", piece=position.board[move.origin])


class Hints(Part):
    """Looks for a hint, and gives it in steps: the piece and the idea, the move, and a preview.

    A hint is about one position, so `clear` it at a change.
    """

    def __init__(self, screen: Screen, on_hint: Callable[[], object] = lambda: None) -> None:
        """`on_hint` is called at a hint's first step, and so not for a search that fails."""
        super().__init__(screen)
        self._context = screen.context
        self._on_hint = on_hint
        self._searching = ScriptPlayer(screen)
        self._hint: Hint | None = None
        self._names_move = False
        self._earlier: Hint | None = None  # the last one given, whose mate the next counts down

    @property
    def shows_hint(self) -> bool:
        return self._hint is not None

    @property
    def label(self) -> Phrase:
        """The label of the button, which says what the next `step` gives."""
        if not self._hint:
            return HINT
        return Phrase("Show me") if self._names_move else WHICH_MOVE

    def step(self, board: BoardController, game: Game, among: Sequence[Move] = ()) -> None:
        """Give the next step. The first looks for the hint, `among` any moves given."""
        board.remark(None)  # which would cover the hint's card
        if not self._hint:
            if not self._searching.playing:
                self._searching.play(self._search(game.copy(), among))
        elif not self._names_move:
            self._names_move = True
        else:
            position, move, idea = self._hint
            title = Phrase("Preview: {move}", move=self.app.name_move(position, move))
            words = joined(idea.words, idea.sequel_with(self.app.name_move))
            board.demonstrate(idea.line[:LONGEST_SHOWN], Message(title, words, theme.GOLD))

    def clear(self) -> None:
        self._searching.cancel()
        self._hint, self._names_move = None, False

    def close(self) -> None:
        self._context.advisers.rest()

    def advice(self) -> Message | None:
        """The message for the card: the hint, or that one is on its way."""
        if not self._hint:
            return THINKING if self._searching.playing else None
        position, move, idea = self._hint
        title: Words = name_piece_to_move(position, move)
        more = idea.lesson
        if self._names_move:
            title = self.app.name_move(position, move)
            more = idea.sequel_with(self.app.name_move) or more
        return Message(title, joined(idea.words, more), theme.GOLD, link_to(self._context, idea))

    def marks(self) -> Iterator[Mark]:
        if self._hint:
            position, move, idea = self._hint
            yield from idea_marks(position, move.origin, idea.points)
            yield hint_mark(move, whole=self._names_move)
            for origin, target in idea.plan if self._names_move else ():
                yield Mark(Shape.BRANCH, origin, theme.ADVICE, target)

    def _search(self, game: Game, among: Sequence[Move]) -> Script:
        adviser = chosen_adviser(self._context, game)
        try:
            self._hint = yield from SlicedTask(
                find_hint(adviser, game, self._earlier, among), SLICE
            )
        except EngineError as error:
            self.app.tell(error.message)
        else:
            self._earlier = self._hint
            self._on_hint()
