"""The endgames and their drills, and the tables' word on the study board."""

from collections.abc import Iterator

from game.coach.tablebase_advice import ranked_moves
from game.modes.endgames.endgames import ToDrill, endgame_named
from game.modes.endgames.record import ENDGAMES_RECORD
from game.records import Record
from game.rules import Game, Move, Position
from game.rules.fen import write_fen
from game.scenes.places import To
from game.ui.board.view import BoardView
from tools.pilot import Pilot
from tools.tour.live import lines_shown, open_board

WIN_IN_21 = "2b1k1b2/9/7n1/9/9/9/9/9/9/R2K5 w"


def awaited_turn(pilot: Pilot) -> Position:
    """The drill's position, once the player may move in it."""

    def is_due() -> bool:
        state = pilot.the(BoardView).state
        return state.position.turn in state.movable

    pilot.until(is_due, stride=6)
    return pilot.the(BoardView).state.position


def moves_by_merit(pilot: Pilot) -> list[Move]:
    return list(ranked_moves(Game(write_fen(awaited_turn(pilot)))))


def drills(pilot: Pilot) -> Iterator[str]:
    record = pilot.app.store.progress.section(ENDGAMES_RECORD)
    for _ in range(5):
        record.update(lambda value: value.add_drill("soldier-general", True))
    pilot.go(To.ENDGAMES)
    yield "endings"
    pilot.go(ToDrill(endgame_named("soldier-general")))
    for _ in range(endgame_named("soldier-general").lengths[-1]):
        pilot.move(moves_by_merit(pilot)[0])
    pilot.run(1)
    yield "drill-won"
    pilot.go(ToDrill(endgame_named("hold-cannon")))
    pilot.move(moves_by_merit(pilot)[-1])
    pilot.run(3)
    yield "drill-thrown"


def exact_lines(pilot: Pilot) -> Iterator[str]:
    open_board(pilot, Record({}, Game(WIN_IN_21)))
    pilot.key("f2")
    pilot.until(lambda: (lines := lines_shown(pilot)) and lines[-1].line[1:])
    yield "live-analysis-exact"


STOPS = (drills, exact_lines)
