"""Wins of material. Fairy-Stockfish must rate each of the solver's moves far above the next."""

from collections import Counter
from collections.abc import Iterator

from game.coach.ideas.material import end_of, start_of_line, trade
from game.coach.ideas.tactic_names import TacticKind
from game.coach.ideas.tactics import find_tactics
from game.rules import Move, Position
from game.rules.fen import write_fen
from tools.assets.puzzles.leads import Find, Played, opened, pressed, slips
from tools.assets.puzzles.quick.grid import Grid, unpacked
from tools.assets.puzzles.quick.winning import wins, wins_with
from tools.referee import Referee, ScoredLine, mate_in

LONGEST = 5  # the solver's moves
PEEK, FIRST_PASS, STUDY = 2000, 20_000, 200_000  # nodes
# Scores are about 100 a soldier.
WINNING, CLEAR_GAP = 200, 250
CLOSE = range(-300, 700)  # for the side about to slip
LEAST_GAIN = 3  # soldiers
TRIES = 3  # of one first move in a game: many slips allow the same blow
ROUNDS = 5  # through a game, changing its positions differently each time
COMMON = (
    TacticKind.FORK,
    TacticKind.SKEWER,
    TacticKind.DISCOVERED_CHECK,
    TacticKind.DISCOVERED_ATTACK,
)
APART = 10  # plies between two puzzles from one game


def find_wins(referee: Referee, game: Played, length: int, scarce: bool = False) -> Iterator[Find]:
    """Wins in `length` moves or more that a slip in a close position would have allowed.

    With `scarce`, only those that begin with a tactic that is seldom met otherwise.
    """
    tried: Counter[int] = Counter()
    found: list[int] = []
    for ply in game.shuffled_plies() * (ROUNDS if length > 2 else 1):
        if game.scores[ply] not in CLOSE or any(abs(ply - other) < APART for other in found):
            continue
        position = game.positions[ply]
        if length > 2:  # these are made of checks, so they are rare while a palace is whole
            position = pressed(opened(position, game.rng), game.rng)
        for slip, grid in slips(position, game.rng):
            if length == 1 and position.board[slip.target]:
                continue  # taking back is no puzzle
            if not (blow := _only_blow(grid, length)) or tried[blow] >= TRIES:
                continue
            start = position.after(slip)
            if scarce and not _is_scarce(start, unpacked(blow)):
                continue
            tried[blow] += 1
            if not (line := _winning_line(referee, start, length)):
                continue
            tried[blow] = TRIES
            if _is_confirmed(referee, start, line):
                found.append(ply)
                yield Find(start, [line])
                break
        if found and length < 3 and not scarce:
            return


def _is_scarce(position: Position, move: Move) -> bool:
    return any(each.prey and each.kind not in COMMON for each in find_tactics(position, move))


def _only_blow(grid: Grid, length: int) -> int | None:
    """The one move that seems to win material in `length` moves, if none does so sooner."""
    if wins(grid, LEAST_GAIN, 1, 0) != (length == 1):
        return None
    # In a long line, looking beyond checks for the first move costs more than it finds.
    moves = [move for move in grid.moves() if length < 3 or grid.gives_check(move)]
    quiet = 1 if length == 2 else 0
    blows = [move for move in moves if wins_with(grid, move, LEAST_GAIN, length, quiet)]
    if len(blows) != 1 or (length > 2 and wins(grid, LEAST_GAIN, length - 1, 0)):
        return None
    return blows[0]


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
