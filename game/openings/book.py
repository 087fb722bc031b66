"""The moves that masters often play, and the book: the commonest that do not score badly."""

import random

from game.openings.masters import master_counts
from game.openings.mirror import mirror_move, position_key
from game.rules import Move, Position

BOOK_PLIES = 20
LEAST_GAMES = 20  # a move played less often may be a slip or a private experiment
WORST_SHORTFALL = 0.1  # of a move's score, below that of all the games from its position
# Few games reach a position deep in a line, so there a move needs only this many, and this share.
FEW_GAMES, LEAST_SHARE = 5, 0.1


def is_often_played(position: Position, move: Move) -> bool:
    """Whether masters often play `move`, here or in the mirror image, however it has scored."""
    if not (played := master_counts().at(position)):
        return False
    twins = {move, mirror_move(move)} if position_key(position).is_symmetric else {move}
    games = sum(played.moves[each].games for each in twins & played.moves.keys())
    return games >= min(LEAST_GAMES, max(FEW_GAMES, LEAST_SHARE * played.total.games))


def book_moves(position: Position) -> dict[Move, int]:
    """The book's moves, with how often each was played here or in the mirror image."""
    played = master_counts().at(position)
    if not played or played.ply >= BOOK_PLIES:
        return {}
    least_score = played.total.score(position.turn) - WORST_SHORTFALL
    counts = {
        move: results.games
        for move, results in played.moves.items()
        if results.games >= LEAST_GAMES and results.score(position.turn) >= least_score
    }
    if position_key(position).is_symmetric:
        counts |= {mirror_move(move): count for move, count in counts.items()}
    return counts


def book_move(position: Position, rng: random.Random) -> Move | None:
    """A random book move, drawn as often as it was played. None if there is none."""
    counts = book_moves(position)
    return rng.choices(list(counts), list(counts.values()))[0] if counts else None


def main_line(position: Position, plies: int) -> list[Move]:
    """The book's most played move, and the most played after that, for at most so many plies."""
    line: list[Move] = []
    while len(line) < plies and (counts := book_moves(position)):
        line.append(max(sorted(counts), key=counts.__getitem__))
        position = position.after(line[-1])
    return line
