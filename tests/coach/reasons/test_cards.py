"""What a review's card says of a move, given the engine's lines for it and for the best."""

import pytest

from game.coach.assess import ScoredLine
from game.coach.ideas.terms import GlossaryTerm
from game.coach.review.cards import card_text
from game.coach.review.comments import comment_on
from game.coach.review.grades import MoveReview
from game.engine.request import mate_score
from game.rules import START_FEN, Game
from game.system.tasks import run_through
from tests.coach.reasons.positions import (
    ATTACKED_HORSE,
    BARE_FILE,
    FORK,
    LADDER,
    LOOSE_HORSE,
    MATE_THREAT,
    ringed,
    scored,
)
from tests.diagrams import fen_of, moves, random_game

TWO_HORSES = fen_of("""
    . . . a k a b . .
    . . . . . . . . .
    . c . . b . n . .
    . . . . p . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . P . . . r
    . C . . . . N . .
    . . . . . . . . .
    R N B A K A B . .
""")
SLOW = "h2e2 h9g7 h0g2 i9h9 c3c4 b9c7"


def card(fen, line, best, scores=(-300, 0), played=""):
    """The text and the comment. `scores` are those of `line` and of `best`."""
    game = Game(fen, moves(played))
    move = MoveReview(scored(game, best, scores[1]), scored(game, line, scores[0]))
    comment = run_through(comment_on(game, move))
    return str(card_text(game.position, move, comment, lambda _, move: move.iccs())), comment


@pytest.mark.parametrize(
    ("fen", "line", "best", "start"),
    [
        (LOOSE_HORSE, "a0a5 i5a5", "a0a6", "It loses the chariot. The chariot lands where Black’s"),
        (ATTACKED_HORSE, "e0e1 b6b4", "b4d3", "It loses the horse. Black’s chariot was already"),
        (BARE_FILE, "e2g4 e9e8", "d0e1", "It gives Black a hollow cannon"),
        (
            LOOSE_HORSE,
            "a0a1 a6b4",
            "a0a6",
            "It passes over a chance to win material. Better: a0a6.",
        ),
    ],
)
def test_a_faults_card_first_says_what_it_lost_and_how(fen, line, best, start):
    text, _ = card(fen, line, best)
    assert text.startswith(start) and f"Better: {best}." in text


@pytest.mark.parametrize(
    ("played", "line", "term"),
    [
        ("", "b2b9 a9b9", GlossaryTerm.CANNON_FOR_HORSE),
        ("", "e0e1 a6a5", GlossaryTerm.EARLY_GENERAL),
        ("h2h4 h9g7", "h4d4 a6a5", GlossaryTerm.SAME_PIECE_AGAIN),
        (SLOW, "a3a4 i6i5", GlossaryTerm.CHARIOTS_AT_HOME),
        (SLOW, "g2e1 i6i5", GlossaryTerm.PALACE_HORSE),
    ],
)
def test_a_beginners_error_is_named_with_its_lesson(played, line, term):
    text, comment = card(START_FEN, line, "b0c2", (-150, 0), played)
    assert comment.played.term is term and str(comment.played.lesson) in text


def test_a_cannon_given_for_a_horse_is_said_in_so_many_words():
    text, comment = card(START_FEN, "b2b9 a9b9", "b0c2")
    assert text.startswith("It gives a cannon for a horse") and "chariot comes out" in text
    assert ringed(comment.played) == {"b9", "a9"}


def test_a_habit_is_not_held_against_a_sound_move():
    text, _ = card(START_FEN, "b0c2 i6i5", "i0h0", (-10, 0), SLOW)
    assert text.startswith("It brings the horse out") and "still at home" not in text


def test_a_horse_that_comes_out_is_not_said_to_cost_time():
    assert "still at home" not in card(START_FEN, "b0a2 i6i5", "i0h0", (-100, 0), SLOW)[0]


def test_a_fault_that_loses_nothing_names_the_answer_that_it_allows():
    text, _ = card(START_FEN, "e3e4 b7e7", "h0g2")
    assert text.startswith("It gives Black the upper hand. Black can answer b7e7. ")
    assert "Better: h0g2." in text


def test_of_two_horses_the_one_that_is_lost_is_ringed_and_not_the_one_that_is_traded():
    text, comment = card(TWO_HORSES, "a0a1 b7b0 b2b7 i3g3 b7g7 g3g2", "b0c2")
    assert text.startswith("It loses the horse.") and ringed(comment.played) == {"b0", "b7"}


def test_the_better_move_rings_no_piece_that_the_played_move_has_taken():
    fen = "2bakab2/9/9/n3p4/9/9/4P4/9/2R6/R2AKA3 w"
    _, comment = card(fen, "a0a6 e6e5", "c1c6 a6b8")
    assert "a6" not in ringed(comment.better)


def test_a_loss_is_no_fault_of_the_move_if_the_best_loses_as_much():
    text, _ = card(ATTACKED_HORSE, "e0e1 b6b4", "e0f0 b6b4")
    assert "loses the horse" not in text


def test_a_soldier_that_can_be_taken_is_not_praised_even_if_that_earns_no_grade():
    text, _ = card(START_FEN, "e4e5 e6e5", "h0g2", (-55, 0), "e3e4 a6a5")
    assert text.startswith("A little better: h0g2. It brings the horse out")


def test_a_soldier_given_away_in_a_lost_game_is_said_whatever_the_scores():
    game = Game(moves=moves("e3e4 a6a5"))
    move = MoveReview(scored(game, "h0g2", -1500), scored(game, "e4e5 e6e5", -1510), given_away=2)
    assert str(run_through(comment_on(game, move)).played.words).startswith("It loses the soldier.")


def test_a_soldier_that_costs_the_game_is_told_with_the_hollow_cannon_that_takes_it():
    text, _ = card(START_FEN, "a6a5 e2e6", "h9g7", (-400, 0), "h2e2")
    assert text.startswith("It loses the ringed soldier.") and "hollow cannon" in text


def test_a_loss_that_comes_later_names_the_answer_that_starts_it():
    text, _ = card(FORK.replace(" w ", " b "), "e9f9 c4d6 b7b1 d6f5", "b7c7")
    assert text.startswith("It loses the cannon. Red can answer c4d6. Red’s horse forks")


def test_a_move_with_no_lesson_is_told_with_what_the_position_needs():
    text, comment = card(START_FEN, "a3a4 i6i5", "a3a4 i6i5", (0, 0), SLOW)
    assert text.startswith("Red still has a chariot to bring out.")
    assert ringed(comment.played) == {"a0", "i0"}


def test_in_a_lost_position_a_card_says_so_and_gives_the_most_stubborn_try():
    text, _ = card(START_FEN, "b0c2 a6a5", "h0g2", (-1090, -1000))
    assert text.startswith("Red was already losing, and h0g2 was a more stubborn try.")
    text, _ = card(START_FEN, "h0g2 a6a5", "h0g2 a6a5", (-1000, -1000))
    assert text.startswith("Red is losing, and this is the most stubborn try.")


def test_a_move_that_walks_into_mate_says_so_though_the_game_was_lost():
    text, _ = card(MATE_THREAT, "b2b3 i5i0", "b2b1", (mate_score(-1), -2500))
    assert text.startswith("It allows mate at once, by Black’s chariot.") and "b2b1" in text


def test_a_move_that_misses_a_mate_says_so():
    text, _ = card(LADDER, "a7d7 e9e8", "a7a8 e9d9 i6i9", (300, mate_score(2)))
    assert text.startswith("It passes over a forced mate. Better: a7a8. It mates in 2.")


@pytest.mark.parametrize("seed", range(3))
def test_any_lines_get_whole_words_that_point_at_pieces_and_at_nobody(seed):
    game = random_game(seed, 100)
    for ply in range(len(game.moves)):
        before = game.copy(ply)
        played = ScoredLine(-400 * (ply % 3), tuple(game.moves[ply : ply + 6]))
        move = MoveReview(ScoredLine(0, (before.legal_moves()[0],)), played)
        comment = run_through(comment_on(before, move))
        text = str(card_text(before.position, move, comment, lambda _, move: move.iccs()))
        assert not {"your", "their"} & set(text.lower().split()) and "None" not in text
        for idea in comment.ideas:
            assert all(game.positions[ply + 1].board[point] for point in idea.points)


def test_a_move_that_is_still_winning_is_not_said_to_lose_the_mate():
    text, _ = card(LADDER, "a7d7 e9e8", "a7a8 e9d9 i6i9", (1200, mate_score(2)))
    assert text.startswith("There was a quicker win.")
