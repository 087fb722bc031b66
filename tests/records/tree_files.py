"""Trees in a short spelling."""

import re

from game.records.record import record_from_tree, tree_of
from game.records.trees.node import Node, moves_of
from game.rules import START_FEN, Game, Move


def planted(text, fen=START_FEN, **tags):
    """A record of `h2e2 {a comment} (b2e2 h9g7) h9g7`, whose variations may be illegal."""
    node = root = Node()
    outer = []
    for token in re.findall(r"\{[^}]*\}|[()]|\w+", text):
        if token == "(":
            outer.append(node)
            node = node.parent
        elif token == ")":
            node = outer.pop()
        elif token.startswith("{"):
            node.comment = token[1:-1]
        else:
            node = node.add(Move.from_iccs(token))
    return record_from_tree(tags, Game(fen, moves_of(root.continuation())), root)


def shape(record):
    """Each node's line, comment and marks, depth first."""
    return [
        (" ".join(move.iccs() for move in moves_of(node.path())), node.comment, node.marks)
        for node in tree_of(record).walk()
    ]
