"""Wins of material. Fairy-Stockfish must rate each of the solver's moves far above the next."""

from collections import Counter
from collections.abc import Iterator

from game.coach.ideas.material import end_of, start_of_line, trade
from game.coach.ideas.tactic_names import TacticKind
from game.coach.ideas.tactics import find_tactics, tactics_in
from game.rules import Move, Position
from game.rules.fen import write_fen
from tools.assets.puzzles import programs
from tools.assets.puzzles.leads import Find, Played, opened, pressed
from tools.referee import Referee, ScoredLine, mate_in

LONGEST = 5  # the solver's moves
PEEK, FIRST_PASS, STUDY = 2000, 20_000, 200_000  # nodes
# Scores are about 100 a soldier.
WINNING, CLEAR_GAP = 200, 250
CLOSE = range(-300, 700)  # for the side about to slip
LEAST_GAIN = 3  # soldiers
TRIES, SCARCE_TRIES = 3, 8  # of one first move in a game: many slips allow the same blow
ROUNDS = 5  # through a game, changing its positions differently each time
# The tactics that must be looked for, each by its shape in native/shapes.hpp.
SCARCE = (
    TacticKind.PIN,
    TacticKind.MAKING_A_SCREEN,
    TacticKind.REMOVING_A_SCREEN,
    TacticKind.TRAP,
    TacticKind.REMOVING_A_DEFENDER,
    TacticKind.BLOCKED_LEG,
    TacticKind.BLOCKED_EYE,
)
APART = 10  # plies between two puzzles from one game


def find_wins(
    referee: Referee, game: Played, length: int, tactic: TacticKind | None = None
) -> Iterator[Find]:
    """Wins in `length` moves or more that a slip in a close position would have allowed.

    With a `tactic`, which must be one of SCARCE, only those whose first move makes it.
    """
    tried: Counter[Move] = Counter()
    tries = SCARCE_TRIES if tactic else TRIES
    found: list[int] = []
    for ply in game.shuffled_plies() * (ROUNDS if length > 2 else 1):
        if game.scores[ply] not in CLOSE or any(abs(ply - other) < APART for other in found):
            continue
        position = game.positions[ply]
        if length > 2:  # these are made of checks, so they are rare while a palace is whole
            position = pressed(opened(position, game.rng), game.rng)
        leads = programs.run("blows", [length, ply, *filter(None, [tactic])], [position])
        for start, (blow,) in game.rng.sample(leads, len(leads)):
            if tried[blow] >= tries:
                continue
            tried[blow] += 1
            if tactic and not _makes(start, blow, tactic):
                continue
            line = _winning_line(referee, start, length)
            if not line or (tactic and tactic not in tactics_in(start, line)):
                continue
            tried[blow] = tries
            if _is_confirmed(referee, start, line):
                found.append(ply)
                yield Find(start, [line])
                break
        if found and length < 3:
            return


def _makes(position: Position, move: Move, tactic: TacticKind) -> bool:
    return any(each.prey and each.kind is tactic for each in find_tactics(position, move))


def _winning_line(referee: Referee, start: Position, length: int) -> list[Move] | None:
    """A cheap search turns most leads down, and a dearer one many of the rest."""
    line = None
    for nodes in (PEEK, FIRST_PASS):
        line = _line_of_only_moves(referee, start, nodes)
        if not line or len(line) < 2 * length - 1:
            return None
    return line


def _line_of_only_moves(referee: Referee, start: Position, nodes: int) -> list[Move] | None:
    line: list[Move] = []
    for _ in range(LONGEST):
        if not (best := _only_move(referee, write_fen(start), line, nodes)):
            return None
        solution = [*line, best.line[0]]
        if _cashes_in(start, solution, line + best.line):
            return solution
        line += best.line[:2]
    return None


def _is_confirmed(referee: Referee, start: Position, solution: list[Move]) -> bool:
    referee.forget()
    for ply in reversed(range(0, len(solution), 2)):
        best = _only_move(referee, write_fen(start), solution[:ply], STUDY)
        if not best or best.line[0] != solution[ply]:
            return False
        if ply + 1 == len(solution) and not _cashes_in(start, solution, solution[:ply] + best.line):
            return False
    return True


def _cashes_in(start: Position, solution: list[Move], ahead: list[Move]) -> bool:
    """Whether `solution` ends on a capture, with a gain that lasts through the moves `ahead`."""
    parts = (solution, ahead[: len(solution) + 1], start_of_line(start, ahead, len(solution) + 4))
    takes = end_of(start, solution[:-1]).board[solution[-1].target] is not None
    return takes and all(trade(start, part).gain >= LEAST_GAIN for part in parts)


def _only_move(referee: Referee, fen: str, line: list[Move], nodes: int) -> ScoredLine | None:
    """The best line, if it wins short of mate and no other move comes near."""
    best, *others = referee.opinions(fen, nodes, line, lines=2)
    if not others or len(best.line) < 2 or mate_in(best.score) or best.score < WINNING:
        return None
    return best if others[0].score <= min(best.score - CLEAR_GAP, best.score / 2) else None
