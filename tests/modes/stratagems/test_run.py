"""A run from battle to battle, its codes, and what is kept of it."""

import json
import zlib
from collections import Counter
from dataclasses import replace
from datetime import date, timedelta

import pytest

from game.modes.stratagems.battle.battle import Ending
from game.modes.stratagems.battle.scoring import Scorer
from game.modes.stratagems.cards import Family
from game.modes.stratagems.dice import Dice
from game.modes.stratagems.run import codes
from game.modes.stratagems.run.codes import CodeError, RunCode, daily_code, read_code
from game.modes.stratagems.run.draws import Prize, bosses, draw_offers
from game.modes.stratagems.run.record import RUN_FORMAT, RunStore, StratagemsRecord
from game.modes.stratagems.run.roster import rank_for, roster
from game.modes.stratagems.run.run import Run
from game.modes.stratagems.widgets.words import prize_in_words
from game.profile.store import Store
from game.rules import Side
from game.system.tasks import run_through
from tests.modes.stratagems.helpers import concluded, played
from tools.stratagems.samples import cards, fighting, sample_run

CODE = RunCode(1234567, 2, 5, 3)
DAY = date(2027, 1, 1)
MATE_IN_ONE = "4k4/R8/9/9/1p7/9/9/2R6/9/3K5 w"  # c2c9


def won(run, prize=None):
    run = fighting(run, MATE_IN_ONE)
    camp = replace(run.fight.camp, prize=prize or Prize())
    return concluded(replace(run, fight=replace(run.fight, camp=camp)), "c2c9")


def deals_of(run):
    deals = []
    while (run := won(run)).offers:
        deals.append(run.offers)
        run = run.after_choice(None)
    return deals


def lost(run):
    """After the capture of a soldier."""
    run = fighting(run, "4k4/9/9/1p7/9/9/9/1R7/9/3K5 w")
    battle = played(run.battle(), "b2b6")
    return run.after_battle(battle, Scorer(battle), Ending.NIGHTFALL)


def test_nine_wins_take_the_run_and_the_banners_and_rank_add_to_it():
    run = replace(sample_run(), code=RunCode(7, rank=3))
    for _ in range(8):
        run = won(run)
        assert len(run.offers) == 3 and not run.is_over
        run = run.after_choice(None)
    run = won(run)
    assert run.is_won and run.is_over and not run.offers
    assert run.points["prizes"] == 8000 and run.points["banners"] == 9000
    assert run.points["rank"] == pytest.approx((run.score - run.points["rank"]) * 0.2, abs=10)
    assert run.best_moment.moves == ["c2c9"]


def test_a_lost_battle_costs_a_banner_and_its_points_and_draws_fresh_camps():
    run = sample_run(won=3)
    after = lost(run)
    assert (after.banners, after.won, after.score, after.army) == (2, 3, 0, run.army)
    assert after.camps() != run.camps()
    last = lost(lost(after))
    assert last.is_over and not last.is_won and last.score == 100


def test_the_plum_goes_instead_of_a_banner():
    after = lost(sample_run("retreat plum-for-peach"))
    assert (after.banners, after.hand) == (3, cards("retreat"))


def test_prizes_are_paid():
    run = sample_run(banners=1)
    assert won(run, Prize(pieces="N")).army == run.army + "N"
    assert won(run, Prize(banner=True)).banners == 2
    assert won(run, Prize(points=5000)).score == won(run).score + 5000
    *usual, extra = won(run, Prize(family=Family.PLOY)).offers
    assert usual == won(run).offers and extra.family is Family.PLOY and extra not in usual


def test_points_buy_another_deal_at_a_rising_price():
    run = won(sample_run())
    again = run.redrawn()
    assert again.offers != run.offers and again == run.redrawn()
    assert (run.score - again.score, again.score - again.redrawn().score) == (2000, 4000)
    assert won(again.after_choice(None)).redraw_cost == 2000


def test_a_gift_is_in_every_camp_until_the_boss_falls():
    (card,) = cards("besiege-wei")
    plain = sample_run(won=1)
    run = replace(plain, offers=[card]).after_choice(card)
    for camp, usual in zip(run.camps(), plain.camps(), strict=True):
        added = Counter(run.muster(camp)[Side.BLACK]) - Counter(plain.muster(usual)[Side.BLACK])
        assert [(unit.piece.kind, unit.is_gift) for unit in added.elements()] == [("cannon", True)]
    assert won(run).gifts == "C" and won(won(run)).gifts == ""


def test_a_sixth_card_takes_the_place_of_one_but_a_recruit_does_not():
    run = sample_run(
        "retreat chain turncoat feint-east empty-fort", offers=cards("muddy-water horse")
    )
    card, horse = run.offers
    assert run.after_choice(card, run.hand[1]).hand == [run.hand[0], card, *run.hand[2:]]
    assert not run.must_discard_for(horse) and run.after_choice(horse).army == run.army + "N"


@pytest.mark.parametrize("commander", range(4))
def test_every_draw_can_be_shown_and_suits_the_run(commander):
    for seed in range(30):
        run = Run.new(RunCode(seed, commander, 1, seed % 7))
        assert len({boss.character.id for boss in bosses(seed)}) == 3
        for battle in range(9):
            lesser, greater = replace(run, won=battle, tries=seed % 3).camps()
            assert lesser.card is not greater.card
            assert not lesser.prize.points or battle == 8
            assert (lesser.captain_id == greater.captain_id) == (battle % 3 == 2)
            for camp in (lesser, greater):
                assert camp.card.suits(camp.army) and not camp.prize.banner
                assert str(prize_in_words(camp.prize))
            offers = draw_offers(Dice(seed, battle), run.code.tier, run.army, run.hand, [])
            assert len(set(offers)) == 3 and not set(offers) & set(run.hand)
            assert all(card.tier <= run.code.tier and card.suits(run.army) for card in offers)


def test_a_code_draws_what_it_always_has():
    """If this fails, shared codes have changed their meaning: raise `codes.VERSION`."""
    drawn = []
    for seed in range(12):
        run = Run.new(RunCode(seed, seed % 4, 1, seed % 7))
        for battle in range(9):
            camps = replace(run, won=battle).camps()
            drawn += [(it.captain_id, it.army, it.card.id, repr(it.prize)) for it in camps]
        drawn.append(run_through(run.attack(run.camps()[1])).fight.fen)
        drawn += [card.id for offers in deals_of(run) for card in offers]
    assert (codes.VERSION, zlib.crc32(repr(drawn).encode())) == (1, 2346428399)


def test_the_daily_run_differs_by_the_day_and_grows_harder_through_the_week():
    monday = date(2027, 1, 4)
    month = [daily_code(monday + timedelta(n)) for n in range(30)]
    assert len({code.seed for code in month}) == 30
    assert [code.rank for code in month[:8]] == [1, 1, 2, 2, 3, 4, 5, 1]


def test_no_card_is_offered_again_while_others_have_not_been():
    for seed in range(5):
        run = Run.new(RunCode(seed, tier=6))
        dealt = [it for deal in deals_of(run) for it in deal if it.family is not Family.RECRUIT]
        assert len(set(dealt)) == len(dealt) > 15


def test_a_new_deal_or_a_lost_first_battle_changes_no_later_offer():
    run = sample_run()
    usual = deals_of(won(run).after_choice(None))
    assert deals_of(won(run).redrawn().after_choice(None)) == usual
    assert deals_of(lost(run).after_choice(None))[1:] == usual


def test_only_the_loss_of_the_first_battle_brings_a_choice_of_cards():
    first = lost(sample_run())
    assert (len(first.offers), first.banners) == (3, 2)
    after = first.after_choice(first.offers[0])
    assert (after.won, len(after.hand)) == (0, 2)
    assert not lost(sample_run(won=1)).offers and not lost(sample_run(banners=1)).offers


@pytest.mark.parametrize(
    "typed",
    [
        "{}",
        " {}\r\n",
        "\ufeff{}\u200b",
        "Beat my run: {}! The-one-and only.",
        "试试我的：{}。",
        lambda text: text.lower().replace("-", " "),
        lambda text: text.replace("-", "").replace("1", "l").replace("0", "O"),
        lambda text: text.replace("-", "–"),
        lambda text: "".join(chr(ord(sign) + 0xFEE0) for sign in text),
    ],
    ids=range(9),
)
def test_a_code_is_read_as_people_type_and_paste_it(typed):
    text = typed.format(CODE) if isinstance(typed, str) else typed(str(CODE))
    assert read_code(text) == CODE


def test_any_one_wrong_sign_is_caught():
    text = str(CODE).replace("-", "")
    for place in range(len(text)):
        for sign in set("0123456789ABCDEFGHJKMNPQRSTVWXYZ") - {text[place]}:
            with pytest.raises(CodeError, match="mistyped"):
                read_code(text[:place] + sign + text[place + 1 :])


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "Type or paste"), ("1AB-CD", "this has 5"), ("1UB-CDE-FGH", "“U”"), ("你好", "“你”")],
)
def test_a_bad_code_is_refused_with_the_cause(text, cause):
    with pytest.raises(CodeError, match=cause):
        read_code(text)


@pytest.mark.parametrize(("version", "cause"), [(2, "newer version"), (0, "older version")])
def test_a_code_of_another_version_is_refused(monkeypatch, version, cause):
    with monkeypatch.context() as patch:
        patch.setattr(codes, "VERSION", version)
        text = str(CODE)
    with pytest.raises(CodeError, match=cause):
        read_code(text)


def test_the_first_rank_fits_the_rating_and_a_win_opens_the_next():
    assert [rank_for(rating) for rating in (100, 899, 900, 1650, 3400)] == [1, 1, 2, 4, 8]
    record = StratagemsRecord()
    record.add_run(replace(sample_run(won=8, banners=0), code=RunCode(1, rank=4)), DAY, 1650)
    assert record.highest_rank(1650) == 4
    record.add_run(replace(sample_run(won=9), code=RunCode(1, rank=4)), DAY, 1650)
    assert record.highest_rank(1650) == record.last_unlocks.rank == 5


def test_play_opens_commanders_and_cards_and_each_run_counts_once():
    record, run = StratagemsRecord(), sample_run(won=3, banners=0, points={"mates": 10})
    assert [record.is_open(each) for each in roster().commanders] == [True, False, False, False]
    for _ in range(2):
        record.add_run(run, DAY, 600)
    assert (record.runs, record.battles_won, len(record.high_scores)) == (1, 3, 1)
    assert record.last_unlocks.commanders == ["han_xin"]
    assert {card.tier for card in record.last_unlocks.cards} == {1}
    for number in range(12):
        record.add_run(sample_run(won=9, points={"mates": 100 + number}), DAY, 600)
    assert all(map(record.is_open, roster().commanders)) and len(record.open_cards()) == 36
    assert [each.score for each in record.high_scores] == list(range(111, 101, -1))


def test_a_run_that_ended_just_before_a_kill_is_counted_at_the_next_start(tmp_path):
    ended = sample_run(won=2, banners=0, points={"mates": 500})
    stored = RUN_FORMAT.write(RUN_FORMAT.shape(ended))
    (tmp_path / "run.json").write_text(json.dumps(stored))
    for _ in range(2):
        runs = RunStore(store := Store(tmp_path))
        runs.count_finished()
        assert (runs.record.runs, runs.record.best) == (1, 500)
        store.close()


def test_a_new_run_counts_the_one_that_it_ends(tmp_path):
    runs = RunStore(store := Store(tmp_path))
    runs.save(sample_run(won=4, points={"mates": 500}))
    runs.begin(CODE)
    assert (runs.record.best, runs.record.battles_won, runs.run.code) == (500, 4, CODE)
    store.close()
