"""The review and the hints in a position that the ending tables hold, whatever the engine says."""

from game.coach.adviser import Adviser
from game.coach.exercises.past_mistake import PastMistake, RetryJudge
from game.coach.hints import find_hint
from game.coach.review.analysis import Review
from game.coach.review.comments import Commentary
from game.coach.review.grades import Grade
from game.coach.review.weakness import BasicSkill, to_learn_from, weaknesses
from game.coach.tablebase_advice import growing_lines, ranked_moves
from game.engine.request import MATE_BOUND
from game.rules import Game, Reason, Side
from tests.coach.fakes import ScriptedEngine, finish, says
from tests.diagrams import moves

SOLDIER = "9/3k5/9/2P6/9/9/9/9/9/4K4 w"
HORSE = "5k3/4a4/8N/9/9/9/9/9/4K4/9 w - - {} 60"  # a win in 7 by the tables


def reviewed(fen, played, script=None):
    review = Review(Adviser(engine := ScriptedEngine(script)), Game(fen, moves(played)))
    finish(review)
    commentary, plies = Commentary(review), list(range(len(review.moves)))
    while (ply := commentary.first_missing(plies)) is not None:
        finish(commentary.write(ply))
    return review, [commentary.on(ply) for ply in plies], engine


def test_only_the_move_that_throws_the_win_away_is_a_fault():
    review, comments, engine = reviewed(SOLDIER, "c6b6 d8d9 b6b7 d9d8 b7b8 d8d7 b8b9 d7d8")
    assert [ply for ply, move in enumerate(review.moves) if move.grade.is_fault] == [6]
    assert review.moves[6].grade is Grade.BLUNDER and not engine.asked
    words = [str(comment.played.words) for comment in comments]
    assert words[0] == "With best play Red wins in 3. There was a quicker win."
    assert words[6] == "That throws the win away. With best play it is a draw."
    (weakness,) = weaknesses(review.game, to_learn_from(review, Side.RED), comments)
    assert weakness.subject is BasicSkill.ENDINGS


def test_a_thrown_draw_is_a_blunder_and_a_second_try_must_hold():
    review, comments, _ = reviewed("4k4/9/b3n4/9/2b6/9/9/9/9/3K3R1 b", "e7g8")
    assert review.moves[0].grade is Grade.BLUNDER
    assert "throws the draw away. With best play Red wins in" in str(comments[0].played.words)
    retry = RetryJudge(review.adviser, PastMistake.from_review(review, 0))
    for move, holds in (("e9e8", True), ("e7c8", False)):
        assert (finish(retry.refute(*moves(move))) is None) is holds


def test_a_capture_that_enters_the_tables_is_told_its_result_and_not_a_mate():
    fen, script = "4k4/9/9/9/9/n8/9/9/9/R2K1n3 w", {"": says("a0a4", 400)}
    _, (comment,), _ = reviewed(fen, "a0a4", script)
    assert "Red wins in" in str(comment.played.words) and "mate" not in str(comment.played.words)


def test_a_drawn_line_gives_no_material_away_and_takes_what_is_free():
    fortress = Game("4k4/9/b3n2R1/9/2b6/9/9/9/9/4K4 w")
    assert next(iter(ranked_moves(fortress))).iccs() != "h7e7"
    assert next(iter(ranked_moves(fortress.after(*moves("h7e7"))))).iccs() == "c5e7"


def test_a_hint_comes_from_the_tables():
    game = Game("2b1k1b2/9/7n1/9/9/9/9/9/9/R2K5 w")
    hint = finish(find_hint(Adviser(ScriptedEngine()), game))
    assert (hint.move.iccs(), str(hint.idea.words)) == ("a0a9", "With best play Red wins in 21.")


def exact_lines(game):
    return [None, *filter(None, growing_lines(game, 3, 16))][-1]


def test_lines_that_the_move_limit_ends_are_draws():
    game = Game(HORSE.format(94))
    results, lines = exact_lines(game)
    assert [
        (result.winner, line.score) for result, line in zip(results.values(), lines, strict=True)
    ] == [(None, 0)] * 3
    assert Game(game.fen(), lines[0].line).outcome().reason is Reason.MOVE_LIMIT


def test_only_the_lines_that_are_certain_are_shown():
    assert [line.mate for line in exact_lines(Game(HORSE.format(0))).lines] == [7, 15, 15]
    assert [line.mate for line in exact_lines(Game(HORSE.format(80))).lines] == [7]
    assert exact_lines(Game(HORSE.format(90))) is None


def test_a_hint_near_the_move_limit_promises_no_win():
    def words(count):
        return str(
            finish(find_hint(Adviser(ScriptedEngine()), Game(HORSE.format(count)))).idea.words
        )

    assert words(94) == "With best play it is a draw."
    assert "wins" not in words(90)


def test_the_review_blames_the_move_that_lets_the_limit_come_first():
    review, (comment,), _ = reviewed(f"{SOLDIER} - - 96 60", "c6b6")
    assert review.moves[0].grade is Grade.BLUNDER
    assert str(comment.played.words) == "That throws the win away. With best play it is a draw."


def test_a_long_win_that_is_not_certain_is_played_by_the_tables_and_is_no_mate():
    fen = "2b1k1b2/9/7n1/9/9/9/9/9/9/R2K5 w - - 50 60"
    hint = finish(find_hint(Adviser(ScriptedEngine()), Game(fen)))
    assert hint.move.iccs() == "a0a9" and "Red wins, unless the move limit" in str(hint.idea.words)
    review, _, engine = reviewed(fen, "a0a9")
    assert 0 < review.moves[0].played.score < MATE_BOUND and not engine.asked
