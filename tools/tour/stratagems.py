"""A run of Stratagems."""

from collections.abc import Iterator

from game.modes.stratagems.battle.battle import Ending
from game.modes.stratagems.run.draws import Prize
from game.modes.stratagems.widgets.score_table import ScoreTable
from game.scenes.places import To
from tools.pilot import Pilot
from tools.stratagems.samples import cards, fighting, open_run, sample_run

_FULL_HAND = "secret-march cross-the-sea loot-the-fire besiege-wei empty-fort"
_ARMY = "KAABBRNNCCPPPPP"
_MELEE = "2bak4/r3a1n2/2n6/p4N2p/1cP6/3C3R1/P7P/9/9/2BAKA3 w"
_MATE_IN_ONE = "2bak4/R8/2n6/p7p/1c7/9/P8/9/7R1/3K5 w"  # h1h9


def beginning(pilot: Pilot) -> Iterator[str]:
    pilot.go(To.STRATAGEMS)
    pilot.run(1)
    yield "run-start"
    pilot.press("High scores")
    yield "run-no-scores"
    pilot.key("escape")
    pilot.press("Enter a code")
    pilot.key("1", "2", "3", "return")
    yield "run-code"
    pilot.key("escape")
    pilot.press("Begin the run")
    pilot.run(1)
    yield "run-camps"
    pilot.key("1")
    pilot.until(lambda: hasattr(pilot.scene, "match"))
    pilot.run(3)
    yield "run-first-battle"


def choices(pilot: Pilot) -> Iterator[str]:
    offers = cards("watch-the-fire besiege-wei chariot")
    run = sample_run(
        _FULL_HAND,
        won=4,
        army=_ARMY,
        offers=offers,
        prize=Prize(pieces="N"),
        banners=2,
        points={"captures": 26_350},
    )
    open_run(pilot, run)
    pilot.run(1)
    pilot.key("tab", "right")
    yield "run-choice"
    pilot.key("2")
    pilot.run(1)
    yield "run-discard"
    open_run(
        pilot,
        sample_run(
            _FULL_HAND, won=8, army=_ARMY, tries=1, banners=1, ending=Ending.NIGHTFALL, gifts="R"
        ),
    )
    pilot.run(1)
    yield "run-boss-camps"


def a_boss(pilot: Pilot) -> Iterator[str]:
    run = sample_run(_FULL_HAND, won=5, banners=2, points={"captures": 49_150})
    open_run(pilot, fighting(run, _MELEE, "strike-near"), replies="e9f9")
    pilot.run(1.4)
    yield "run-boss-enters"
    pilot.move("f6g8")
    pilot.run(0.2)
    yield "run-battle"
    pilot.until(lambda: pilot.scene.person.is_to_move)
    pilot.key("ctrl+4")
    pilot.click(pilot.spot("h4"))
    yield "run-ploy"


def the_end(pilot: Pilot) -> Iterator[str]:
    points = {"captures": 49_150, "mates": 21_250, "prisoners": 9_400, "prizes": 6_000}
    run = sample_run(_FULL_HAND, won=8, banners=2, points=points, best_combo=7)
    open_run(pilot, fighting(run, _MATE_IN_ONE))
    pilot.move("h1h9")
    pilot.until(lambda: pilot.find(ScoreTable), stride=6)
    pilot.run(6)
    yield "run-unlocked-cards"
    pilot.press("More unlocks")
    pilot.press("More unlocks")
    pilot.run(1)
    yield "run-unlocks"
    pilot.key("escape")
    pilot.run(4)
    yield "run-tally"
    pilot.key("escape")
    pilot.press("High scores")
    yield "run-scores"
    pilot.key("escape")
    pilot.press("Collection")
    yield "run-collection"
    pilot.opponent = None


STOPS = (beginning, choices, a_boss, the_end)
