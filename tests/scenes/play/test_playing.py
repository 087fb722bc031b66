"""A game's rules, questions, clocks and coach."""

import pytest

from game.bot import Engine
from game.coach.assess import ScoredLine
from game.coach.hints import Hint
from game.coach.reasons.merits import find_reason
from game.engine.request import Limits
from game.profile.opponents import opponent_at
from game.profile.settings import Aids
from game.rules import Game, Side
from game.rules.points import point_name
from game.scenes.play.evaluation_card import EvaluationCard
from game.ui.board.effects.captures import Capture
from game.ui.board.marks import Shape
from game.ui.board.view import BoardView
from game.ui.widgets.text_cards import MessageCard
from tests.diagrams import moves
from tests.scenes.helpers import (
    MATE_IN_ONE,
    ask_for_the_move,
    await_plies,
    effects,
    last_saved,
    listed,
    marked,
    plate,
    play,
    position,
    see,
    start,
    toasts,
    under_more,
)


def test_a_whole_game_from_menu_to_result_by_mouse(pilot):
    pilot.set(aids=Aids.NEVER)
    pilot.press("Recruit")
    pilot.press("Play")
    game = Game()
    with Engine.built_in(8, seed=1) as adviser:
        while not game.outcome():
            adviser.ask(game, Limits(nodes=4000))
            game.play(adviser.wait().move)
            pilot.move(game.moves[-1])
            if not game.outcome():
                await_plies(pilot, len(game.moves) + 1)
                game.play(listed(pilot)[-1])
    see(pilot, "Rematch")
    assert "You win!" in pilot.words() and "new star" in pilot.words()
    assert position(pilot) == game.position
    pilot.press("Menu")
    assert pilot.app.store.progress.value.against(opponent_at(1)).stars == 2


def test_nobody_loses_by_surprise(pilot):
    start(pilot, fen="4k4/9/9/2c6/9/9/9/1R7/9/3K5 w")
    play(pilot, "b2c2 c6b6 c2b2 b6c6")
    assert "Red must play something else" in pilot.words() and "cannon" in pilot.words()
    start(pilot, fen="4k4/9/9/2c6/9/9/9/2R6/9/3K5 b", given="c6b6 c2b2 b6c6 b2c2 c6b6 c2b2")
    play(pilot, "b6c6 b2c2")
    pilot.press("Choose another")
    assert len(listed(pilot)) == 7 and "The game is over" not in pilot.words()
    pilot.move("b2c2")
    pilot.press("Play it anyway")
    see(pilot, "Black wins! Perpetual chase")


def test_a_check_is_still_named_in_a_repeated_position(pilot):
    start(pilot, fen="4k4/9/9/9/9/9/9/9/9/R2K5 w", given="a0a9 e9e8 a9a8 e8e9 a8a9")
    assert "Black is in check" in pilot.words() and "Red must play something else" in pilot.words()


def test_resigning_asks_first(pilot):
    start(pilot, 1)
    under_more(pilot, "Resign")
    pilot.press("Keep playing")
    assert "Red to move" in pilot.words()
    under_more(pilot, "Resign")
    pilot.press("Resign")
    see(pilot, "Rematch")
    assert "Recruit wins" in pilot.words() and "Red resigned" in pilot.words()


def test_either_of_two_players_may_resign(pilot):
    start(pilot)
    under_more(pilot, "Resign")
    pilot.key("tab", "tab", "return")
    see(pilot, "Rematch")
    assert "Red wins!" in pilot.words() and "Black resigned" in pilot.words()


def test_two_players_draw_only_if_both_agree(pilot):
    start(pilot)
    under_more(pilot, "Offer draw")
    pilot.press("Keep playing")
    assert "Red to move" in pilot.words()
    pilot.key("ctrl+d")
    pilot.press("Accept")
    see(pilot, "Rematch")
    assert "Draw" in pilot.words()


def test_a_declined_draw_is_said_on_the_card(pilot):
    start(pilot, 3)
    pilot.key("ctrl+d")
    assert "The draw is declined." in pilot.words()


def answer(pilot, text):
    """Have the script, which has kept the player waiting, make this move now."""
    pilot.opponent.request.move = moves(text)[0]


def test_a_move_made_before_the_bot_has_answered_is_not_lost(pilot):
    start(pilot, 3)
    play(pilot, "a3a4 i3i4")
    answer(pilot, "h9g7")
    await_plies(pilot, 3)
    assert listed(pilot)[2:3] == moves("i3i4")


def test_an_impossible_move_made_ahead_is_refused_at_once(pilot):
    start(pilot, 8)
    play(pilot, "e0e1 a0b1")
    assert "does not move that way" in pilot.words()


def test_a_move_made_ahead_onto_the_checked_general_is_harmless(pilot):
    start(pilot, 3, fen="3r5/5k3/9/9/9/9/9/3R5/9/3K5 w")
    play(pilot, "d2d8 d8f8")
    answer(pilot, "d9d8")
    await_plies(pilot, 2)
    assert len(listed(pilot)) == 2


@pytest.mark.parametrize("by_key", [False, True])
def test_a_hint_gives_the_piece_and_the_idea_and_only_then_the_move(pilot, by_key):
    start(pilot, 3, fen=MATE_IN_ONE)
    general = point_name(position(pilot).general(Side.BLACK))
    pilot.key("ctrl+h") if by_key else pilot.press("Hint")
    see(pilot, "Move the circled chariot. It is checkmate")
    assert "b9" not in pilot.words() and not marked(pilot, Shape.ARROW)
    assert (marked(pilot, Shape.RING), marked(pilot, Shape.DOTTED_RING)) == ({"b2"}, {general})
    pilot.key("ctrl+h") if by_key else pilot.press("Which move?")
    assert "Chariot to b9 It is checkmate" in pilot.words() and "Show me" in pilot.words()
    assert (marked(pilot, Shape.ARROW), marked(pilot, Shape.DOTTED_RING)) == ({"b2"}, {general})
    pilot.move("b2b9")
    assert last_saved(pilot).assisted


def test_a_quiet_hint_has_a_lesson_then_a_plan_and_leads_to_its_page(pilot, monkeypatch):
    line = ScoredLine(20, tuple(moves("h2e2 h9g7 h0g2 i9h9 i0h0")))

    def find_hint(adviser, game, *_):
        return Hint(game.position, line.line[0], (yield from find_reason(game, line)))

    monkeypatch.setattr("game.scenes.coach.hints.find_hint", find_hint)
    start(pilot, 3)
    pilot.press("Hint")
    see(pilot, "It sets up a central cannon, aimed at the general. A central cannon ties")
    pilot.press("Which move?")
    assert (
        "The plan: next Horse to g2 (to bring out the horse), then Chariot to h0" in pilot.words()
    )
    assert (marked(pilot, Shape.ARROW), marked(pilot, Shape.BRANCH)) == ({"h2"}, {"h0", "i0"})
    card = next(each for each in pilot.scene.widgets() if isinstance(each, MessageCard))
    pilot.click(card.box.center)
    see(pilot, "the most popular way to open a game")
    pilot.key("escape")
    see(pilot, "The plan: next")


def test_the_next_position_starts_from_the_first_step_again(pilot):
    start(pilot, 3, replies="h9g7")
    ask_for_the_move(pilot)
    pilot.move("h2e2")
    await_plies(pilot, 2)
    pilot.press("Hint")
    see(pilot, "Which move?")
    assert not marked(pilot, Shape.ARROW)


def test_a_preview_is_marked_pops_nothing_and_leaves_the_figures_alone(pilot):
    pilot.set(show_evaluation=True)
    start(pilot, 3, fen="2bak4/4a4/1r7/9/5r3/2N6/9/9/4A4/3AK4 w")
    before = position(pilot)

    def figures():
        return [plate(pilot, side).texts for side in Side], pilot.the(EvaluationCard).terms()

    ask_for_the_move(pilot)
    at_first, fewest = figures(), 32
    pilot.press("Show me")
    while position(pilot) != before:
        assert pilot.words().count("Preview") == 2 and figures() == at_first
        assert all(isinstance(each, Capture) and not each.plate for each in effects(pilot))
        fewest = min(fewest, len(list(position(pilot).pieces())))
        pilot.run(0.2)
    assert fewest < len(list(before.pieces())) and "Preview" not in pilot.words()


def show_me(pilot):
    start(pilot, 3, fen=MATE_IN_ONE)
    before = position(pilot)
    ask_for_the_move(pilot)
    pilot.press("Show me")
    pilot.run(0.5)
    assert position(pilot) == before.after(*moves("b2b9"))
    assert not marked(pilot, Shape.ARROW) and "It is checkmate" in pilot.words()
    return before


def test_show_me_plays_the_line_and_returns_with_no_move_made(pilot):
    before = show_me(pilot)
    pilot.run(3)
    assert position(pilot) == before and not listed(pilot)
    assert marked(pilot, Shape.ARROW) == {"b2"} and "Show me" in pilot.words()


def test_reaching_for_the_board_ends_the_showing_and_the_move_counts(pilot):
    show_me(pilot)
    pilot.move("b2b9")
    assert not pilot.the(BoardView).state.is_preview
    see(pilot, "Rematch")


def test_a_hint_that_fails_costs_no_star(pilot, tmp_path):
    pilot.set(engine_path=str(tmp_path / "gone"))
    start(pilot, 3)
    pilot.press("Hint")
    pilot.until(lambda: "no engine" in toasts(pilot))
    pilot.move("h2e2")
    assert not last_saved(pilot).assisted


def test_a_beginner_is_shown_danger_and_offered_a_take_back(pilot):
    fen = "3aka3/9/9/9/r8/9/N8/4B4/4A2R1/2BAK4 w"
    start(pilot, 1, fen=fen, replies="a5h5")
    assert marked(pilot, Shape.WARNING) == {"a3"}
    pilot.move("h1h5")
    see(pilot, "loses the chariot")
    pilot.run(3)
    assert len(listed(pilot)) == 1
    pilot.click(pilot.spot("e4"))
    assert "Take your move back, or play on." in toasts(pilot)
    pilot.press("Take it back")
    assert (listed(pilot), position(pilot)) == ([], Game(fen).position)
    start(pilot, 3, fen=fen)
    assert not marked(pilot, Shape.WARNING)
