"""Win all three stars of every stage in one try: `python -m tools.campaign.three_stars`.

A study is played without a slip. A short skirmish is proved against every defence, and the proof
is then played against the bot. Fairy-Stockfish plays the rest: a long skirmish must give three
stars against each of the bot's seeds and against Fairy-Stockfish itself, and a battle against one
seed, the first from 1 up that does. Our bot at full strength plays in its place where the goal is a
count, which means nothing to an engine, and against a boss, whose rules it does not know.

Fairy-Stockfish as the opponent thinks by the clock, so that game differs between runs. It can
give two stars, which counts as a failure.
"""

import argparse
import sys
from collections.abc import Sequence
from functools import partial

from game.bot import Engine
from game.bot.characters import characters
from game.modes.campaign.fights import HAN, judge, moves_made, setup_of
from game.modes.campaign.progress import Campaign
from game.modes.campaign.stages import STARS_A_STAGE, CampaignStage, Feat, Fight, Objective, stages
from game.profile.games.saved_game import SavedGame
from game.rules import Game, Kind, Move
from game.rules.points import rank_of
from tools.campaign.choosers import bots_move
from tools.campaign.playing import Chooser, fight, new_player, seated, study
from tools.campaign.proof import Proof
from tools.referee import MATE, Referee, find_program

_LONGEST_PROOF = 15  # moves allowed
_COUNTS = (Objective.RAID, Objective.CROSS)
_NODES_A_LEVEL = 40_000  # for Fairy-Stockfish, times the opponent's level
_BOTS_NODES_A_LEVEL = 60_000  # the same for our bot, which must outthink itself at level 8
_LINES, _PLIES_WEIGHED = 3, 9
_TIME_TO_CROSS = 5  # moves
_BATTLE_SEEDS = 8  # that are tried before a battle is given up
_STAR_WORTH = {True: 120, None: 0, False: -400}  # in hundredths of a soldier


class NotWonError(Exception):
    pass


def is_short(task: Fight) -> bool:
    """Whether every defence can be tried."""
    return 0 < task.moves <= _LONGEST_PROOF and task.goal.kind not in (Objective.HOLD, *_COUNTS)


def check(stage: CampaignStage, referee: Referee, seeds: int) -> str:
    """Say how the stars were won, or raise NotWonError."""
    task = stage.task
    if not isinstance(task, Fight):
        with new_player() as store:
            study(stage, store)
            _demand_all(sorted(Campaign(store.progress).stars(stage)), "with no slip")
        return "no slip"
    if is_short(task):
        return _check_short(stage, referee, seeds)
    if task.stratagem or task.goal.kind in _COUNTS:
        with Engine.built_in(len(characters()), seed=0) as player:
            nodes = _BOTS_NODES_A_LEVEL * task.opponent.level
            return _check_long(stage, partial(bots_move, player, task, nodes=nodes), seeds)
    return _check_long(stage, partial(_engines_move, stage, referee), seeds)


def _check_long(stage: CampaignStage, choose: Chooser, seeds: int) -> str:
    if not stage.is_battle:
        lengths = [_play(stage, choose, seed) for seed in (*range(1, seeds + 1), None)]
        return f"seeds 1 to {seeds} and Fairy-Stockfish, in {', '.join(map(str, lengths))} moves"
    for seed in range(1, _BATTLE_SEEDS + 1):
        try:
            return f"seed {seed}, in {_play(stage, choose, seed)} moves"
        except NotWonError as error:
            print(f"{stage.id:20}({error})", flush=True)
    raise NotWonError(f"none of {_BATTLE_SEEDS} seeds")


def _check_short(stage: CampaignStage, referee: Referee, seeds: int) -> str:
    proof = Proof(stage, referee)

    def choose(game: Game) -> Move:
        if not (move := proof.move(game)):
            raise NotWonError(f"no sure way from {game.fen()}")
        return move

    choose(Game(setup_of(stage).fen))
    for seed in range(1, seeds + 1):
        _play(stage, choose, seed)
    return f"every defence, in {proof.positions} positions; seeds 1 to {seeds}"


def _play(stage: CampaignStage, choose: Chooser, seed: int | None) -> int:
    """Without a seed, Fairy-Stockfish takes the bot's seat. Returns the player's moves."""
    with new_player() as store:
        opponent = seated(stage, store, seed) if seed else Engine.external(find_program() or "")
        _, game = fight(stage, store, choose, opponent)
        won = sorted(Campaign(store.progress).stars(stage))
    _demand_all(won, f"against {f'seed {seed}' if seed else 'Fairy-Stockfish'}, at {game.fen()}")
    return moves_made(game)


def _demand_all(stars: Sequence[int], how: str) -> None:
    if len(stars) < STARS_A_STAGE:
        raise NotWonError(f"stars {[star + 1 for star in stars]} {how}")


def _engines_move(stage: CampaignStage, referee: Referee, game: Game) -> Move:
    """Of its best few lines, it leans to those that win a star, and shuns those that lose one."""
    task = stage.task
    assert isinstance(task, Fight)
    referee.forget()
    if march := _due_march(stage, referee, game):
        return march
    nodes = _NODES_A_LEVEL * task.opponent.level
    opinions = referee.opinions(game.start_fen, nodes, game.moves, _LINES)

    def worth(line: Sequence[Move]) -> int:
        saved = SavedGame(setup_of(stage), game.copy())
        for move in line[:_PLIES_WEIGHED]:
            saved.game.play(move)
            saved.outcome = saved.game.outcome()
            if (card := judge(task, saved)).decision:
                break
        return sum(_STAR_WORTH[met] for met in card.met)

    return max(opinions, key=lambda opinion: opinion.score + worth(opinion.line)).line[0]


def _due_march(stage: CampaignStage, referee: Referee, game: Game) -> Move | None:
    """The least harmful step of a foremost soldier, when a star wants one across before long."""
    task = stage.task
    assert isinstance(task, Fight)
    _, *met = judge(task, SavedGame(setup_of(stage), game)).met
    open_feats = [feat for feat, is_met in zip(task.feats, met, strict=True) if is_met is None]
    moves_left = (f.number - moves_made(game) for f in open_feats if f.kind is Feat.CROSS_BY)
    if min(moves_left, default=_TIME_TO_CROSS + 1) > _TIME_TO_CROSS:
        return None

    def promise(move: Move) -> tuple[int, int]:
        answers = referee.opinions(game.after(move).fen(), _NODES_A_LEVEL)
        return rank_of(move.target), -answers[0].score if answers else MATE

    board = game.position.board
    steps = (move for move in game.legal_moves() if board[move.origin] == (HAN, Kind.SOLDIER))
    return max(steps, key=promise, default=None)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ids", nargs="*", help="the stages to check; by default, all")
    parser.add_argument("--seeds", type=int, default=3, help="for each skirmish")
    parser.add_argument(
        "--quick", action="store_true", help="only studies and short skirmishes, with one seed"
    )
    options, failures = parser.parse_args(), 0
    if unknown := set(options.ids) - {stage.id for stage in stages()}:
        parser.error(f"there is no stage {min(unknown)}")
    with Referee() as referee:
        for stage in stages():
            is_long = isinstance(stage.task, Fight) and not is_short(stage.task)
            if (options.ids and stage.id not in options.ids) or (options.quick and is_long):
                continue
            try:
                result = check(stage, referee, 1 if options.quick else options.seeds)
            except NotWonError as error:
                result, failures = f"FAILED: {error}", failures + 1
            print(f"{stage.id:20}{result}", flush=True)
    sys.exit(bool(failures))


if __name__ == "__main__":
    main()
