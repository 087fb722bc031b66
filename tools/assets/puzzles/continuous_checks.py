"""Mates by continuous check, which native/compose.cpp makes out of a game's positions."""

from collections.abc import Iterator
from random import Random

from game.coach.ideas.material import FIGHTERS, GUARDS
from game.rules import Kind, Piece, Position, Side
from game.rules.fen import write_fen
from game.rules.points import over_river
from tools.assets.puzzles import programs
from tools.assets.puzzles.leads import Find, Played, without
from tools.referee import Referee, mate_in

STARTS = 100  # positions of a game to try
FEWEST_FIGHTERS = {Side.RED: 3, Side.BLACK: 2}
SECOND_OPINION = 300_000  # nodes


def find_continuous_checks(referee: Referee, game: Played, length: int) -> Iterator[Find]:
    """At most one, for Red, and only if Fairy-Stockfish sees no shorter mate of any kind."""
    positions = (_for_red(game.positions[ply]) for ply in game.shuffled_plies())
    starts = [_thinned(each, game.rng) for each in positions if _has_enough_pieces(each)]
    for start, line in programs.run("compose", [length, game.seed], starts[:STARTS]):
        seen = mate_in(referee.opinions(write_fen(start), SECOND_OPINION)[0].score)
        if seen is None or seen >= length:
            yield Find(start, [line])


def _for_red(position: Position) -> Position:
    """The position with the board turned and the colours changed, if Black is to move."""
    if position.turn is Side.RED:
        return position
    board = (piece and Piece(piece.side.opponent, piece.kind) for piece in position.board[::-1])
    return Position(tuple(board), Side.RED)


def _has_enough_pieces(position: Position) -> bool:
    return all(
        sum(piece.kind in FIGHTERS for _, piece in position.pieces(side)) >= fewest
        for side, fewest in FEWEST_FIGHTERS.items()
    )


def _thinned(position: Position, rng: Random) -> Position:
    """Without most of Red's guards and some of Black's, and half of the soldiers still at home."""
    for point, piece in list(position.pieces()):
        if piece.kind in GUARDS:
            share = 0.7 if piece.side is Side.RED else 0.15
        else:
            share = 0.5 * (piece.kind is Kind.SOLDIER and not over_river(piece.side, point))
        if rng.random() < share:
            position = without(position, point)
    return position
