"""Jieqi in the library, on the study board and on the clipboard."""

import pygame
import pytest

from game.profile.games.saved_game import SavedGame
from game.profile.games.setup import MatchSetup
from game.profile.opponents import OWN_ENGINE, SECOND_PLAYER, opponent_at
from game.profile.settings import Aids
from game.records import Notation, Record, write_pgn
from game.rules import JIEQI, JIEQI_FEN, Deal, Game, Outcome, Reason, Side
from game.rules.points import point_named
from game.scenes.places import To, ToEditor
from game.system.files.slots import Slot
from game.ui.widgets.moves.engine_lines import EngineLines
from game.ui.widgets.moves.move_list import move_text
from tests.diagrams import moves
from tests.records.reading import line_of, read_one
from tests.scenes.helpers import click_row, drop, position, replay, see, tab_to, toasts, under_more
from tools.scripted_player import ScriptedPlayer
from tools.tour.live import lines_shown

# Both turn the same pieces up. They differ in Red's piece on h0, which Black takes, and in others.
DEALS = ("RNBAABNRCCPPPPPpppppccrnbaabnr", "NRBAABCNRCPPPPPpppppccanbarbnr")
PLAYED = "c3c4 h7h0 e3e4 a6a5"


def saved_game(deal=DEALS[0], opponent=None, outcome=None):
    saved = SavedGame.new(MatchSetup(opponent or opponent_at(2)).under(JIEQI))
    saved.deal, saved.outcome = Deal.from_text(deal), outcome
    for move in moves(PLAYED):
        saved.game.play(saved.deal.reveal(saved.game.position, move))
    return saved


def keep(pilot, saved):
    pilot.app.store.save_game(saved, slot := Slot())
    pilot.app.store.flush()
    return slot.path


def open_finished(pilot):
    keep(pilot, saved_game(outcome=Outcome(Side.RED, Reason.RESIGNATION)))
    pilot.go(To.LIBRARY)
    click_row(pilot, 0)
    see(pilot, "Play on from here")


def copied(pilot, clipboard):
    pilot.key("ctrl+c")
    pilot.finish_disk_work()
    pilot.key("ctrl+shift+c")
    return clipboard[-2:]


def picture(pilot):
    pilot.finish_disk_work()
    pilot.run(3)
    return pilot.drawn("piece", "text")


def test_nothing_that_is_copied_or_shown_of_a_game_in_play_depends_on_what_is_hidden(
    pilot, clipboard
):
    seen = []
    for deal in DEALS:
        path = keep(pilot, saved_game(deal))
        pilot.go(To.LIBRARY)
        pilot.finish_disk_work()
        pilot.frame()
        in_library = picture(pilot)
        pilot.opponent = ScriptedPlayer([])
        click_row(pilot, 0)
        pilot.finish_disk_work()
        pilot.run(3)
        in_play = copied(pilot, clipboard)
        pilot.go(To.MENU)
        pilot.send(pygame.DROPTEXT, text=path.read_text())
        see(pilot, "Play on from here")
        pilot.key("end")
        studied = picture(pilot), copied(pilot, clipboard)
        pilot.move("a0a1")
        seen.append((in_library, in_play, studied, copied(pilot, clipboard)))
        pilot.go(To.MENU)
        pilot.app.store.delete_game(path)
        pilot.app.store.flush()
        for draft in pilot.app.store.drafts.listing():
            pilot.app.store.drafts.delete(draft.path)
        pilot.run(10)
    assert seen[0] == seen[1]
    pgn, fen = seen[0][1]
    assert line_of(read_one(pgn)) == "c3c4P h7h0c e3e4P a6a5p" and "Deal" not in pgn
    assert fen == read_one(pgn).game.fen() and "SaveVersion" not in pgn


def test_two_people_share_both_sides_captures_but_not_the_deal(pilot, clipboard):
    keep(pilot, saved_game(opponent=SECOND_PLAYER))
    pilot.go(To.LIBRARY)
    click_row(pilot, 0)
    pilot.finish_disk_work()
    pgn, _ = copied(pilot, clipboard)
    assert "h7h0cN" in pgn and "Deal" not in pgn


def test_a_finished_game_is_marked_replays_and_is_shared_whole(pilot, clipboard):
    open_finished(pilot)
    shared = read_one(copied(pilot, clipboard)[0])
    assert (line_of(shared), shared.tags["Deal"]) == ("c3c4P h7h0cN e3e4P a6a5p", DEALS[0])
    assert "SaveVersion" not in shared.tags
    pilot.key("escape")
    assert "Jieqi" in pilot.words()


def test_the_deal_is_shown_at_the_end_or_when_asked_for(pilot):
    def face_up_near(point):
        spot, drawn = pygame.Vector2(pilot.spot(point)), pilot.drawn("piece")
        return [it for it, at, *_ in drawn if spot.distance_to(at) < 25 and not it.is_face_down]

    dealt = [Deal.from_text(DEALS[0]).pieces[point_named("b0")]]
    open_finished(pilot)
    assert not face_up_near("b0")
    under_more(pilot, "Show the deal")
    assert face_up_near("b0") == dealt
    pilot.key("escape")
    click_row(pilot, 0)
    see(pilot, "Play on from here")
    pilot.key("end")
    assert face_up_near("b0") == dealt


def test_a_variation_follows_the_deal_and_survives_as_a_draft(pilot, clipboard):
    open_finished(pilot)
    pilot.press("Study")
    pilot.move("b0c2")
    pilot.move("a9a8")
    pilot.go(To.MENU)
    pilot.go(To.LIBRARY)
    click_row(pilot, 0)
    see(pilot, "Masters")
    pilot.move("a0a1")
    assert "(1. b0c2N a9a8r 2. a0a1R)" in copied(pilot, clipboard)[0]


def test_a_typed_move_may_say_what_it_turns_up_and_is_saved_back(pilot, tmp_path):
    drop(pilot, path := tmp_path / "a.pgn", '[Variant "揭棋"]\n\n1. 兵七进一揭车 卒３进１揭卒 *\n')
    see(pilot, "Play on from here")
    assert "drawn by lot" in pilot.words()
    for text in ("a3a4R", "a6a5b", "P5+1=R", "e6e5", "g3g4R"):
        pilot.send(pygame.TEXTINPUT, text=text)
        pilot.key("return")
    assert "no such piece is left" in pilot.words()
    pilot.finish_disk_work()
    pilot.key("ctrl+s")
    pilot.press("Save")
    pilot.finish_disk_work()
    assert "(1. 兵九进一揭车 卒１进１揭象 2. 兵五进一揭车" in path.read_text("utf-8")


@pytest.mark.parametrize("tab", ["Masters", "Games"])
def test_the_explorer_says_that_it_is_for_xiangqi(pilot, tab):
    open_finished(pilot)
    pilot.press("Study")
    pilot.press(tab)
    assert "It searches games of Xiangqi" in pilot.words()


def test_games_of_jieqi_are_not_found_from_a_position_of_xiangqi(pilot):
    keep(pilot, saved_game())
    replay(pilot)
    pilot.press("Study")
    pilot.press("Games")
    see(pilot, "None of these games reached this position.")


def test_the_save_screen_says_which_formats_cannot_hold_it(pilot, tmp_path):
    drop(pilot, tmp_path / "a.pgn", write_pgn(Record(game=saved_game().game)))
    see(pilot, "Play on from here")
    pilot.key("ctrl+s")
    pilot.press("Save as")
    pilot.press("XQF")
    assert "XQF cannot hold Jieqi: use PGN" in pilot.words()
    pilot.key("return")
    see(pilot, "Nothing was saved")
    assert not list(tmp_path.glob("*.xqf"))


def test_play_goes_on_from_a_position_with_a_new_deal(pilot):
    pilot.set(aids=Aids.NEVER)
    open_finished(pilot)
    pilot.key("end")
    pilot.press("Play on from here")
    pilot.opponent = ScriptedPlayer([])
    pilot.press("Play")
    pilot.run(3)
    pilot.move("a0a1")
    pilot.run(2)
    pilot.app.store.flush()
    resumed, _ = pilot.app.store.games.resume(pilot.app.store.game_to_continue())
    assert resumed.game.moves == moves(f"{PLAYED} a0a1") and resumed.game.moves[-1].revealed


def test_a_list_does_not_remember_another_games_turned_piece():
    start = Game(JIEQI_FEN, rules=JIEQI).position
    shown = [move_text(start, move, Notation.WXF) for move in moves("c3c4R c3c4N")]
    assert shown == ["P7+1=R", "P7+1=H"]


def test_the_editor_takes_a_fen_of_jieqi_and_says_why_its_pool_does_not_fit(pilot, clipboard):
    pilot.go(ToEditor(Game().position, print))
    clipboard.append("x3k4/9/9/9/9/9/9/9/9/3K5 w R1 0 1")
    pilot.press("Paste FEN")
    assert "more face-down pieces (1)" in pilot.words() and not pilot.button("Play").action
    pilot.move("a9a8")
    assert "none of its pieces starts" in toasts(pilot)
    pilot.move("a9b9")
    pilot.press("Face-down piece")
    pilot.click(pilot.spot("c3"))
    fen = "1x2k4/9/9/9/9/9/2X6/9/9/3K5 w"
    assert position(pilot) == Game(fen, rules=JIEQI).position and pilot.button("Play").action
    pilot.press("Standard start")
    assert position(pilot) == Game().position


def test_a_guess_is_of_the_move_and_the_record_turns_the_piece(pilot, coach):
    open_finished(pilot)
    pilot.key("ctrl+g")
    see(pilot, "Your move")
    pilot.move("c3c4")
    pilot.until(lambda: position(pilot) == saved_game().game.positions[2])
    assert "2 / 2" in pilot.words()
    see(pilot, "Your move")
    pilot.move("a0a1")
    pilot.until(lambda: position(pilot) == saved_game().game.positions[3])


def test_an_outside_engine_is_never_seated_or_asked(pilot, clipboard, coach):
    pilot.set(engine_path="/no/such/engine", engine_analyses=True, opponent=OWN_ENGINE)
    pilot.go(To.NEW_GAME)
    pilot.press("Set up a position")
    clipboard.append(JIEQI_FEN)
    pilot.press("Paste FEN")
    pilot.press("Study")
    pilot.key("f2")
    pilot.press("Built-in bot")
    assert "Only the built-in bot knows" in toasts(pilot)
    pilot.key("escape")
    pilot.press("Play")
    assert pilot.scene.setup() == MatchSetup(opponent_at(1)).under(JIEQI)


def test_a_line_of_live_analysis_is_played_with_the_deal(pilot):
    open_finished(pilot)
    pilot.key("f2")
    pilot.until(lambda: lines_shown(pilot))
    tab_to(pilot, pilot.the(EngineLines))
    best, start = lines_shown(pilot)[0].move, position(pilot)
    pilot.key("return")
    assert not best.revealed
    (played,) = pilot.scene.editor.game.moves
    assert played.iccs() == Deal.from_text(DEALS[0]).reveal(start, played).iccs()
    assert position(pilot) == start.after(played)
