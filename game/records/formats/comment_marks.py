"""Keeps a move's marks inside its comment, for the formats that have no marks of their own.

The marks follow the words, in the style of `drawings`: `A bold try [%mark !? +/=]`.
"""

import re

from game.records.trees import marks
from game.records.trees.node import Node

_NUMBERS = {sign: number for number, sign in (marks.MOVE_MARKS | marks.POSITION_MARKS).items()}
_SIGN = "|".join([*map(re.escape, _NUMBERS), r"\$[0-9]{1,9}"])
_MARKS = re.compile(rf"\[%mark((?: (?:{_SIGN}))*)\]\Z")


def comment_with_marks(node: Node) -> str:
    """A node's preface, comment and marks as one text."""
    words = "\n".join(filter(None, (node.preface.strip(), node.comment.strip())))
    # Words that happen to end like marks are followed by a list of none.
    if node.marks or _MARKS.search(words):
        command = f"%mark {marks.signs(node.marks)}".rstrip()
        return f"{words} [{command}]".lstrip()
    return words


def extract_marks(root: Node) -> None:
    """Move the marks out of each comment of a tree."""
    for node in root.walk():
        if node.comment and (found := _MARKS.search(node.comment)):
            node.comment = node.comment[: found.start()].rstrip()
            node.marks = tuple(_NUMBERS.get(sign) or int(sign[1:]) for sign in found[1].split())
