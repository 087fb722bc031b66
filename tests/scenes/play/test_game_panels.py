"""What stands beside the board of a game, in a wide window and in a narrow one."""

from dataclasses import replace
from itertools import combinations

import pytest

from game import language
from game.match.result import EnemyStratagem
from game.openings.ecco import openings
from game.profile.games.setup import MatchSetup, TimeControl
from game.profile.opponents import opponent_at
from game.rules import Rules, Side
from game.rules.points import point_name
from game.scenes.mission import StratagemCard
from game.scenes.play.game_cards import MoveNumberCard
from game.ui.board.view import BoardView
from game.ui.widgets.moves.move_list import MoveList
from game.ui.widgets.portrait import Portrait
from game.ui.widgets.text_cards import Message
from game.ui.widgets.widget import State
from tests.diagrams import moves, random_game
from tests.scenes.helpers import (
    await_plies,
    held,
    listed,
    plate,
    plate_box,
    play,
    position,
    see,
    speak,
    start,
)
from tests.scenes.missions import start_mission
from tools.tour.play import TWENTY_FIVE_PIECES, play_short_game
from tools.tour.samples import OPENING

WIDE = (1280, 800)
BOSS = MatchSetup(opponent_at(4), rules=Rules.from_text("black horse +unblockable"))
SECRET_MARCH = EnemyStratagem("暗", "March in secret", "Their horses cannot be blocked.")


@pytest.mark.parametrize("side", Side)
def test_the_player_is_on_the_left_and_the_opponent_on_the_right_even_when_flipped(launch, side):
    pilot = launch(WIDE)
    start(pilot, 4, side, given="h2e2 h9g7")
    for _ in range(2):
        board = pilot.the(BoardView).box
        own = plate_box(pilot, side), pilot.the(MoveList).box, pilot.button("Hint").box
        theirs = plate_box(pilot, side.opponent), pilot.the(Portrait).box
        assert all(box.right < board.left for box in own)
        assert all(box.left > board.right for box in theirs)
        pilot.key("ctrl+f")


@pytest.mark.parametrize("size", [(800, 600), WIDE, (1366, 768), (1720, 720)])
def test_nothing_overlaps_or_is_cut_short_on_the_fullest_screen(launch, size):
    pilot = launch(size)
    pilot.set(larger_text=True, show_moves=True)
    setup = MatchSetup(
        opponent_at(7), given_moves=OPENING, time_control=TimeControl(3600, 5, 60), rules=BOSS.rules
    )
    start_mission(pilot, setup, stratagem=SECRET_MARCH, advice="Keep your horses at home.")
    boxes = [widget.box for widget in pilot.scene.widgets()]
    assert not [pair for pair in combinations(boxes, 2) if pair[0].colliderect(pair[1])]
    assert all(map(pilot.app.canvas.area.contains, boxes)) and not pilot.app.canvas.cut_short
    assert pilot.words().count("1:00:00") == 2


@pytest.mark.parametrize("size", [(800, 600), WIDE])
def test_the_opening_has_its_name_and_no_code(launch, size):
    pilot = launch(size)
    start(pilot, given="h2e2 h7e7")
    assert "Same Direction Cannons" in pilot.words() and "D00" not in pilot.words()


def test_a_narrow_list_has_a_row_for_each_move_and_buttons_that_stay_put(launch):
    pilot = launch(WIDE)
    game = random_game(1, 40)
    start(pilot, 4, given=" ".join(move.iccs() for move in game.moves))
    previous = pilot.button("Previous move").box.center
    for back in range(1, 30):
        pilot.click_afresh(previous)
        assert position(pilot) == game.positions[-1 - back] and not pilot.app.canvas.cut_short
    ply, row = pilot.the(MoveList).rows_in_view()[1]
    pilot.click(row.center)
    assert position(pilot) == game.positions[ply + 1]


def test_a_game_on_the_ladder_says_what_the_next_star_is_for(launch):
    pilot = launch(WIDE)
    play_short_game(pilot, Side.RED)
    assert "Next star Win the game" in pilot.words()
    start(pilot, 3)
    assert "Next star Win with both colours, unaided" in pilot.words()
    start(pilot, 3, fen=TWENTY_FIVE_PIECES)
    assert "Next star" not in pilot.words()


def sealed(pilot):
    return set(map(point_name, pilot.the(BoardView).state.seals))


def test_a_bosss_stratagem_is_shown_and_its_seal_follows_the_changed_pieces(pilot):
    start_mission(pilot, BOSS, moves("b9d8"), stratagem=SECRET_MARCH)
    assert pilot.find(StratagemCard) and "Their horses cannot be blocked." in pilot.words()
    assert sealed(pilot) == {"b9", "h9"}
    pilot.move("a3a4")
    await_plies(pilot, 2)
    assert sealed(pilot) == {"d8", "h9"}
    pilot.scene.board.demonstrate(moves("b0c2 h9g7"), Message("A line"))
    pilot.run(1.2)
    assert sealed(pilot) == {"d8", "g7"}
    pilot.run(3)
    assert sealed(pilot) == {"d8", "h9"}
    pilot.press("Hint")
    see(pilot, "Which move?")
    pilot.key("ctrl+r", "return")
    see(pilot, "% Accuracy")
    pilot.press("Review")
    assert "Move by move" in pilot.words()


def test_a_missions_advice_gives_way_to_what_is_more_urgent(pilot):
    start_mission(pilot, BOSS, advice="Bring out a chariot.")
    assert "Bring out a chariot." in pilot.words()
    pilot.move("a0b1")
    assert "Bring out a chariot." not in pilot.words()


@pytest.mark.parametrize("size", [(800, 600), WIDE])
def test_the_count_says_why_cannons_fade_for_a_move_of_each_side_and_then_on_hover(launch, size):
    pilot, note = launch(size), "Cannons −1: fewer screens"
    start(pilot, fen=TWENTY_FIVE_PIECES)
    play(pilot, "e3e4")
    assert note not in pilot.words()
    for move in ("e5e4", "a3a4"):
        play(pilot, move)
        assert all(note in plate(pilot, side).texts for side in Side)
    play(pilot, "c6c5")
    assert note not in pilot.words()
    pilot.hover(plate_box(pilot, Side.RED).center)
    see(pilot, "Cannons fade from 5 as screens get few.")


def test_the_count_says_that_a_soldier_has_crossed(pilot):
    start(pilot, given="c3c4 a6a5")
    pilot.move("c4c5")
    assert "Soldier +1: over the river" in plate(pilot, Side.RED).texts
    assert "Soldier +1: over the river" not in plate(pilot, Side.BLACK).texts


@pytest.mark.parametrize("key", ["left", "right", "up", "down", "return"])
def test_a_key_with_nothing_else_to_do_brings_up_the_cursor(pilot, key):
    start(pilot, 3)
    pilot.key(key, "return")
    assert held(pilot) == "e3"
    pilot.key("up", "return")
    assert listed(pilot) == moves("e3e4")


def test_the_arrows_still_step_through_the_moves_where_there_are_any(pilot):
    start(pilot, 3, Side.BLACK, given="h2e2")
    now = position(pilot)
    pilot.key("left")
    assert position(pilot) != now
    pilot.key("right")
    assert position(pilot) == now and not pilot.focused()
    pilot.key("right", "return")
    assert held(pilot) == "e6"


def test_a_long_message_does_not_push_the_last_move_out_of_the_list(launch):
    pilot = launch(WIDE)
    start(pilot, 4, given=" ".join(move.iccs() for move in OPENING))
    before = pilot.the(MoveList).box.h
    pilot.move("c2d4")
    move_list = pilot.the(MoveList)
    assert move_list.box.h < before and move_list.rows_in_view()[-1][0] == len(OPENING) - 1


@pytest.mark.parametrize("code", language.codes())
def test_every_openings_name_fits_the_narrowest_wing(launch, code):
    pilot = launch(WIDE)
    speak(pilot, code)
    pilot.set(larger_text=True)
    start(pilot)
    card, canvas = pilot.the(MoveNumberCard), pilot.app.canvas
    for opening in openings().values():
        replace(card, caption=opening.name).draw(canvas, State.PLAIN)
    assert canvas.cut_short == []


def test_a_soldiers_gain_is_no_longer_told_once_it_is_taken(pilot):
    start(pilot, given="c3c4 a6a5 c4c5")
    assert "Soldier +1: over the river" in plate(pilot, Side.RED).texts
    pilot.move("c6c5")
    assert "Soldier +1: over the river" not in plate(pilot, Side.RED).texts
