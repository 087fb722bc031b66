"""Captures, the combo and the mate."""

from itertools import chain
from random import Random

import pytest

from game.coach.ideas.material import mating_move
from game.modes.stratagems.battle.scoring import Source
from game.rules.moves import has_legal_move
from game.rules.points import point_named
from tests.modes.stratagems.helpers import battle_on, played, scored
from tools.stratagems.samples import FEAST_FEN, FEAST_MOVES, FEAST_REPLIES, fighting, sample_run

ROW = """
    . . b a k a . . .
    . . . . . . . . .
    . . . . . . . . .
    p n p c . . . . .
    R . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . r
    . . . . . . . . P
    . . . . . K . . ."""
LADDER = """
    . . . . k . . . .
    R . . . . . . . .
    . . . . . . . . .
    . . n . . . p . c
    . . . . . . . . .
    . . . . . . . . .
    p . . . . . . . .
    . R . . . . . . .
    . . . . . . . . .
    . . . K . . . . ."""


def own(scorer):
    """The points and the combo after each of the player's turns."""
    return [(it.gain.points if it.gain else 0, it.combo) for it in scorer.scores[::2]]


def total(battle):
    scorer = scored(battle)
    gains = [score.gain for score in scorer.scores if score.gain]
    return sum(gain.points for gain in gains + scorer.victory())


TWO_TAKEN_THEN_QUIET = "a5a6, c9a7, a6b6, a7c9, b6b5, c9e7, b5b4, e7g9, b4b3, g9i7"


def test_a_capture_scores_its_worth_times_the_combo_which_a_quiet_move_lowers():
    scorer = scored(battle_on(ROW, "", TWO_TAKEN_THEN_QUIET))
    assert own(scorer) == [(100, 2), (800, 3), (0, 2), (0, 1), (0, 1)]


def test_the_chain_holds_the_combo_for_two_quiet_moves():
    scorer = scored(battle_on(ROW, "chain", TWO_TAKEN_THEN_QUIET))
    assert [combo for _, combo in own(scorer)] == [2, 3, 3, 3, 2]
    assert scorer.scores[4].card.id == "chain"


def test_the_goat_triples_a_soldier_but_not_a_horse():
    assert own(scored(battle_on(ROW, "lead-off-a-goat", "a5a6, c9a7, a6b6"))) == [
        (300, 2),
        (800, 3),
    ]


@pytest.mark.parametrize(("hand", "combo"), [("", 1), ("loot-the-fire", 2)])
def test_a_check_feeds_the_combo_only_with_its_card(hand, combo):
    assert scored(battle_on(ROW, hand, "a5e5")).combo == combo


@pytest.mark.parametrize(("hand", "combo"), [("", 1), ("wound-yourself", 2)])
def test_a_loss_feeds_the_combo_only_with_its_card(hand, combo):
    assert scored(battle_on(ROW, hand, "a5a4, i2i1")).combo == combo


def test_a_fork_feeds_the_combo_and_is_named():
    diagram = """
        r . . . k . . . .
        . . . . . . . . .
        . . . . . . . . .
        . N . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . K . . . . ."""
    (score,) = scored(battle_on(diagram, "", "b6c8")).scores
    assert (str(score.fed_by), score.combo, score.gain) == ("Fork", 2, None)


def test_a_ploy_is_a_tactic_and_what_it_takes_is_a_capture():
    (score,) = scored(battle_on(ROW, "beauty-trap", "beauty-trap b6")).scores
    assert (score.gain.points, score.combo) == (400, 3)


def test_the_combo_stops_at_nine_and_a_named_mate_scores_more():
    battle = fighting(sample_run(""), FEAST_FEN).battle()
    played(battle, ", ".join([*chain(*zip(FEAST_MOVES, FEAST_REPLIES.split(), strict=True))][:-1]))
    scorer = scored(battle)
    assert [score.gain.times for score in scorer.scores if score.gain] == list(range(1, 10))
    assert max(score.combo for score in scorer.scores) == 9
    mates = [(str(it.what), it.points) for it in scorer.victory() if it.source is Source.MATES]
    assert mates == [("Moves to spare", 20 * 300), ("Smothered cannon", 1000)]


@pytest.mark.parametrize(
    ("hand", "spare", "prisoners"),
    [("", 8700, 1100), ("catch-the-chief", 17400, 1100), ("let-them-run", 8700, 4400)],
)
def test_a_mate_scores_the_moves_to_spare_and_the_pieces_that_surrender(hand, spare, prisoners):
    first, *rest = scored(battle_on(LADDER, hand, "b2b9")).victory()
    assert first.points == spare
    assert sum(gain.points for gain in rest if gain.source is Source.PRISONERS) == prisoners


def gains_by_stalling(seed):
    """What each later mate scores beyond the one that could be given at once."""
    rng = Random(seed)
    plunder = "loot-the-fire chain lead-off-a-goat wound-yourself let-them-run catch-the-chief"
    hand = " ".join(rng.sample(plunder.split(), seed % 5))
    at_once = total(battle_on(LADDER, hand, "b2b9"))
    battle = battle_on(LADDER, hand)
    game = battle.game
    for _ in range(10):  # it takes whatever it can, from an enemy who never does
        for takes in (True, False):
            position = game.position
            moves = [it for it in game.legal_moves() if has_legal_move(position.after(it))]
            moves = [it for it in moves if it.origin != point_named("a8")]  # which keeps the net
            liked = [it for it in moves if bool(position.board[it.target]) is takes]
            game.play(rng.choice(liked or moves))
        if mate := mating_move(game.position):
            game.play(mate)
            yield total(battle) - at_once
            game.undo()


def test_stalling_for_points_never_beats_the_mate_in_one():
    gains = [gain for seed in range(12) for gain in gains_by_stalling(seed)]
    assert len(gains) > 20 and max(gains) < 0
