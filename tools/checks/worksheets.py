"""Print worksheets to PDF in a real browser, on A4 and Letter, and check what is on each page.

It needs Chromium or Chrome, and Poppler's pdftotext, on PATH.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from game import language
from game.coach.exercises.puzzle_set import puzzles
from game.language import as_sentence, tr
from game.modes.worksheets.page.answers import name_move
from game.modes.worksheets.page.sheets import PER_SHEET, count_sheets, worksheet_html
from game.modes.worksheets.problems import SheetProblem, from_puzzle, from_record
from game.profile.settings import PieceSet
from game.records import Notation, list_games, read_file
from game.records.trees.node import copy_tree, moves_of
from game.rules import Side

_BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome", "msedge")
_FLAGS = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking"
    " --disable-component-update --disable-sync --no-pdf-header-footer"
).split()
_PAPERS = ("A4", "letter")
_COUNTS = (1, 6, 7, 60)
_PIECE_SETS = {"en": PieceSet.PICTURES, "zh-Hans": PieceSet.SIMPLIFIED, "vi": PieceSet.TRADITIONAL}
_HOSTILE = "</style><script>alert(1)</script><h1>&amp; \u202e" + "W" * 300 + " 长" * 300


def print_pages(browser: str, html: str, paper: str, pdf: Path) -> list[str]:
    """Print to `pdf`, and give the text of each page, without white space."""
    # The command line has no choice of paper, so the page is made to ask for one.
    page = pdf.with_suffix(".html")
    page.write_text(html.replace("size: portrait", f"size: {paper}", 1), "utf-8")
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0  # Chromium refuses root otherwise
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        options = [*_FLAGS, *["--no-sandbox"] * is_root, f"--user-data-dir={profile}"]
        command = [browser, *options, f"--print-to-pdf={pdf}", page.as_uri()]
        subprocess.run(command, check=True, capture_output=True, timeout=120)
    text = subprocess.check_output(["pdftotext", "-raw", pdf, "-"], encoding="utf-8")
    return [_packed(page) for page in text.split("\f")[:-1]]


def faults(pages: list[str], problems: Sequence[SheetProblem], notation: Notation) -> Iterator[str]:
    """What is wrong with the printed pages of a worksheet."""
    sheets = count_sheets(len(problems))
    movers = [_packed(as_sentence(tr("{side} to move", side=side))) for side in Side]
    found = [sum(map(page.count, movers)) for page in pages]
    wanted = [len(problems[n * PER_SHEET :][:PER_SHEET]) for n in range(sheets)]
    if found[:sheets] != wanted or any(found[sheets:]):
        yield f"the pages have {found} diagrams, not {wanted}"
    for number, page in enumerate(pages[:sheets], start=1):
        if not page.endswith(f"{number}/{sheets}"):
            yield f"sheet {number} has lost its foot"
        for problem in problems[(number - 1) * PER_SHEET : number * PER_SHEET]:
            if _packed(as_sentence(problem.task)) not in page:
                yield f"sheet {number} has lost a task"
    if not all(pages):
        yield "a page is blank"
    answers = "".join(pages[sheets:])
    if not answers.startswith(_packed(tr("Answers"))):
        yield "the answers do not begin a page"
    for number, problem in enumerate(problems, start=1):
        position = problem.position
        for move in moves_of(problem.answer.continuation()):
            _, is_printed, answers = answers.partition(name_move(position, move, notation))
            if not is_printed:
                yield f"answer {number} has lost a move"
                return
            position = position.after(move)


def _packed(text: str) -> str:
    return "".join(text.split())


def _longest_problems(book: Path | None) -> list[SheetProblem]:
    if book:
        problems = [
            from_record(entry.read(), entry.number) for entry in list_games(read_file(book))
        ]
    else:
        problems = [from_puzzle(puzzle) for puzzle in puzzles()[:: len(puzzles()) // 200]]
    return sorted(problems, key=lambda problem: -len(list(problem.answer.continuation())))


def _with_hostile_text(problem: SheetProblem) -> SheetProblem:
    root = copy_tree(problem.answer)
    root.comment = _HOSTILE
    return replace(problem, title=_HOSTILE, answer=root)


def _worksheets(book: Path | None) -> Iterator[tuple[str, str, list[SheetProblem]]]:
    """Each one's name, title and problems. Its language is in use until the next is asked for."""
    for code in _PIECE_SETS:
        language.use(code)
        problems = _longest_problems(book)
        yield from ((f"{code}-{n}", tr("Worksheet"), problems[:n]) for n in _COUNTS)
    yield "hostile", _HOSTILE, [_with_hostile_text(problem) for problem in problems[:7]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("book", type=Path, nargs="?", help="of problems (default: our puzzles)")
    parser.add_argument("--keep", type=Path, help="a folder to leave the pages and PDFs in")
    options = parser.parse_args()
    browser = next(filter(None, map(shutil.which, _BROWSERS)), None)
    if not browser or not shutil.which("pdftotext"):
        sys.exit(f"PATH needs pdftotext, and one of: {', '.join(_BROWSERS)}")
    failures = 0
    with tempfile.TemporaryDirectory() as scratch:
        folder = (options.keep or Path(scratch)).absolute()
        folder.mkdir(parents=True, exist_ok=True)
        for name, title, problems in _worksheets(options.book):
            spoken = language.current()
            notation = Notation(spoken.notation)
            html = worksheet_html(title, problems, _PIECE_SETS[spoken.code], notation)
            for paper in _PAPERS:
                pages = print_pages(browser, html, paper, folder / f"{name}-{paper}.pdf")
                wrong = list(faults(pages, problems, notation))
                failures += bool(wrong)
                size = f"{len(pages)} pages, {len(html.encode()) // 1000} kB"
                print(f"{name}, {paper}: {size}: {'; '.join(wrong) or 'right'}", flush=True)
    sys.exit(f"{failures} printed wrongly" if failures else 0)


if __name__ == "__main__":
    main()
