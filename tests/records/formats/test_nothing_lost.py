"""Whatever a file says reaches its record, once, and reads back the same from PGN."""

import random
import re
from itertools import count

import pytest

from game.records import list_games, tree_of, write_pgn
from game.records.formats import text_games
from game.records.trees.node import flatten
from game.rules import Game
from tests.records.reading import dhtmlxq, line_of, read_all, read_one
from tests.records.tree_files import planted
from tools.benchmarks.tree_files import cbf, cbr

TAGS = '[Red "A"]\n'
MOVES = "1. C2=5 H8+7\n2. H2+3 R9=8"
SIGNATURE = "\n==========\n 欢迎访问《某某网》 \n 推荐用《某某》观赏棋谱\nhttps://example.org/\n"


def contents(record):
    return record.tags, flatten(tree_of(record))


@pytest.mark.parametrize(
    ("text", "comments"),
    [
        (f"{TAGS}\nLast round.\nMy notes.\n\n{MOVES}", {0: "Last round.\nMy notes."}),
        (f"{TAGS}I tried C2=5 here\n{MOVES}", {0: "I tried C2=5 here"}),
        (f"{TAGS}2024.3.5\n2 hours each\n{MOVES}", {0: "2024.3.5\n2 hours each"}),
        (f'{TAGS}Between\n[Black "B"]\n{{Own}} {MOVES}', {0: "Between\nOwn"}),
        (f"Cup\n=====\n% a\n; b\n{{c}}\n红方：甲\n{TAGS}{MOVES}", {0: "Cup\na\nb\nc\n红方：甲"}),
        (f"{TAGS}% one\n1. C2=5 H8+7\n// two\n2. H2+3 R9=8", {0: "one", 2: "two"}),
        (f"{TAGS}{MOVES} 1-0\n3 hours (long)\n{{open", {4: "3 hours (long)\n{open"}),
        (f"{TAGS}{MOVES}\nRed wins on time", {4: "Red wins on time"}),
        (f"{TAGS}{MOVES} 黑方认输", {4: "黑方认输"}),
        (f"{TAGS}{MOVES} 1-0\n0-1", {4: "0-1"}),
        (f"{TAGS}{MOVES} 1-0\nA note{SIGNATURE}", {4: "A note"}),
        (f"{TAGS}{MOVES} *\n推荐用屏风马\n棋谱由甲录入", {4: "推荐用屏风马\n棋谱由甲录入"}),
        ("1. C2=5 (2) H8+7 0:15\n2. H2+3 R9=8", {1: "2", 2: "0:15"}),
        (f"红先胜\n{MOVES} 和棋", {0: "红先胜"}),
        (f"对局记录\n红方：甲  耗时：2分\n棋谱  红方  黑方\n{MOVES}", {0: "对局记录\n耗时：2分"}),
        (f"{MOVES}\n结果：红胜\nSee you", {4: "See you"}),
    ],
)
def test_words_around_the_moves_are_comments(text, comments):
    record = read_one(text)
    assert (line_of(record), record.comments) == ("h2e2 h9g7 h0g2 i9h9", comments)
    assert contents(read_one(write_pgn(record))) == contents(record)


@pytest.mark.parametrize(
    ("text", "tags"),
    [
        (
            '[Red "A"][Own "x"][Own "y"][Own "z"]',
            {"Red": "A", "Own": "x", "Own2": "y", "Own3": "z"},
        ),
        ('[Red "A"][Own "?"][Own "x"][Own "x"][Own ""]', {"Red": "A", "Own": "x"}),
        ('[Result "*"] h2e2 0-1', {"Result": "0-1"}),
        ('[Result ""] h2e2 红胜', {"Result": "1-0"}),
        ('[Result "1-0"] h2e2 0-1', {"Result": "1-0", "Result2": "0-1"}),
        ('[Result "红胜"] h2e2 1-0', {"Result": "红胜"}),
        ("作者：甲\n作者：乙\nh2e2", {"Author": "甲", "Author2": "乙"}),
        ("RED A; 1200; Club\nSTART{ h2e2 }END", {"Red": "A", "RedElo": "1200", "RedTeam": "Club"}),
    ],
)
def test_no_tag_or_result_displaces_another(text, tags):
    record = read_one(text)
    assert record.tags == read_one(write_pgn(record)).tags == tags
    assert list_games(text.encode())[0].tags.get("Result") == tags.get("Result")


@pytest.mark.parametrize(
    ("between", "first", "second"),
    [
        ("\nA note\n", "A note", None),
        ("\n\nPlayed in round 2\n\n", "Played in round 2", None),
        ("\n\n{A note\n\nin two parts}\n", "A note\n\nin two parts", None),
        ("\nA note\n\nThe final\n", "A note", "The final"),
        ("\n\nRound 2\n\n", None, "Round 2"),
        ("\n\n% after C2=5\n", None, "after C2=5"),
    ],
)
def test_words_between_two_games_go_to_one_of_them(between, first, second):
    one, two = read_all(f"{TAGS}{MOVES} 1-0{between}{TAGS}{MOVES}")
    assert (one.comments.get(4), two.comments.get(0)) == (first, second)


def test_a_span_is_the_game_and_its_own_notes():
    game = f"{TAGS}{MOVES} 1-0\nA note"
    text = f"{game}{SIGNATURE}\n{game}\n\nRound 3\n{game}"
    assert [text[start:end].strip() for start, end in text_games.spans(text)] == [
        game,
        game,
        f"Round 3\n{game}",
    ]


def test_a_game_with_its_wrapping_taken_off_has_no_span_to_save_into():
    assert text_games.spans(f"```\n{TAGS}{MOVES}\n```") == []


def sprinkled(chooser, words):
    """A game with a new word at some of the places where people put one."""

    def some(*forms):
        return chooser.choice(["", *forms]).replace("@", next(words))

    rows = ("@ was here\n", "% @\n", "; @\n", "{@}\n", "3 of @\n", "注：@\n", "(@ said so)\n")
    head = some("@ cup\n", "% @\n", "{@}\n") + f'[Event "{next(words)}"]\n' + some(*rows)
    head += f'[Own "{next(words)}"]\n' + some('[Own "@"]\n') + some(*rows) + some(*rows)
    moves = "1. C2=5" + some(" {@}", " (1. P7+1\n% @\n)", " (see @)") + " H8+7\n"
    moves += some("% @\n", "// @\n", "; @\n") + "2. H2+3 R9=8"
    ending = chooser.choice([" 1-0", " *", "\n和棋"]) + some(" @", " {@}", " (@)") + "\n"
    return head + moves + ending + some(*rows) + some(*rows)


@pytest.mark.parametrize("seed", range(5))
def test_every_word_of_a_file_is_in_its_own_game_once(seed):
    chooser, words = random.Random(seed), (f"word{n}x" for n in count())
    texts = [sprinkled(chooser, words) for _ in range(40)]
    records = read_all("\n".join(texts))
    for text, record in zip(texts, records, strict=True):
        written = write_pgn(record)
        assert sorted(re.findall(r"word\d+x", written)) == sorted(re.findall(r"word\d+x", text))
        assert contents(read_one(written)) == contents(record)


def test_dhtmlxq_keeps_a_repeated_field_and_a_comment_on_no_move():
    more = "[DhtmlXQ_comment1]two[/DhtmlXQ_comment1][/DhtmlXQ]"
    text = dhtmlxq(Game(), movelist="7747", comment1="one", comment9="late")
    assert read_one(text.replace("[/DhtmlXQ]", more)).comments == {0: "late", 1: "one\ntwo"}


def test_ccbridge_keeps_the_rest_of_its_header():
    binary = bytearray(cbr(planted("h2e2")))
    binary[1524:1528] = "丙\0".encode("utf-16-le")
    xml = cbf(planted("h2e2")).replace(b"</Head>", "<Referee>丙</Referee></Head>".encode())
    assert read_one(bytes(binary)).tags["Judge"] == read_one(xml).tags["Judge"] == "丙"
