from dataclasses import replace
from itertools import product

import pytest

from game import language
from game.coach.exercises.past_mistake import PastMistake
from game.modes.worksheets.page import answers
from game.modes.worksheets.problems import from_blunder, from_puzzle, from_record
from game.profile.settings import PieceSet
from game.records import Notation, RecordError, list_games
from game.rules import START_FEN
from tests.diagrams import fen_of
from tests.modes.samples import ladder
from tests.modes.worksheets.pages import ladder_book, page_of, problems_in, texts, words

TWO_CHARIOTS = """
    . . . . k . . . .
    R . . . . . . . .
    . R . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . K . . . . .
"""
SHEETS = ".//section[@class='sheet']"
BLUNDER = PastMistake.from_stored(START_FEN, "h2h9", "h2e2")


def problem_with(moves, turn="w"):
    fen = f"{fen_of(TWO_CHARIOTS).split()[0]} {turn}"
    (problem,) = problems_in(f'[FEN "{fen}"]\n\n{moves} *'.encode())
    return problem


def answer_to(problem, notation=Notation.ICCS):
    paragraphs = page_of([problem], notation=notation).iterfind(".//article//p")
    return [(int(each.get("class")[-1]), words(each)) for each in paragraphs]


def pieces_on(page):
    """Each piece's letter by its column and its row, from the top left."""
    uses = page.findall(".//svg[@class='diagram']/use")[1:]
    return {(int(u.get("x")) // 200, int(u.get("y")) // 200): u.get("href")[1:] for u in uses}


def labels_at(page, y):
    labels = (each for each in page.iter("text") if each.get("y") == y)
    return "".join(each.text for each in sorted(labels, key=lambda each: int(each.get("x"))))


@pytest.mark.parametrize(("count", "sheets"), [(1, [1]), (6, [6]), (7, [6, 1]), (60, [6] * 10)])
def test_a_sheet_has_six_numbered_diagrams_and_the_answers_come_after_them_all(count, sheets):
    page = page_of(problems_in(ladder_book(count)))
    assert [len(sheet.findall(".//figure")) for sheet in page.iterfind(SHEETS)] == sheets
    numbers = [str(n + 1) for n in range(count)]
    assert texts(page, ".//figure/h2/b") == texts(page, ".//article/h2") == numbers
    assert texts(page, f"{SHEETS}//h1") == ["Club night"] * len(sheets)
    assert texts(page, ".//figcaption/p")[:2] == ["Red to move", "Mate in 1 for Red"]
    *before, last = texts(page, ".//section")
    assert last.count("1. R8+7") == count and "R8+7" not in "".join(before)


def test_the_side_to_move_is_at_the_bottom_with_its_own_file_numbers():
    red = page_of([problem_with("1. b7b9")])
    assert pieces_on(red) == {(4, 0): "k", (0, 1): "R", (1, 2): "R", (3, 9): "K"}
    black = page_of([problem_with("", turn="b")])
    assert pieces_on(black) == {(4, 9): "k", (8, 8): "R", (7, 7): "R", (5, 0): "K"}
    for page in (red, black):
        assert (labels_at(page, "-120"), labels_at(page, "1984")) == ("123456789", "987654321")
    lettered = page_of([problem_with("", turn="b")], notation=Notation.ICCS)
    assert labels_at(lettered, "1984") == "ihgfedcba"


@pytest.mark.parametrize(("piece_set", "notation"), list(product(PieceSet, Notation)))
def test_a_page_defines_each_shape_once_and_needs_no_font_script_or_file(piece_set, notation):
    page = page_of([from_blunder(BLUNDER)] * 7, piece_set=piece_set, notation=notation)
    ids = [each.get("id") for each in page.iterfind(".//*[@id]")]
    assert len(ids) == len(set(ids)) == 14 + 1
    assert {each.get("href") for each in page.iterfind(".//*[@href]")} == {f"#{n}" for n in ids}
    assert all(words(drawing).isascii() for drawing in page.iter("svg"))
    assert page.find(".//script") is page.find(".//*[@src]") is None
    assert "url(" not in words(page) and "@import" not in words(page)
    for letter, shades in (("R", ["#fff", "#000"]), ("r", ["#000", "#fff"])):
        assert [shape.get("fill") for shape in page.find(f".//g[@id='{letter}']")] == shades
    assert len({page.find(f".//g[@id='{letter}']/path").get("d") for letter in "KABNRCP"}) == 7


def test_anyones_words_stay_text():
    hostile = '</title></style><script src="x">{title}&amp;<!--'
    problem = replace(problem_with("1. b7b9"), title=f"{hostile}\0\ud800\u202e")
    problem.answer.comment = problem.answer.children[0].preface = hostile
    page, plain = page_of([problem], hostile), page_of([problem_with("1. b7b9")])
    assert {each.tag for each in page.iter()} == {each.tag for each in plain.iter()} | {"h3"}
    assert texts(page, ".//title") + texts(page, ".//bdi") == [hostile] * 7


def test_an_answer_has_the_authors_comments_marks_and_variations():
    moves = "{Look first.} 1. b7b6! {Wait. [%cal Gb7b6]} (1. b7e7 e9f9 {Out.}) e9f9 2. b6b9"
    assert answer_to(problem_with(moves)) == [
        (0, "Look first."),
        (0, "1. b7b6! Wait. 1… e9f9"),
        (1, "1. b7e7 e9f9 Out."),
        (0, "2. b6b9"),
    ]


def test_a_comment_keeps_its_lines_but_not_the_empty_ones():
    problem = problem_with("1. b7b9")
    problem.answer.comment = "One.\r\n" + " \n" * 500 + "Two."
    assert page_of([problem]).find(".//article//p//bdi").text == "One.\nTwo."


def test_a_huge_tree_gives_its_main_line_and_says_so(monkeypatch):
    monkeypatch.setattr(answers, "MOST_MOVES", 3)
    assert answer_to(problem_with("1. b7b6 (1. b7b9) e9f9 2. b6b9")) == [
        (0, "1. b7b6 e9f9 2. b6b9"),
        (0, "The variations are too many to print."),
    ]


def test_a_losers_first_move_is_made_on_the_diagram_and_not_in_the_answer():
    problem = problem_with("{Look first.} 1... e9f9 {Forced.} 2. b7b9", turn="b")
    assert pieces_on(page_of([problem]))[5, 0] == "k"
    assert answer_to(problem) == [(0, "Look first. Forced."), (0, "2. b7b9")]


def test_a_problem_without_moves_says_so_and_a_whole_game_is_refused():
    assert answer_to(problem_with("")) == [(0, "The book gives no answer.")]
    with pytest.raises(RecordError, match="whole game"):
        problems_in(b"1. h2e2 h9g7")


def test_a_puzzles_answer_has_its_idea_and_every_right_move(ship):
    (puzzle,) = ship(ladder(themes=["sacrifice"]) | {"alternatives": [["b2f2"]]})
    assert answer_to(from_puzzle(puzzle)) == [
        (0, "1. b2b9 Idea: Sacrifice"),
        (1, "Also right: 1. b2f2"),
    ]


@pytest.mark.parametrize(
    ("code", "played", "better"),
    [
        ("en", "C2+7", "C2=5"),
        ("zh-Hans", "炮二进七", "炮二平五"),
        ("zh-Hant", "炮二進七", "炮二平五"),
        ("vi", "P2.7", "P2-5"),
    ],
)
def test_a_page_is_in_the_games_language(code, played, better):
    language.use(code)
    page = page_of([from_blunder(BLUNDER)], notation=Notation(language.current().notation))
    assert page.get("lang") == code
    assert played in words(page.find(".//figcaption")) and better in words(page.find(".//article"))
    assert ("Answers" in words(page.find("body"))) == (code == "en")


@pytest.mark.parametrize(
    ("title", "book", "shown"),
    [("13 Bolt", "", "Bolt (13)"), ("Study 13", "", "Study 13"), ("", "Ours", "Problem 13 · Ours")],
)
def test_a_problem_says_where_it_is_in_its_book(title, book, shown):
    (entry,) = list_games(f"{title}|4k4/R8/1R7/9/9/9/9/9/9/3K5 w|b7b9".encode())
    assert from_record(entry.read(), 13, book).title == shown
