"""Turning what a file says into a game that the rules have checked."""

from collections.abc import Sequence
from contextlib import suppress

from game.language import Phrase
from game.records import algebraic
from game.records.errors import AmbiguousMoveError, IllegalMoveTextError, RecordError
from game.records.notation import fold, read_recorded_move
from game.records.record import MoveFailure
from game.rules import START_FEN, Game, IllegalMoveError, Move, Position, PositionError, Side
from game.rules.fen import PIECES, write_fen
from game.rules.pieces import Piece
from game.rules.points import POINTS, Point, point_name

# The order in which DhtmlXQ and XQF list the 32 pieces.
_PIECE_ORDER = [PIECES[letter] for letter in "RNBAKABNRCCPPPPPrnbakabnrccppppp"]


def start_game(fen: str) -> Game:
    try:
        return Game(fen)
    except PositionError as error:
        raise RecordError(Phrase(error.flaw, **error.details)) from error


def play_texts(start: Game, texts: list[str], tags: dict[str, str]) -> Game:
    """Play written moves, under the one numbering of ranks that makes them all legal."""
    games: dict[int, Game] = {}
    failures = []
    folded = [fold(text) for text in texts]
    for dialect in algebraic.dialects(folded, tags):
        game = start.copy()
        try:
            for text in texts:
                game.play(read_recorded_move(game.position, text, dialect))
        except RecordError as error:
            failures.append(MoveFailure(game, error))
        else:
            if not dialect.algebraic:
                return game
            games[dialect.first_rank] = game
    if not games:
        raise max(failures, key=lambda failure: len(failure.game.moves))
    if len(games) == 1:
        return next(iter(games.values()))
    if (first_rank := algebraic.usual_first_rank(folded, tags)) is not None:
        return games[first_rank]
    for ply, readings in enumerate(zip(games[0].moves, games[1].moves, strict=True)):
        if readings[0] != readings[1]:
            raise MoveFailure(games[0].copy(ply), AmbiguousMoveError(texts[ply], list(readings)))
    return games[0]


def set_out(points: Sequence[Point | None], first_move: Move | None, turn: Side) -> Game:
    """A game from the points of the 32 pieces. The first move overrules `turn`."""
    board: list[Piece | None] = [None] * len(POINTS)
    for piece, point in zip(_PIECE_ORDER, points, strict=True):
        if point is not None:
            if board[point]:
                raise RecordError(Phrase("two pieces stand on {point}", point=point_name(point)))
            board[point] = piece
    if first_move and (mover := board[first_move.origin]):
        return start_game(write_fen(Position(tuple(board), mover.side)))
    # With no move to go by, a side that is in check must be the one to move.
    with suppress(RecordError):
        return start_game(write_fen(Position(tuple(board), turn)))
    return start_game(write_fen(Position(tuple(board), turn.opponent)))


def play_move(game: Game, move: Move, text: str) -> None:
    try:
        game.play(move)
    except IllegalMoveError as error:
        raise MoveFailure(game, IllegalMoveTextError(game.position, text, move)) from error


def with_start(tags: dict[str, str], game: Game) -> dict[str, str]:
    """The tags as PGN would have them: with a FEN unless the start is the usual one."""
    return tags | ({} if game.start_fen == START_FEN else {"FEN": game.start_fen})
