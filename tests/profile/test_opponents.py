"""An opponent is stored by its id, and older files that numbered it still open."""

import pytest

from game.bot import characters
from game.profile.games.saved_game import SavedGame
from game.profile.games.setup import MatchSetup
from game.profile.opponents import OWN_ENGINE, RIVAL, SECOND_PLAYER, ladder, opponent_at
from game.profile.progress import PROGRESS_FORMAT
from game.profile.settings import SETTINGS_FORMAT, Settings
from game.profile.store import Store
from game.rules import Side
from tests.match.helpers import play, seated
from tools.scripted_player import ScriptedPlayer

NUMBERED = [SECOND_PLAYER, *map(opponent_at, range(1, 9)), OWN_ENGINE, RIVAL]
NINTH = """
[[character]]
id = "emperor"
level = 9
elo = 3400
name = "Emperor"
blurb = "Above them all"
emblem = "K"
"""


@pytest.fixture
def ninth(tmp_path, monkeypatch):
    (file := tmp_path / "characters.toml").write_text(
        characters.FILE.read_text("utf-8") + NINTH, "utf-8"
    )
    monkeypatch.setattr(characters, "FILE", file)
    for cached in (characters.characters, ladder):
        cached.cache_clear()
    yield opponent_at(9)
    for cached in (characters.characters, ladder):
        cached.cache_clear()


def read(form, version, **fields):
    return form.read({"version": version, **fields})


def test_no_two_opponents_share_an_id():
    everyone = [*ladder(), RIVAL, SECOND_PLAYER, OWN_ENGINE]
    assert len({opponent.id for opponent in everyone}) == len(everyone)


def test_a_ninth_character_is_stored_as_itself(ninth, tmp_path):
    store = Store(tmp_path / "data")
    store.settings.become(Settings(opponent=ninth))
    play(seated(MatchSetup(ninth), ScriptedPlayer(), store), "h2e2").resign(Side.BLACK)
    store.close()
    store = Store(tmp_path / "data")
    progress, game = store.progress.value, store.games.summary(store.games.listing()[0])
    assert store.settings.value.opponent == game.setup.opponent == ninth != OWN_ENGINE
    assert (progress.rating_history.games[0].opponent, progress.against(ninth).wins) == (ninth, 1)
    assert opponent_at(8).next_level() == ninth
    assert read(SETTINGS_FORMAT, 6, opponent=9).opponent == OWN_ENGINE


@pytest.mark.parametrize(("number", "opponent"), list(enumerate(NUMBERED)))
def test_a_game_from_version_4_has_the_same_opponent(number, opponent):
    record = SavedGame.new(MatchSetup(opponent_at(1))).to_record()
    record.tags |= {"SaveVersion": "4", "Opponent": str(number)}
    again = SavedGame.from_record(record)
    assert again.setup.opponent == opponent and record.tags["Opponent"] == str(number)
    assert again.to_record().tags["Opponent"] == opponent.id


@pytest.mark.parametrize(("number", "opponent"), list(enumerate(NUMBERED))[1:])
def test_settings_from_version_6_have_the_same_opponent(number, opponent):
    assert read(SETTINGS_FORMAT, 6, opponent=number).opponent == opponent


def test_progress_from_version_6_has_the_same_records_and_loses_only_a_damaged_game():
    game = {"day": "2026-01-01", "elo": 900, "result": "win", "before": None, "after": 1000}
    games = [*({**game, "opponent": number} for number in (2, 77, True, 10)), "damaged"]
    ladder = {str(level): {"wins": level} for level in range(1, 9)}
    old = {"ladder": ladder, "against_rival": {"wins": 20}, "career": {"games": games}}
    progress = read(PROGRESS_FORMAT, 6, **old)
    wins = [progress.against(opponent).wins for opponent in NUMBERED]
    assert wins == [*range(9), 0, 20]
    assert [game.opponent for game in progress.rating_history.games] == [opponent_at(2), RIVAL]


@pytest.mark.parametrize("stored", [3, "nobody", "second-player"])
def test_the_settings_opponent_is_an_id_of_someone_to_play_alone(stored):
    with pytest.raises(ValueError):
        read(SETTINGS_FORMAT, 7, opponent=stored)
