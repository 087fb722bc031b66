"""A run through the window, by real events."""

import json
import shutil
from dataclasses import replace
from functools import partial
from pathlib import Path

import pygame
import pytest

from game import language
from game.modes.stratagems.cards import recruits, stratagems
from game.modes.stratagems.run.codes import RunCode, daily_code
from game.modes.stratagems.run.record import STRATAGEMS_RECORD, RunStore, StratagemsRecord
from game.modes.stratagems.widgets.battle.gauges import NightGauge, ScoreGauge
from game.modes.stratagems.widgets.card_art import CardPose, draw_card, draw_card_row
from game.modes.stratagems.widgets.dealer import Dealt
from game.modes.stratagems.widgets.held_card import HeldCard
from game.modes.stratagems.widgets.run_frame import ArmyPlaque
from game.profile.settings import Aids
from game.rules import Move, Side
from game.rules.points import point_name
from game.scenes.menu.menu_screen import MenuScreen
from game.scenes.places import To
from game.ui.board.marks import Shape
from game.ui.board.view import BoardView
from game.ui.core.audio import Sound, climbing_sound
from game.ui.draw.layout import Box
from game.ui.draw.text.lettering import can_letter
from game.ui.widgets.landscape import Landscape
from tests.scenes.helpers import listen, marked, plate, position, see, speak, stored, toasts
from tools.scripted_player import ScriptedPlayer
from tools.stratagems.samples import (
    FEAST_FEN,
    FEAST_MOVES,
    FEAST_REPLIES,
    cards,
    fighting,
    open_run,
    sample_run,
)

FIELD = "3ak4/9/2n6/4p4/6P2/1c7/9/1N7/9/3K4R w"
MATE_IN_ONE = "4k4/R8/9/9/1p7/9/9/2R6/9/3K5 w"  # c2c9
MATED_IN_ONE = "4k4/9/1r7/9/9/9/2P6/9/r8/3K5 w"  # after c3c4, b7b0
FULL_HAND = "retreat chain turncoat feint-east empty-fort"


def saved(pilot):
    return RunStore(pilot.app.store).run


def await_battle(pilot):
    pilot.until(lambda: pilot.find(BoardView) and pilot.find(NightGauge))


def pick(pilot, index):
    pilot.run(1)
    pilot.click_afresh(pilot.every(Dealt)[index].box.center)


def row(pilot, card_id):
    return next(each for each in pilot.every(HeldCard) if each.card.id == card_id)


def restart(launch, pilot):
    """As after a kill: only what the writer has already put on disk is there."""
    pilot.app.store.flush()
    folder = pilot.app.store.folder.path
    kept = {path: path.read_bytes() for path in folder.glob("*.json")}
    pilot.director.close()
    pilot.app.store.flush()
    for path, data in kept.items():
        path.write_bytes(data)
    pilot = launch()
    pilot.opponent = ScriptedPlayer()
    pilot.press("Stratagems")
    pilot.key("return")
    return pilot


def test_three_clicks_from_the_menu_begin_a_battle_that_the_real_bot_answers(pilot):
    pilot.press("Stratagems")
    pilot.press("Begin the run")
    pick(pilot, 0)
    await_battle(pilot)
    assert "Trap the general before night falls." in pilot.words()
    assert plate(pilot, Side.RED).emblem == "liu_bang" and "You 26" in pilot.words()
    pilot.move(pilot.the(BoardView).state.legal[0])
    pilot.until(lambda: len(saved(pilot).fight.turns) == 2)
    assert pilot.the(NightGauge).moves_left == 29


def test_a_changed_piece_shows_its_seal_its_moves_and_a_true_refusal(pilot):
    open_run(pilot, fighting(sample_run("retreat"), FIELD))
    seals = pilot.the(BoardView).state.seals
    assert {point_name(at): on[0].character for at, on in seals.items()} == {"g5": "走", "c7": "暗"}
    pilot.move("g5g3")
    assert "moves one point along a line or one point diagonally" in pilot.words()
    pilot.click(pilot.spot("f4"))
    pilot.run(0.5)
    assert row(pilot, "retreat").light == 1 and "Since when" in pilot.words()


def test_points_fly_to_the_score_and_the_sound_climbs(pilot):
    open_run(pilot, fighting(sample_run("chain"), FEAST_FEN), FEAST_REPLIES)
    heard = listen(pilot)
    for move in FEAST_MOVES[:2]:
        pilot.until(lambda: pilot.scene.person.is_to_move)
        pilot.move(move)
        pilot.run(0.5)
    assert "+800" in pilot.words() and "Horse 400 ×2" in pilot.words()
    assert pilot.the(ScoreGauge).score == 100
    pilot.run(2)
    assert (pilot.the(ScoreGauge).score, pilot.the(ScoreGauge).combo) == (900, 3)
    assert [it for it in heard if "climb" in it] == [climbing_sound(1), climbing_sound(2)]


def test_no_tooltip_covers_the_points(pilot):
    open_run(pilot, fighting(sample_run("turncoat"), FIELD))
    pilot.key("ctrl+1", "return")
    pilot.run(0.6)
    assert "+100" in pilot.words() and "Red soldier" not in pilot.words()
    pilot.run(3)
    assert "Red soldier" in pilot.words()


def test_the_sky_darkens_with_each_move(pilot):
    open_run(pilot, fighting(sample_run(), FIELD))
    before = pilot.the(Landscape).light.tint
    pilot.move("i0i1")
    assert sum(pilot.the(Landscape).light.tint) < sum(before)


@pytest.mark.parametrize("by_keys", [False, True])
def test_a_ploy_is_aimed_used_once_and_answered(pilot, by_keys):
    open_run(pilot, fighting(sample_run("retreat besiege-wei"), FIELD), "e9f9")
    if by_keys:  # the cursor goes to the nearest marked point: g5, and after the horse, b5
        pilot.key("ctrl+2", *["left"] * 5, *["down"] * 3, "return")
        assert "point for the horse" in pilot.words()
        pilot.key(*["up"] * 3, *["right"] * 5, "return")
    else:
        pilot.click(row(pilot, "besiege-wei").box.center)
        assert marked(pilot, Shape.BRACKETS) == {"b2", "g5", "i0"}
        pilot.click(pilot.spot("e6"))
        assert "may not mate" in pilot.words()
        pilot.move("b2g8")
    pilot.until(lambda: pilot.scene.person.is_to_move)
    assert saved(pilot).fight.turns == ["besiege-wei b2 g8", "e9f9"]
    assert position(pilot) == saved(pilot).battle().game.position
    assert not row(pilot, "besiege-wei").action and "Used" in pilot.words()


def test_escape_puts_a_ploy_away_and_one_without_a_target_says_so(pilot):
    open_run(pilot, fighting(sample_run("turncoat raise-the-dead"), FIELD))
    pilot.key("ctrl+1", "escape")
    assert not marked(pilot, Shape.BRACKETS)
    pilot.key("ctrl+2")
    assert "nothing to work on" in pilot.words() and row(pilot, "raise-the-dead").is_idle
    pilot.move("i0i1")
    assert saved(pilot).fight.turns == ["i0i1"]


@pytest.mark.parametrize(("aids", "signs"), [(Aids.FIRST_LEVELS, {"b2"}), (Aids.NEVER, set())])
def test_there_is_no_undo_or_hint_but_the_danger_signs_follow_the_setting(pilot, aids, signs):
    pilot.set(aids=aids)
    open_run(pilot, fighting(sample_run(), "3ak4/9/1r7/9/9/9/9/1N7/9/3K4R w"), "d9e8")
    pilot.move("i0i1")
    pilot.until(lambda: pilot.scene.person.is_to_move)
    pilot.key("ctrl+z", "ctrl+h", "ctrl+d")
    pilot.run(2)
    assert "no undo and no hints" in pilot.words()
    assert saved(pilot).fight.turns == ["i0i1", "d9e8"] and not marked(pilot, Shape.ARROW)
    assert marked(pilot, Shape.WARNING) == signs


def test_a_kill_rerolls_no_camp_battle_or_card(launch, pilot):
    open_run(pilot, sample_run("turncoat"))
    pilot.run(1)
    camps = pilot.words()
    pilot = restart(launch, pilot)
    pilot.run(1)
    assert pilot.words() == camps

    open_run(pilot, fighting(saved(pilot), FEAST_FEN), FEAST_REPLIES)
    pilot.move("a5a6")
    pilot.until(lambda: pilot.scene.person.is_to_move)
    pilot.key("ctrl+1")
    pilot.click(pilot.spot("c6"))
    pilot.until(lambda: pilot.scene.person.is_to_move)
    pilot.run(3)
    before = position(pilot), pilot.the(ScoreGauge).score, pilot.the(ScoreGauge).combo
    pilot = restart(launch, pilot)
    pilot.run(1)
    assert (position(pilot), pilot.the(ScoreGauge).score, pilot.the(ScoreGauge).combo) == before

    open_run(pilot, fighting(saved(pilot), MATE_IN_ONE))
    pilot.move("c2c9")
    pilot = restart(launch, pilot)
    see(pilot, "Choose a stratagem")
    offers, score = saved(pilot).offers, saved(pilot).score
    pilot = restart(launch, pilot)
    assert [each.label for each in pilot.every(Dealt)] == [card.name for card in offers]
    assert (saved(pilot).won, saved(pilot).score) == (1, score)


def test_a_win_counts_up_to_the_score_that_is_kept_and_leaves_the_rating_alone(pilot):
    open_run(pilot, fighting(sample_run(won=2), MATE_IN_ONE))
    pilot.run(1)
    assert "A boss bars the way" in pilot.words()
    heard = listen(pilot)
    pilot.move("c2c9")
    see(pilot, "has fallen")
    assert pilot.the(ScoreGauge).score == saved(pilot).score - saved(pilot).prize.points > 7000
    see(pilot, "Choose a stratagem")
    assert Sound.WIN in heard
    progress = pilot.app.store.progress.value
    assert (progress.rating, progress.win_loss, stored(pilot)) == (None, {}, [])


@pytest.mark.parametrize("by_keys", [False, True])
def test_hurrying_the_flourishes_never_takes_a_card_unseen(pilot, by_keys):
    open_run(pilot, fighting(sample_run(), MATE_IN_ONE))
    press = partial(pilot.key, "2") if by_keys else partial(pilot.click, pilot.spot("e4"))
    pilot.move("c2c9")
    for _ in range(12):
        press()
        pilot.run(0.25)
    assert pilot.find(Dealt) and saved(pilot).offers
    pilot.run(0.5)
    press()
    assert len(saved(pilot).hand) == 2


def test_hurrying_with_escape_leads_out_of_the_run(pilot):
    open_run(pilot, fighting(sample_run(), MATE_IN_ONE))
    pilot.move("c2c9")
    for _ in range(12):
        pilot.key("escape")
        pilot.run(0.25)
    assert isinstance(pilot.scene, MenuScreen) and saved(pilot).offers


def test_hurrying_the_end_of_a_run_never_begins_another(pilot):
    open_run(pilot, run := fighting(sample_run(banners=1), MATED_IN_ONE), "b7b0")
    pilot.move("c3c4")
    for _ in range(20):
        pilot.key("return")
        pilot.run(0.25)
    assert "The run is over" in pilot.words() and saved(pilot).id == run.id


def test_a_run_without_a_win_offers_an_easier_rank_and_a_daily_one_another_try(pilot, calendar):
    pilot.app.store.progress.section(STRATAGEMS_RECORD).become(StratagemsRecord(highest_rank_won=4))
    run = replace(sample_run(banners=0), code=RunCode(5, rank=3), day=calendar.day)
    open_run(pilot, run)
    pilot.press("Again")
    assert (saved(pilot).code, saved(pilot).day, saved(pilot).banners) == (run.code, run.day, 3)
    open_run(pilot, run)
    pilot.press("Try rank {rank}")
    assert (saved(pilot).code.rank, saved(pilot).day) == (2, None)


def test_at_nightfall_nobody_is_left_thinking(pilot, monkeypatch):
    monkeypatch.setattr("game.modes.stratagems.battle.battle.DAYLIGHT", 1)
    open_run(pilot, fighting(sample_run(), FIELD))
    pilot.move("i0i1")
    see(pilot, "Night has fallen")
    assert "Thinking" not in pilot.words()


def test_the_pause_screen_lists_the_keys_of_a_run(pilot):
    open_run(pilot, fighting(sample_run(), FIELD))
    pilot.press("Pause and settings")
    pilot.press("Keys")
    assert pilot.button("Stratagems").chosen


def test_a_card_lifts_under_the_pointer_and_shows_its_gift(pilot):
    open_run(pilot, sample_run(won=1, offers=cards("chain besiege-wei soldiers")))
    pilot.run(1)
    assert pilot.words().count("Lends the enemy") == 1
    pilot.hover(pilot.every(Dealt)[1].box.center)
    assert "Take it, and the enemy gains One cannon" in pilot.words()
    pick(pilot, 1)
    see(pilot, "Choose a camp")
    assert saved(pilot).gifts == "C"


def test_enter_takes_the_card_that_the_pointer_has_lifted(pilot):
    open_run(pilot, sample_run(won=1, offers=cards("chain besiege-wei soldiers")))
    pilot.run(1)
    pilot.hover(pilot.every(Dealt)[0].box.center)
    pilot.key("return")
    assert saved(pilot).hand == cards("retreat chain")


def test_another_deal_is_paid_for_and_saved(pilot):
    offers = cards("chain besiege-wei soldiers")
    open_run(pilot, sample_run(won=1, offers=offers, points={"mates": 9000}))
    pilot.press("Deal again: -{count} points")
    pilot.click(pilot.button("Deal again: -{count} points").box.center)  # as in a double click
    assert saved(pilot).score == 7000 and saved(pilot).offers != offers
    pilot.press("Deal again: -{count} points")
    assert saved(pilot).score == 3000
    assert [it.label for it in pilot.every(Dealt)] == [card.name for card in saved(pilot).offers]
    assert not pilot.button("Deal again: -{count} points").action


def test_the_army_shown_has_the_pieces_that_cards_add(pilot):
    open_run(pilot, sample_run("false-blossom empty-fort"))
    kinds = [unit.piece.kind for unit in pilot.the(ArmyPlaque).units]
    assert [kinds.count(kind) for kind in ("soldier", "chariot", "advisor")] == [5, 2, 0]


def test_a_commander_that_is_earned_says_so_and_a_choice_outlasts_a_look_at_the_scores(pilot):
    runs = RunStore(pilot.app.store)
    runs.save(sample_run(won=3))
    pilot.press("Stratagems")
    assert "He joins you when this run ends" in pilot.words()
    runs.save(runs.run.given_up())
    pilot.key("2")
    pilot.press("High scores")
    pilot.key("escape", "return")
    assert saved(pilot).code.commander.id == "han_xin"


def test_with_a_full_hand_one_card_must_go_or_the_choice_be_taken_back(pilot):
    open_run(pilot, sample_run(FULL_HAND, won=1, offers=cards("muddy-water besiege-wei soldiers")))
    pick(pilot, 0)
    assert "Give one up for it" in pilot.words()
    pilot.key("escape")
    pick(pilot, 1)
    pick(pilot, 4)
    assert saved(pilot).hand == cards("retreat chain turncoat feint-east besiege-wei")


def test_a_retreat_asks_first_and_costs_a_banner(pilot):
    open_run(pilot, fighting(sample_run(won=1), FIELD))
    pilot.key("ctrl+r", "return")
    assert saved(pilot).fight
    pilot.key("ctrl+r")
    pilot.press("Retreat")
    see(pilot, "Choose a camp")
    assert saved(pilot).banners == 2 and "You lose a banner" in pilot.words()


def test_from_a_lost_run_to_the_next_battle_is_two_clicks(pilot, monkeypatch):
    moved_to = []
    monkeypatch.setattr(pygame.mouse, "set_pos", moved_to.append)
    pilot.send(pygame.WINDOWFOCUSGAINED)
    run = sample_run(won=2, banners=1, points={"mates": 9000})
    open_run(pilot, fighting(run, MATED_IN_ONE), "b7b0")
    pilot.move("c3c4")
    see(pilot, "The run is over")
    pilot.run(3)
    assert "9,000" in pilot.words() and "Battles to win for new cards: 1" in pilot.words()
    (spot,) = moved_to
    assert pilot.app.canvas.pixels(pilot.button("Again").box).collidepoint(spot)
    pilot.opponent = ScriptedPlayer()
    pilot.press("Again")
    pilot.click_afresh(pilot.every(Dealt)[0].box.center)
    await_battle(pilot)
    pilot.move(move := pilot.the(BoardView).state.legal[0])
    assert saved(pilot).id != run.id and saved(pilot).fight.turns == [Move.iccs(move)]


def end_a_run_that_unlocks(pilot):
    """Three wins open Han Xin and the first tier of cards."""
    pilot.go(To.STRATAGEMS)
    open_run(pilot, sample_run(won=3, banners=0, points={"mates": 9000}))


def test_unlocks_are_shown_by_name_after_the_count_and_use_it_chooses_the_commander(pilot):
    end_a_run_that_unlocks(pilot)
    pilot.run(2.5)
    assert "9,000" in pilot.words()
    pilot.run(2)
    assert "9,000" not in pilot.words() and "A new commander" in pilot.words()
    for card in (card for card in stratagems() if card.tier == 1):
        assert f"{card.name} {card.text}" in pilot.words()
    pilot.press("Use it")
    pilot.press("Begin the run")
    assert saved(pilot).code.commander.id == "han_xin"
    pilot.key("escape")
    assert len(pilot.stack.scenes) <= 2, "the old run's screens are gone"


@pytest.mark.parametrize("code", language.codes())
def test_a_full_page_of_unlocks_fits_in_larger_text(pilot, code):
    speak(pilot, code)
    pilot.set(larger_text=True)
    end_a_run_that_unlocks(pilot)
    pilot.press("See what is new")
    assert pilot.button("Use it").primary and pilot.app.canvas.cut_short == []


def test_again_waits_until_the_unlocks_are_seen_and_they_can_be_seen_again(pilot):
    end_a_run_that_unlocks(pilot)
    pilot.key("return")
    assert "Use it" in pilot.words()
    pilot.key("escape")
    pilot.run(6)
    assert "9,000" in pilot.words() and "Han Xin" in pilot.words()
    pilot.press("Unlocked")
    pilot.press("OK")
    pilot.press("Again")
    assert saved(pilot).won == 0


def test_a_victorys_unlocks_take_several_pages_and_its_rank_can_be_used(pilot):
    pilot.app.store.progress.section(STRATAGEMS_RECORD).become(StratagemsRecord(furthest=9))
    open_run(pilot, sample_run(won=9))
    pilot.press("See what is new")
    seen = pilot.words()
    pilot.press("More unlocks")
    seen += pilot.words()
    assert all(str(card.text) in seen for card in stratagems() if card.tier in (1, 2))
    pilot.press("Use it")
    pilot.press("Begin the run")
    assert saved(pilot).code.rank == 2


def test_a_copied_code_gives_a_friend_the_same_run(pilot, clipboard):
    theirs = replace(sample_run(), code=RunCode(99, 3, 6, 6))
    RunStore(pilot.app.store).save(theirs)
    pilot.press("Stratagems")
    pilot.press(str(theirs.code))
    pilot.key("ctrl+v")
    assert "Xiang Yu · Rank 6" in pilot.words()
    pilot.key("return")
    assert saved(pilot).code == theirs.code and saved(pilot).id != theirs.id


def test_a_bad_code_loses_neither_the_text_nor_the_run(pilot, clipboard):
    RunStore(pilot.app.store).save(run := sample_run(won=2))
    pilot.press("Stratagems")
    clipboard.append("1AB-CDE-FGH")
    pilot.key("ctrl+v", "return")
    assert "mistyped" in pilot.words() and "1AB-CDE-FGH" in pilot.words()
    assert saved(pilot) == run


def test_the_daily_run_asks_before_it_ends_another_and_is_then_continued(pilot, calendar):
    RunStore(pilot.app.store).save(sample_run(won=2))
    pilot.press("Stratagems")
    pilot.press("Daily run")
    pilot.press("Give it up")
    daily = saved(pilot)
    assert (daily.code, daily.day) == (daily_code(calendar.day), calendar.day)
    pilot.key("escape")
    pilot.press("Daily run")
    assert saved(pilot) == daily and "Choose a camp" in pilot.words()


def test_a_locked_commander_cannot_be_chosen(pilot):
    pilot.press("Stratagems")
    pilot.key("2", "return")
    assert saved(pilot).code.commander.id == "liu_bang"


def test_the_collection_shows_each_card_and_how_far_off_it_is(pilot):
    pilot.go(To.CARD_COLLECTION)
    assert len(pilot.every(Dealt)) == 36
    pilot.key("tab", *["right"] * 10)
    assert "Feign madness" in pilot.words() and "Battles still to win for it: 38" in pilot.words()


def test_with_reduced_motion_nothing_moves(pilot):
    pilot.set(reduced_motion=True)
    open_run(pilot, sample_run(won=1, offers=cards("chain besiege-wei soldiers")))
    first = pilot.drawn("piece", "blit")
    pilot.run(1.2)
    assert [call[1] for call in pilot.drawn("piece", "blit")] == [call[1] for call in first]
    assert not pilot.app.needs_drawing


def test_a_battle_that_cannot_be_replayed_is_fought_afresh_with_the_run_whole(pilot):
    run = fighting(sample_run(won=4, points={"mates": 500}), FIELD)
    open_run(pilot, replace(run, fight=replace(run.fight, turns=["a0a9"])))
    assert "cannot be played" in toasts(pilot) and "Battle 5 of 9" in pilot.words()


def test_a_damaged_run_is_set_aside_and_the_high_scores_stay(launch, pilot):
    RunStore(pilot.app.store).save(sample_run(won=2, banners=0, points={"mates": 500}))
    pilot.app.store.flush()
    path = pilot.app.store.folder.path / "run.json"
    damaged = path.read_text().replace("retreat", "no-such-card")
    pilot.app.store.close = lambda: True  # which would mend the file
    path.write_text(damaged)
    pilot = launch()
    pilot.run(0.1)
    assert "run.json is damaged" in toasts(pilot) and "Best 500" in pilot.words()


def test_version_1_of_both_records_opens_whole(launch, tmp_path):
    shutil.copytree(Path(__file__).parent / "version_1", tmp_path / "data")
    written = json.loads((tmp_path / "data" / "run.json").read_text())["run"]
    pilot = launch()
    pilot.opponent = ScriptedPlayer()
    pilot.press("Stratagems")
    assert "25 of 36 cards" in pilot.words() and "Best 10" in pilot.words()
    pilot.key("return")
    await_battle(pilot)
    assert [turn.text for turn in saved(pilot).battle().turns()] == written["fight"]["turns"]
    assert not toasts(pilot)


@pytest.mark.parametrize("code", language.codes())
def test_every_card_fits_at_its_smallest_and_its_name_is_lettered(pilot, code):
    speak(pilot, code)
    canvas = pilot.app.canvas
    for card in (*stratagems(), *recruits()):
        for is_enemys in {False, bool(card.theirs)}:
            draw_card(canvas, card, CardPose((300, 300), 190), 1, is_enemys=is_enemys)
            draw_card_row(canvas, card, Box(0, 0, 212, 76), is_enemys)
        assert can_letter(str(card.name))
    assert canvas.cut_short == []
