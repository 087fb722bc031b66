"""A plan for a quiet position: the next useful moves of an engine's line."""

from collections.abc import Sequence

from game.coach.adviser import Adviser
from game.coach.assess import ScoredLine
from game.coach.ideas.idea import Idea, MoveToName
from game.coach.ideas.material import FIGHTERS, captures_in, end_of, hanging, piece_on
from game.coach.ideas.terms import is_forcing
from game.coach.reasons.positional import positional_merit
from game.engine.request import Limits
from game.language import Phrase
from game.openings.book import main_line
from game.rules import Game, Move, Position
from game.rules.moves import in_check, is_legal
from game.system.tasks import Steps

MOST_STEPS = 2  # after the move itself
HORIZON = 6  # plies: an engine's line is little more than a guess after this
STEP_MS = 200
GOOD_ENOUGH = 40  # hundredths of a soldier that a step may cost


def with_plan(idea: Idea, position: Position, line: Sequence[Move]) -> Steps[Idea]:
    """`idea`, with the later moves of its side in `line` that need no help from the opponent.

    A step has an aim, takes nothing and leaves nothing to be taken, both in the line and if the
    opponent stood still. So the player can see it on the board as it is.
    """
    without = idea
    if idea.aim and (masters := _masters_line(position, line[0])):
        idea, line = idea._replace(line=masters[:1]), masters
    plan: dict[Phrase, MoveToName] = {}  # by their aims
    side, shown = position.turn, idea.line
    still = position.after(line[0]).with_turn(side)
    for ply in range(2, min(len(line), HORIZON), 2):
        yield None
        move, real = line[ply], end_of(position, line[:ply])
        if len(plan) == MOST_STEPS or not _stays_quiet(position, line[:ply]):
            break
        aim = _aim(real, move)
        if aim and aim != idea.aim and aim not in plan and aim == _aim(still, move):
            plan[aim] = MoveToName(still, move)
            still, shown = still.after(move).with_turn(side), tuple(line[: ply + 1])
    if not plan:
        return without
    first, *second = (Phrase("{move} ({aim})", move=move, aim=aim) for aim, move in plan.items())
    sequel = Phrase("The plan: next {first}.", first=first)
    if second:
        sequel = Phrase("The plan: next {first}, then {second}.", first=first, second=second[0])
    moves = tuple(each.move for each in plan.values())
    return idea._replace(plan=moves, sequel=sequel, line=max(shown, idea.line, key=len))


def line_with_a_plan(adviser: Adviser, game: Game, opinion: ScoredLine) -> Steps[ScoredLine]:
    """`opinion`, carried on by moves that have an aim, while a search finds them about as good.

    The tail of an engine's own line is barely searched, and is often moves with no plain point.
    """
    if _masters_line(game.position, opinion.line[0]):
        return opinion
    line = opinion.line[:2]
    while len(line) % 2 == 0 and len(line) <= 2 * MOST_STEPS and _stays_quiet(game.position, line):
        later, useful = game.copy(), []
        for move in line:
            later.play(move)
        for move in () if later.outcome() else later.legal_moves():
            yield None
            merit = (
                None
                if later.position.board[move.target]
                else positional_merit(later.position, move)
            )
            if merit and merit.aim:
                useful.append(move)
        if not useful:
            break
        limits = Limits(movetime_ms=STEP_MS, only=tuple(useful), book=False)
        step = ScoredLine.from_reply((yield from adviser.ask(later, limits)))
        if step.line[0] not in useful or step.score < opinion.score - GOOD_ENOUGH:
            break
        line += step.line[:2]
    return opinion._replace(line=line) if len(line) > 2 else opinion


def _masters_line(position: Position, move: Move) -> tuple[Move, ...]:
    """How masters go on after `move`, if the book knows. Their plans are the ones to learn."""
    sequel = main_line(position.after(move), 2 * MOST_STEPS)
    return (move, *sequel) if len(sequel) >= 2 else ()


def _stays_quiet(position: Position, line: Sequence[Move]) -> bool:
    """Whether nothing is taken or turned in `line`, and its last move threatens nothing."""
    last = end_of(position, line[:-1])  # only the last move of a line can turn a piece
    return not (
        captures_in(position, line) or last.turns_piece(line[-1]) or is_forcing(last, line[-1])
    )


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
