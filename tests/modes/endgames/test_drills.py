"""Dealing, judging and answering, and what a drill leaves in the player's progress."""

from dataclasses import replace
from random import Random

import pytest

from game.coach.exercises.problem import PuzzleResult
from game.coach.tablebase_advice import gives_away, ranked_moves
from game.modes.daily.due import count_due
from game.modes.daily.queue import DailyQueue
from game.modes.endgames import drill as drills
from game.modes.endgames.attacker import hardest_move, safe_moves
from game.modes.endgames.drill import Drill
from game.modes.endgames.endgames import STEPS, endgame_named, endgames
from game.modes.endgames.practice import EndgamePractice
from game.modes.endgames.random_positions import is_quiet, random_position
from game.modes.endgames.record import DrillCount
from game.rules import Game, Side
from game.rules.fen import write_fen
from game.system.tasks import run_through
from game.tablebases.lookup import DRAWN, verdict
from tests.diagrams import moves
from tools.campaign.playing import feedback_on, play_perfectly, set_up

SOLDIER = endgame_named("soldier-general")


def answer_to(drill, move):
    return feedback_on(drill, *moves(move) if isinstance(move, str) else [move])


@pytest.fixture
def drill_from(monkeypatch):
    monkeypatch.setattr("game.modes.endgames.random_positions.MOST_TRIES", 0)

    def begin(fen, length=5):
        start = Game(fen).position
        return set_up(Drill(replace(SOLDIER, example=start, side=start.turn), length, Random(1)))

    return begin


@pytest.mark.parametrize("endgame", endgames(), ids=lambda endgame: endgame.id)
def test_the_shortest_and_the_longest_drill_are_dealt_as_asked(endgame):
    assert len(endgame.lengths) == STEPS and list(endgame.lengths) == sorted(set(endgame.lengths))
    winner = Side.RED if endgame.is_to_win else None
    assert is_quiet(endgame.example) and verdict(endgame.example).winner is winner
    for length in (endgame.lengths[0], endgame.lengths[-1]):
        position = run_through(random_position(endgame, length, Random(1)))
        assert position != endgame.example and position.turn is endgame.side and is_quiet(position)
        assert sorted(filter(None, position.board)) == sorted(filter(None, endgame.example.board))
        assert verdict(position) == ((winner, 2 * length - 1) if winner else DRAWN)


def test_a_slower_win_is_accepted_and_can_be_undone(drill_from):
    drill = drill_from("9/3k5/9/2P6/9/9/9/9/9/4K4 w")
    feedback = answer_to(drill, "c6b6")
    assert (feedback.accepted, feedback.near, drill.result) == (True, True, None)
    assert str(feedback.detail) == "Moves lost: 2." and str(drill.task) == "Win in 3"
    drill.undo()
    assert (drill.position, str(drill.task), drill.can_undo) == (drill.start, "Win in 2", False)
    play_perfectly(drill)
    assert (drill.result, drill.moves_made) == (PuzzleResult.SOLVED, 2)


def test_a_thrown_win_is_refused_with_the_right_move(drill_from):
    drill = drill_from("9/1P7/3k5/9/9/9/9/9/9/4K4 w")
    feedback = answer_to(drill, "b8b9")
    assert (feedback.accepted, str(feedback.message)) == (False, "That throws the win away.")
    assert (feedback.better, drill.position) == (drill.best_move, drill.start)
    play_perfectly(drill)
    assert drill.solved and drill.result is PuzzleResult.MISSED


def test_going_round_in_circles_throws_the_win_away(drill_from):
    drill = drill_from("3k5/9/9/9/P8/9/9/9/9/4K4 w")
    waits = (answer_to(drill, move) for move in ["e0e1", "e1e0"] * 10)
    refusal = next(feedback for feedback in waits if not feedback.accepted)
    assert "three times" in str(refusal.detail)
    assert refusal.better not in (None, *moves("e0e1 e1e0"))


@pytest.fixture
def late_drill(drill_from, monkeypatch):
    def begin(fen, quiet_plies):
        monkeypatch.setattr(drills, "write_fen", lambda start: write_fen(start, quiet_plies))
        return drill_from(fen)

    return begin


def test_a_win_that_the_move_limit_would_stop_is_thrown_away(late_drill):
    drill = late_drill("9/3k5/9/2P6/9/9/9/9/9/4K4 w", 96)
    assert str(drill.task) == "Win in 2"
    assert "would come first" in str(answer_to(drill, "c6b6").detail)
    play_perfectly(drill)
    assert drill.solved


def test_a_drill_that_the_move_limit_has_spoiled_is_a_draw(late_drill):
    drill = late_drill("9/3k5/9/2P6/9/9/9/9/9/4K4 w", 98)
    feedback = answer_to(drill, drill.best_move)
    assert str(drill.task) == "Draw" and "bar every way on" in str(feedback.detail)


def test_a_drill_gives_no_count_for_a_win_that_is_not_certain(late_drill):
    drill = late_drill("5k3/4a4/8N/9/9/9/9/9/4K4/9 w", 90)
    assert str(drill.task) == "Play to win" and "unless the move limit" in str(drill.clue)
    feedback = answer_to(drill, drill.best_move)
    assert feedback.accepted and "unless the move limit" in str(feedback.detail)


def test_a_draw_is_held_for_so_many_moves_and_a_losing_move_is_refused():
    drill = set_up(Drill(endgame_named("hold-full-guard"), 3, Random(1)))
    feedback = answer_to(drill, list(ranked_moves(Game(write_fen(drill.start))))[-1])
    assert str(feedback.message) == "That throws the draw away."
    assert "Red wins in" in str(feedback.detail)
    play_perfectly(drill)
    assert (drill.solved, drill.moves_made, verdict(drill.position)) == (True, 3, DRAWN)


def test_the_attacker_leaves_the_fewest_safe_replies_without_giving_its_chariot_away():
    game = Game("3ak1b2/4a4/4b4/9/9/1R7/9/9/9/4K4 w")
    move = run_through(hardest_move(game, Random(1)))
    choices = {
        each: len(safe)
        for each in game.legal_moves()
        if not gives_away(game.position, each)
        and len(safe := safe_moves(game.after(each))) < len(game.after(each).legal_moves())
    }
    assert choices[move] == min(choices.values()) < max(choices.values())


def test_without_its_table_a_drill_says_so(drill_from, monkeypatch):
    monkeypatch.setattr(drills, "ranked_moves", lambda game: {})
    drill = set_up(Drill(SOLDIER, 3, Random(1)))
    assert drill.over and not drill.wants_move and "cannot be read" in str(drill.tip)


def test_only_a_clean_drill_makes_the_next_longer(progress):
    practice, lengths = EndgamePractice(progress), []
    for seed in range(7):
        drill = set_up(practice.drill(SOLDIER, Random(seed)))
        lengths.append(verdict(drill.start).moves)
        if seed == 1:
            drill.hint()
        play_perfectly(drill)
    assert lengths == [3, 4, 4, 5, 6, 7, 7]
    assert (
        practice.drills_done(SOLDIER) == DrillCount(7, 6) and practice.next_endgame is endgames()[1]
    )


def test_an_ending_comes_due_at_growing_intervals_and_a_miss_starts_them_again(progress, calendar):
    play_perfectly(EndgamePractice(progress).drill(SOLDIER, Random(1)))
    for wait, misses in ((1, False), (3, True), (1, False)):
        calendar.turn(wait - 1)
        assert count_due(progress.value, calendar.day) == 0
        calendar.turn(1)
        assert count_due(progress.value, calendar.day) == 1
        (queue := DailyQueue(progress, adviser=None)).advance()
        assert queue.problem.endgame is SOLDIER
        if misses:
            set_up(queue.problem).hint()
        play_perfectly(queue.problem)
