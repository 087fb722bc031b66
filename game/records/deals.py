"""The deal of a game of Jieqi, as a record keeps it: in a tag, and in the moves that showed it."""

from collections import Counter

from game.rules import Deal, Game

DEAL_TAG = "Deal"


def fits(deal: Deal, game: Game, since: int = 0) -> bool:
    """Whether `deal` was dealt after `since` plies of `game`, and each later move shows it."""
    start = game.positions[since]
    hidden = {point: piece.side for point, piece in start.pieces() if piece.is_face_down}
    if {point: piece.side for point, piece in deal.pieces.items()} != hidden:
        return False
    if Counter(deal.pieces.values()) - Counter(start.pool):
        return False
    played = zip(game.positions[since:], game.moves[since:], strict=False)
    return all(deal.reveal(position, move).revealed == move.revealed for position, move in played)
