"""Reads a whole line of written moves, where one move alone may have several readings.

A text such as `P2.3` or `Ra2` means different moves in different spellings, and `C5=4` may fit two
cannons. A reading counts only if it is the one that makes every move of the line legal.
"""

from typing import NamedTuple

from game.records import limits
from game.records.errors import AmbiguousMoveError, IllegalMoveTextError, MoveFailure, RecordError
from game.records.notation import algebraic, revealed, vietnamese, wxf
from game.records.notation.algebraic import Spelling
from game.records.notation.moves import Notation, fold, read_recorded_move
from game.rules import Game, Move, Position, Side


class PlayableLine(NamedTuple):
    """The moves of a line up to the first that cannot be played, and why that one cannot."""

    moves: list[Move]
    error: RecordError | None = None


def mover_at(first: Side, ply: int) -> Side:
    """The side to move after `ply` plies of a line that `first` began."""
    return first.opponent if ply % 2 else first


def play_main_line(start: Game, texts: list[str], tags: dict[str, str]) -> tuple[Game, Spelling]:
    """The game that `texts` play from `start`, and their spelling. Raises MoveFailure."""
    spelling, (moves, error) = _read_in_any_spelling(start.position, texts, tags)
    game = start.copy()
    for move in moves:
        game.play(move)
    if error:
        raise MoveFailure(game, error)
    return game, spelling


def read_side_line(start: Position, texts: list[str], spelling: Spelling) -> PlayableLine:
    """As much of a variation as can be played, in the `spelling` of its game."""
    position, moves = start, []
    for text in texts:
        try:
            moves.append(read_recorded_move(position, text, spelling))
        except AmbiguousMoveError as error:
            settled = _settle_ambiguity(position, texts[len(moves) :], spelling)
            return PlayableLine(moves + settled.moves, settled.error if settled.moves else error)
        except RecordError as error:
            return PlayableLine(moves, error)
        position = position.after(moves[-1])
    return PlayableLine(moves)


def _settle_ambiguity(position: Position, texts: list[str], spelling: Spelling) -> PlayableLine:
    """As much of a line as has only one reading, although its first move alone has several."""
    reading = _only_reading(position, texts, spelling)
    if reading.error and _only_reading(position, texts[: len(reading.moves)], spelling).error:
        return PlayableLine([], reading.error)  # the moves ahead of the fault do not settle it
    return reading


def _read_in_any_spelling(
    start: Position, texts: list[str], tags: dict[str, str]
) -> tuple[Spelling, PlayableLine]:
    """The spelling in which the line is legal or, if there is none, in which it gets furthest."""
    folded = [fold(text) for text in texts]
    if start.rules.is_jieqi:
        folded = [revealed.without_ending(text) for text in folded]
    readings = {each: _only_reading(start, texts, each) for each in _spellings(folded, tags)}
    legal = [spelling for spelling, reading in readings.items() if not reading.error]
    if not legal:
        return max(readings.items(), key=lambda pair: _how_far(pair[1]))
    if len(legal) > 1 and not any(spelling.vietnamese for spelling in legal):
        usual = 0 if algebraic.ICCS in legal else algebraic.usual_first_rank(folded, tags)
        legal = [spelling for spelling in legal if usual in (None, spelling.first_rank)]
    return legal[0], _agreed([readings[spelling].moves for spelling in legal], texts)


def _how_far(line: PlayableLine) -> tuple[int, bool]:
    """How far a reading gets. A legal move with a faulty ending is further than an illegal one."""
    error = line.error
    return len(line.moves), isinstance(error, IllegalMoveTextError) and error.is_misrevealed


def _spellings(texts: list[str], tags: dict[str, str]) -> list[Spelling]:
    """The spellings that a game may be in, the likeliest first.

    WXF and Vietnamese give P, B, `.` and `-` other meanings, and a game keeps to one of them.
    """
    spellings = algebraic.spellings(texts, tags)
    in_vietnamese = [spellings[0]._replace(vietnamese=True)]
    fitting = sum(bool(vietnamese.parse(text)) for text in texts)
    if not fitting:
        return spellings
    lead = fitting - sum(bool(wxf.parse(text)) for text in texts)
    if lead:
        return in_vietnamese if lead > 0 else spellings
    by_name: dict[str, list[Spelling]] = {
        Notation.WXF: spellings,
        Notation.VIETNAMESE: in_vietnamese,
    }
    return by_name.get(tags.get("Format", "").lower(), spellings + in_vietnamese)


def _only_reading(start: Position, texts: list[str], spelling: Spelling) -> PlayableLine:
    """Read a line in one spelling. An ambiguous move is followed each way, to see which lasts."""
    untried: list[tuple[Position, list[Move]]] = [(start, [])]
    whole: list[list[Move]] = []
    failed: list[PlayableLine] = []
    forks = 0
    while untried and len(whole) < 2:
        position, moves = untried.pop()
        try:
            for text in texts[len(moves) :]:
                moves.append(read_recorded_move(position, text, spelling))
                position = position.after(moves[-1])
        except AmbiguousMoveError as error:
            forks += 1
            if forks > limits.MAX_AMBIGUOUS_MOVES:
                return PlayableLine(moves, error)
            untried += [(position.after(move), [*moves, move]) for move in error.moves]
        except RecordError as error:
            failed.append(PlayableLine(moves, error))
        else:
            whole.append(moves)
    return _agreed(whole, texts) if whole else max(failed, key=lambda each: len(each.moves))


def _agreed(legal_lines: list[list[Move]], texts: list[str]) -> PlayableLine:
    """The line that they all are. If two differ, the move at which they part is ambiguous."""
    first, *others = legal_lines
    for other in others:
        for ply, choices in enumerate(zip(first, other, strict=True)):
            if choices[0].iccs() != choices[1].iccs():
                return PlayableLine(first[:ply], AmbiguousMoveError(texts[ply], list(choices)))
    return PlayableLine(first)
