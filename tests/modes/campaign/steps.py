"""Getting into a stage, and waiting within it."""

from game.match.engine_player import SHORTEST_REPLY
from game.modes.campaign.fights import HAN
from game.modes.campaign.progress import Campaign
from game.modes.campaign.stages import ToStage, stage_named
from game.scenes.result.result_screen import ResultScreen
from game.ui.board.view import BoardView
from game.ui.widgets.buttons import Button
from tools.campaign.playing import see_interludes


def begin(pilot, stage_id):
    """Begin a stage, as a player who has seen its chapter's opening scene."""
    stage = stage_named(stage_id)
    see_interludes(Campaign(pilot.app.store.progress), stage)
    pilot.go(ToStage(stage))
    pilot.finish_disk_work()
    return stage


def is_over(pilot):
    return isinstance(pilot.scene, ResultScreen)


def await_turn(pilot):
    def is_due():
        if "Play on" in [str(button.label) for button in pilot.every(Button)]:
            pilot.press("Play on")  # the coach has found fault with a move
        state = pilot.the(BoardView).state
        return (state.legal and state.position.turn is HAN) or is_over(pilot)

    pilot.run(SHORTEST_REPLY)  # which `until` would spend in real time
    pilot.until(is_due, stride=3)
