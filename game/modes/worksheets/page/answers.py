"""A problem's answer as paragraphs: its moves, with their comments and variations."""

from collections.abc import Iterator
from itertools import islice

from game import language
from game.language import tr
from game.modes.worksheets.page.text import as_text
from game.modes.worksheets.problems import SheetProblem
from game.records.notation.moves import Notation, write_listed_move
from game.records.trees.drawings import comment_words
from game.records.trees.marks import shown_signs
from game.records.trees.node import Node, moves_of
from game.records.trees.outline import OutlineRow, outline
from game.rules import Move, Position

MOST_MOVES = 400  # in a tree whose variations are printed; more would fill sheets
_DEEPEST_INDENT = 4


def name_move(position: Position, move: Move, notation: Notation) -> str:
    return write_listed_move(position, move, notation, language.current().traditional)


def answer_html(problem: SheetProblem, notation: Notation) -> str:
    """A paragraph for the main line, broken by an indented one for each variation."""
    root = problem.answer
    paragraphs = [(0, [_comment(root.comment)]), (0, [])]
    if not root.children:
        paragraphs.append((0, [_comment(tr("The book gives no answer."))]))
    is_whole = next(islice(root.walk(), MOST_MOVES + 1, None), None) is None
    names = _name_moves(problem, notation, is_whole)
    for row in outline(root, problem.game, names):
        if (row.red or row.black) in names:
            if row.opens or row.depth != paragraphs[-1][0]:
                paragraphs.append((row.depth, []))
            paragraphs[-1][1].extend(_row(row, names))
    if not is_whole and any(len(node.children) > 1 for node in (root, *root.continuation())):
        paragraphs.append((0, [_comment(tr("The variations are too many to print."))]))
    return "".join(
        f'<p class="depth-{min(depth, _DEEPEST_INDENT)}">{" ".join(filter(None, parts))}</p>'
        for depth, parts in paragraphs
        if any(parts)
    )


def _name_moves(problem: SheetProblem, notation: Notation, is_whole: bool) -> dict[Node, str]:
    """The text of each move of the whole tree, or else of its main line."""
    root = problem.answer
    positions: dict[Node | None, Position] = {root: problem.position}
    names = {}
    for node in islice(root.walk(), 1, None) if is_whole else root.continuation():
        (move,), before = moves_of([node]), positions[node.parent]
        positions[node] = before.after(move)
        names[node] = name_move(before, move, notation) + shown_signs(node.marks)
    return names


def _row(row: OutlineRow, names: dict[Node, str]) -> Iterator[str]:
    """A numbered pair of moves. Black's has the number too, unless it follows Red's directly."""
    follows_red = row.red and not comment_words(row.red.comment).strip()
    for node, number in ((row.red, f"{row.number}."), (row.black, f"{row.number}…")):
        if node:
            prefix = "" if node is row.black and follows_red else f"{number} "
            yield _comment(node.preface)
            yield f'<span class="move">{prefix}<span>{as_text(names[node])}</span></span>'
            yield _comment(node.comment)


def _comment(comment: str) -> str:
    lines = map(as_text, comment_words(comment).splitlines())
    text = "\n".join(filter(None, lines))  # empty lines could fill whole sheets
    return text and f'<bdi class="comment">{text}</bdi>'
