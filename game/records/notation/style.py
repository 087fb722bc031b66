"""How a PGN spells its moves, and telling that from a text so that a saved game can match it."""

import re
from typing import NamedTuple

from game.records.notation.moves import Notation, fold
from game.records.notation.revealed import blanked

_NOT_MOVES = r"\{[^}]*+\}|\[[^\]\n]*+\]"
# P and B are in both WXF and Vietnamese, as different pieces, so only their signs can tell.
_SIGNS = {
    Notation.CHINESE: r"[平进進退][一二三四五六七八九1-9]",
    Notation.ICCS: r"\b[a-i]\d-?[a-i]\d\b",
    Notation.WXF: r"\b(?:[kaehnrc][1-9][-+=.]|[pb][1-9][+=])[1-9]",
    Notation.VIETNAMESE: r"\b(?:(?:[mxstv]|tg)[1-9][-./]|[pb][1-9]/|p[28]-)[1-9]",
}
_SAMPLE = 50_000  # characters


class MoveStyle(NamedTuple):
    """A notation, and the choices within it. ICCS is the one that other programs read alike."""

    notation: Notation = Notation.ICCS
    traditional: bool = False  # Chinese notation in traditional characters
    dotted: bool = False  # WXF's sideways move as C2.5, and not C2=5


DEFAULT_STYLE = MoveStyle()


def usual_style(text: str) -> MoveStyle | None:
    """The style of most of a text's moves, or None if it shows none that can be written."""
    moves = re.sub(_NOT_MOVES, " ", blanked(fold(text[:_SAMPLE]))).lower()
    counts = {notation: len(re.findall(sign, moves)) for notation, sign in _SIGNS.items()}
    rounds = len(re.findall(r"(?<!\S)\d+\.", moves))
    if 2 * max(counts.values()) <= rounds:  # a few algebraic moves, such as E1i3, look like ICCS
        return None
    traditional = len(re.findall("[進馬車]", moves)) > len(re.findall("[进马车]", moves))
    dotted = len(re.findall(r"\b[a-z][-+1-9]\.[1-9]", moves)) > moves.count("=")
    return MoveStyle(max(counts, key=counts.__getitem__), traditional, dotted)
