from dataclasses import replace

import pygame
import pytest

from game import language
from game.modes.campaign.record import CAMPAIGN_RECORD, CampaignRecord
from game.modes.campaign.stages import stages
from game.modes.players.figures import Figure, compare_players
from game.modes.players.players_screen import PlayersScreen
from game.modes.stratagems.run.record import RunStore
from game.modes.stratagems.widgets.score_table import ScoreTable
from game.profile.games.setup import MatchSetup
from game.profile.opponents import OWN_ENGINE, opponent_at
from game.profile.players.roster import Roster
from game.profile.settings import Emblem, PieceSet
from game.scenes.menu.buttons import PlayerBadge
from game.scenes.menu.menu_screen import MenuScreen
from game.scenes.places import To, ToPlay, ToPlayers
from game.ui.widgets.buttons import Card
from game.ui.widgets.text_input.text_field import TextField
from tests.profile.disks import change, full_disk, puzzles_in, stalled_disk
from tools.scripted_player import ScriptedPlayer
from tools.stratagems.samples import sample_run


def open_players(pilot):
    pilot.go(To.MENU)
    pilot.click_afresh((pilot.find(PlayerBadge) or pilot.button("Players")).box.center)


def type_name(pilot, name):
    pilot.send(pygame.TEXTINPUT, text=name)
    pilot.key("return")


def add(pilot, name):
    open_players(pilot)
    pilot.press("New player")
    type_name(pilot, name)
    pilot.press("I know Xiangqi")


def switch(pilot, name):
    open_players(pilot)
    pilot.press(name)


def edit(pilot, name):
    open_players(pilot)
    pilot.press(f"Edit {name}")


def await_return(pilot):
    """A screen that is uncovered reads the disk at its next step."""
    pilot.frame()
    pilot.finish_disk_work()


def cards(pilot):
    return [str(card.label) for card in pilot.every(Card)]


def playing(pilot):
    return pilot.app.settings.player_name


@pytest.fixture
def pilot(launch):
    """Mai has played alone so far."""
    (pilot := launch()).set(welcomed=True, player_name="Mai")
    return pilot


@pytest.fixture
def exported(pilot, tmp_path):
    change(puzzles_in(pilot.app.store), best_rush=7)
    pilot.set(last_folder=str(tmp_path))
    edit(pilot, "Mai")
    pilot.press("Export")
    pilot.press("Save")
    pilot.app.toasts.waiting.clear()
    return tmp_path / "xiangqi-Mai.xqplayer"


def test_only_where_there_are_several_is_anybody_asked_who_is_playing(launch):
    pilot = launch()
    assert not pilot.find(PlayerBadge)
    pilot.set(welcomed=True)
    pilot.director.welcome()
    assert isinstance(pilot.scene, MenuScreen)
    add(pilot, "Lan")
    (pilot := launch()).director.welcome()
    pilot.finish_disk_work()
    assert cards(pilot) == ["Unnamed player", "Lan"]
    pilot.key("return")
    assert pilot.the(PlayerBadge).label == "Lan"
    switch(pilot, "Unnamed player")
    assert str(pilot.the(PlayerBadge).label) == "Unnamed player"


def test_two_clicks_change_the_games_the_progress_and_the_preferences(pilot):
    pilot.opponent = ScriptedPlayer([])
    pilot.set(piece_set=PieceSet.SIMPLIFIED, engine_path="fish")
    campaign = pilot.app.store.progress.section(CAMPAIGN_RECORD)
    campaign.become(CampaignRecord({stages()[0].id: [0, 1]}))
    pilot.go(ToPlay(MatchSetup(opponent_at(2))))
    pilot.move("h2e2")
    add(pilot, "Lan")
    assert "Continue" not in pilot.words() and pilot.scene.context.campaign.stars_won == 0
    assert (pilot.app.canvas.piece_set, pilot.app.computer.engine_path) == ("pictures", "fish")
    pilot.set(language="vi")
    pilot.click_afresh(pilot.the(PlayerBadge).box.center)
    pilot.press("Mai")
    assert len(pilot.stack.scenes) == 1 and language.current().code == "en"
    assert "Continue" in pilot.words() and pilot.scene.context.campaign.stars_won == 2
    assert pilot.app.canvas.piece_set is PieceSet.SIMPLIFIED


def test_a_new_player_is_welcomed_in_the_present_language(pilot):
    pilot.set(language="vi")
    open_players(pilot)
    pilot.press("New player")
    pilot.press("moon")
    type_name(pilot, "Lan")
    assert str(language.Phrase("Welcome to Xiangqi")) in pilot.words()
    assert (language.current().code, pilot.app.settings.emblem) == ("vi", Emblem.MOON)


def test_frames_go_on_while_a_switch_waits_for_the_disk(pilot):
    add(pilot, "Lan")
    open_players(pilot)
    pilot.waits_for_disk = False
    with stalled_disk():
        change(puzzles_in(pilot.app.store), best_rush=9)
        pilot.press("Mai")
        pilot.run(1)
        assert playing(pilot) == "Lan"
    pilot.until(lambda: playing(pilot) == "Mai")
    pilot.waits_for_disk = True
    switch(pilot, "Lan")
    assert puzzles_in(pilot.app.store).value.best_rush == 9


def test_a_full_disk_is_named_and_changes_no_player(pilot):
    add(pilot, "Lan")
    with full_disk():
        change(puzzles_in(pilot.app.store), best_rush=9)
        switch(pilot, "Mai")
        assert "cannot be saved" in pilot.words() and playing(pilot) == "Lan"
        open_players(pilot)
        pilot.press("New player")
        type_name(pilot, "Minh")
        assert "No space left" in pilot.words() and playing(pilot) == "Lan"


def test_an_engine_that_another_player_removed_is_no_longer_on_offer(pilot):
    pilot.set(engine_path="fish", opponent=OWN_ENGINE)
    add(pilot, "Lan")
    pilot.set(engine_path="")
    switch(pilot, "Mai")
    assert pilot.app.settings.opponent == opponent_at(1)


@pytest.mark.parametrize(
    ("name", "fault"),
    [(" \u200f", "Type a name first"), ("MAI", "Another player has"), ("A\U0010fffd", "No font")],
)
def test_a_name_is_refused_with_the_cause(pilot, name, fault):
    open_players(pilot)
    pilot.press("New player")
    type_name(pilot, name)
    assert fault in pilot.words() and len(Roster(pilot.app.store).listed) == 1


def test_a_name_is_typed_through_an_input_method(pilot):
    open_players(pilot)
    pilot.press("New player")
    pilot.send(pygame.TEXTEDITING, text="xiaolan")
    assert "xiaolan" in pilot.words() and pilot.the(TextField).text == ""
    type_name(pilot, "小兰")
    assert playing(pilot) == "小兰"


def test_the_name_and_emblem_are_on_the_plate_and_the_name_in_new_games(pilot):
    pilot.go(To.SETTINGS)
    pilot.press("Mai")
    pilot.press("heart")
    type_name(pilot, "Lan {0}")
    pilot.opponent = ScriptedPlayer([])
    pilot.go(ToPlay(MatchSetup(opponent_at(1))))
    pilot.move("h2e2")
    assert "Lan {0}" in pilot.words()
    assert "icons/heart.png" in [name for name, *_ in pilot.drawn("sprite")]
    store = pilot.app.store
    assert store.flush() and '[Red "Lan {0}"]' in store.game_to_continue().read_text("utf-8")


def test_another_player_is_renamed_without_taking_over(pilot):
    add(pilot, "Lan")
    edit(pilot, "Mai")
    type_name(pilot, "Mai Anh")
    await_return(pilot)
    assert cards(pilot) == ["Mai Anh", "Lan"] and playing(pilot) == "Lan"


def test_the_present_player_is_removed_and_comes_back_whole_after_a_restart(pilot, launch):
    edit(pilot, "Mai")
    assert "Remove" not in pilot.words(), "the last player stays"
    add(pilot, "Lan")
    change(puzzles_in(pilot.app.store), best_rush=9)
    edit(pilot, "Lan")
    pilot.press("Remove")
    assert cards(pilot) == ["Mai"] and playing(pilot) == "Mai"
    open_players(pilot := launch())
    pilot.press("Removed")
    pilot.press("Bring back")
    await_return(pilot)
    pilot.press("Lan")
    assert puzzles_in(pilot.app.store).value.best_rush == 9


def test_erasing_asks_first(pilot):
    add(pilot, "Lan")
    folder = pilot.app.store.folder.path
    edit(pilot, "Lan")
    pilot.press("Remove")
    pilot.press("Removed")
    pilot.press("Erase Lan")
    pilot.key("return")
    assert folder.exists()
    pilot.press("Erase Lan")
    pilot.press("Erase")
    await_return(pilot)
    assert isinstance(pilot.scene, PlayersScreen) and "Removed" not in pilot.words()
    assert pilot.app.store.close() and not folder.exists()


def test_a_player_is_taken_to_another_computer(exported, launch):
    open_players(pilot := launch(folder="other"))
    pilot.press("Import")
    type_name(pilot, str(exported))
    pilot.press("Add")
    assert cards(pilot) == ["Unnamed player", "Mai"]
    pilot.press("Mai")
    assert puzzles_in(pilot.app.store).value.best_rush == 7


@pytest.mark.parametrize(
    ("answer", "listed", "removed", "best"),
    [("Cancel", ["Mai"], 0, 8), ("Keep both", ["Mai", "Mai 2"], 0, 8), ("Replace", ["Mai"], 1, 7)],
)
def test_a_dropped_player_who_is_here_already(pilot, exported, answer, listed, removed, best):
    change(puzzles_in(pilot.app.store), best_rush=8)
    pilot.send(pygame.DROPFILE, file=str(exported))
    assert "already" in pilot.words()
    pilot.press(answer)
    roster = Roster(pilot.app.store)
    assert ([each.name for each in roster.listed], len(roster.removed)) == (listed, removed)
    assert puzzles_in(pilot.app.store).value.best_rush == best


def test_a_damaged_file_is_refused_with_its_name_and_the_cause(pilot, exported):
    exported.write_bytes(exported.read_bytes()[:-30])
    pilot.send(pygame.DROPFILE, file=str(exported))
    assert f"{exported.name}: the player’s data is damaged or cut short" in pilot.words()
    assert len(Roster(pilot.app.store).listed) == 1


def test_a_class_too_large_for_one_page_is_reached_on_the_next(pilot):
    for number in range(33):
        Roster(pilot.app.store).add(f"Pupil {number}", Emblem.SUN)
    pilot.go(ToPlayers())
    pilot.finish_disk_work()
    pilot.press("Next page")
    assert cards(pilot) == ["Pupil 31", "Pupil 32"]


def test_the_comparison_shows_each_players_figures_in_the_chosen_order(pilot):
    change(puzzles_in(pilot.app.store), rating=1234)
    add(pilot, "Lan")
    for problem in "abc":
        pilot.app.store.book_results.note_solved(problem, at_first_try=True)
    open_players(pilot)
    pilot.press("Compare")
    pilot.press("Solved in books")
    assert pilot.words().endswith("Lan – – – – 3 – – – Mai – – 1234 – – – – –")
    pilot.press("Puzzle rating")
    assert pilot.words().index("Mai") < pilot.words().index("Lan")


def test_the_high_scores_are_shared_and_say_whose_each_is(pilot):
    def finish(run_id, points):
        run = sample_run(won=2, banners=0, points={"mates": points})
        RunStore(pilot.app.store).save(replace(run, id=run_id))

    def table():
        pilot.go(To.MENU)
        pilot.go(To.HIGH_SCORES)
        pilot.finish_disk_work()
        return [(it.player and it.player.name, it.run.score) for it in pilot.the(ScoreTable).scores]

    finish("a", 500)
    finish("b", 100)
    assert table() == [(None, 500), (None, 100)]
    add(pilot, "Lan")
    finish("c", 300)
    assert table() == [("Mai", 500), ("Lan", 300), ("Mai", 100)] and "Lan" in pilot.words()
    assert [it.figures[Figure.BEST_RUN] for it in compare_players(pilot.app.store)] == [500, 300]
    edit(pilot, "Mai")
    pilot.press("Remove")
    assert table() == [(None, 300)]
