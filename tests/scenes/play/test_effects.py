"""The versus card, the opponent's face, captures, call-outs and the checkmate."""

from random import Random

import pytest

from game.bot.characters import Mood
from game.profile.games.setup import MatchSetup, TimeControl
from game.profile.opponents import opponent_at
from game.profile.settings import Aids
from game.rules import Game, Kind, Side
from game.rules.points import point_name
from game.scenes.board.landing import kept_clear
from game.scenes.places import ToPlay
from game.ui.board.effects.captures import Capture
from game.ui.board.effects.checkmate import CheckmateOverlay
from game.ui.board.effects.popups import CallOut, CaptureValue, CheckBanner, free_box
from game.ui.board.effects.shake import BoardShake
from game.ui.board.effects.versus import VersusCard
from game.ui.board.grid import PIECE_SIZE
from game.ui.board.view import BoardView
from game.ui.core.audio import Sound
from game.ui.draw.layout import Box
from game.ui.widgets.moves.move_list import MoveList
from game.ui.widgets.portrait import Portrait
from tests.diagrams import moves
from tests.scenes.helpers import (
    MATE_IN_ONE,
    await_plies,
    effects,
    held,
    listed,
    listen,
    pixels,
    plate,
    start,
    under_more,
)
from tools.scripted_player import ScriptedPlayer

FREE_CHARIOT = "3aka3/9/9/r8/9/9/9/9/9/R2K5 w"  # a0a6
CAPTURES = {
    Kind.CHARIOT: ("3k5/9/9/9/9/9/9/R3n4/9/5K3 w", "a2e2"),
    Kind.CANNON: ("3k5/9/9/9/9/9/9/CR2n4/9/5K3 w", "a2e2"),
    Kind.HORSE: ("3k5/9/9/9/9/9/9/4n4/2N6/5K3 w", "c1e2"),
    Kind.ELEPHANT: ("3k5/9/9/9/9/9/9/4c4/9/R1B2K3 w", "c0e2"),
    Kind.ADVISOR: ("3k5/9/9/9/9/9/9/9/4n4/R2A1K3 w", "d0e1"),
    Kind.GENERAL: ("3k5/9/9/9/9/9/9/9/5n3/R4K3 w", "f0f1"),
    Kind.SOLDIER: ("3k5/9/9/9/9/4n4/4P4/9/9/R4K3 w", "e3e4"),
}


def shown(pilot, kind):
    return next((each for each in effects(pilot) if isinstance(each, kind)), None)


def test_a_versus_card_opens_a_game_and_the_click_that_ends_it_still_counts(pilot):
    pilot.go(ToPlay(MatchSetup(opponent_at(3))))
    pilot.run(0.6)
    card = shown(pilot, VersusCard)
    assert (card.top.seat.face, str(card.bottom.seat.name)) == ("warden", "You")
    pilot.click(pilot.spot("h2"))
    assert not shown(pilot, VersusCard) and held(pilot) == "h2"


def test_the_opponent_waits_for_the_card_and_no_clock_runs(pilot):
    pilot.opponent = ScriptedPlayer(moves("h2e2"))
    pilot.go(ToPlay(MatchSetup(opponent_at(1), Side.BLACK, time_control=TimeControl(180, 0))))
    pilot.run(1.8)
    assert shown(pilot, VersusCard) and not listed(pilot)
    await_plies(pilot, 1)
    assert "3:00" in plate(pilot, Side.RED).texts


def test_a_resumed_game_has_no_card(pilot):
    start(pilot)
    pilot.move("h2e2")
    pilot.press("Menu")
    pilot.app.store.flush()
    pilot.press("Continue")
    pilot.run(0.3)
    assert listed(pilot) and not shown(pilot, VersusCard)


@pytest.mark.parametrize("talks", [True, False])
def test_the_face_reacts_with_or_without_words(pilot, talks):
    pilot.set(opponents_talk=talks)
    start(pilot, 3, fen=FREE_CHARIOT)
    greeting = pilot.the(Portrait).line
    pilot.move("a0a6")
    pilot.run(0.4)
    face = pilot.the(Portrait)
    assert (face.face, face.mood) == ("warden", Mood.SHOCKED)
    assert (bool(greeting), bool(face.line)) == (talks, talks)
    assert not talks or face.line != greeting
    pilot.press("Undo")
    assert not pilot.the(Portrait).line


def test_the_moves_are_a_level_down_and_stay_once_asked_for(pilot):
    start(pilot, 3)
    assert pilot.find(Portrait) and not pilot.find(MoveList)
    under_more(pilot, "Show the moves")
    start(pilot, 4)
    assert pilot.find(MoveList) and pilot.the(Portrait).line
    under_more(pilot, "Hide the moves")
    assert not pilot.find(MoveList)


def test_a_capture_pops_its_worth_and_jolts_by_its_weight(pilot):
    seen = []
    for victim in "pr":
        start(pilot, fen=FREE_CHARIOT.replace("r8", f"{victim}8"))
        pilot.move("a0a6")
        pilot.run(0.4)
        seen.append((shown(pilot, CaptureValue).value, shown(pilot, BoardShake).distance))
    assert [worth for worth, _ in seen] == [1, 9] and seen[1][1] > 3 * seen[0][1]


def test_each_piece_takes_with_a_sound_and_a_blow_of_its_own(pilot):
    sounds, blows = set(), set()
    for fen, move in CAPTURES.values():
        start(pilot, fen=fen)
        heard = listen(pilot)
        pilot.move(move)
        pilot.until(lambda: shown(pilot, Capture))
        pilot.run(0.2)
        sounds.add(heard[1])
        blows.add((len(pilot.drawn("circle")), len(pilot.drawn("polygon"))))
    assert len(sounds) == len(blows) == len(Kind)


def test_a_fork_that_wins_is_called_out_before_the_reply(pilot):
    start(pilot, 3, fen="2bak4/4a4/1r7/9/5r3/2N6/9/9/4A4/3AK4 w", replies="b7b6")
    pilot.move("c4d6")
    pilot.until(lambda: shown(pilot, CallOut))
    pilot.run(0.6)
    assert set(map(point_name, shown(pilot, CallOut).targets)) == {"b7", "f5"}
    assert "Fork!" in pilot.words() and len(listed(pilot)) == 1
    await_plies(pilot, 2)
    assert "Fork!" not in pilot.words()


@pytest.mark.parametrize("still", [False, True])
def test_check_goes_with_the_move_that_answers_it(pilot, still):
    pilot.set(reduced_motion=still)
    start(pilot, fen="4k4/9/9/9/9/9/9/9/9/R2K5 w")
    pilot.move("a0a9")
    pilot.run(0.5)
    assert shown(pilot, CheckBanner)
    pilot.scene.board.attempt(*moves("e9e8"))  # with no click, as the bot answers
    pilot.frame()
    assert not shown(pilot, CheckBanner)


def test_a_sign_never_hides_a_piece(pilot):
    start(pilot)
    grid, game, rng = pilot.the(BoardView).grid, Game(), Random(1)
    for _ in range(80):
        game.play(rng.choice(game.legal_moves()))
        general = game.position.general(game.position.turn)
        sign = free_box(general, kept_clear(game.position, []), grid)
        for point, _piece in game.position.pieces():
            piece = Box(0, 0, grid.cell * PIECE_SIZE, grid.cell * PIECE_SIZE)
            piece.center = grid.centre(point)
            assert not sign.colliderect(piece)


def test_a_checkmate_slows_darkens_strikes_and_stamps_in_that_order(pilot):
    start(pilot, 3, fen=MATE_IN_ONE)
    heard, far_corner = listen(pilot), Box(pilot.spot("h1"), (8, 8))
    bright = sum(pixels(pilot, far_corner))
    pilot.move("b2b9")
    pilot.run(0.8)
    assert heard == [Sound.SELECT], "the piece is still in the air"
    assert sum(pixels(pilot, far_corner)) < bright / 2
    assert {point_name(s.point) for s in pilot.the(CheckmateOverlay).barred} == {"d9", "f9", "e8"}
    pilot.run(4)
    assert "Double chariots One chariot" in pilot.words() and "Rematch" in pilot.words()
    big = [sound for sound in heard if sound in (Sound.GONG, Sound.STRIKE, Sound.STAMP, Sound.WIN)]
    assert big == [Sound.GONG, *[Sound.STRIKE] * 3, Sound.STAMP, Sound.WIN]


@pytest.mark.parametrize("key", ["return", "escape", "space", None])
def test_any_key_or_click_skips_the_checkmate_and_stops_at_the_result(pilot, key):
    start(pilot, 3, fen=MATE_IN_ONE)
    pilot.move("b2b9")
    pilot.run(0.5)
    if key:
        pilot.key(key)
    else:
        pilot.click(pilot.spot("e4"))
    pilot.run(0.1)
    assert "You win!" in pilot.words() and "Double chariots" in pilot.words()


def test_reduced_motion_shows_the_whole_checkmate_standing_still(pilot):
    pilot.set(reduced_motion=True)
    start(pilot, 3, fen=MATE_IN_ONE)
    pilot.move("b2b9")
    pilot.run(0.2)
    area = pilot.app.canvas.area
    first = pixels(pilot, area)
    assert "Double chariots" in pilot.words()
    pilot.app.redraw()
    pilot.run(0.8)
    assert pixels(pilot, area) == first


def test_no_line_comes_twice_in_a_game_that_is_left_and_continued(pilot):
    start(pilot, 3, fen=FREE_CHARIOT)
    lines = []
    for _ in range(6):
        pilot.move("a0a6")
        pilot.run(0.4)
        lines.append(pilot.the(Portrait).line)
        pilot.press("Undo")
        pilot.press("Menu")
        pilot.app.store.flush()
        pilot.press("Continue")
    spoken = [str(line) for line in lines if line]
    assert len(spoken) == len(set(spoken)) > 1 and not lines[-1]


CHECKS = "4k4/9/r8/9/9/9/9/9/9/1R1K5 w"  # b0b9
LOOSE_CHECKER = "r3k4/9/9/9/9/9/9/9/9/1R1K5 w"  # b0b9 a9b9


def faces_until(pilot, plies):
    """Each mood and line that the opponent shows, by the moves played, until a second after."""
    seen, frames_after = {}, 0
    while frames_after < 60:
        pilot.frame()
        face, played = pilot.the(Portrait), len(pilot.scene.match.game.moves)
        seen.setdefault(played, []).append((face.mood, face.line))
        frames_after += played == plies
    return seen


def test_an_opponent_that_wins_the_checking_piece_is_never_frightened_of_it(pilot):
    start(pilot, 1, fen=LOOSE_CHECKER, given="d0d1 e9e8 d1d0 e8e9")
    pilot.set(aids=Aids.NEVER)
    pilot.move("b0b9")
    pilot.run(0.6)
    assert pilot.the(Portrait).mood is not Mood.SHOCKED and not pilot.the(Portrait).line
    (pilot.opponent.request.move,) = moves("a9b9")
    after = faces_until(pilot, 6)[6]
    assert Mood.SHOCKED not in dict(after) and after[-1][0] is Mood.PLEASED


def test_a_cry_at_a_check_is_heard_out_and_ends_with_the_check(pilot):
    start(pilot, 3, fen=CHECKS)
    pilot.move("b0b9")
    pilot.run(0.55)  # the bot's quickest reply
    (pilot.opponent.request.move,) = moves("e9e8")
    seen = faces_until(pilot, 2)
    assert sum(mood is Mood.SHOCKED and bool(line) for mood, line in seen[1]) > 60
    assert set(seen[2]) == {(Mood.CALM, None)}


@pytest.mark.parametrize(("reply", "laments"), [("e9e8", True), ("i9i0", False)])
def test_a_lament_outlasts_a_quiet_reply_but_not_a_blow_in_return(pilot, reply, laments):
    start(pilot, 3, fen="4k3r/9/9/r8/9/9/9/9/9/R2K5 w")
    pilot.move("a0a6")
    pilot.run(0.6)
    assert pilot.the(Portrait).line
    (pilot.opponent.request.move,) = moves(reply)
    mood, line = faces_until(pilot, 2)[2][-1]
    assert (mood is Mood.SHOCKED, bool(line)) == (laments, laments)
