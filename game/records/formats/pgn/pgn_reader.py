"""Finds and reads the games of well-formed PGN: tags, one a row, then moves and a result.

    [Event "Club night"]
    [Result "1-0"]

    1. C2=5 H8+7 2. H2+3 1-0

It guesses at nothing. Text of any other shape is left for `score_sheets`.
"""

import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.records import limits
from game.records.errors import RecordError
from game.records.formats import unsupported
from game.records.formats.pgn import movetext
from game.records.formats.pgn.movetext import COMMENT, IrregularPgnError
from game.records.formats.rule_changes import is_jieqi, rules_in
from game.records.formats.start_position import plain_fen, start_game
from game.records.formats.tags import (
    SCORES,
    add_result,
    has_result,
    pgn_name,
    take_notation,
    unescape,
    unquote,
)
from game.records.notation.lines import play_main_line, read_side_line
from game.records.notation.moves import looks_like_a_move
from game.records.record import Record
from game.rules.fen import is_standard_start, usual_start

_TAG = re.compile(r'\[([\w&#;]++) "((?:[^"\\\n]++|\\.)*+)"\] *+\n')
# The moves run up to the next bracket that is outside a comment.
_GAME = re.compile(rf"(?P<tags>(?:\s*+{_TAG.pattern})++)(?P<moves>(?:[^\[{{]++|{COMMENT})*+)")
_RESULTS = (*SCORES, "*")


class PgnGame(NamedTuple):
    """A game that has been found in a text. Its moves are not played until `read`."""

    start: int  # where it lies in the text
    end: int
    tags: dict[str, str]
    notation: str  # as the Format tag named it
    moves: str
    result: str

    def read(self) -> Record:
        """Play the game. Raises IrregularPgnError, or RecordError if it is plainly wrong."""
        unsupported.check_variant(self.tags.get("Variant", ""))
        rules = rules_in(self.tags)
        fen = plain_fen(self.tags.get("FEN", "")) or usual_start(rules)
        if " " not in fen:
            raise IrregularPgnError("the FEN does not say whose turn it is")
        try:
            start = start_game(fen, rules)
            tree = movetext.parse(self.moves, start)
            clues = self.tags | {"Format": self.notation}
            game, spelling = play_main_line(start, tree.main_line(), clues)
        except RecordError as error:
            if is_standard_start(fen, rules):
                raise
            raise IrregularPgnError("the FEN may give the turn to the wrong side") from error
        tags = dict(self.tags)
        add_result(tags, self.result)
        return tree.record(tags, game, partial(read_side_line, spelling=spelling))


def find_games(text: str) -> Iterator[PgnGame]:
    """The games from the start of `text`, up to the first that is not well-formed."""
    start = 0
    while found := _GAME.match(text, start, start + limits.MAX_GAME_CHARACTERS):
        end, tags, moves = found.end(), _tags(found["tags"]), found["moves"].rstrip()
        last_word = moves.rsplit(maxsplit=1)[-1] if moves else ""
        result = last_word if last_word in _RESULTS else ""
        moves = moves.removesuffix(result)
        # Without a result, whatever follows the last move might be the heading of the next game.
        has_endings = is_jieqi(tags or {})
        has_clear_end = result or looks_like_a_move(last_word, has_endings)
        is_whole = end == len(text) or _TAG.match(text, end)
        if not (
            tags and has_clear_end and is_whole and movetext.is_well_formed(moves, has_endings)
        ):
            return
        notation = take_notation(tags)
        if not has_result(tags):
            add_result(tags, result)
        yield PgnGame(start, end, tags, notation, moves, result)
        start = end


def _tags(rows: str) -> dict[str, str] | None:
    """The tags by their usual names. None if one is repeated, as it may begin another game."""
    pairs = _TAG.findall(rows)
    tags = {unescape(pgn_name(name)): unescape(unquote(value)) for name, value in pairs}
    return tags if len(tags) == len(pairs) else None
