"""A game's start as files give it: a FEN in any spelling, or a placement with no sure turn."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from game.language import Phrase
from game.records.errors import RecordError
from game.records.notation.moves import fold
from game.rules import Game, Move, Position, PositionError, Rules
from game.rules.fen import parse_fen
from game.rules.ruleset import STANDARD
from game.rules.setup import details_for_translation

_TO_MOVE = r"方?(?:先[行走手]?|走)?(?!\w)"  # the rest of 红方, 红先, 黑方先行 or 黑走
RED_TO_MOVE = rf"red|đỏ|[红紅]{_TO_MOVE}"
BLACK_TO_MOVE = rf"black|đen|黑{_TO_MOVE}"

EMPTY_HAND = r"\[-?\]"  # after the board, from programs that also know games with drops
LINK_SPACE = r"%20|[+,]"  # what parts the fields in a web address
_GAP = re.compile(rf"{EMPTY_HAND}|{LINK_SPACE}")

_NAMED_BY_SIDE = dict(zip("帅帥仕相炮兵俥傌将將士象砲包卒", "KKABCPRNkkabccp", strict=True))
# Chariots and horses are told apart by their script, or by giving Red's a radical.
_BY_SCRIPT = str.maketrans(_NAMED_BY_SIDE | dict(zip("車馬车马", "RNrn", strict=True)))
_BY_RADICAL = str.maketrans(_NAMED_BY_SIDE | dict(zip("車馬车马", "rnrn", strict=True)))


def start_game(fen: str, rules: Rules = STANDARD) -> Game:
    """A game from a plain FEN. Raises RecordError if that is malformed or impossible."""
    with _as_record_error():
        return Game(fen, rules=rules)


def placement(fen: str, rules: Rules = STANDARD) -> Position:
    """The position of a well-formed FEN, whether or not it is possible with that side to move."""
    with _as_record_error():
        return parse_fen(fen, rules).position


def guess_turn(position: Position, first_move: Move | None) -> Game:
    """A game from `position`, begun by the side whose piece makes the first move."""
    if first_move and (mover := position.board[first_move.origin]):
        return _game_from(position.with_turn(mover.side))
    # With no move to go by, a side that is in check must be the one to move.
    with suppress(RecordError):
        return _game_from(position)
    return _game_from(position.with_turn(position.turn.opponent))


def plain_fen(text: str) -> str:
    """A FEN as people and other programs write it, put into the form that the rules read."""
    board, *fields = _GAP.sub(" ", fold(text)).split() or [""]
    if fields:
        fields[0] = _turn_letter(fields[0])
    return " ".join([_in_letters(board), *fields])


def _game_from(position: Position) -> Game:
    with _as_record_error():
        return Game.from_position(position)


@contextmanager
def _as_record_error() -> Iterator[None]:
    try:
        yield
    except PositionError as error:
        raise RecordError(Phrase(error.flaw, **details_for_translation(error))) from error


def _in_letters(board: str) -> str:
    if board.isascii():
        return board
    has_radicals = re.search("[俥傌]", board)
    has_simplified = re.search("[帅将车马]", board)
    return board.translate(_BY_SCRIPT if has_simplified and not has_radicals else _BY_RADICAL)


def _turn_letter(turn: str) -> str:
    for letter, words in (("w", RED_TO_MOVE), ("b", BLACK_TO_MOVE)):
        if re.fullmatch(words, turn, re.IGNORECASE):
            return letter
    return turn
