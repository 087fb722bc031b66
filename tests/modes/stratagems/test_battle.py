"""Set-ups, ploys, seals and the ways in which a battle ends."""

from dataclasses import replace
from random import Random

import pytest

from game.bot.player import Budget, Player
from game.engine.request import mate_in
from game.modes.stratagems.battle.battle import DAYLIGHT, Ending
from game.modes.stratagems.battle.deployment import _mates_in_two, material_of
from game.modes.stratagems.battle.seals import Seals
from game.modes.stratagems.cards import Card, stratagems
from game.modes.stratagems.run.codes import RunCode
from game.modes.stratagems.run.run import Run
from game.rules import Game, Kind, Side, material
from game.rules.moves import checks_on, has_legal_move
from game.rules.pieces import LETTERS
from game.rules.points import over_river, point_name, point_named
from game.rules.setup import validate
from game.system.tasks import run_through
from tests.modes.stratagems.helpers import battle_on, played
from tools.stratagems.samples import cards, sample_run

FIELD = """
    . . . a k . . . .
    . . . . . . . . .
    . . n . . . . . .
    . . . . p . . . .
    . . . . . . P . .
    . c . . . . . . .
    . . . . . . . . .
    . N . . . . . . .
    . . . . . . . . .
    . . . K . . . . R"""


def pieces(position):
    return {LETTERS[piece] + point_name(at) for at, piece in position.pieces()}


@pytest.mark.parametrize("seed", range(24))
def test_any_hand_gives_a_fair_start_and_only_legal_play(seed):
    rng = Random(seed)
    run = Run.new(RunCode(seed, seed % 4, 1, 6))
    extra = "".join(rng.choices("PPBNCR", k=rng.randrange(7)))
    run = replace(run, hand=rng.sample(stratagems(), 5), won=seed % 9, army=run.army + extra)
    camp = rng.choice(replace(run, gifts="".join(rng.choices("PNCR", k=seed % 3))).camps())
    run = run_through(run.attack(camp))
    battle = run.battle()
    start = battle.game.position
    for side in Side:
        assert not any(checks_on(start, side))
        assert material(start, side) == material_of(run.muster(camp), side)
        found = Player().choose(Game.from_position(start.with_turn(side)), Budget(depth=4))
        assert mate_in(found.score) not in (1, 2)
    while not battle.ending(battle.game.outcome()) and len(battle.turns()) < 24:
        uses = [use for card in run.hand for use in battle.uses_of(card)]
        if uses and rng.random() < 0.3:
            battle.use(rng.choice(uses))
            assert has_legal_move(battle.game.position)
        else:
            battle.game.play(rng.choice(battle.game.legal_moves()))
        validate(battle.game.position)
    assert run.after_turns(battle).battle().game.position == battle.game.position


@pytest.mark.parametrize(("second", "mates"), [("1R7", True), ("1P7", False)])
def test_a_mate_in_two_is_seen_before_a_battle_starts(second, mates):
    game = Game(f"4k4/9/9/R8/{second}/9/9/9/9/3K5 w")
    assert run_through(_mates_in_two(game.position)) is mates


@pytest.mark.parametrize(
    ("hand", "own", "enemy"),
    [
        ("from-nothing", "KAARNCCPPP", "KAABNPP"),
        ("brick-for-jade", "KAARNNCPP", "KAABNPP"),
        ("empty-fort", "KRRNCPPP", "KAABNPP"),
        ("pull-the-firewood", "KAARNCPPP", "KBNPP"),
        ("muddy-water", "KAARNCPPP", "KAABPP"),
        ("scold-the-locust", "KAARNCPPP", "KAANP"),
        ("false-blossom borrow-a-road", "KAARNNCPPPPP", "KAABNPP"),
    ],
)
def test_muster_cards_change_the_armies(hand, own, enemy):
    run = sample_run(hand, army="KAARNCPPP")
    camp = replace(run.camps()[0], army="KAABNPP", card=Card.from_stored("secret-march"))
    start = run_through(run.attack(camp)).battle().game.position
    for side, army in ((Side.RED, own), (Side.BLACK, enemy)):
        assert sorted(LETTERS[piece].upper() for _, piece in start.pieces(side)) == sorted(army)
    across = sorted(piece.kind for at, piece in start.pieces() if over_river(piece.side, at))
    assert across == ([Kind.HORSE, Kind.SOLDIER, Kind.SOLDIER] if " " in hand else [])


@pytest.mark.parametrize(
    ("ploy", "gone", "new"),
    [
        ("swap-the-beams g5 i0", "Pg5 Ri0", "Rg5 Pi0"),
        ("turncoat e6", "pe6", "Pe6"),
        ("remove-the-ladder b4", "cb4", ""),
        ("besiege-wei b2 g8", "Nb2", "Ng8"),
        ("lure-the-tiger c7 a0", "nc7", "na0"),
        ("startle-the-snake f7", "ke9", "kf7"),
        ("cicada-shell g5 a1", "", "Pa1"),
        ("beauty-trap c7", "nc7", "pc7"),
    ],
)
def test_a_ploy_changes_the_board_once_in_place_of_a_move(ploy, gone, new):
    (card,) = cards(ploy.split()[0])
    battle = battle_on(FIELD, card.id)
    before = pieces(battle.game.position)
    battle.play(ploy)
    after = pieces(battle.game.position)
    assert (before - after, after - before) == (set(gone.split()), set(new.split()))
    assert battle.game.position.turn is Side.BLACK and battle.moves_left == DAYLIGHT - 1
    battle.game.play(battle.game.legal_moves()[0])
    assert battle.is_spent(card) and not list(battle.uses_of(card))


def test_the_best_of_the_fallen_returns_and_none_before_one_has_fallen():
    (card,) = cards("raise-the-dead")
    battle = battle_on(FIELD, card.id)
    assert not list(battle.uses_of(card))
    played(battle, "i0i6, e9e8, i6e6, c7e6, g5f5, e6d4, b2a4, d4f5, raise-the-dead a0")
    assert "Ra0" in pieces(battle.game.position)


def test_a_ploy_neither_mates_nor_leaves_its_own_general_in_check():
    diagram = """
        . . . . k . . . .
        R . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . r . . . . .
        . . . . . . . . .
        . . . N . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . K . . . . R"""
    battle = battle_on(diagram, "besiege-wei")
    picks = {" ".join(map(point_name, it.picks)) for it in battle.uses_of(*cards("besiege-wei"))}
    assert "i0 e5" in picks  # a check is allowed
    assert "i0 i9" not in picks and not any(each.startswith("d3") for each in picks)
    with pytest.raises(ValueError, match="cannot be used"):
        battle.play("besiege-wei i0 i9")


def test_seals_sit_on_the_changed_pieces_and_follow_them():
    battle = battle_on(FIELD, "retreat turncoat", "turncoat e6, b4b5, e6f7")
    seals = Seals(battle).after(battle.turns())
    assert {point_name(at): [card.id for _, card in on] for at, on in seals.items()} == {
        "g5": ["retreat"],
        "f7": ["retreat", "turncoat"],
        "c7": ["secret-march"],
    }
    assert seals[point_named("c7")][0][0] is Side.BLACK


@pytest.mark.parametrize(("move", "at_work"), [("g5g6", []), ("g5h4", ["retreat"]), ("i0i1", [])])
def test_a_march_card_acts_only_when_a_move_needs_it(move, at_work):
    battle = battle_on(FIELD, "retreat feint-east", move)
    assert [card.id for _, card in Seals(battle).marches_at_work(battle.turns()[-1])] == at_work


@pytest.mark.parametrize(("hand", "daylight"), [("", 30), ("wait-at-ease", 38)])
def test_night_falls_after_the_players_last_move(hand, daylight):
    battle, rng = battle_on(FIELD, hand), Random(1)
    while not (ending := battle.ending(battle.game.outcome())):
        game = battle.game
        quiet = [move for move in game.legal_moves() if not game.position.board[move.target]]
        game.play(rng.choice([move for move in quiet if not game.after(move).outcome()]))
    assert ending is Ending.NIGHTFALL and len(battle.turns()) == 2 * daylight - 1


@pytest.mark.parametrize(("hand", "ending"), [("", Ending.NO_ATTACKERS), ("raise-the-dead", None)])
def test_a_battle_that_cannot_be_won_ends_at_once(hand, ending):
    diagram = """
        . . . . k . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        r . . . . . . . .
        . . . . . . . . .
        P . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . K . . . . ."""
    battle = battle_on(diagram, hand, "a3a4, a5a4")
    assert battle.ending(battle.game.outcome()) is ending
