"""What hints and warnings say in Jieqi."""

import random

import pytest

from game.coach.adviser import Adviser
from game.coach.assess import ScoredLine
from game.coach.hints import find_hint
from game.coach.ideas.mate_names import Mate
from game.coach.ideas.mates import name_mate
from game.coach.ideas.odds import Odds
from game.coach.reasons.faults import find_fault
from game.coach.reasons.merits import find_reason
from game.coach.safety_check import find_danger
from game.engine.request import mate_score
from game.rules import JIEQI, JIEQI_FEN, Game, Kind, Move
from game.rules.moves import legal_moves
from tests.coach.fakes import JieqiEngine, finish, says
from tests.diagrams import jieqi_of, moves, random_jieqi

START = Game(JIEQI_FEN, rules=JIEQI)
OPEN = """
    . . . k . . . . x
    . . . . . . . . .
    . x . . . . . . .
    . . . . . . x . x
    . . . . . . . . .
    . . . . . r . . .
    X . X . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    X . . . K . . . R
"""
BACK_RANK = """
    . . . k . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . X
    . X . . . . . . .
    . . . . . . . . .
    . . . . K . . . .
"""


def reason(game, line, score=0):
    return finish(find_reason(game, ScoredLine(score, tuple(moves(line)))))


def fault(game, line, score, best):
    played, best = ScoredLine(score, tuple(moves(line))), ScoredLine(0, tuple(moves(best)))
    return finish(find_fault(game, played, best))


def test_a_safe_turn_gives_the_odds_of_the_pool():
    assert str(reason(jieqi_of(BACK_RANK, "R1C1N1P2"), "i3i4").words) == (
        "It turns a piece where nothing can take it. "
        "The odds of a chariot, a cannon or a horse are 3 in 5."
    )


def test_a_threat_that_depends_on_the_piece_comes_with_its_odds():
    words = str(reason(START, "c3c4").words)
    assert words.endswith("win material as a chariot, a cannon or an elephant: 6 in 15.")


def test_a_pool_without_strong_pieces_promises_none():
    idea = reason(jieqi_of(BACK_RANK, "A1P1"), "i3i4")
    assert str(idea.words).endswith("It can only be an advisor or a soldier.") and not idea.lesson


def test_a_mate_that_depends_on_the_piece_comes_with_its_odds():
    words = str(reason(jieqi_of(BACK_RANK, "R1P3"), "b2d2").words)
    assert words.endswith("It wins at once as a chariot: 1 in 4.")


def test_a_check_that_depends_on_the_piece_comes_with_its_odds():
    game = jieqi_of(BACK_RANK, "R2P1")
    assert str(reason(game, "b2b9").words).endswith("It gives check as a chariot: 2 in 3.")


def test_many_kinds_are_named_by_the_few_that_are_left():
    odds = Odds.of(START.position, set(Kind) - {Kind.ELEPHANT, Kind.CHARIOT})
    assert f"{odds.kinds}: {odds.in_words}" == "anything but a chariot or an elephant: 11 in 15"


def test_a_face_down_victim_is_worth_its_pool_whatever_point_it_is_on():
    game = jieqi_of(OPEN.replace("k . . . . x", "k . . . . ."), "N1P2r1c1p1")
    idea = reason(game, "i0i6 d9d8")
    assert str(idea.words) == "It wins the face-down piece, which nothing protects."
    assert str(idea.lesson) == "A face-down piece of Black’s is worth 4.7 on average."


def test_a_turn_into_a_capture_loses_the_average():
    idea = fault(jieqi_of(OPEN, "R1N1P1r1c1p2"), "c3c4", -400, "e0e1")
    assert str(idea.words) == (
        "Black’s chariot can win the piece that turns up. "
        "A face-down piece of Red’s is worth 4.7 on average."
    )


def test_on_a_protected_point_only_a_dear_piece_is_at_risk():
    game = Game(JIEQI_FEN, moves("a3a4P c6c5p g0e2B i6i5p"), JIEQI)
    assert str(fault(game, "c3c4", -200, "g3g4").words) == (
        "Black’s soldier can win the piece if it is a chariot, a cannon or a horse: 6 in 13."
    )


def test_a_protector_that_turns_may_still_protect():
    assert str(fault(START, "a0a1", -200, "c3c4").words) == (
        "Black’s face-down piece may win Red’s face-down piece, by what turns up: 13 in 15."
    )


def test_a_turn_is_not_blamed_for_a_piece_that_the_best_move_leaves_too():
    game = Game(JIEQI_FEN, moves("e3e4P h7h0aP b0c2P"), JIEQI)
    assert "advisor" not in str(fault(game, "c9e7", -110, "b7b3").words)


def test_a_quiet_move_from_a_cannons_point_spends_its_strong_move():
    assert "one strong move" in str(fault(START, "b2e2", -80, "c3c4").words)
    assert "a mere trade" in str(fault(START, "b2b9", -80, "c3c4").words)
    assert "one strong move" not in str(fault(START, "b0c2", -80, "c3c4").words)


def test_a_threat_of_mate_must_hold_whatever_turns_up():
    diagram = BACK_RANK.replace(". X . . . . . . .", "n X . . . . . . .")
    assert "mate" in str(reason(jieqi_of(diagram, "R2"), "e0e1").words)
    assert "mate" not in str(getattr(reason(jieqi_of(diagram, "R1P1"), "e0e1"), "words", ""))


def test_a_mate_is_named_only_if_its_pieces_are_known():
    position = jieqi_of(BACK_RANK, "R2").position
    assert name_mate(position, Move.from_iccs("b2d2R")) is Mate.FACING_GENERALS
    assert name_mate(position, Move.from_iccs("b2d2")) is None
    idea = reason(jieqi_of(BACK_RANK, "R2"), "b2d2", mate_score(1))
    assert str(idea.words) == "It is checkmate."


def test_a_hint_ends_at_the_piece_that_it_turns():
    engine = JieqiEngine({"": [says("c3c4", 20)]})
    hint = finish(find_hint(Adviser(engine), START))
    assert hint.idea.line == (hint.move,) and not hint.move.revealed and not hint.idea.plan


@pytest.mark.parametrize("move", ["c3c4", "c3c4P", "c3c4R"])
def test_a_warning_judges_the_move_as_it_was_chosen(move):
    engine = JieqiEngine({"": [says("e0e1", 0), says("c3c4", -400)]})
    game = jieqi_of(OPEN, "R1N1P1r1c1p2")
    warning, answer = finish(find_danger(Adviser(engine), game, Move.from_iccs(move)))
    assert str(warning.title) == "That move risks the piece that it turns."
    assert answer.iccs() == "f4c4" and not any(shown.moves for shown in engine.shown)


def test_a_risk_that_the_engine_accepts_gets_no_warning():
    engine = JieqiEngine({"": [says("e0e1", 0), says("c3c4", -50)]})
    game = jieqi_of(OPEN, "R1N1P1r1c1p2")
    assert finish(find_danger(Adviser(engine), game, Move.from_iccs("c3c4"))) is None


def any_line(position, chooser):
    """A line as the engine gives one. It prefers captures, so that there is something to say."""
    line = []
    while len(line) < 5 and (legal := legal_moves(position)):
        takes = [move for move in legal if position.board[move.target]]
        line.append(chooser.choice(takes if takes and chooser.random() < 0.6 else legal))
        if position.turns_piece(line[-1]):
            break
        position = position.after(line[-1])
    return tuple(line)


@pytest.mark.parametrize("seed", range(6))
def test_no_idea_looks_past_a_turn_or_names_a_piece_that_is_not_known(seed):
    whole, chooser = random_jieqi(seed, 30)[0], random.Random(seed)
    for ply in range(0, len(whole.moves), 3):
        game = whole.seen_by(whole.positions[ply].turn).copy(ply)
        position = game.position
        line, best = any_line(position, chooser), any_line(position, chooser)
        known = {piece.kind for _, piece in position.pieces() if not piece.is_face_down}
        for idea in filter(
            None,
            (
                finish(find_reason(game, ScoredLine(0, line))),
                finish(find_fault(game, ScoredLine(-400, line), ScoredLine(0, best))),
            ),
        ):
            words = str(idea.words)
            named = {kind for kind in Kind if f"the {kind}" in words or f"’s {kind}" in words}
            assert named <= known, words
            shown = position
            for move in idea.line[:-1]:
                assert not shown.turns_piece(move)
                shown = shown.after(move)


def test_only_the_turned_pieces_own_threats_are_given_as_odds():
    played = "i3i4P g6g5p c0e2P b9c7p e3e4A h9g7c a3a4N a6a5a e2e3 a5b4 h0i2N b4c3C a4b6"
    words = str(reason(Game(JIEQI_FEN, moves(played), JIEQI), "a9a0").words)
    assert "It threatens to win material as a chariot, a horse or a soldier" in words
