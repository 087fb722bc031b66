import pytest

from game.profile.games.saved_game import SavedGame, for_sharing
from game.profile.games.setup import MatchSetup
from game.profile.opponents import opponent_at
from game.profile.players.names import LONGEST_NAME, free_name, is_taken, tidy_name
from game.profile.players.roster import Roster, open_last_player
from game.profile.settings import Emblem
from game.profile.store import Store
from game.records import list_games, write_pgn
from game.rules import Move
from game.system.files.slots import Slot


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Lan \t Anh\n", "Lan Anh"),
        ("Nguye\u0302\u0303n", "Nguyễn"),
        ("小\u3000兰", "小 兰"),
        ("\u202eLan\u200f\0", "Lan"),
        ("علی\u200cرضا", "علی\u200cرضا"),
        ("a" * 500, "a" * LONGEST_NAME),
        *((blank, "") for blank in ("", "   ", "\u200b\u200d", "\u3164", "\u0301", "\ud800")),
    ],
)
def test_a_name_keeps_what_shows(typed, kept):
    assert tidy_name(typed) == kept


def test_names_that_read_alike_are_one_name():
    assert all(is_taken(name, ["Lan"]) for name in ("LAN", "Ｌａｎ", "L\u200dan"))
    assert not is_taken("Lân", ["Lan"])
    assert free_name("Lan", ["lan", "Lan 2"]) == "Lan 3"
    longest = "a" * LONGEST_NAME
    assert len(free_name(longest, [longest])) <= LONGEST_NAME


@pytest.mark.parametrize(
    "name",
    [
        *("../..", "C:\\x\\", "CON", 'Lan "the {name}" ]', "🐴", "מרים", "许银川", "?", "1. h2e2"),
        *("[DhtmlXQ]", "<html><b>", "START{", "&#65;", "%s; /*"),
    ],
)
def test_any_name_comes_back_from_the_list_and_from_a_game(tmp_path, name):
    first = Store(tmp_path)
    store = first.hand_over(Roster(first).add(name, Emblem.STAR))
    saved = SavedGame.new(MatchSetup(opponent_at(1)))
    saved.game.play(Move.from_iccs("h2e2"))
    store.save_game(saved, Slot())
    assert store.close()
    store = open_last_player(tmp_path)
    assert (Roster(store).present.name, store.folder.path.parent) == (name, tmp_path / "players")
    record = store.games.record(store.game_to_continue())
    shared = list_games(write_pgn(for_sharing(record, "")).encode())[0].read()
    assert (shared.tags["Red"], shared.game.moves) == (name, saved.game.moves)
    assert store.close() and not store.notices
