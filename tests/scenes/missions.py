"""A mission of the tests' own, which is won by winning the game."""

from dataclasses import dataclass, replace

from game.match.result import EnemyStratagem, MissionStatus, StarGoal
from game.profile.games.saved_game import SavedGame
from game.scenes.places import MissionResult, To, ToMatch
from game.system.files.slots import Slot
from tools.scripted_player import ScriptedPlayer


@dataclass
class WinTheGame:
    stratagem: EnemyStratagem | None = None
    advice: str = ""

    def status(self, saved):
        won = saved.outcome and saved.outcome.winner is saved.setup.side
        goals = [StarGoal("Win", won), StarGoal("Lose no piece", won), StarGoal("Turn up", True)]
        return MissionStatus("The ford", "Win", goals, won, self.stratagem, self.advice)

    def helpful_moves(self, game):
        return ()

    def conclude(self, saved):
        return MissionResult([("Onward", To.NAMED_MATES), ("Map", To.CAMPAIGN), ("Again", To.MENU)])


def start_mission(pilot, setup, replies=(), **mission):
    pilot.opponent = ScriptedPlayer(replies)
    saved = SavedGame.new(replace(setup, stage="the ford"))
    pilot.go(ToMatch(saved, Slot(), WinTheGame(**mission)))
    pilot.app.timeline.skip()
    pilot.frame()
