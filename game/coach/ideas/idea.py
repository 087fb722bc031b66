"""An idea put into words. They say neither "your" nor "their", so they fit any side's move."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeAlias, TypeVar

from game.coach.ideas.material import piece_on
from game.coach.ideas.tactic_names import TacticKind
from game.coach.ideas.tactics import Tactic
from game.coach.ideas.terms import GlossaryTerm
from game.coach.ideas.themes import Theme
from game.language import Phrase
from game.rules import Kind, Move, Piece, Position
from game.rules.points import Point

T = TypeVar("T")
# Writes a move in the player's notation.
MoveNamer: TypeAlias = Callable[[Position, Move], str]


class MoveToName(NamedTuple):
    """A move within a phrase. Only a screen knows the notation, so it is named as it is shown."""

    position: Position
    move: Move


class Idea(NamedTuple):
    """What the coach says of a move, and what to show on the board with it."""

    words: Phrase
    points: tuple[Point, ...] = ()  # the pieces to ring
    line: tuple[Move, ...] = ()  # the moves that show it, from the move spoken of
    theme: Theme | None = None
    gain: float = 0  # the material that the words say is won, or lost if negative
    mate: int | None = None  # the most moves that the words say a mate takes
    lesson: Phrase | None = None  # what to remember from it for other games
    term: GlossaryTerm | None = None  # the page of the reference that says more
    aim: Phrase | None = None  # a few words for it, as a step in another move's plan
    plan: tuple[Move, ...] = ()  # what its side means to play next
    sequel: Phrase | None = None  # a sentence that names later moves: see `sequel_with`

    def sequel_with(self, name: MoveNamer) -> Phrase | None:
        """The sentence on what follows, with its moves named."""
        return self.sequel and _named(self.sequel, name)

    def adding(self, sentence: Phrase | None) -> "Idea":
        """The same idea with `sentence`, if there is one, after its words."""
        return self._replace(words=joined(self.words, sentence))


def _named(phrase: Phrase, name: MoveNamer) -> Phrase:
    def shown(value: object) -> object:
        if isinstance(value, MoveToName):
            return name(*value)
        return _named(value, name) if isinstance(value, Phrase) else value

    return Phrase(phrase.template, **{key: shown(value) for key, value in phrase.values.items()})


def can_answer(position: Position, answer: Move, why: Phrase | None = None) -> Phrase:
    """The sequel that names the opponent's answer in `position`, and perhaps says what it does."""
    move = MoveToName(position, answer)
    if why:
        return Phrase("{side} can answer {move}. {why}", side=position.turn, move=move, why=why)
    return Phrase("{side} can answer {move}.", side=position.turn, move=move)


def joined(first: Phrase, *others: Phrase | None) -> Phrase:
    """Sentences as one phrase. Any that is None is left out."""
    for second in filter(None, others):
        first = Phrase("{first} {second}", first=first, second=second)
    return first


def listed(items: Iterable[T], last_two: Phrase) -> T | Phrase:
    """A list in words. `last_two` is the template that joins those, and commas join the rest."""
    words: T | Phrase
    *others, words = items
    if others:
        words = Phrase(last_two.template, first=others.pop(), second=words)
    while others:
        words = Phrase("{first}, {second}", first=others.pop(), second=words)
    return words


def list_pieces(pieces: Iterable[Piece]) -> Phrase:
    """Pieces listed in words, as in "the chariot and two soldiers"."""
    # Face-down pieces are counted together, however they move.
    alike = (each._replace(kind=Kind.SOLDIER) if each.is_face_down else each for each in pieces)
    counted = [_counted(piece, count) for piece, count in Counter(alike).items()]
    return listed(counted, Phrase("{first} and {second}"))


def _counted(piece: Piece, count: int) -> Phrase:
    if count == 1:
        return Phrase("the {piece}", piece=piece)
    if count == 2:
        return Phrase("two {piece}s", piece=piece)
    return Phrase("{count} {piece}s", count=count, piece=piece)


def tactic_idea(tactic: Tactic, after: Position) -> Idea:
    """The idea of `tactic`: its sentence, with its targets to ring."""
    lesson = _LESSONS.get(tactic.kind) if tactic.prey else None
    return Idea(describe_tactic(tactic, after), tactic.targets, theme=tactic.kind, lesson=lesson)


def describe_tactic(tactic: Tactic, after: Position) -> Phrase:
    """A sentence on `tactic`. `after` is the position in which it has just been made."""
    actor, targets = piece_on(after, tactic.actor), [piece_on(after, at) for at in tactic.targets]
    values = {
        "side": actor.side,
        "piece": actor,
        "target": targets[0],
        "behind": targets[-1],
        "targets": list_pieces(targets),
    }
    if tactic.kind is TacticKind.PIN and targets[0] == targets[-1]:
        sentence = Phrase("{side}’s {piece} pins one {target} to the other.")
    elif len(targets) > 1 and tactic.kind in _CUTTING_OFF:
        sentence = _CUTTING_OFF[tactic.kind]
    else:
        sentence = (_ATTACKING if tactic.prey else _DEFENDING)[tactic.kind]
    return Phrase(sentence.template, **values)


_ATTACKING = {
    TacticKind.DOUBLE_CHECK: Phrase("Double check: two pieces attack the {target} at once."),
    TacticKind.DISCOVERED_CHECK: Phrase("Discovered check: the way opens for {side}’s {piece}."),
    TacticKind.FORK: Phrase("{side}’s {piece} forks {targets}."),
    TacticKind.SKEWER: Phrase("{side}’s {piece} skewers the {target} and the {behind} behind it."),
    TacticKind.PIN: Phrase("{side}’s {piece} pins the {target} to the {behind}."),
    TacticKind.DISCOVERED_ATTACK: Phrase(
        "Discovered attack: {side}’s {piece} now hits the {target}."
    ),
    TacticKind.MAKING_A_SCREEN: Phrase("With a new screen, {side}’s cannon hits the {target}."),
    TacticKind.REMOVING_A_SCREEN: Phrase(
        "With one screen gone, {side}’s cannon hits the {target}."
    ),
    TacticKind.TRAP: Phrase("{side}’s {piece} traps the {target}, which has no safe move."),
    TacticKind.REMOVING_A_DEFENDER: Phrase("{side}’s {piece} removes the {target}’s defender."),
    TacticKind.BLOCKED_LEG: Phrase("{side}’s {piece} blocks the horse’s leg, so it cannot run."),
    TacticKind.BLOCKED_EYE: Phrase("{side}’s {piece} blocks the {target}’s eye, so it cannot run."),
}
_CUTTING_OFF = {
    TacticKind.BLOCKED_LEG: Phrase("Blocking the horse’s leg leaves the {behind} unguarded."),
    TacticKind.BLOCKED_EYE: Phrase("Blocking the {target}’s eye leaves the {behind} unguarded."),
}
_DEFENDING = {
    TacticKind.MAKING_A_SCREEN: Phrase("A second screen stops the cannon."),
    TacticKind.REMOVING_A_SCREEN: Phrase("The cannon is left without a screen."),
    TacticKind.BLOCKED_LEG: Phrase("The {piece} blocks the horse’s leg."),
    TacticKind.BLOCKED_EYE: Phrase("The {piece} blocks the {target}’s eye."),
}
_TWO_THREATS = Phrase("One move can seldom meet two threats.")
_UNCOVERING = Phrase("When one piece uncovers another, both can attack in the same move.")
_SCREENS = Phrase("A cannon fires over exactly one piece, so watch what enters or leaves its line.")
_NO_WAY_OUT = Phrase("A piece with few moves is a target: take away the last, and attack it.")
_LESSONS = {
    TacticKind.DOUBLE_CHECK: _TWO_THREATS,
    TacticKind.DISCOVERED_CHECK: _UNCOVERING,
    TacticKind.FORK: _TWO_THREATS,
    TacticKind.SKEWER: Phrase("Look for two enemy pieces on one line."),
    TacticKind.PIN: Phrase("A pinned piece cannot safely move, so it is easy to attack again."),
    TacticKind.DISCOVERED_ATTACK: _UNCOVERING,
    TacticKind.MAKING_A_SCREEN: _SCREENS,
    TacticKind.REMOVING_A_SCREEN: _SCREENS,
    TacticKind.TRAP: _NO_WAY_OUT,
    TacticKind.REMOVING_A_DEFENDER: TacticKind.REMOVING_A_DEFENDER.description,
    TacticKind.BLOCKED_LEG: TacticKind.BLOCKED_LEG.description,
    TacticKind.BLOCKED_EYE: TacticKind.BLOCKED_EYE.description,
}
