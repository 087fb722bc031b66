"""What is said of a guess, and the record's notes as text."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.language import Phrase
from game.modes.guess.guess_run import GradedGuess, Transition
from game.modes.guess.score import GuessResult
from game.records.trees.drawings import Drawing, comment_words, drawings_in
from game.records.trees.marks import shown_signs
from game.records.trees.node import Node
from game.rules import Game, Side
from game.scenes.choices import YOU_PLAY
from game.scenes.coach import review_messages
from game.ui.core.app import App
from game.ui.draw import theme
from game.ui.widgets.text_cards import Message

_TITLES = {
    GuessResult.RIGHT: Phrase("That is the move!"),
    GuessResult.WINS: Phrase("Your move wins at least as quickly!"),
    GuessResult.HINTED: Phrase("That is the move, with a hint."),
    GuessResult.AS_GOOD: Phrase("The engine likes your move just as well."),
    GuessResult.AS_PLAYED: Phrase("That was played, but the record marks it as weak."),
    GuessResult.MARKED_BAD: Phrase("Tempting, but the record warns against it."),
    GuessResult.MISSED: Phrase("Not this time."),
    GuessResult.SHOWN: Phrase("Here is the move."),
}
JUMPS = {
    Transition.OTHER_REPLY: Phrase("Another line: your opponent tries something else."),
    Transition.MAIN_LINE: Phrase("Back to the main line."),
    Transition.MISS: Phrase("You missed this one before. Try it again."),
}
SCORING = Phrase(
    "The record’s move earns 2 points. After a hint it earns 1, as does another move that is just "
    "as good. Any notes appear here once you have guessed."
)
END_OF_LINE = Message(Phrase("This line ends here."), None, theme.GOLD)


class MoveNote(NamedTuple):
    """What the record says at one place."""

    move: str  # numbered, with its marks; empty for the start
    words: str
    drawings: tuple[Drawing, ...]


def prompt(side: Side) -> Message:
    """The card that asks for a guess."""
    task = Phrase("Play the move that you think the record has.")
    return Message(YOU_PLAY[side], task)


def misses_waiting(count: int) -> Message:
    """The card that opens a drill with the misses of earlier ones."""
    title = Phrase("Misses from earlier drills: {count}", count=count)
    return Message(title, Phrase("They come first. Play your repertoire’s move."), theme.GOLD)


def numbered(app: App, game: Game, ply: int, node: Node, with_marks: bool = True) -> str:
    """The move of `node`, as played after `ply` plies of `game`."""
    assert node.move
    marks = shown_signs(node.marks) if with_marks else ""
    return f"{review_messages.numbered(app, game, ply, node.move)} {marks}".rstrip()


def note_on(app: App, game: Game, node: Node) -> MoveNote:
    """The note of `node`, which is the last move of `game` or an alternative to it."""
    move = numbered(app, game, len(game.moves) - 1, node) if node.move else ""
    words = "\n".join(
        filter(None, (comment_words(text).strip() for text in (node.preface, node.comment)))
    )
    return MoveNote(move, words, drawings_in(node.comment))


def as_text(notes: Iterable[MoveNote]) -> str:
    """The notes that have words, each under its move."""
    return "\n".join(f"{each.move}\n{each.words}".strip() for each in notes if each.words)


def latest_moves(app: App, game: Game, place: Node, count: int) -> Iterator[str]:
    """The latest moves, the last first and without its marks, which could point to the answer."""
    node = place
    for ply in reversed(range(len(game.moves))[-count:]):
        assert node.parent
        yield numbered(app, game, ply, node, with_marks=node is not place)
        node = node.parent


def on_guess(app: App, game: Game, graded: GradedGuess) -> Message:
    """The card for a graded guess. `game` has gone on with the move that was played."""
    result, ply = graded.result, len(game.moves) - 1
    played = numbered(app, game, ply, graded.played)
    detail = Phrase("The record has {move}", move=played)
    if graded.better:
        better = numbered(app, game, ply, graded.better)
        detail = Phrase("The record has {move} but prefers {better}", move=played, better=better)
    title = _TITLES[result]
    if result.points and graded.counts:
        title = Phrase("{verdict} +{count}", verdict=title, count=result.points)
    colour = theme.GOOD if result.is_full else theme.GOLD if result.points else theme.BAD
    return Message(title, detail, colour)
