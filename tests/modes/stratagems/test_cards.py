"""The cards as data, and the March cards' movement against the bot's and pyffish's."""

from collections import Counter
from random import Random

import pytest

from game import language
from game.modes.stratagems.battle.deployment import deploy, muster, units_of
from game.modes.stratagems.battle.ploys import PLOYS
from game.modes.stratagems.cards import Card, Family, recruits, stratagems
from game.modes.stratagems.dice import Dice
from game.modes.stratagems.run.roster import roster
from game.modes.stratagems.widgets.card_diagram import is_in_view, scenario_of
from game.modes.stratagems.widgets.words import pieces_in_words
from game.records.formats.toml_board import read_board
from game.rules import Game, Side
from game.system.tasks import run_through
from game.ui.draw.text.lettering import can_letter
from tests.diagrams import destinations, starred
from tests.modes.stratagems.helpers import battle_on

MARCHES = [card for card in stratagems() if card.family is Family.MARCH]
each_card = pytest.mark.parametrize("card", [*stratagems(), *recruits()], ids=lambda card: card.id)
THE_THIRTY_SIX = """瞒天过海 围魏救赵 借刀杀人 以逸待劳 趁火打劫 声东击西 无中生有 暗度陈仓 隔岸观火
笑里藏刀 李代桃僵 顺手牵羊 打草惊蛇 借尸还魂 调虎离山 欲擒故纵 抛砖引玉 擒贼擒王 釜底抽薪 浑水摸鱼
金蝉脱壳 关门捉贼 远交近攻 假道伐虢 偷梁换柱 指桑骂槐 假痴不癫 上屋抽梯 树上开花 反客为主 美人计
空城计 反间计 苦肉计 连环计 走为上""".split()


def test_there_is_one_card_for_each_stratagem_and_at_least_eight_of_each_family():
    assert sorted(card.chinese[1] for card in stratagems()) == sorted(THE_THIRTY_SIX)
    assert len({card.chinese[0][card.seal] for card in stratagems()}) == 36
    families = Counter(card.family for card in stratagems())
    assert len(families) == 4 and min(families.values()) >= 8
    assert {card.id for card in stratagems() if card.family is Family.PLOY} == set(PLOYS)


def test_every_tier_adds_cards_and_the_first_has_each_family():
    assert {card.tier for card in stratagems()} == set(range(len(roster().wins_for_tier) + 1))
    assert min(Counter(card.family for card in stratagems() if not card.tier).values()) >= 4


@each_card
def test_a_card_has_its_lettering_and_a_diagram_that_moves_within_its_frame(card):
    assert all(map(can_letter, card.chinese))
    if card.family is not Family.RECRUIT:
        names = [language.load(code).text[card.name.template] for code in ("zh-Hant", "zh-Hans")]
        assert tuple(names) == card.chinese
    if card.gift:
        assert str(pieces_in_words(card.gift))
    before, after = read_board(card.diagram.before), read_board(card.diagram.after)
    assert before != after
    assert all(is_in_view(card, at) for at in range(90) if before[at] or after[at])


@pytest.mark.parametrize("card", [it for it in MARCHES if it.needs], ids=lambda card: card.id)
def test_a_march_cards_diagram_shows_a_move_that_only_the_card_allows(card):
    _, change, new_moves = scenario_of(card)
    assert change.motions[0].target in new_moves


@pytest.mark.parametrize(
    ("card", "origin", "diagram"),
    [
        (
            "retreat",
            "c3",
            """
            . . . . k . . . .
            . . . . . . . . .
            . . . . . . . . .
            . . . . . . . . .
            . . . . . . . . .
            . * * * . . . . .
            . * P * . . . . .
            . * * * . . . . .
            . . . . . . . . .
            . . . K . . . . .""",
        ),
        (
            "secret-march",
            "a5",
            """
            . . . . k . . . .
            . . . . . . . . .
            . * . . . . . . .
            p . * . . . . . .
            N P . . . . . . .
            . . * . . . . . .
            . * . . . . . . .
            . . . . . . . . .
            . . . . . . . . .
            . . . K . . . . .""",
        ),
        (
            "cross-the-sea",
            "i4",
            """
            . . . . k . . . .
            . . . . . . . . .
            . . . . . . . . .
            . . . . . . * * .
            . . . . . . * . .
            . . . . . . . . B
            . . . . . . * . .
            . . . . . . * * .
            . . . . . . . . .
            . . . K . . . . .""",
        ),
        (
            "feign-madness",
            "c3",
            """
            . . . . k . . . .
            . . . . . . . . .
            . . . . . . . . .
            . . . . . . . . .
            * . . . . . . . .
            . . * P . . . . .
            . . P . . . . . .
            . . . . . . . . .
            * . . . * . . . .
            . . . K . . . . .""",
        ),
    ],
)
def test_a_march_card_does_what_it_says(card, origin, diagram):
    assert destinations(battle_on(diagram, card).game, origin) == starred(diagram)


@pytest.mark.parametrize(
    ("one", "other", "is_build"),
    [
        ("secret-march", "strike-near", True),
        ("retreat", "false-blossom", True),
        ("horse", "secret-march", True),
        ("chain", "loot-the-fire", True),
        ("retreat", "brick-for-jade", False),
        ("shut-the-door", "turncoat", False),
    ],
)
def test_which_cards_make_a_build(one, other, is_build):
    one, other = Card.from_stored(one), Card.from_stored(other)
    assert one.goes_with(other) is other.goes_with(one) is is_build


def positions_under(red, black, seed):
    """Those of a random game between two whole armies that hold those cards."""
    rng, hands = Random(seed), {Side.RED: red, Side.BLACK: black}
    units = muster({side: units_of(side, "KAABBRNNCCPPPP") for side in Side}, hands, Dice(seed))
    game = Game.from_position(run_through(deploy(units, hands, Dice(seed))).position)
    while len(game.moves) < 48 and (moves := game.legal_moves()):
        game.play(rng.choice(moves))
    return game.positions[::4]


def hands_of(seed):
    """Each March card alone, for either side by turns, and then combinations."""
    if seed < len(MARCHES):
        card = MARCHES[seed]
        return ([card], [card] if card.theirs and seed % 2 else [])
    rng = Random(seed)
    return rng.sample(MARCHES, 5), rng.sample([card for card in MARCHES if card.theirs], 1)


@pytest.mark.parametrize("seed", range(len(MARCHES) + 8))
def test_the_rules_the_refusals_the_bot_and_pyffish_agree_on_the_moves(seed):
    pytest.importorskip("pyffish")
    from tools import fairy_rules
    from tools.checks.changed_rules import movement_faults, pyffish_faults

    red, black = hands_of(seed)
    positions = positions_under(red, black, seed)
    assert [fault for each in positions for fault in movement_faults(each)] == []
    judged = list(filter(fairy_rules.can_judge, positions))
    assert [fault for each in judged for fault in pyffish_faults(each)] == []
    assert judged or Card.from_stored("watch-the-fire") in (*red, *black)
