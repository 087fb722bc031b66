import shutil
from datetime import date
from pathlib import Path

import pytest

from game.bot.strength import HIGHEST_ELO, LOWEST_ELO
from game.match.match import Match
from game.match.presets import HANDICAPS
from game.match.saver import MatchSaver
from game.profile.games.saved_game import SavedGame, for_sharing
from game.profile.games.scoring import CountedGame, Unrated, why_unrated
from game.profile.games.setup import MatchSetup
from game.profile.opponents import OWN_ENGINE, RIVAL, SECOND_PLAYER, opponent_at, rival_at
from game.profile.progress import PROGRESS_FORMAT, Progress
from game.profile.rating_history import GAMES_KEPT, GameResult, RatingHistory
from game.profile.store import Store
from game.rules import Game, Outcome, Reason, Side
from game.system.files.slots import Slot
from tests.diagrams import moves, random_game
from tools.scripted_player import ScriptedPlayer

DAY = date(2026, 3, 1)
WIN, DRAW, LOSS = GameResult
WARDEN = MatchSetup(opponent_at(3))
WITH_RIVAL = MatchSetup(rival_at(1234))
RED_MATES = "b2e2 h7e7 e2e6 e7e3 h2h4 a9a8 h4e4"  # by double cannons


def ended(setup=WARDEN, plies=6, winner=Side.RED, helped_at=None):
    saved = SavedGame.new(setup)
    saved.game = random_game(1, plies) if setup.is_standard else saved.game
    assert len(saved.game.moves) == plies or not setup.is_standard
    if helped_at is not None:
        saved.assisted, saved.unaided_plies = True, helped_at
    saved.outcome = Outcome(winner, Reason.RESIGNATION if winner else Reason.AGREEMENT)
    return saved


def against_the_rival(results, progress=None):
    progress = progress or Progress()
    for result in results:
        progress.rating_history.add(DAY, progress.rival, result)
    return progress


def settled():
    return against_the_rival([WIN, WIN] + [WIN, LOSS] * 15)


@pytest.mark.parametrize(
    ("saved", "why"),
    [
        (ended(), None),
        (ended(WITH_RIVAL, winner=None), None),
        (ended(MatchSetup(opponent_at(1), stage="a chapter's last")), None),
        (ended(MatchSetup(SECOND_PLAYER)), Unrated.OPPONENT),
        (ended(MatchSetup(OWN_ENGINE)), Unrated.OPPONENT),
        (ended(MatchSetup(opponent_at(3), fen=HANDICAPS[1].fen)), Unrated.POSITION),
        (ended(MatchSetup(RIVAL, given_moves=tuple(moves("h2e2")))), Unrated.POSITION),
        (ended(plies=2, winner=Side.BLACK), Unrated.TOO_SHORT),
        (ended(plies=3, winner=Side.BLACK), None),
        (ended(MatchSetup(opponent_at(3), Side.BLACK), plies=3), Unrated.TOO_SHORT),
        (ended(plies=50, helped_at=48), Unrated.HELPED),
        (ended(plies=50, winner=None, helped_at=48), Unrated.HELPED),
        (ended(plies=50, winner=Side.BLACK, helped_at=29), Unrated.HELPED),
        (ended(plies=12, winner=Side.BLACK, helped_at=10), Unrated.HELPED),
        (ended(plies=50, winner=Side.BLACK, helped_at=30), None),  # too late to dodge the loss
    ],
)
def test_which_games_are_rated(saved, why):
    (progress := Progress()).count_game("name", CountedGame.of(saved), DAY)
    assert (why_unrated(saved), progress.rating is None) == (why, bool(why))


def test_only_the_first_help_is_noted_and_it_is_resumed():
    saved = SavedGame.new(WARDEN)
    for move in moves("h2e2 h9g7"):
        saved.game.play(move)
        saved.note_help()
    assert SavedGame.from_record(saved.to_record()).unaided_plies == 1


def test_a_run_of_wins_crosses_the_dial_in_ten_games_and_the_rival_stays_on_it():
    assert against_the_rival([WIN] * 6).rating > opponent_at(7).elo
    assert against_the_rival([WIN] * 15).rival.elo == HIGHEST_ELO
    assert against_the_rival([LOSS] * 15).rival.elo == LOWEST_ELO


def test_the_rating_settles():
    history = settled().rating_history
    first, last = (abs(game.after - game.before) for game in (history.games[1], history.games[-1]))
    assert history.is_settled and last < 30 < 200 < first
    assert not against_the_rival([WIN, WIN]).rating_history.is_settled


@pytest.mark.parametrize(("level", "result"), [(1, LOSS), (8, WIN)])
def test_one_freak_result_moves_it_little(level, result):
    before = (history := settled().rating_history).rating
    history.add(DAY, opponent_at(level), result)
    assert abs(history.rating - before) < 40


def test_a_player_who_has_leapt_ahead_is_found_again():
    before = (progress := settled()).rating
    assert against_the_rival([WIN] * 15, progress).rating > before + 600


@pytest.mark.parametrize(("level", "result", "sign"), [(1, WIN, 1), (8, LOSS, -1)])
def test_a_win_never_costs_and_a_loss_never_pays(level, result, sign):
    history = against_the_rival([WIN] * 7 if sign > 0 else [LOSS] * 3).rating_history
    for _ in range(30):
        history.add(DAY, opponent_at(level), result)
    assert all(sign * (game.after - game.before) >= 0 for game in history.games[-30:])


def test_only_the_latest_games_are_kept():
    progress = against_the_rival([LOSS])
    progress.rating_history.games *= GAMES_KEPT
    games = against_the_rival([WIN], progress).rating_history.games
    assert (len(games), games[-1].result) == (GAMES_KEPT, WIN)


def old_progress(**ladder):
    standings = {level.removeprefix("level_"): record for level, record in ladder.items()}
    return PROGRESS_FORMAT.read({"version": 4, "ladder": standings})


def test_an_old_record_gives_the_first_rating():
    beaten, unbeaten = {"wins": 30, "losses": 2, "unaided_wins_as": ["red"]}, {"losses": 9}
    progress = old_progress(level_4=beaten, level_6=unbeaten)
    assert opponent_at(4).elo < progress.rating < opponent_at(6).elo
    assert not progress.rating_history.games and not progress.rating_history.is_settled
    assert old_progress(level_8={"wins": 5}).rating is None  # every one had help


def test_a_game_with_help_is_not_taken_for_an_old_record_at_the_next_start(tmp_path):
    (store := Store(tmp_path)).save_game(ended(winner=Side.BLACK, helped_at=0), Slot())
    store.close()
    progress = Store(tmp_path).progress.value
    assert (progress.against(opponent_at(3)).losses, progress.rating) == (1, None)


@pytest.mark.parametrize("model", [[], [1, 2], [0] * 81, ["x"] * 81])
def test_a_damaged_model_is_made_again_around_the_rating(model):
    fields = PROGRESS_FORMAT.write(before := settled())
    fields["rating_history"]["model"] = model
    progress = against_the_rival([DRAW], PROGRESS_FORMAT.read(fields))
    assert abs(progress.rating - before.rating) < 100


def test_the_rival_keeps_its_strength_in_a_saved_game_and_is_on_no_ladder(tmp_path):
    record = ended(WITH_RIVAL).to_record()
    assert SavedGame.from_record(record).setup == WITH_RIVAL
    assert SavedGame.from_record(record).setup.opponent.elo == 1234
    assert "RivalElo" not in for_sharing(record, "").tags
    (progress := Progress()).count_game("name", CountedGame.of(SavedGame.from_record(record)), DAY)
    assert (list(progress.win_loss), progress.against(RIVAL).wins) == (["rival"], 1)
    assert progress.rating_history.games[0].elo == 1234
    assert WITH_RIVAL.opponent.matched_to(progress.strength).elo == progress.rating != 1234


def test_two_windows_rate_one_game_after_the_other(tmp_path):
    windows = Store(tmp_path), Store(tmp_path)
    for store in windows:
        store.save_game(ended(), Slot())
    assert all(store.close() for store in windows)
    first, second = Store(tmp_path).progress.value.rating_history.games
    assert first.after == second.before < second.after


def play_out(store, setup, text=RED_MATES):
    players = {side: ScriptedPlayer(moves(text)[first::2]) for first, side in enumerate(Side)}
    match = Match(SavedGame.new(setup), players, MatchSaver(store, setup).save)
    for _ in moves(text):
        match.update(1)
    assert match.outcome and store.flush()


@pytest.mark.parametrize("was_counted", [False, True])
def test_an_ending_cut_short_is_rated_and_collected_once(tmp_path, was_counted):
    play_out(store := Store(tmp_path), WITH_RIVAL)
    store.close()
    shutil.move(next((tmp_path / "games").iterdir()), tmp_path / "ending")
    if not was_counted:
        Path(tmp_path / "progress.json").unlink()
    Store(tmp_path).close()
    progress = Store(tmp_path).progress.value
    assert progress.rating_history == store.progress.value.rating_history != RatingHistory()
    assert (progress.against(RIVAL).wins, progress.mates["double cannons"].count) == (1, 1)


def test_the_collection_has_the_players_own_mates_against_the_bot(tmp_path):
    store = Store(tmp_path)
    play_out(store, MatchSetup(opponent_at(3), Side.BLACK))
    play_out(store, MatchSetup(SECOND_PLAYER))
    assert not store.progress.value.mates
    play_out(store, WARDEN)
    play_out(store, WITH_RIVAL, mirrored := "h2e2 b7e7 e2e6 e7e3 b2b4 i9i8 b4e4")
    mate = store.progress.value.mates["double cannons"]
    assert (mate.count, mate.move) == (2, "b4e4")
    assert mate.fen == Game(moves=moves(mirrored)[:-1]).fen()
