"""Which games to offer after a result, the best first."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from game.language import Phrase
from game.match.presets import CHARIOT_HANDICAP, HANDICAPS
from game.match.result import MatchResult
from game.profile.games.setup import MatchSetup
from game.profile.opponents import Opponent, ladder
from game.rules import START_FEN, Side
from game.scenes.places import MissionResult, Place, To, ToJieqiLessons, ToPlay
from game.ui.widgets.widget import Words

_HANDICAP_FENS = {handicap.fen for handicap in HANDICAPS if handicap.given}


class Way(NamedTuple):
    """A way on from the result. It has a `face` if it leads to another opponent."""

    label: Words
    place: Place
    face: str | None = None


def ways_on(result: MatchResult, mission: MissionResult | None) -> Sequence[Way]:
    """A win leads up the ladder, a heavy defeat down it, and anything else to a rematch."""
    if mission:
        return _after_a_mission(result, mission)
    setup = result.saved.setup
    rematch = Way(Phrase("Rematch"), ToPlay(setup))
    if result.is_victory and setup.fen in _HANDICAP_FENS and setup.own_side is Side.BLACK:
        return [Way(Phrase("Play an even game"), ToPlay(replace(setup, fen=START_FEN))), rematch]
    if result.is_victory and (harder := setup.harder()):
        return [Way(Phrase("Next level"), ToPlay(harder), harder.opponent.face), rematch]
    if not (result.is_heavy_defeat and setup.opponent.is_rated):
        return [rematch]
    if easier := _easier_than(setup.opponent):
        return [_against(replace(setup, opponent=easier)), rematch]
    if setup.rules.is_jieqi:  # where a new deal may be all that is needed
        return [rematch, Way(Phrase("Lessons"), ToJieqiLessons())]
    campaign = Way(Phrase("Learn in the campaign"), To.CAMPAIGN)
    if not setup.is_standard:
        return [campaign, rematch]
    ahead = replace(setup, side=Side.BLACK, fen=CHARIOT_HANDICAP.fen)  # the giver is Red
    return [Way(Phrase("Start a chariot ahead"), ToPlay(ahead)), campaign, rematch]


def _after_a_mission(result: MatchResult, mission: MissionResult) -> list[Way]:
    first, *others = (Way(*way) for way in mission.ways)
    others = [way for way in others if way.place is not To.CAMPAIGN]  # the way back leads there
    setup = result.saved.setup
    if (
        result.is_heavy_defeat
        and not setup.is_skirmish
        and (easier := _easier_than(setup.opponent))
    ):
        others.insert(0, _against(MatchSetup(easier, setup.side)))
    return [first, *others]


def _easier_than(opponent: Opponent) -> Opponent | None:
    """The strongest on the ladder who is weaker than `opponent`, if there is one."""
    weaker = [each for each in ladder() if each.elo and opponent.elo and each.elo < opponent.elo]
    return weaker[-1] if weaker else None


def _against(easier: MatchSetup) -> Way:
    return Way(Phrase("Easier opponent"), ToPlay(easier), easier.opponent.face)
