import json
import shutil
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

import pytest

from game.coach.exercises.problem import PuzzleResult
from game.modes.campaign.record import CAMPAIGN_RECORD
from game.modes.daily.record import DAILY_RECORD
from game.modes.endgames.record import ENDGAMES_RECORD, DrillCount
from game.modes.lessons.record import LESSONS_RECORD, LessonProgress
from game.modes.puzzles.record import PUZZLES_RECORD, Attempt, PuzzlesRecord
from game.profile.computer import COMPUTER_FORMAT, ComputerSettings, WindowState
from game.profile.games.saved_game import SavedGame
from game.profile.games.setup import MatchSetup, TimeControl
from game.profile.opponents import OWN_ENGINE, RIVAL, SECOND_PLAYER, Opponent, opponent_at
from game.profile.progress import PROGRESS_FORMAT, Blunder, Progress, Revisit
from game.profile.settings import (
    SETTINGS_FORMAT,
    Aids,
    BoardStyle,
    Finish,
    PieceSet,
    Settings,
)
from game.profile.store import Store
from game.rules import START_FEN, Side
from game.system.files.versions import JsonFormat, NewerFormatError
from tests.diagrams import moves
from tests.profile.disks import change, puzzles_in

MISSED = Attempt(PuzzleResult.MISSED, date(2026, 12, 24))


@dataclass
class Sample:
    count: int | None = None
    days: list[date | None] = field(default_factory=list)
    rival: Opponent | None = None


SAMPLE = JsonFormat("sample", Sample, version=1)


def read(form, version, **fields):
    return form.read({"version": version, **fields})


def records_in(store):
    forms = (CAMPAIGN_RECORD, DAILY_RECORD, ENDGAMES_RECORD, LESSONS_RECORD, PUZZLES_RECORD)
    return [store.progress.section(form).value for form in forms]


def store_with(folder, version, **progress):
    (folder / "progress.json").write_text(json.dumps({"version": version, **progress}))
    return Store(folder)


@pytest.mark.parametrize("version", [1, 2, 3, 4, 5, 6, 7, 8])
@pytest.mark.parametrize("written_again", [False, True])
def test_a_folder_from_each_version_opens_whole(tmp_path, version, written_again):
    store = Store(shutil.copytree(Path(__file__).parent / f"version_{version}", tmp_path / "data"))
    if written_again:
        change(store.settings, welcomed=not store.settings.value.welcomed)
        puzzles_in(store).update(lambda record: record.add_attempt("another", MISSED, 912))
        store.close()
        store = Store(tmp_path / "data")
    settings, progress = store.settings.value, store.progress.value
    campaign, daily, endgames, lessons, puzzles = records_in(store)
    assert (settings.piece_set, settings.aids) == (PieceSet.PICTURES, Aids.NEVER)
    assert (settings.opponent, settings.side) == (opponent_at(4), Side.BLACK)
    assert (settings.language, settings.theme, settings.volume) == ("vi", BoardStyle.JADE, 50)
    assert (progress.against(opponent_at(3)).wins, progress.against(opponent_at(3)).stars) == (1, 2)
    assert [name for name, lesson in lessons.lessons.items() if lesson.stars] == ["horse"]
    assert (puzzles.rating, puzzles.best_rush) == (912, 7)
    assert puzzles.attempts["0a1b2c3d"] == ([MISSED] if version >= 3 else [])
    saved, _ = store.games.resume(store.game_to_continue())
    assert saved.setup == MatchSetup(opponent_at(4), Side.BLACK, time_control=TimeControl(300, 3))
    assert (saved.game.moves, saved.assisted) == (moves("c3c4 g6g5 b0c2"), True)
    assert saved.seconds_left == {Side.RED: 301.5, Side.BLACK: 288.25}
    if version > 1:
        assert (settings.player_name, settings.notation) == (
            "Lý",
            "words" if version >= 4 else "vietnamese",
        )
    if version >= 4:
        assert lessons.lessons == {"horse": LessonProgress(2), "cannon": LessonProgress(0, 1, 3)}
        assert progress.blunders == {START_FEN: Blunder("h2h9", "h2e2")}
        assert progress.revisits == {
            START_FEN: Revisit(date(2026, 12, 23)),
            "0a1b2c3d": Revisit(date(2026, 12, 25), 1),
        } | ({"ending horse-advisor": Revisit(date(2026, 12, 26), 2)} if version >= 7 else {})
        assert ([day.day for day in daily.solved_days], daily.best_streak) == ([24, 25], 5)
    else:
        assert lessons.lessons == {"horse": LessonProgress(stars=1)}
        assert progress.revisits == ({"0a1b2c3d": Revisit(MISSED.day)} if version == 3 else {})
    games = [SavedGame.from_record(store.games.record(path)) for path in store.games.listing()]
    lengths = sorted(len(each.game.moves) for each in games)
    assert lengths == {5: [2, 3, 7, 7], 6: [2, 3, 4, 7, 7]}.get(min(version, 6), [3, 7])
    if version >= 5:
        assert (settings.finish, settings.music_volume) == (Finish.JADE, 25)
        assert (settings.opponents_talk, settings.show_moves) == (False, True)
        assert campaign.stars == {"red-banners": [0, 2]}
        assert (progress.rating, progress.rating_history.games[0].elo) == (2063, 1234)
        assert (progress.against(RIVAL).wins, progress.mates["double cannons"].move) == (1, "b4e4")
        assert {(each.setup.opponent.elo, each.mate) for each in games} > {(1234, "double cannons")}
        (battle,) = (each for each in games if each.setup.stage == "red-banners")
        assert (battle.unaided_plies, battle.said) == (2, ["1a2b3c4d"])
    else:
        assert progress.rating > opponent_at(3).elo, "from the win on the ladder"
    if version >= 6:
        computer = store.computer.settings.value
        assert computer.options_of("/opt/引擎/fish") == {"Threads": "4", "Skill Level": "-3"}
        assert (settings.analysis_lines, settings.custom_clock) == (3, [420, 5, 60])
        assert settings.recent_files == ["/games/讲座.xqf"]
        (limited,) = (each for each in games if each.seconds_on_move)
        assert (limited.setup.time_control, limited.seconds_on_move) == (
            TimeControl(600, 5, 30),
            12.25,
        )
    assert endgames.drills == ({"horse-advisor": DrillCount(3, 2)} if version >= 7 else {})
    store.close()
    assert not store.notices


def test_settings_of_version_8_open_whole_with_the_window(tmp_path):
    shutil.copy(Path(__file__).parent / "settings_8.json", tmp_path / "settings.json")
    earlier = json.loads((Path(__file__).parent / "version_8" / "settings.json").read_text())
    before, store = SETTINGS_FORMAT.read(earlier), Store(tmp_path)
    assert store.settings.value == before
    assert store.computer.settings.value.window == WindowState(1500, 900, True, True)
    assert store.close() and not store.notices


@pytest.mark.parametrize(
    "window", [None, "wide", [800, 600], {"width": -1}, {"height": 1e99}, {"maximised": "yes"}]
)
def test_a_nonsense_window_costs_no_other_setting(window):
    assert read(COMPUTER_FORMAT, 1, window=window, engine_path="a") == ComputerSettings("a")


def test_a_damaged_endgame_or_stage_costs_no_other(tmp_path):
    endings = {"a": {"finished": -1}, "b": {"finished": 2, "clean": 1}}
    stages = {"a": 3, "b": {"stars": ["x"]}, "c": {"stars": [1]}, "d": {}}
    campaign, _, endgames, *_ = records_in(store_with(tmp_path, 6, endings=endings, stages=stages))
    assert endgames.drills == {"b": DrillCount(2, 1)} and campaign.stars == {"c": [1], "d": []}


def test_what_version_6_carried_along_from_the_first_versions_is_upgraded_too(tmp_path):
    (game := tmp_path / "unfinished" / "20260101-120000-0.pgn").parent.mkdir()
    game.touch()
    tries = [{"result": "given up", "day": "2026-12-24"}, {"result": "solved", "day": "2026-12-25"}]
    store = store_with(
        tmp_path,
        6,
        current_game=game.name,
        lessons_done=["horse", "cannon"],
        lessons={"cannon": {"stars": 0, "step": 1, "slips": 2}},
        puzzle_attempts={"old": tries, "new": tries},
        revisits={"new": {"day": "2026-12-25", "successes": 1}},
    )
    change(puzzles_in(store), best_rush=1)
    store.close()
    store = Store(tmp_path)
    lessons = store.progress.section(LESSONS_RECORD).value.lessons
    assert lessons == {"horse": LessonProgress(1), "cannon": LessonProgress(1, 1, 2)}
    revisits = {"old": Revisit(MISSED.day), "new": Revisit(date(2026, 12, 25), 1)}
    assert (store.progress.value.revisits, store.game_to_continue()) == (revisits, game)


def test_the_game_that_version_1_named_gives_way_to_a_later_one(tmp_path):
    (tmp_path / "continue.json").write_text('{"version": 2, "game": "later.pgn"}')
    assert store_with(tmp_path, 1, current_game="first.pgn").close()
    assert "later.pgn" in (tmp_path / "continue.json").read_text()


@pytest.mark.parametrize("version", [1, 2])
def test_what_older_versions_wrote_for_nothing_yet(tmp_path, version):
    assert read(SETTINGS_FORMAT, version, language="", notation="", theme="other") == Settings()
    store = store_with(tmp_path, version, puzzle_rating=0, puzzles_seen=[])
    assert (store.progress.value, puzzles_in(store).value) == (Progress(), PuzzlesRecord())


def test_each_format_is_held_to_its_own_version(tmp_path):
    (tmp_path / "continue.json").write_text('{"version": 3}')
    (tmp_path / "settings.json").write_text('{"version": 3, "opponent": 9}')
    store = Store(tmp_path)
    assert store.settings.value.opponent == OWN_ENGINE
    assert ["continue.json is from a newer" in str(n) for n in store.notices] == [True]


def test_upgrades_run_in_order_from_the_files_own_version():
    def append(digit):
        return lambda fields: fields.update(count=10 * fields["count"] + digit)

    form = JsonFormat("sample", Sample, 4, {2: append(2), 4: append(4)})
    assert [read(form, version, count=1).count for version in (1, 2, 3, 4)] == [124, 14, 14, 1]
    with pytest.raises(NewerFormatError):
        read(form, 5)


@pytest.mark.parametrize(
    "value",
    [
        Sample(),
        Sample(0, [date(2026, 2, 28), None], SECOND_PLAYER),
        Sample(7, [], opponent_at(8)),
    ],
)
def test_dates_opponents_and_missing_values_come_back(value):
    assert SAMPLE.read(json.loads(json.dumps(SAMPLE.write(value)))) == value


@pytest.mark.parametrize(
    ("form", "version", "fields"),
    [
        (SAMPLE, 1, {"count": "7"}),
        (SAMPLE, 1, {"days": ["2026-02-30"]}),
        (SAMPLE, 1, {"days": [20260228]}),
        (SAMPLE, 1, {"rival": True}),
        (SETTINGS_FORMAT, 3, {"opponent": None}),
        (SETTINGS_FORMAT, 3, {"opponent": 0}),
        (SETTINGS_FORMAT, 6, {"analysis_lines": 0}),
        (PROGRESS_FORMAT, 2, {"puzzles_seen": [["a"]]}),
        (PROGRESS_FORMAT, 2, {"puzzles_seen": 3}),
        (PROGRESS_FORMAT, 3, {"puzzle_attempts": {"a": ["solved"]}}),
        (PUZZLES_RECORD, 1, {"attempts": {"a": [{"result": "solved"}]}}),
    ],
)
def test_a_value_of_the_wrong_kind_is_damage(form, version, fields):
    with pytest.raises(ValueError) as raised:
        read(form, version, **fields)
    assert not isinstance(raised.value, NewerFormatError)


def test_a_puzzle_keeps_its_latest_ten_attempts():
    record = PuzzlesRecord()
    for day in range(1, 13):
        record.add_attempt("a", Attempt(PuzzleResult.SOLVED, date(2026, 1, day)), 800)
    assert [attempt.day.day for attempt in record.attempts["a"]] == list(range(3, 13))
