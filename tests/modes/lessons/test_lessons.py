import copy
import tomllib

import pytest

from game.coach.exercises.exercise import Feedback
from game.language import Phrase
from game.modes.lessons.lesson_run import LessonRun
from game.modes.lessons.lessons import Goal, chapters, jieqi_chapter, primer, read_chapter
from game.rules import Game, Kind, Move, Reason, Side
from game.rules.moves import in_check, is_legal
from game.rules.points import point_named
from game.rules.setup import validate
from tools.assets.strings import texts_in

COURSE = [lesson for chapter in chapters() for lesson in chapter.lessons]
LESSONS = {lesson.id: lesson for lesson in (*COURSE, primer(), *jieqi_chapter().lessons)}
STEPS = [(name, number) for name, lesson in LESSONS.items() for number in range(len(lesson.steps))]


def run_at(name, number=0):
    run = LessonRun(LESSONS[name])
    for _ in range(number):
        run.next_step()
    return run


def attempt(run, move):
    return run.attempt(Move.from_iccs(move))


def fork(run):
    unchanging = (run.lesson, run.position.rules)  # a copy of the rules would build its tables anew
    return copy.deepcopy(run, {id(each): each for each in unchanging})


def solutions(run, game):
    """The final position of every way through the step that is accepted."""
    for move in run.legal_moves():
        branch = fork(run)
        if (feedback := branch.attempt(move)).accepted:
            after = game.after(move)
            if feedback.reply:
                after.play(feedback.reply)
            yield from [after] if branch.step_done else solutions(branch, after)


def chapter_with(step):
    lesson = "[[lesson]]\nid = 'trial'\ntitle = 'Trial'\npiece = 'R'"
    text = f"title = 'Trial'\n{lesson}\n[[lesson.step]]\ntext = 'Try.'\n{step}"
    return read_chapter(tomllib.loads(text))


def test_there_are_enough_short_lessons_with_their_own_ids():
    assert len(LESSONS) - 4 == len(COURSE) >= 24
    assert all(2 <= len(lesson.steps) <= 4 for lesson in COURSE)
    assert all(LESSONS[kind].piece.kind is kind for kind in Kind)


@pytest.mark.parametrize("name", LESSONS)
def test_hints_play_a_lesson_to_its_end_through_the_rules(name):
    run = run_at(name)
    for number in range(len(run.lesson.steps)):
        assert run.step_number == number and not run.finished
        for _ in range(10):
            game, move = Game.from_position(run.position), run.hint()
            assert game.position.turn is run.side
            feedback = run.attempt(move)
            assert feedback.accepted
            game.play(feedback.played or move)
            if feedback.reply:
                game.play(feedback.reply)
            assert run.position.board == game.position.board
            if run.step_done:
                break
        assert run.step_done and feedback.message and not run.stars
        assert run.hint() is None and not run.legal_moves()
        run.next_step()
    assert run.finished


@pytest.mark.parametrize(("name", "number"), STEPS)
def test_every_wrong_move_gets_an_answer_and_changes_nothing(name, number):
    start = run_at(name, number)
    for move in start.legal_moves():
        run = fork(start)
        feedback = run.attempt(move)
        if feedback.accepted:
            validate(run.position)
            assert run.step_done or run.hint()
            assert move not in run.step.answers
        else:
            assert feedback.message
            assert (run.position, run.stars, run.step_done) == (start.position, start.stars, False)
            assert not feedback.reply or is_legal(run.position.after(move), feedback.reply)
    assert set(start.step.answers) <= set(start.legal_moves())


@pytest.mark.parametrize(
    ("name", "number"), [(name, n) for name, n in STEPS if LESSONS[name].steps[n].goal is Goal.WIN]
)
def test_a_win_is_of_the_kind_and_length_that_the_text_promises(name, number):
    run = run_at(name, number)
    promised = Reason.CHECKMATE if "mate in" in str(run.text).lower() else Reason.STALEMATE
    ends = list(solutions(run, run.step.start))
    assert {game.outcome() for game in ends} == {(run.side, promised)}
    assert {len(game.moves) for game in ends} == {2 * run.step.within - 1}


@pytest.mark.parametrize("reason", [Reason.PERPETUAL_CHECK, Reason.PERPETUAL_CHASE])
def test_the_rules_bear_out_the_lessons_on_repetition(reason):
    run = run_at(reason.replace(" ", "-"))
    [game] = solutions(run, run.step.start)
    assert game.outcome() == (Side.RED, reason)
    assert not any(game.copy(plies).outcome() for plies in range(len(game.moves)))


@pytest.mark.parametrize(
    ("name", "number", "move", "words", "reply"),
    [
        ("chariot", 0, "e0e1", "Use your chariot", None),
        ("chariot", 0, "b1b9", "Leave the general alone", None),
        ("chariot", 0, "b1c2", "rules do not allow", None),
        ("chariot", 2, "c4c7", "loses your chariot", "a7c7"),
        ("check", 0, "b4b5", "does not attack the general", None),
        ("check", 2, "b6d7", "loses your horse", "e8d7"),
        ("double-chariots", 0, "b4e4", "the general gets away", "e9d9"),
        ("home-guard", 1, "i3i4", "win at once", "c5c0"),
        ("perpetual-check", 1, "a8a9", "perpetual check", None),
        ("perpetual-chase", 1, "i2h2", "perpetual chase", None),
        ("central-cannon", 1, "h0i2", "From the edge", None),
    ],
)
def test_an_answer_names_the_mistake(name, number, move, words, reply):
    feedback = attempt(run_at(name, number), move)
    assert not feedback.accepted and words in str(feedback.message)
    assert feedback.reply == (reply and Move.from_iccs(reply))


def test_a_soldier_may_not_march_past_a_star():
    run = run_at("soldier", 1)
    assert attempt(run, "g4g5").accepted
    assert "out of reach" in str(attempt(run, "g5g6").message)


def test_stars_can_be_collected_by_any_route_and_restarting_brings_them_back():
    run = run_at("chariot")
    for move in ("b1g1", "g1g3", "g3g7"):
        assert attempt(run, move).accepted
    assert run.stars == {point_named("b7")}
    run.restart_step()
    assert len(run.stars) == 3 and run.position == run.step.start.position


@pytest.mark.parametrize("move", ["h4h9", "h4e4", "d8d9", "d8e8"])
def test_any_mate_is_accepted(move):
    run = run_at("checkmate")
    assert attempt(run, move) == Feedback(True, Phrase("Checkmate!"), reward=True)
    assert in_check(run.position) and not attempt(run, "d0d1").accepted


def test_the_learner_can_be_black():
    assert run_at("screen-horses").side is Side.BLACK


def test_texts_are_short_and_all_reach_the_translator():
    texts = set(texts_in([chapters(), primer(), jieqi_chapter()]))
    assert all(len(text) <= 220 and not set(text) & set("{}") for text in texts)
    for step in (step for lesson in LESSONS.values() for step in lesson.steps):
        assert step.text.template in texts
        for answer in filter(None, (step.wrong, step.done, *step.answers.values())):
            assert answer.template in texts and len(answer.template) <= 120


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ("goal = 'stars'", "stars is missing"),
        ("goal = 'win'\nstar = 'a1'", "star is not a field"),
        ("goal = 'dance'", "dance"),
        ("goal = 'win'\nedge = 'runes'", "runes"),
        ("goal = 'win'\npieces = 'Ke0 ke9'", "generals face"),
        ("goal = 'win'\npieces = 'Ke0 Re0 kd9'", "two pieces stand on e0"),
        ("goal = 'win'\npieces = 'Ke0 Qa1 kd9'", "'Q' is not a piece"),
        ("goal = 'play'\nwrong = 'No.'\nlines = ['b0d1']", "leg blocked"),
    ],
)
def test_a_mistake_in_the_data_is_named(step, cause):
    with pytest.raises(ValueError, match=f"lesson trial, step 1: .*{cause}"):
        chapter_with(step)


def test_the_piece_on_a_steps_card_is_on_its_board():
    for lesson in LESSONS.values():
        assert all(step.piece in step.start.position.board for step in lesson.steps), lesson.id
