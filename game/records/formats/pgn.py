"""Writing PGN."""

import re
from collections.abc import Iterator
from contextlib import suppress

from game.records.formats.fen_text import plain_fen
from game.records.formats.tags import NOTATION_NAMES, SCORES, escape, pgn_name
from game.records.notation.moves import Notation, write_listed_move
from game.records.record import Record
from game.rules import START_FEN, Game, PositionError, Side

_FORMATS = {
    Notation.ICCS: "ICCS",
    Notation.WXF: "WXF",
    Notation.CHINESE: "Chinese",
    Notation.VIETNAMESE: "Vietnamese",
}
_CONTROLS = r"\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff"
_UNSAFE_IN_VALUE = rf"[\n{_CONTROLS}]"
# Readers trim a comment, and many take a line that begins with `[` for the next game.
_UNSAFE_IN_COMMENT = rf"[{{}}{_CONTROLS}]|\A\s|\s\Z|(?<=\n)[\[%]"


def write_pgn(record: Record, notation: Notation = Notation.ICCS, traditional: bool = False) -> str:
    """One game as PGN, to be saved as UTF-8. The FEN and Format tags are kept true."""
    tags = dict(record.tags)
    if not _starts_from(record.game, tags.get("FEN", "")):
        tags["FEN"] = record.game.start_fen
    if tags.get("Format", "").lower() in NOTATION_NAMES:
        tags["Format"] = _FORMATS[notation]
    result = tags["Result"] if tags.get("Result") in SCORES else "*"
    head = [_tag(name, value) for name, value in tags.items()]
    return "\n".join([*head, "", *_move_lines(record, notation, traditional), result, ""])


def written_tags(text: str) -> dict[str, str]:
    """The tags of a game that `write_pgn` wrote, leaving out any that needed an escape."""
    return dict(re.findall(r'(?m)^\[(\w+) "([^"\\&\n]*)"\]$', text))


def _starts_from(game: Game, fen: str) -> bool:
    with suppress(PositionError):
        return Game(plain_fen(fen) or START_FEN).start_fen == game.start_fen
    return False


def _tag(name: str, value: str) -> str:
    # A name that the reader would respell, such as White, is disguised by its first letter.
    name = escape(name, r"\W" if pgn_name(name) == name else r"\A.")
    value = escape(value, _UNSAFE_IN_VALUE).replace("\\", "\\\\").replace('"', '\\"')
    return f'[{name} "{value}"]'


def _move_lines(record: Record, notation: Notation, traditional: bool) -> Iterator[str]:
    game = record.game
    words = _comment(record, 0)
    for ply, move in enumerate(game.moves):
        position = game.positions[ply]
        if position.turn is Side.RED or ply == 0:
            if words:
                yield " ".join(words)
            words = [f"{game.move_number(ply)}{'.' if position.turn is Side.RED else '...'}"]
        text = write_listed_move(position, move, notation, traditional)
        # Xiangqi programs expect PGN's ICCS in this form.
        words.append(f"{text[:2]}-{text[2:]}".upper() if notation == Notation.ICCS else text)
        words += _comment(record, ply + 1)
    if words:
        yield " ".join(words)


def _comment(record: Record, plies: int) -> list[str]:
    text = record.comments.get(plies)
    return ["{" + escape(text, _UNSAFE_IN_COMMENT) + "}"] if text else []
