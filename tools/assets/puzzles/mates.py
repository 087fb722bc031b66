"""Mates, proved by exhaustive search and confirmed by Fairy-Stockfish."""

import sys
from collections import Counter
from collections.abc import Iterator

from game.coach.ideas.mate_names import Mate
from game.coach.ideas.material import end_of
from game.coach.ideas.mates import name_mate
from game.rules import Move, Position
from game.rules.fen import write_fen
from game.rules.moves import legal_moves
from tools.assets.puzzles.leads import Find, Played, slips, without
from tools.assets.puzzles.prover import Prover
from tools.assets.puzzles.quick.grid import Grid, unpacked
from tools.assets.puzzles.quick.mating import MateSearch, TooHardError
from tools.referee import Referee, mate_in

EFFORTS = (2000, 20_000, 200_000)  # nodes, until it sees the mate
PROOF_POSITIONS = 150_000
# The proof of a mate in 5 grows with the fourth power of this.
MOST_CHOICES_IN_LONGEST = 26
MOST_FIRST_MOVES, MOST_LINES = 2, 8
# By length: a proof takes about ten times as long for each move more.
PROOFS_IN_A_GAME = {1: 60, 2: 25, 3: 5, 4: 2, 5: 4}
TRIES = 2  # of one first move in a game: many slips allow the same mate


def find_mates(referee: Referee, game: Played, length: int) -> Iterator[Find]:
    """At most one mate of each name, so that the rare ones are not crowded out."""
    named: set[Mate | None] = set()
    for _, start in zip(range(PROOFS_IN_A_GAME[length]), _leads(game, length), strict=False):
        if not (lines := _proved_lines(start, length)):
            continue
        name = name_mate(end_of(start, lines[0][:-1]), lines[0][-1])
        if name not in named and (first := _confirmed_move(referee, start, lines)):
            named.add(name)
            yield Find(start, sorted(lines, key=lambda line: line[0] != first))
            if length > 3:
                return


def _leads(game: Played, length: int) -> Iterator[Position]:
    """The game's own mate, which may have quiet moves, and mates by checks after a slip."""
    for position, score in zip(game.positions, game.scores, strict=False):
        if mate_in(score) == length:
            yield from _provable(position, length)
            break
    tried: Counter[Move] = Counter()
    for ply in game.shuffled_plies():
        search = MateSearch(sys.maxsize, checks_only=True)
        for slip, grid in slips(game.positions[ply], game.rng):
            if (first := _only_start(search, grid, length)) and tried[first] < TRIES:
                tried[first] += 1
                yield from _provable(game.positions[ply].after(slip), length)
                break


def _provable(position: Position, length: int) -> Iterator[Position]:
    """For a mate in 5, the attacker's idle pieces come off until he has few enough choices."""
    for point, piece in list(position.pieces(position.turn)):
        if length < 5 or len(legal_moves(position)) <= MOST_CHOICES_IN_LONGEST:
            yield position
            return
        if position.rules.of(piece).is_attacker:
            thinner = without(position, point)
            if _only_start(MateSearch(sys.maxsize, checks_only=True), Grid(thinner), length):
                position = thinner


def _only_start(search: MateSearch, grid: Grid, length: int) -> Move | None:
    if not search.mates(grid, length) or search.mates(grid, length - 1):
        return None
    moves = [m for m in search.candidates(grid, length) if search.mates_with(grid, m, length)]
    return unpacked(moves[0]) if len(moves) == 1 else None


def _proved_lines(start: Position, length: int) -> list[list[Move]] | None:
    prover = Prover(PROOF_POSITIONS)
    try:
        if len(legal_moves(start)) < 2 or prover.shortest(start, length) != length:
            return None
        lines = prover.lines(start, length)
    except TooHardError:
        return None
    firsts = {line[0] for line in lines}
    return lines if len(lines) <= MOST_LINES and len(firsts) <= MOST_FIRST_MOVES else None


def _confirmed_move(referee: Referee, start: Position, lines: list[list[Move]]) -> Move | None:
    """Fairy-Stockfish's choice, if it names the same length and one of the same first moves."""
    for nodes in EFFORTS:
        score, (first, *_) = referee.opinions(write_fen(start), nodes)[0]
        if mate_in(score) == len(lines[0]) // 2 + 1:
            return first if first in {line[0] for line in lines} else None
    return None
