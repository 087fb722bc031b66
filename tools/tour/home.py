"""The menu, and the pages beside it."""

from collections.abc import Iterator
from copy import deepcopy
from datetime import timedelta

from game.coach.exercises.puzzle_set import puzzles
from game.modes.campaign.record import CAMPAIGN_RECORD, CampaignRecord
from game.modes.campaign.stages import stages
from game.modes.daily.record import DAILY_RECORD, DailyRecord
from game.profile import revisits
from game.profile.games.setup import MatchSetup
from game.profile.opponents import opponent_at
from game.profile.progress import Progress, Revisit, WinLossRecord
from game.rules import Side
from game.scenes.places import To, ToPlay
from game.system.files.slots import Slot
from tools.pilot import Pilot


def front(pilot: Pilot) -> Iterator[str]:
    piece_set = pilot.app.settings.piece_set
    pilot.director.welcome()
    yield "welcome"
    pilot.press("I know Xiangqi")
    pilot.set(piece_set=piece_set)
    yield "menu"
    pilot.key("?")
    yield "keys"
    pilot.key("escape")
    pilot.go(To.NEW_GAME)
    pilot.press("A horse")
    yield "more-ways"
    pilot.press("Set up a position")
    pilot.move("c0c5")
    yield "editor"


def menu_with_progress(pilot: Pilot) -> Iterator[str]:
    def fill(progress: Progress) -> None:
        for level, wins in enumerate((24, 11, 3, 1), 1):
            record = WinLossRecord(wins, 2, 12, list(Side)[level // 2 :])
            progress.win_loss[opponent_at(level).id] = record
        for puzzle in puzzles()[:3]:
            progress.revisits[puzzle.id] = Revisit(revisits.today() - timedelta(2))

    progress, opponent = pilot.app.store.progress, pilot.app.settings.opponent
    daily, campaign = progress.section(DAILY_RECORD), progress.section(CAMPAIGN_RECORD)
    before = deepcopy(progress.value)
    progress.update(fill)
    daily.become(DailyRecord([revisits.today() - timedelta(ago) for ago in range(12, 0, -1)]))
    campaign.become(CampaignRecord({stage.id: [0, 1] for stage in stages()[:14]}))
    pilot.go(ToPlay(MatchSetup(opponent_at(3))))
    pilot.move("h2e2")
    pilot.go(To.MENU)
    pilot.finish_disk_work()
    pilot.run(2)
    pilot.key("tab", "down", "down")
    yield "menu-with-progress"
    pilot.set(engine_path="pikafish")
    pilot.press("Rival")
    pilot.run(0.4)
    yield "menu-rival"
    pilot.key("9")
    pilot.run(0.4)
    yield "menu-own-engine"
    pilot.app.store.discard_game(Slot(pilot.app.store.game_to_continue()))
    progress.become(before)  # the other stops begin as a newcomer
    daily.become(DailyRecord())
    campaign.become(CampaignRecord())
    pilot.set(opponent=opponent, engine_path="")


STOPS = (front, menu_with_progress)
