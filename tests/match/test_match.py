"""A person against an engine: turns, take-backs, offers, clocks and what is saved."""

import pytest

from game.engine.request import EngineError, Reply
from game.language import Phrase
from game.match.engine_player import SHORTEST_REPLY, EnginePlayer
from game.match.presets import HANDICAPS
from game.match.saver import MatchSaver
from game.profile.games.setup import MatchSetup, TimeControl
from game.profile.opponents import OWN_ENGINE, RIVAL, SECOND_PLAYER, opponent_at
from game.profile.settings import Aids, Settings
from game.profile.store import Store
from game.rules import START_FEN, Game, Outcome, Reason, Side, material
from tests.diagrams import moves
from tests.match.helpers import offer_draw, person_in, play, seated, undo


class ScriptedEngine:
    """Answers with whatever the test has put in `answer`."""

    name = "scripted"
    time_spent = 0.0

    def __init__(self):
        self.answer, self.questions, self.closed = None, [], False

    def will_play(self, text, score=0):
        self.answer = Reply(move=moves(text)[0], score=score, depth=1, line=tuple(moves(text)))

    def ask(self, game, limits):
        self.questions.append(limits)

    def poll(self):
        answer, self.answer = self.answer, None
        if isinstance(answer, EngineError):
            raise answer
        return answer

    def cancel(self):
        self.answer = None

    def close(self):
        self.closed = True


@pytest.fixture
def engine():
    return ScriptedEngine()


@pytest.fixture
def store(tmp_path):
    yield (store := Store(tmp_path))
    store.close()


@pytest.fixture
def start(store, engine):
    def start(setup, played=""):
        opponent = None if setup.opponent.is_person else EnginePlayer(engine)
        return play(seated(setup, opponent, store), played)

    return start


def test_a_reply_is_never_too_quick_to_see(start, engine):
    match = start(MatchSetup(opponent_at(1)), "h2e2")
    engine.will_play("h9g7")
    match.update(SHORTEST_REPLY - 0.1)
    assert len(match.game.moves) == 1
    match.update(0.2)
    assert match.game.moves == moves("h2e2 h9g7")


def test_a_move_out_of_turn_waits_for_the_players_turn(start, engine):
    match = start(MatchSetup(opponent_at(1)), "h2e2 h0g2")
    assert (match.game.moves, person_in(match).take_premove()) == (moves("h2e2"), None)
    engine.will_play("h9g7")
    match.update(1)
    assert [person_in(match).take_premove(), person_in(match).take_premove()] == [
        *moves("h0g2"),
        None,
    ]


@pytest.mark.parametrize("interruption", [undo, lambda match: match.resign(Side.RED)])
def test_a_move_made_ahead_is_dropped_with_what_it_was_made_after(start, interruption):
    interruption(match := start(MatchSetup(opponent_at(1)), "h2e2 h0g2"))
    assert person_in(match).premove is None


def test_a_move_made_ahead_may_count_on_the_opponents_move(start):
    match = start(MatchSetup(opponent_at(1)), "h2e2")
    ahead = match.game.position.with_turn(Side.RED)
    onto_own_soldier, sideways = moves("a0a3 a3b3")
    why_refused = person_in(match).why_refused
    assert why_refused(ahead, sideways) and not why_refused(ahead, onto_own_soldier)


@pytest.mark.parametrize(
    ("aids", "aided"),
    [
        (Aids.NEVER, [False, False, False]),
        (Aids.FIRST_LEVELS, [True, False, False]),
        (Aids.ALWAYS, [True, True, True]),
    ],
)
def test_who_is_warned_of_danger(aids, aided):
    opponents = (opponent_at(2), opponent_at(3), SECOND_PLAYER)
    assert list(map(Settings(aids=aids).gives_aids_against, opponents)) == aided


def test_only_a_star_that_is_new_is_earned(start, store):
    earned, setup = [], MatchSetup(opponent_at(3))
    for _ in range(2):
        saver = MatchSaver(store, setup)
        start(setup, "h2e2").resign(Side.BLACK)
        earned.append(saver.new_stars > 0)
    assert earned == [True, False]


def test_the_next_level_keeps_the_terms_and_the_ladder_ends():
    assert MatchSetup(opponent_at(7), Side.BLACK).harder() == MatchSetup(opponent_at(8), Side.BLACK)
    assert {
        MatchSetup(last).harder() for last in (opponent_at(8), RIVAL, SECOND_PLAYER, OWN_ENGINE)
    } == {None}


def test_undo_drops_a_reply_that_has_arrived_but_is_not_yet_played(start, engine):
    match = start(MatchSetup(opponent_at(1)), "h2e2")
    engine.will_play("h9g7")
    match.update(0.1)
    undo(match)
    play(match, "c3c4")
    match.update(5)
    assert (match.game.moves, match.saved.assisted) == (moves("c3c4"), True)


def test_undo_takes_back_a_move_and_its_answer_but_not_the_bots_opening(start, engine):
    match = start(MatchSetup(opponent_at(1), Side.BLACK))
    for reply, own in (("h2e2", "h9g7"), ("h0g2", "")):
        engine.will_play(reply)
        match.update(1)
        play(match, own)
    undo(match)
    assert (match.game.moves, match.can_take_back(Side.BLACK)) == (moves("h2e2"), False)


def test_given_moves_cannot_be_undone(start):
    match = start(MatchSetup(opponent_at(1), given_moves=tuple(moves("h2e2 h9g7"))))
    assert not match.can_take_back(Side.RED)
    assert undo(match).accepted is False and len(match.game.moves) == 2


def test_resigning_is_counted_once_and_ends_the_engine(start, engine, store, tmp_path):
    match = start(MatchSetup(opponent_at(3)), "h2e2")
    match.resign(Side.RED)
    match.resign(Side.RED)
    assert (match.outcome, engine.closed) == (Outcome(Side.BLACK, Reason.RESIGNATION), True)
    store.flush()
    assert Store(tmp_path).progress.value.against(opponent_at(3)).losses == 1


@pytest.mark.parametrize(("score", "accepted"), [(-600, True), (600, False)])
def test_the_bot_answers_a_draw_offer_from_its_evaluation(start, engine, score, accepted):
    match = start(MatchSetup(opponent_at(3)), "h2e2")
    engine.will_play("h9g7", score)
    match.update(1)
    assert offer_draw(match).accepted is accepted
    assert match.outcome == (Outcome(None, Reason.AGREEMENT) if accepted else None)


def test_without_a_score_a_draw_offer_is_answered_from_the_material(start, engine):
    match = start(
        MatchSetup(opponent_at(3), fen=START_FEN.replace("rnbakabnr", "1nbakabnr")), "h2e2"
    )
    engine.answer = Reply(*moves("h9g7"), scored=False)
    match.update(1)
    assert person_in(match).is_to_move and offer_draw(match).accepted


def test_an_engine_failure_keeps_the_game_and_can_be_retried(start, engine):
    match = start(MatchSetup(opponent_at(3), time_control=TimeControl(60, 0)), "h2e2")
    engine.answer = EngineError(Phrase("It crashed."))
    match.update(1)
    match.update(600)
    assert match.failure and not match.outcome
    match.reseat(Side.BLACK, EnginePlayer(engine))
    engine.will_play("h9g7")
    match.update(1)
    assert len(match.game.moves) == 2


def test_clocks_start_with_the_first_move_add_the_increment_and_lose_on_time(start):
    match = start(MatchSetup(SECOND_PLAYER, time_control=TimeControl(60, 2)))
    match.update(30)
    play(match, "h2e2")
    match.update(10)
    assert match.saved.seconds_left == {Side.RED: 62, Side.BLACK: 50}
    match.update(50)
    assert match.outcome == Outcome(Side.RED, Reason.TIME)


def test_the_bot_is_told_the_clocks_and_pays_only_for_its_thinking(start, engine):
    match = start(MatchSetup(opponent_at(8), time_control=TimeControl(60, 2)), "h2e2")
    engine.will_play("h9g7")
    engine.time_spent = 0.25
    for _ in range(3):
        match.update(0.25)
    assert engine.questions[0].clock == (62_000, 60_000, 2000)
    assert match.saved.seconds_left[Side.BLACK] == 61.75


def test_the_bots_clock_runs_no_faster_than_the_game_or_than_the_bot_thinks(start, engine):
    match = start(MatchSetup(opponent_at(8), time_control=TimeControl(60, 0)), "h2e2")
    left = []
    for engine.time_spent in (0, 1, 1, 9, 0):  # the last is a fresh start after a crash
        match.update(1)
        left.append(match.saved.seconds_left[Side.BLACK])
    assert left == [60, 59, 59, 56, 56]


def test_a_set_up_that_is_already_over_is_not_kept(start, store):
    match = start(
        MatchSetup(opponent_at(1), fen="3k5/9/9/9/9/9/9/9/9/4K4 w", time_control=TimeControl(60, 0))
    )
    match.close()
    assert match.outcome.reason is Reason.NO_ATTACKERS
    assert len(store.games.listing()) == 0


def test_handicaps_come_off_reds_side():
    assert [material(Game(each.fen).position, Side.RED) for each in HANDICAPS] == [49, 45, 41, 40]


def test_undo_mints_no_time(start):
    match = start(MatchSetup(SECOND_PLAYER, time_control=TimeControl(60, 10)), "h2e2 h9g7")
    undo(match)
    undo(match)
    assert match.saved.seconds_left == {Side.RED: 60, Side.BLACK: 60}
