"""The opponents say only what is true, and say it once."""

import re
from itertools import pairwise
from random import Random

import pytest

from game import language
from game.bot.characters import Mood, characters
from game.coach.talk.events import resting_mood
from game.coach.talk.talker import QUIET_PLIES, Remark, Talker, lines_by_face
from game.rules import Game, Kind, Piece, Reason, Side, material
from game.rules.moves import checks_on
from tests.diagrams import game_of, jieqi_of, moves
from tools.assets.strings import placeholders

FACES = [*(character.id for character in characters()), "rival"]
NEEDED = "greeting takes loses checks checked ahead behind victory mates defeat mated draw".split()
LUCK = "lucky unlucky player_lucky player_unlucky".split()
NEEDED += ["greeting_jieqi", "takes_face_down", "loses_face_down", *LUCK]
WITH_A_KIND = "takes takes_with loses checks_with checked_by".split()
TOPICS = {
    line: topic for lines in lines_by_face().values() for topic in lines for line in lines[topic]
}

LOOSE_HORSE = """
    . . . k . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . n . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . R . . . . . .
    . . . . . . . . .
    . . . . K . . . .
"""
CHARIOT_TRADE = """
    . . r k . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . r . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . R . . . . . .
    . . . . . . . . .
    . . . . K . . . .
"""
A_HORSE_EACH = """
    . . . k . . . . r
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . n . . . . . .
    . . . . . . . . N
    . . . . . . . . .
    . . R . . . . . .
    . . . . . . . . .
    . . . . K . . . .
"""
DOUBLE_CANNONS = """
    . . . a k a . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . C . . . .
    . . . . . . . . .
    . . . . . . . . .
    . C . . . . . . .
    . . . . . . . . .
    . . . K . . . . .
"""


def remark_on(game, side, face="marshal"):
    return Talker(face, side, Random(0)).after_move(game)


def topic_of(remark):
    return TOPICS[remark.line.template] if remark and remark.line else None


@pytest.mark.parametrize("face", FACES)
def test_each_face_has_lines_for_every_occasion_and_none_that_could_never_be_said(face):
    known = {f"{topic}_{kind}" for topic in WITH_A_KIND for kind in Kind}
    assert (
        {*NEEDED} <= lines_by_face()[face].keys() <= {*NEEDED, *known, "crosses", "mated_by_name"}
    )


def test_no_two_lines_are_alike():
    topics = [lines for face in lines_by_face().values() for lines in face.values()]
    assert sum(map(len, topics)) == len(TOPICS)


@pytest.mark.parametrize("code", language.codes())
def test_a_line_is_short(code):
    language.use(code)
    longest = 24 if code.startswith("zh") else 60
    said = (language.tr(line, piece=Kind.ELEPHANT, mate="") for line in TOPICS)
    assert [line for line in said if len(line) > longest] == []


def test_a_line_claims_no_more_than_its_topic_does():
    for line, topic in TOPICS.items():
        of_a_piece = topic.startswith(("takes", "loses", "check", "crosses", *LUCK))
        allowed = {"piece"} if of_a_piece else {"mate"} if topic == "mated_by_name" else set()
        assert placeholders(line) <= allowed, line
        assert "checkmate" not in line.lower() or topic.startswith("mate"), line
        assert not re.search(r"\bcheck\b", line.lower()) or topic.startswith("check"), line
        list_pieces = {kind for kind in Kind if kind in line.lower() and kind is not Kind.GENERAL}
        assert topic == "greeting" or all(topic.endswith(kind) for kind in list_pieces), line


FACE_DOWN = """
    . . . . k . . x .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . p .
    . . X . . . . . .
    . . . . . . . X .
    . . . . . . . . .
    . . . K . . . . .
"""


@pytest.mark.parametrize(
    ("pool", "turned", "own", "players"),
    [
        ("R1P3n1", "R", ("lucky", Mood.PLEASED), ("player_lucky", Mood.SHOCKED)),
        ("R1P3n1", "P", ("unlucky", Mood.BEATEN), ("player_unlucky", Mood.PLEASED)),
        ("R2n1", "R", None, None),  # it could be nothing else
        ("R1N1P2n1", "N", None, None),
    ],
)
def test_luck_is_a_turn_that_is_far_from_what_could_be_expected(pool, turned, own, players):
    game = jieqi_of(FACE_DOWN, pool, played=f"c3c4{turned}")
    remarks = (remark_on(game, side) for side in Side)
    assert [each and (topic_of(each), each.mood) for each in remarks] == [own, players]


def test_a_chariot_that_turns_up_is_spoken_of_however_lately_something_else_was():
    talker = Talker("marshal", Side.BLACK, Random(0))
    games = (jieqi_of(FACE_DOWN, "R1P3n1", played=f"c3c4{letter}") for letter in "PPR")
    topics = [topic_of(talker.after_move(game)) for game in games]
    assert topics == ["player_unlucky", None, "player_lucky"]


def test_a_face_down_piece_is_never_spoken_of_as_the_piece_of_its_point():
    game = jieqi_of(FACE_DOWN, "C1P1r1", played="h2h9C")
    lament, boast = remark_on(game, Side.BLACK, "rider"), remark_on(game, Side.RED, "gunner")
    assert (topic_of(lament), topic_of(boast)) == ("loses_face_down", "takes_face_down")


def test_a_piece_that_is_won_is_named_by_both_sides():
    game = game_of(LOOSE_HORSE, played="c2c5")
    boast, lament = remark_on(game, Side.RED), remark_on(game, Side.BLACK)
    assert (boast.mood, topic_of(boast)) == (Mood.PLEASED, "takes")
    assert (lament.mood, topic_of(lament)) == (Mood.SHOCKED, "loses")
    assert "horse" in str(boast.line) and "horse" in str(lament.line)


def test_a_favourite_piece_has_lines_of_its_own():
    game = game_of(LOOSE_HORSE, played="c2c5")
    assert topic_of(remark_on(game, Side.BLACK, "rider")) == "loses_horse"
    assert topic_of(remark_on(game, Side.RED, "charioteer")) == "takes_with_chariot"
    assert topic_of(remark_on(game, Side.RED, "gunner")) == "takes"


@pytest.mark.parametrize("side", Side)
@pytest.mark.parametrize(
    ("diagram", "played"),
    [
        (CHARIOT_TRADE, "c2c5"),
        (CHARIOT_TRADE, "c2c5 c9c5"),
        (A_HORSE_EACH, "c2c5"),
        (A_HORSE_EACH, "c2c5 i9i4"),
        (A_HORSE_EACH, "c2c5 d9d8 e0e1 i9i4"),
    ],
)
def test_an_even_trade_passes_without_a_word_or_a_look(diagram, played, side):
    assert remark_on(game_of(diagram, played=played), side) is None


def test_a_recapture_that_pays_gets_a_look_but_no_boast():
    game = game_of(CHARIOT_TRADE.replace(". . r . . .", ". . p . . ."), played="c2c5 c9c5")
    assert remark_on(game, Side.BLACK) == Remark(Mood.PLEASED)
    assert remark_on(game, Side.RED) == Remark(Mood.SHOCKED)


def test_a_discovered_check_names_the_piece_that_gives_it():
    game = Game("4k4/9/9/9/4N4/9/9/4R4/9/3K5 w", moves("e5c4"))
    assert remark_on(game, Side.BLACK).line.values == {"piece": Piece(Side.RED, Kind.CHARIOT)}


def test_an_undo_brings_no_line_back_and_the_face_goes_on_reacting():
    talker, game = Talker("marshal", Side.RED, Random(1)), game_of(LOOSE_HORSE, played="c2c5")
    remarks = [talker.after_move(game) for _ in range(40)]
    said = [remark.line.template for remark in remarks if remark.line]
    assert sorted(said) == sorted(lines_by_face()["marshal"]["takes"])
    assert remarks[-1] == Remark(Mood.PLEASED)


def test_odds_given_at_the_start_are_not_boasted_of():
    assert remark_on(game_of(LOOSE_HORSE, played="e0e1"), Side.RED) is None
    won = game_of(LOOSE_HORSE.replace("n", "r"), played="c2c5 d9d8 e0e1")
    assert topic_of(remark_on(won, Side.RED)) == "ahead"


def test_a_named_mate_is_named_by_its_loser_and_is_no_mere_check():
    game = game_of(DOUBLE_CANNONS, played="b2e2")
    loser, winner = (Talker("warden", side, Random(0)) for side in (Side.BLACK, Side.RED))
    assert loser.after_move(game) is None
    farewell = loser.farewell(game, Side.RED, Reason.CHECKMATE)
    assert farewell.mood is Mood.BEATEN and "Double cannons" in str(farewell.line)
    assert topic_of(winner.farewell(game, Side.RED, Reason.CHECKMATE)) == "mates"


@pytest.mark.parametrize("reason", [None, Reason.STALEMATE, Reason.TIME, Reason.RESIGNATION])
@pytest.mark.parametrize(
    ("winner", "topic"), [(Side.BLACK, "victory"), (Side.RED, "defeat"), (None, "draw")]
)
def test_no_other_ending_is_called_checkmate(reason, winner, topic):
    talker = Talker("gunner", Side.BLACK, Random(0))
    assert topic_of(talker.farewell(Game(), winner, reason)) == topic


def test_the_resting_face_follows_the_material_but_not_half_a_trade():
    assert resting_mood(Game().position, Side.RED) is Mood.CALM
    assert resting_mood(game_of(LOOSE_HORSE, played="c2c5").position, Side.RED) is Mood.PLEASED
    assert resting_mood(Game("3k5/9/9/9/9/9/9/RR7/9/4K4 w").position, Side.BLACK) is Mood.BEATEN
    half_a_trade = Game("2rk5/9/9/9/2r6/9/9/R1R6/9/4K4 w", moves("c2c5"))
    assert resting_mood(half_a_trade.position, Side.RED) is Mood.CALM


@pytest.mark.parametrize(("seed", "face"), list(enumerate(FACES)))
def test_every_line_of_a_seeded_game_is_true_new_and_not_too_soon(seed, face):
    rng, game, side = Random(seed), Game(), list(Side)[seed % 2]
    talker, said = Talker(face, side, rng), {}
    while len(game.moves) < 120 and (legal := game.legal_moves()):
        captures_in = [move for move in legal if game.position.board[move.target]]
        game.play(rng.choice(captures_in if captures_in and rng.random() < 0.3 else legal))
        if topic := topic_of(remark := talker.after_move(game)):
            assert remark.line.template not in said
            said[remark.line.template] = len(game.moves)
            assert holds(topic, remark.line.values.get("piece"), game, side), (topic, game.fen())
    assert len(said) >= 4
    assert all(later - ply > QUIET_PLIES for ply, later in pairwise(said.values()))


def holds(topic, piece, game, side):
    position, victim = game.position, game.captured(len(game.moves) - 1)
    mover = position.board[game.moves[-1].target]
    lead = material(position, side) - material(position, side.opponent)
    checkers = [position.board[check.attacker] for check in checks_on(position, position.turn)]
    verb, *rest = topic.split("_")
    if rest and rest[-1] != (mover if topic.startswith("takes_with") else piece).kind:
        return False
    return {
        "takes": piece == victim and mover.side is side,
        "loses": piece == victim and mover.side is not side,
        "checks": piece in checkers and mover.side is side,
        "checked": piece in checkers and mover.side is not side,
        "crosses": piece == mover == (side, Kind.SOLDIER),
        "ahead": lead > 0,
        "behind": lead < 0,
    }[verb]


@pytest.mark.parametrize("side", Side)
def test_a_check_that_gives_its_piece_away_is_neither_feared_nor_boasted_of(side):
    game = Game("r3k4/9/9/9/9/9/9/9/9/1R1K5 w", moves("b0b9"))
    assert remark_on(game, side) is None and resting_mood(game.position, side) is Mood.CALM


@pytest.mark.parametrize(("far_bank", "topic"), [("9", "crosses"), ("p8", None)])
def test_a_soldier_that_crosses_to_be_taken_is_not_cheered(far_bank, topic):
    game = Game(f"4k4/9/9/{far_bank}/9/P8/9/9/9/3K5 w", moves("a4a5"))
    assert topic_of(remark_on(game, Side.RED, "guard")) == topic
