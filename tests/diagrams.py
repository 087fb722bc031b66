"""Board diagrams and seeded random games, for tests of any layer."""

import random
from functools import cache

from game.rules import JIEQI, JIEQI_FEN, Deal, Game, Move
from game.rules.moves import moves_from
from game.rules.points import point_name, point_named


def fen_of(diagram, turn="w", quiet_plies=0):
    """Ten rows of FEN letters and dots, Black at the top. Other marks count as empty points."""
    rows = [line.split() for line in diagram.strip().splitlines()]
    placement = "/".join("".join(c if c.isalpha() else "1" for c in row) for row in rows)
    return f"{placement} {turn} - - {quiet_plies} 1"


def game_of(diagram, turn="w", played="", quiet_plies=0):
    return Game(fen_of(diagram, turn, quiet_plies), moves(played))


def moves(text):
    return [Move.from_iccs(word) for word in text.split()]


def starred(diagram):
    """The names of the points marked `*`."""
    rows = [line.split() for line in diagram.strip().splitlines()]
    return {
        f"{'abcdefghi'[file]}{9 - row}"
        for row, cells in enumerate(rows)
        for file, cell in enumerate(cells)
        if cell == "*"
    }


def destinations(game, origin):
    return {point_name(move.target) for move in moves_from(game.position, point_named(origin))}


@cache
def _random_game_so_far(seed):
    return random.Random(seed), Game()


def random_game(seed, plies=80):
    """A copy of the seed's game, which is played once, as far as any test has wanted it."""
    chooser, game = _random_game_so_far(seed)
    while len(game.moves) < plies and not game.outcome():
        game.play(chooser.choice(game.legal_moves()))
    return game.copy(plies)


def jieqi_of(diagram, pool, turn="w", played="", quiet_plies=0):
    """A game of Jieqi. X and x are face down, and `pool` is as a FEN writes it."""
    placement = fen_of(diagram).split()[0]
    return Game(f"{placement} {turn} {pool} {quiet_plies} 1", moves(played), JIEQI)


def random_jieqi(seed, plies=80):
    """A game of Jieqi with every captured piece known, and its deal."""
    chooser, game = random.Random(seed), Game(JIEQI_FEN, rules=JIEQI)
    deal = Deal.shuffled(game.position, chooser)
    while len(game.moves) < plies and not game.outcome():
        game.play(deal.reveal(game.position, chooser.choice(game.legal_moves())))
    return game, deal
