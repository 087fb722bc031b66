import random

import pytest

from game.records import Notation, Record, write_pgn
from game.rules import START_FEN, Game
from tests.diagrams import moves, random_game
from tests.records.reading import read_all, read_one

AWKWARD = [
    *"\"\\{}[]();%\n\r\t \0\x1a\x85\u2028\ufeff＂｛｝［］“”'炮é😀*",
    *["&#10;", "&", "#", "1-0", "\n1. h2e2", '\n[Red "x"]', '"]', "/*", "*/", "START{", "}END"],
    *["[DhtmlXQ_movelist]7747", START_FEN, "初始局面:", "White", "result", "fen"],
]


def test_the_written_form():
    record = Record(
        {"Red": 'A "B"', "Result": "1-0"}, Game(moves=moves("h2e2 h9g7 h0g2")), {0: "a", 2: "b}"}
    )
    assert write_pgn(record) == (
        '[Red "A \\"B\\""]\n[Result "1-0"]\n[Format "ICCS"]\n\n'
        "{a}\n1. H2-E2 H9-G7 {b&#125;}\n2. H0-G2\n1-0\n"
    )


@pytest.mark.parametrize("notation", Notation)
def test_any_tags_and_comments_read_back(notation):
    chooser = random.Random(notation)

    def awkward():
        return "".join(chooser.choices(AWKWARD, k=chooser.randint(1, 5)))

    game = random_game(1, 6)
    records = [
        Record(
            {name: awkward() for name in ("Red", "Result", "Own", awkward())},
            game.copy(plies := chooser.randrange(7)),
            {chooser.randint(0, plies): awkward() for _ in range(3)},
        )
        for _ in range(400)
    ]
    found = read_all("\n".join(write_pgn(record, notation) for record in records))
    assert [(r.tags, r.game.moves, r.comments) for r in found] == [
        (r.tags, r.game.moves, r.comments) for r in records
    ]


@pytest.mark.parametrize("notation", Notation)
@pytest.mark.parametrize("seed", range(8))
def test_random_games_from_any_start_read_back(notation, seed):
    whole = random_game(seed, 200)
    game = Game(whole.copy(seed).fen(), whole.moves[seed:])
    found = read_one(write_pgn(Record(game=game), notation, traditional=seed > 3)).game
    assert (found.start_fen, found.moves) == (game.start_fen, game.moves)


@pytest.mark.parametrize("stale", ["3k5/9/9/9/9/9/9/9/9/4K3R w", "nonsense"])
def test_the_game_overrules_a_stale_fen_tag(stale):
    assert read_one(write_pgn(Record({"FEN": stale}))).game.start_fen == START_FEN


def test_a_name_that_is_not_unicode_can_still_be_saved():
    assert read_one(write_pgn(Record({"Red": "a\udcff"}))).tags == {"Red": "a\ufffd"}
