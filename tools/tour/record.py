"""The player's rating and mates."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta

from game.coach.ideas.mate_names import Mate
from game.modes.stats.mate_examples import example_of
from game.profile.games.scoring import MatingMove
from game.profile.opponents import opponent_at
from game.profile.progress import Progress, Standing
from game.profile.rating_history import GameResult
from game.rules import Side
from game.scenes.places import To
from tools.pilot import Pilot

FIRST_DAY = date(2026, 3, 1)
# A level or r for the Rival, and then the result.
GAMES = "1w 2l rl rw 2w rl rw rd 3l rw rw 2w rl 3w rw rl rw 4l 3w rw rd rw 4l rw 3w rl rw rw"
_RESULTS = {result.value[0]: result for result in GameResult}
_WINNERS = {GameResult.WIN: Side.RED, GameResult.DRAW: None, GameResult.LOSS: Side.BLACK}


def add_games(standing: Standing, games: str = GAMES) -> None:
    for number, (who, letter) in enumerate((game[0], game[1]) for game in games.split()):
        day, result = FIRST_DAY + timedelta(number // 3), _RESULTS[letter]
        opponent = standing.rival if who == "r" else opponent_at(int(who))
        standing.add_result(opponent, Side.RED, _WINNERS[result], assisted=False)
        standing.rating_history.add(day, opponent, result)


def add_mates(progress: Progress) -> None:
    for number, mate in enumerate(list(Mate)[1::3]):
        game = example_of(mate)
        given = MatingMove(mate.value, game.copy(len(game.moves) - 1).fen(), game.moves[-1].iccs())
        for _ in range(1 + number % 3):
            progress.add_mate(given, FIRST_DAY - timedelta(number))


def record(pilot: Pilot) -> Iterator[str]:
    progress = pilot.app.store.progress
    progress.become(replace(progress.value, rating_history=Progress().rating_history, mates={}))
    pilot.go(To.RATING)
    yield "record-empty"
    pilot.go(To.NAMED_MATES)
    yield "mates-empty"
    pilot.go(To.MENU)
    progress.update(add_games)
    progress.update(add_mates)
    pilot.go(To.RATING)
    yield "record"
    pilot.go(To.NAMED_MATES)
    yield "mates"


STOPS = (record,)
