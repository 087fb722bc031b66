"""A plan for a quiet position: the next useful moves of the engine's own line."""

from collections.abc import Sequence

from game.coach.ideas.idea import Idea, MoveToName
from game.coach.ideas.material import FIGHTERS, captures_in, end_of, hanging, piece_on
from game.coach.reasons.positional import positional_merit
from game.language import Phrase
from game.rules import Move, Position
from game.rules.moves import in_check, is_legal
from game.system.tasks import Steps

MOST_STEPS = 2  # after the move itself
HORIZON = 8  # plies: an engine's line is little more than a guess after this


def with_plan(idea: Idea, position: Position, line: Sequence[Move]) -> Steps[Idea]:
    """`idea`, with the later moves of its side in `line` that need no help from the opponent.

    A step has an aim, takes nothing and leaves nothing to be taken, both in the line and if the
    opponent stood still. So the player can see it on the board as it is.
    """
    plan: dict[Phrase, MoveToName] = {}  # by their aims
    side, shown = position.turn, idea.line
    still = position.after(line[0]).with_turn(side)
    for ply in range(2, min(len(line), HORIZON), 2):
        yield None
        move, real = line[ply], end_of(position, line[:ply])
        if len(plan) == MOST_STEPS or in_check(real) or captures_in(position, line[:ply]):
            break
        aim = _aim(real, move)
        if aim and aim != idea.aim and aim not in plan and aim == _aim(still, move):
            plan[aim] = MoveToName(still, move)
            still, shown = still.after(move).with_turn(side), tuple(line[: ply + 1])
    if not plan:
        return idea
    first, *second = (Phrase("{move} ({aim})", move=move, aim=aim) for aim, move in plan.items())
    sequel = Phrase("The plan: next {first}.", first=first)
    if second:
        sequel = Phrase("The plan: next {first}, then {second}.", first=first, second=second[0])
    moves = tuple(each.move for each in plan.values())
    return idea._replace(plan=moves, sequel=sequel, line=max(shown, idea.line, key=len))


def preparation(position: Position, line: Sequence[Move]) -> Idea | None:
    """The idea that the first move makes its side's next one possible, or gives it its point."""
    if len(line) < 3 or in_check(position) or in_check(position.after(line[0])):
        return None
    still, following = position.after(line[0]).with_turn(position.turn), line[2]
    aim = _aim(still, following)
    if (
        not aim
        or aim == _aim(position, following)
        or aim != _aim(end_of(position, line[:2]), following)
    ):
        return None
    lesson = Phrase("In a quiet position, pick a piece and find it a better place.")
    piece = piece_on(still, following.origin)
    if piece.kind not in FIGHTERS:
        return None
    words = Phrase("It prepares a move by the {piece}, {aim}.", piece=piece, aim=aim)
    points = (following.origin,) if following.origin != line[0].target else ()
    return Idea(words, points, lesson=lesson)


def _aim(position: Position, move: Move) -> Phrase | None:
    if not is_legal(position, move) or position.board[move.target]:
        return None
    after = position.after(move)
    if in_check(after) or hanging(after, position.turn) - hanging(position, position.turn):
        return None
    return (merit := positional_merit(position, move)) and merit.aim
