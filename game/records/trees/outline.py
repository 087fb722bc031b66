"""A game tree as the rows of a score sheet.

Each variation follows the row that it branches from. It is folded into one row unless the place is
in it, so the rows are few however large the tree is.
"""

from collections.abc import Collection
from typing import NamedTuple

from game.records.trees.node import Node
from game.rules import Game, Side


class OutlineRow(NamedTuple):
    """One row of the move list: a move number, and the moves of Red and Black under it."""

    number: int
    red: Node | None
    black: Node | None
    depth: int  # 0 on the main line
    opens: bool  # it is a variation's first row
    folded: bool  # its line goes on, unseen


def outline(root: Node, start: Game, path: Collection[Node]) -> list[OutlineRow]:
    """The rows to show. `path` holds the nodes that lead to the present one."""
    rows: list[OutlineRow] = []
    red_first = start.positions[0].turn is Side.RED
    waiting = [(node, 0, 0, False) for node in root.children[:1]]
    while waiting:
        first, ply, depth, opens = waiting.pop()
        is_red = (ply % 2 == 0) == red_first
        pair = [first, *first.children[:1]] if is_red else [first]
        red, black = [*pair, None][:2] if is_red else (None, first)
        is_collapsed = opens and first not in path
        goes_on = bool(pair[-1].children)
        folded = is_collapsed and (goes_on or len(first.children) > 1)
        rows.append(OutlineRow(start.move_number(ply), red, black, depth, opens, folded))
        if is_collapsed:
            continue
        # The stack gives these back in reverse: Red's alternatives, Black's, and the next row.
        if goes_on:
            waiting.append((pair[-1].children[0], ply + len(pair), depth, False))
        for offset, node in reversed(list(enumerate(pair))):
            others = reversed(node.alternatives)
            waiting += ((other, ply + offset, depth + 1, True) for other in others)
    return rows
