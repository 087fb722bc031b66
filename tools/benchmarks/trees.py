"""Makes large random game trees, for the benchmarks."""

import random

from game.records.record import Record, record_from_tree
from game.records.trees.marks import MOVE_MARKS, POSITION_MARKS
from game.records.trees.node import Node, moves_of
from game.rules import Game, Move, Position
from game.rules.moves import is_legal, reachable_points

_MAIN_LINE, _LONGEST_VARIATION, _DEEPEST = 100, 24, 200  # plies
_COMMENTS = ("红方先手，黑方另有选择。", "The usual reply; see the note above.", "[%cal Gh2e2]")
_MARKS = (*MOVE_MARKS, *POSITION_MARKS)


def big_tree(moves: int, seed: int = 0) -> Record:
    """A legal tree of exactly `moves` moves. One in ten has a comment, and one in twenty a mark."""
    chooser, root = random.Random(seed), Node()
    places = [(root, Game().position, 0)]
    node, position, ply = places[0]
    line_end = _MAIN_LINE
    while len(places) <= moves:
        move = _new_move(chooser, node, position) if ply < line_end else None
        if move:
            node, position, ply = node.add(move), position.after(move), ply + 1
            node.comment = chooser.choice(_COMMENTS) if chooser.random() < 0.1 else ""
            node.marks = (chooser.choice(_MARKS),) if chooser.random() < 0.05 else ()
            places.append((node, position, ply))
        else:
            node, position, ply = chooser.choice(places)
            line_end = min(_DEEPEST, ply + chooser.randint(1, _LONGEST_VARIATION))
    tags = {"Red": "Red", "Black": "Black", "Result": "1-0"}
    return record_from_tree(tags, Game(moves=moves_of(root.continuation())), root)


def _new_move(chooser: random.Random, node: Node, position: Position) -> Move | None:
    """A legal move that the node does not have yet. Trying a few is quicker than listing all."""
    origins = [point for point, _ in position.pieces(position.turn)]
    for origin in chooser.sample(origins, len(origins)):
        if reached := reachable_points(position, origin):
            move = Move(origin, chooser.choice(reached))
            if is_legal(position, move) and not node.child_by(move):
                return move
    return None
