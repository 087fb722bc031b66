"""The whole page: sheets of six problems, and then the answers. It fetches and runs nothing."""

from collections.abc import Sequence
from math import ceil

from game import language
from game.language import Phrase, as_sentence, name_of, tr
from game.modes.worksheets.page.answers import answer_html, name_move
from game.modes.worksheets.page.diagram import SvgDiagrams
from game.modes.worksheets.page.text import as_text
from game.modes.worksheets.problems import SheetProblem
from game.profile.settings import PieceSet
from game.records.notation import vietnamese, wxf
from game.records.notation.moves import Notation
from game.rules import Piece, Side
from game.system.paths import DATA
from game.system.tasks import between_frames

PER_SHEET = 6

_LONGEST_TITLE = 200  # characters of a problem's
_PIECE_LETTERS = {Notation.WXF: wxf.LETTERS, Notation.VIETNAMESE: vietnamese.LETTERS}
_PAGE = """<!DOCTYPE html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{style}</style>
</head>
<body>
{body}
</body>
</html>
"""


def count_sheets(problems: int) -> int:
    """How many sheets that many problems fill, without their answers."""
    return ceil(problems / PER_SHEET)


def worksheet_html(
    title: str, problems: Sequence[SheetProblem], piece_set: PieceSet, notation: Notation
) -> str:
    """The page, in the current language. It takes too long for a frame."""
    title, diagrams = as_text(title), SvgDiagrams(piece_set, notation)
    numbered = list(enumerate(problems, start=1))
    figures = [_figure(*each, diagrams, notation) for each in between_frames(numbered)]
    key, count = _key(diagrams, notation), count_sheets(len(problems))
    sheets = [
        f'<section class="sheet">\n{_header(title)}\n'
        f'<div class="problems">\n{"".join(figures[n * PER_SHEET : (n + 1) * PER_SHEET])}</div>\n'
        f'<footer><p class="key">{key}</p><p>{n + 1} / {count}</p></footer>\n</section>'
        for n in range(count)
    ]
    answers = "".join(_answer(*each, notation) for each in between_frames(numbered))
    heading = f"<h1>{as_text(tr('Answers'))} <small><bdi>{title}</bdi></small></h1>"
    body = [
        diagrams.definitions(),
        *sheets,
        f'<section class="answers">\n{heading}\n{answers}</section>',
    ]
    style = (DATA / "worksheet.css").read_text("utf-8")
    code = as_text(language.current().code)
    return _PAGE.format(language=code, title=title, style=style, body="\n".join(body))


def _header(title: str) -> str:
    blanks = "".join(f"<span>{as_text(label)}</span><hr>" for label in (tr("Name"), tr("Date")))
    return f'<header><h1><bdi>{title}</bdi></h1><div class="blanks">{blanks}</div></header>'


def _figure(number: int, problem: SheetProblem, diagrams: SvgDiagrams, notation: Notation) -> str:
    """A diagram under its number and who moves, with the task and lines to write on below."""
    position, task = problem.position, problem.task
    if problem.played:
        move = name_move(position, problem.played, notation)
        task = Phrase("{move} was played. Find a better move.", move=move)
    mover = as_text(as_sentence(tr("{side} to move", side=position.turn)))
    return (
        f"<figure><h2><b>{number}</b> <bdi>{_title(problem)}</bdi></h2>"
        f"{diagrams.position(position)}"
        f"<figcaption><p>{diagrams.side(position.turn)} {mover}</p>"
        f'<p class="task">{as_text(as_sentence(task))}</p></figcaption>'
        f'<div class="lines">{"<hr>" * 4}</div></figure>\n'
    )


def _key(diagrams: SvgDiagrams, notation: Notation) -> str:
    """The letter of each piece, where the notation writes with letters."""
    pieces = {Piece(Side.RED, kind): it for kind, it in _PIECE_LETTERS.get(notation, {}).items()}
    return " ".join(
        f"<span>{diagrams.piece(piece)} <b>{letter}</b> {as_text(name_of(piece))}</span>"
        for piece, letter in pieces.items()
    )


def _answer(number: int, problem: SheetProblem, notation: Notation) -> str:
    title = _title(problem) and f"<h3><bdi>{_title(problem)}</bdi></h3>"
    moves = answer_html(problem, notation)
    return f"<article><h2><b>{number}</b></h2><div>{title}{moves}</div></article>\n"


def _title(problem: SheetProblem) -> str:
    is_cut = len(problem.title) > _LONGEST_TITLE
    return as_text(problem.title[:_LONGEST_TITLE] + "…" * is_cut)
