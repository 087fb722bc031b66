"""A record mirrored left to right: its start, moves, drawings, deal and rules, but not words."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from game.openings.mirror import mirror_deal, mirror_game, mirror_move, mirror_point_names
from game.records.deals import DEAL_TAG
from game.records.formats.rule_changes import RULES_TAG
from game.records.notation import algebraic, chinese, vietnamese, wxf
from game.records.notation.moves import fold
from game.records.trees.drawings import comment_words, with_drawings_mirrored
from game.records.trees.node import Node
from game.rules import Deal, Game
from game.system.tasks import Steps

_PLACEMENT = re.compile(r"\w+(?:/\w+){9}")
_IN_LETTERS = (
    f"{wxf.LETTERED}|{vietnamese.PATTERN}|{algebraic.COORDINATES}|[KAEHRCPBN]?x?[a-i][0-9]"
)
_MOVE_IN_WORDS = re.compile(rf"{chinese.PATTERN}|\b(?:{_IN_LETTERS})\b", re.IGNORECASE | re.ASCII)


class MirroredTree(NamedTuple):
    """The mirror image of a tree, in new nodes."""

    root: Node
    main_line: Game
    comments_naming_moves: int  # or points, which are now on the other side


def mirror_tree(root: Node, main_line: Game) -> Steps[MirroredTree]:
    """The image of the tree at `root`, whose main line has been played in `main_line`."""
    image, naming = Node(), 0
    waiting = [(root, image)]
    while waiting:
        node, twin = waiting.pop()
        twin.marks = node.marks
        if node.comment or node.preface:
            twin.comment = with_drawings_mirrored(node.comment)
            twin.preface = with_drawings_mirrored(node.preface)
            naming += _names_a_move(node.comment) + _names_a_move(node.preface)
        waiting += [(each, twin.add(mirror_move(each.move))) for each in node.children if each.move]
        yield None
    line = mirror_game(main_line.copy(0))
    for move in main_line.moves:
        line.play(mirror_move(move))
        yield None
    return MirroredTree(image, line, naming)


def mirror_tags(tags: Mapping[str, str]) -> dict[str, str]:
    """The tags of the mirrored game. Each keeps its spelling, so twice gives them back."""
    image = dict(tags)
    if "FEN" in tags:
        image["FEN"] = _PLACEMENT.sub(_reverse_ranks, tags["FEN"])
    if RULES_TAG in tags:
        image[RULES_TAG] = mirror_point_names(tags[RULES_TAG])
    with suppress(KeyError, ValueError):
        image[DEAL_TAG] = str(mirror_deal(Deal.from_text(tags[DEAL_TAG])))
    return image


def _reverse_ranks(placement: re.Match[str]) -> str:
    return "/".join(rank[::-1] for rank in placement[0].split("/"))


def _names_a_move(comment: str) -> bool:
    return bool(_MOVE_IN_WORDS.search(fold(comment_words(comment))))
