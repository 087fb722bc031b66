"""A move in plain words, with points named as in ICCS: Horse to g2, Chariot takes cannon on e7."""

from game.language import Phrase, as_sentence
from game.rules import Move, Piece, Position
from game.rules.moves import moves_from


def write(position: Position, move: Move) -> str:
    """The move in the current language. Its origin is added only where two pieces could make it."""
    board, (origin, target) = position.board, (move.iccs()[:2], move.iccs()[2:4])
    piece, victim = board[move.origin], board[move.target]
    if not piece:
        raise ValueError(f"{move.iccs()} starts on an empty point")
    position = position.with_turn(piece.side)
    alike = [
        point
        for point, each in position.pieces(piece.side)
        if each == piece or (each.is_face_down and piece.is_face_down)
    ]
    others = [other for point in alike for other in moves_from(position, point) if other != move]
    turned = move.revealed_of(piece.side)
    mover: Piece | Phrase = turned or piece
    if any(other.target == move.target for other in others):
        mover = Phrase("{piece} {point}", piece=mover, point=origin)
    victim = move.revealed_of(piece.side.opponent) or victim
    if turned and victim:
        description = Phrase(
            "{piece} turns up, takes {victim} on {point}", piece=mover, victim=victim, point=target
        )
    elif turned:
        description = Phrase("{piece} turns up on {point}", piece=mover, point=target)
    elif not victim:
        description = Phrase("{piece} to {point}", piece=mover, point=target)
    else:
        description = Phrase(
            "{piece} takes {victim} on {point}", piece=mover, victim=victim, point=target
        )
    return as_sentence(description)
