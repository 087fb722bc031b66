import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from game.profile.games.saved_game import SavedGame
from game.profile.games.setup import MatchSetup
from game.profile.opponents import opponent_at
from game.profile.reviews import KeptLine, KeptReview
from game.profile.revisits import BLUNDERS_A_GAME, remember_blunders
from game.profile.store import Store
from game.rules import Game, Side
from game.rules.ruleset import STANDARD
from game.system.files.slots import Slot
from tests.diagrams import moves, random_game
from tests.profile.disks import full_disk, stalled_disk

GAME = Game(moves=moves("h2e2 h9g7"))
LINES = [KeptLine(25, tuple(moves("h2e2 b9c7"))), KeptLine(-30, tuple(moves("h9g7"))), None]
REVIEW = KeptReview("Engine 1", 1, 9, LINES, [1])


@pytest.fixture
def store(tmp_path):
    yield (store := Store(tmp_path))
    store.close()


@pytest.fixture
def file(store):
    store.reviews.keep(GAME, REVIEW)
    store.flush()
    (file,) = store.reviews.path.iterdir()
    return file


def test_version_1_opens(store):
    shutil.copytree(Path(__file__).parent / "reviews_version_1", store.reviews.path)
    assert store.reviews.read(GAME) == REVIEW


def test_a_review_belongs_to_exactly_its_moves_start_and_rules(store, file):
    assert store.reviews.read(Game(moves=GAME.moves)) == REVIEW
    others = [
        GAME.copy(1),
        Game(moves=moves("h2e2 b9c7")),
        Game(GAME.start_fen.replace("rnb", "1nb", 1), GAME.moves),
        Game(moves=GAME.moves, rules=STANDARD.changed("red horse +unblockable")),
    ]
    assert not any(map(store.reviews.read, others)) and not store.notices


@pytest.mark.parametrize(
    ("harm", "word"),
    [
        ({"version": 3}, "newer version"),
        ({"lines": ["25 h2e2"]}, "damaged"),
        ({"lines": ["25 h2e3", None, None]}, "damaged"),
        ({"lines": ["", None, None]}, "damaged"),
        ({"lines": ["25 z9", None, None]}, "damaged"),
        ({"lines": ["9" * 400, None, None]}, "damaged"),
        ({"finds": [2]}, "damaged"),
        ({"effort": 0}, "damaged"),
    ],
)
def test_a_damaged_or_newer_review_is_set_aside(store, file, harm, word):
    file.write_text(text := json.dumps(json.loads(file.read_text()) | harm))
    assert store.reviews.read(GAME) is None and word in str(store.notices.pop())
    assert [each.read_text() for each in store.folder.set_aside.iterdir()] == [text]


def test_a_review_that_cannot_be_written_is_read_from_memory_and_written_later(store, tmp_path):
    with full_disk():
        store.reviews.keep(GAME, REVIEW)
        assert not store.flush() and store.reviews.read(GAME) == REVIEW
    assert store.flush() and Store(tmp_path).reviews.read(GAME) == REVIEW


def test_of_two_windows_the_deeper_review_stays(store, tmp_path):
    other, deeper = Store(tmp_path), replace(REVIEW, effort=4)
    assert store.reviews.read(GAME) is None
    other.reviews.keep(GAME, deeper)
    other.close()
    store.reviews.keep(GAME, REVIEW)
    store.flush()
    assert store.reviews.read(GAME) == deeper


@pytest.mark.parametrize("is_written", [True, False])
def test_a_deleted_game_takes_its_review_along(store, is_written):
    def save():
        store.save_game(SavedGame(MatchSetup(opponent_at(1), Side.RED), GAME), slot)
        store.reviews.keep(GAME, REVIEW)

    slot = Slot()
    if is_written:
        save()
        store.flush()
    with stalled_disk():
        if not is_written:
            save()
        store.delete_game(slot.path)
    assert store.flush() and store.reviews.read(GAME) is None and not slot.path.exists()


def test_a_second_review_brings_back_no_more_blunders_than_one_game_may(store):
    game = random_game(1, 12)
    for plies in ([0, 2], [0, 2], [4, 6, 8], [10]):
        remember_blunders(store.progress, game, {ply: game.moves[ply] for ply in plies})
    kept = [blunder.played for blunder in store.progress.value.blunders.values()]
    assert kept == [game.moves[ply].iccs() for ply in (0, 2, 4)] and len(kept) == BLUNDERS_A_GAME
