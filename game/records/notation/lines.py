"""Turning what a file says into a game that the rules have checked."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from game.language import Phrase
from game.records import limits
from game.records.errors import AmbiguousMoveError, IllegalMoveTextError, MoveFailure, RecordError
from game.records.notation import algebraic, vietnamese, wxf
from game.records.notation.moves import Notation, fold, read_recorded_move
from game.rules import START_FEN, Game, IllegalMoveError, Move, Position, PositionError
from game.rules.fen import parse_fen, write_fen
from game.rules.setup import words_of


def start_game(fen: str) -> Game:
    with _refusing_flaws():
        return Game(fen)


def placement(fen: str) -> Position:
    """The position of a well-formed FEN, whether or not it is possible with that side to move."""
    with _refusing_flaws():
        return parse_fen(fen).position


@contextmanager
def _refusing_flaws() -> Iterator[None]:
    try:
        yield
    except PositionError as error:
        raise RecordError(Phrase(error.flaw, **words_of(error))) from error


def play_texts(
    start: Game, texts: list[str], tags: dict[str, str]
) -> tuple[Game, algebraic.Spelling]:
    """Play written moves, in the one spelling and with the one reading that make them all legal."""
    games: dict[algebraic.Spelling, Game] = {}
    failures = []
    folded = [fold(text) for text in texts]
    for spelling in _spellings(folded, tags):
        try:
            games[spelling] = _only_reading(start, texts, spelling)
        except MoveFailure as failure:
            failures.append(failure)
    if not games:
        raise max(failures, key=lambda failure: len(failure.game.moves))
    if len(games) > 1 and not any(spelling.vietnamese for spelling in games):
        is_plain = algebraic.ICCS in games
        usual = 0 if is_plain else algebraic.usual_first_rank(folded, tags)
        games = {each: game for each, game in games.items() if usual in (None, each.first_rank)}
    (spelling, first), *others = games.items()
    for _, other in others:
        _check_same(first, other, texts)
    return first, spelling


def play_side_line(
    start: Position, texts: list[str], spelling: algebraic.Spelling
) -> tuple[list[Move], RecordError | None]:
    """The moves of a variation, up to the first that cannot be played, and why it cannot."""
    position, moves = start, []
    for text in texts:
        try:
            moves.append(read_recorded_move(position, text, spelling))
        except AmbiguousMoveError as error:
            settled, later_error = _settled(position, texts[len(moves) :], spelling)
            return moves + settled, later_error if settled else error
        except RecordError as error:
            return moves, error
        position = position.after(moves[-1])
    return moves, None


def _settled(
    position: Position, texts: list[str], spelling: algebraic.Spelling
) -> tuple[list[Move], RecordError | None]:
    """As much of a line as has only one reading, although its first move alone has several."""
    start, error = start_game(write_fen(position)), None
    for _ in range(2):  # the whole line, then the part before a fault
        try:
            return _only_reading(start, texts, spelling).moves, error
        except MoveFailure as failure:
            texts, error = texts[: len(failure.game.moves)], failure
    return [], error


def _spellings(texts: list[str], tags: dict[str, str]) -> list[algebraic.Spelling]:
    """WXF and Vietnamese give P, B, `.` and `-` other meanings, and a game keeps to one of them."""
    spellings = algebraic.spellings(texts, tags)
    in_vietnamese = [spellings[0]._replace(vietnamese=True)]
    fitting = sum(bool(vietnamese.parse(text)) for text in texts)
    if not fitting:
        return spellings
    lead = fitting - sum(bool(wxf.parse(text)) for text in texts)
    if lead:
        return in_vietnamese if lead > 0 else spellings
    by_name: dict[str, list[algebraic.Spelling]] = {
        Notation.WXF: spellings,
        Notation.VIETNAMESE: in_vietnamese,
    }
    return by_name.get(tags.get("Format", "").lower(), spellings + in_vietnamese)


def _only_reading(start: Game, texts: list[str], spelling: algebraic.Spelling) -> Game:
    """A move that is ambiguous alone is followed each way, since later moves may settle it."""
    untried, forks = [start.copy()], 0
    whole: list[Game] = []
    failures = []
    while untried and len(whole) < 2:
        game = untried.pop()
        try:
            for text in texts[len(game.moves) :]:
                game.play(read_recorded_move(game.position, text, spelling))
        except AmbiguousMoveError as error:
            forks += 1
            if forks > limits.MAX_AMBIGUOUS_MOVES:
                raise MoveFailure(game, error) from error
            untried += map(game.after, error.moves)
        except RecordError as error:
            failures.append(MoveFailure(game, error))
        else:
            whole.append(game)
    if not whole:
        raise max(failures, key=lambda failure: len(failure.game.moves))
    _check_same(whole[0], whole[-1], texts)
    return whole[0]


def _check_same(one: Game, other: Game, texts: list[str]) -> None:
    for ply, readings in enumerate(zip(one.moves, other.moves, strict=True)):
        if readings[0] != readings[1]:
            raise MoveFailure(one.copy(ply), AmbiguousMoveError(texts[ply], list(readings)))


def begun_by(position: Position, first_move: Move | None) -> Game:
    """A game from a position whose turn is only a guess."""
    if first_move and (mover := position.board[first_move.origin]):
        return start_game(write_fen(position.with_turn(mover.side)))
    # With no move to go by, a side that is in check must be the one to move.
    with suppress(RecordError):
        return start_game(write_fen(position))
    return start_game(write_fen(position.with_turn(position.turn.opponent)))


def play_move(game: Game, move: Move, text: str) -> None:
    try:
        game.play(move)
    except IllegalMoveError as error:
        raise MoveFailure(game, IllegalMoveTextError(game.position, text, move)) from error


def with_start(tags: dict[str, str], game: Game) -> dict[str, str]:
    """The tags as PGN would have them: with a FEN unless the start is the usual one."""
    return tags | ({} if game.start_fen == START_FEN else {"FEN": game.start_fen})
