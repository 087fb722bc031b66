"""A drill's misses, from one visit to the next."""

import json

import pytest

from game.modes.guess.guess_run import GuessPlan
from game.modes.guess.miss_memory import miss_key, places_of
from game.modes.guess.record import DRILL_RECORD
from game.records import Record
from game.records.tree_editor import TreeEditor
from game.rules import JIEQI, Game, Rules, Side
from tests.diagrams import moves, random_jieqi
from tests.modes.guess.test_guess_screen import after, guess
from tests.scenes.helpers import position, see

REPERTOIRE = "1. h2e2 h9g7 (1... h7e7 2. b0c2) 2. h0g2 i9h9 3. c3c4 g6g5 4. i0h0 *"
TO_THE_MISS = "h2e2 h9g7 h0g2 i9h9 c3c4 g6g5"
WAITING = "Misses from earlier drills: 1"


def miss_the_fourth_move(pilot, text=REPERTOIRE):
    guess(pilot, text)
    for move in ("h2e2", "h0g2", "c3c4"):
        pilot.move(move)
        pilot.until(lambda: pilot.scene.quiz.asks)
    pilot.press("Answer")


def stored(pilot):
    return pilot.app.store.progress.section(DRILL_RECORD).value.misses


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (REPERTOIRE, TO_THE_MISS),
        ("1. c3c4 g6g5 (1... c6c5) 2. h2e2 h9g7 3. h0g2 i9h9 4. i0h0 *", TO_THE_MISS),
        (
            "1. b2e2 h7e7 (1... b9c7 2. b0c2 a9b9 3. g3g4 c6c5 4. a0b0) *",
            "b2e2 b9c7 b0c2 a9b9 g3g4 c6c5",
        ),
    ],
    ids=["the same", "transposed", "mirrored"],
)
def test_after_a_restart_the_drill_begins_with_its_misses(launch, text, line):
    miss_the_fourth_move(launch())
    guess(pilot := launch(), text)
    assert WAITING in pilot.words() and position(pilot) == after(line)
    pilot.press("All lines")
    assert position(pilot) == after("") and "Finish" in pilot.words()


def test_a_miss_is_forgotten_once_later_visits_have_answered_it_as_it_fell_due(pilot, calendar):
    miss_the_fourth_move(pilot)
    for days, is_due in ((0, 1), (0, 0), (1, 1), (2, 0), (1, 1), (7, 1), (20, 0), (1, 1)):
        assert stored(pilot)
        calendar.turn(days)
        pilot.key("escape")
        guess(pilot, REPERTOIRE)
        assert (WAITING in pilot.words()) == is_due
        if is_due:
            pilot.move("i0h0")
            see(pilot, "Found unaided: 1 of 1")
            assert ("Misses that will come back: 1" in pilot.words()) == bool(stored(pilot))
    assert not stored(pilot)


def test_a_right_answer_in_the_same_visit_does_not_count(pilot):
    miss_the_fourth_move(pilot)
    pilot.press("Finish")
    pilot.press("Retry the misses")
    pilot.move("i0h0")
    see(pilot, "Misses that will come back: 1")
    pilot.press("Done")
    guess(pilot, REPERTOIRE)
    assert WAITING in pilot.words()


def test_a_plain_game_neither_stores_misses_nor_brings_them_back(pilot):
    plain = f"{TO_THE_MISS} i0h0 *"
    miss_the_fourth_move(pilot, plain)
    assert not stored(pilot)
    miss_the_fourth_move(pilot)
    guess(pilot, plain)
    assert stored(pilot) and position(pilot) == after("")


def test_the_first_version_is_read_and_a_damaged_miss_costs_only_itself(launch, tmp_path):
    miss = {"revisit": {"day": "2026-03-01", "successes": 2}, "is_fresh": False}
    key = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1|standard"
    misses = {"no FEN|standard": miss, "a|no rules": miss, "b": 3, key: miss}
    (tmp_path / "data").mkdir()
    progress = {"version": 9, "sections": {"guess": {"version": 1, "misses": misses}}}
    (tmp_path / "data" / "progress.json").write_text(json.dumps(progress))
    guess(pilot := launch(), REPERTOIRE)
    assert WAITING in pilot.words()


def test_a_miss_is_found_under_its_own_rules_alone():
    changed = Game(moves=moves("h2e2 h9g7 h0g2"), rules=Rules.from_text("red elephant @b1"))
    games = [changed, Game(moves=changed.moves), random_jieqi(1, 3)[0]]
    keys = [miss_key(game.positions[2]) for game in games]
    assert games[2].rules == JIEQI
    for game, key in zip(games, keys, strict=True):
        editor = TreeEditor(Record(game=game))
        editor.play(*moves("e0e1"))
        assert list(places_of(keys, GuessPlan(editor.to_record(), Side.RED))) == [key]
