"""ECCO 2004's openings, each defined by the moves that make it. The table explains its rows."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from game.language import Phrase
from game.openings.mirror import mirror_move
from game.rules import Move
from game.system.paths import DATA

TABLE_FILE = DATA / "openings.txt"
IRREGULAR = "A00"  # what every other opening comes after
NAMING_PLIES = 24  # after these, a game keeps the name that it has


@dataclass(frozen=True, eq=False)
class Opening:
    """One of ECCO's openings, and the moves that define it."""

    code: str  # as in C45: its first two characters are its group
    name: Phrase
    lineage: tuple[str, ...]  # the codes of the openings that it comes after, and then its own
    last_ply: int
    needs: tuple[frozenset[Move], ...]  # a move from each, with those of its lineage
    barred_by: frozenset[Move]

    @property
    def caption(self) -> Phrase:
        """Its code and its name."""
        return Phrase("{code} {name}", code=self.code, name=self.name)

    def is_made_by(self, played: set[Move]) -> bool:
        """Whether a game in which those moves were played, in any order, has this opening."""
        has_all = not any(map(played.isdisjoint, reversed(self.needs)))
        return has_all and played.isdisjoint(self.barred_by)


@cache
def openings() -> dict[str, Opening]:
    """All the openings by code, in the table's order."""
    table: dict[str, Opening] = {}
    for row in TABLE_FILE.read_text("utf-8").splitlines():
        if row and not row.startswith("#"):
            opening = _read_row(row, table)
            table[opening.code] = opening
    return table


def opening_by_moves(moves: Sequence[Move], opening: Opening | None, plies: int) -> Opening | None:
    """The opening that `moves` make from the standard start, given the one after `plies`."""
    played = set(moves[:plies])
    mirrored = set(map(mirror_move, played))
    for ply, move in enumerate(moves[plies:NAMING_PLIES], start=plies + 1):
        played.add(move)
        mirrored.add(mirror_move(move))
        opening = opening or openings()[IRREGULAR]
        while further := _first_made(_continuations(opening, ply), played, mirrored):
            opening = further
    return opening


def _first_made(among: Iterable[Opening], played: set[Move], mirrored: set[Move]) -> Opening | None:
    made = (each for each in among if each.is_made_by(played) or each.is_made_by(mirrored))
    return next(made, None)


@cache
def _continuations(opening: Opening, ply: int) -> tuple[Opening, ...]:
    """The openings that a game in `opening` may still turn into at `ply`."""
    table = list(openings().values())
    below = table[table.index(opening) + 1 :]
    return tuple(it for it in below if ply <= it.last_ply and it.lineage[-2] in opening.lineage)


def _read_row(row: str, above: dict[str, Opening]) -> Opening:
    definition, _, name = row.partition("| ")
    code, after, last_ply, *words = definition.split()
    needs = tuple(
        frozenset(map(Move.from_iccs, word.split("/"))) for word in words if word[0] != "-"
    )
    barred_by = frozenset(Move.from_iccs(word[1:]) for word in words if word[0] == "-")
    if after == "-":
        return Opening(code, Phrase(name), (code,), int(last_ply), needs, barred_by)
    parent = above[after]
    return Opening(
        code,
        Phrase(name) if name else parent.name,
        (*parent.lineage, code),
        int(last_ply),
        parent.needs + needs,
        barred_by,
    )
