"""A stand-in for the player: the bot at some strength, which also uses its ploys."""

from random import Random
from typing import NamedTuple

from game.bot.board import Board
from game.bot.characters import character_at
from game.bot.encoding import decode
from game.bot.evaluation.terms import NAMED_EVALUATION
from game.bot.player import Budget
from game.bot.player import Player as Bot
from game.bot.search.alphabeta import AlphaBeta
from game.bot.search.deepening import IterativeDeepening
from game.bot.search.memory import SearchMemory
from game.bot.search.scores import INFINITE
from game.engine.request import MATE_BOUND
from game.match.match import Match
from game.match.person import Person
from game.match.player import MoveRequest, Player
from game.match.result import MissionStatus
from game.modes.stratagems.battle.battle import Battle, Ending
from game.modes.stratagems.battle.deployment import made_possible
from game.modes.stratagems.battle.ploys import ENEMY, PLAYER, PloyUse
from game.modes.stratagems.battle.scoring import Scorer
from game.modes.stratagems.run.run import Run
from game.profile.games.saved_game import SavedGame
from game.rules import Game, Kind, Move, Piece
from game.rules.moves import has_legal_move, in_check

_USES_SEEN = 16  # of a ploy at one move, besides as many that give check
_USES_SEARCHED = 2
_KEEPING_A_PLOY = 12  # what it is worth in hundredths of a soldier, for each move that is left
_LAST_MOVES = 6  # in which even a farmer mates


class BattleReport(NamedTuple):
    """How one battle went."""

    number: int
    ending: Ending
    moves: int
    points: int
    best_combo: int


class InProcessEnemy(Player):
    """The bot that the game would seat, without the child process."""

    def __init__(self, saved: SavedGame, seed: int) -> None:
        opponent = saved.setup.opponent
        assert opponent.elo
        self._bot = Bot()
        self._bot.play_at(opponent.elo, character_at(opponent.style).style)
        self._bot.seed = seed + 1

    def ask_for_move(self, request: MoveRequest) -> None:
        found = self._bot.choose(request.game, Budget())
        assert found
        request.move = decode(found.line[0])


class StandIn:
    """Chooses the player's turns. A `farmer` puts off any mate for a capture or a check."""

    def __init__(self, elo: int, seed: int, farmer: bool = False) -> None:
        self._bot, self._rng, self._farmer = Bot(), Random(seed), farmer
        self._bot.play_at(elo)
        self._bot.seed = seed + 1
        self._memory = SearchMemory()

    def turn(self, battle: Battle) -> Move | PloyUse:
        found = self._bot.choose(battle.game, Budget())
        assert found
        if found.score < MATE_BOUND:
            margin = _KEEPING_A_PLOY * max(0, battle.moves_left - 20) + 60
            return self._ploy(battle, found.score + margin) or decode(found.line[0])
        farms = self._farmer and battle.moves_left > _LAST_MOVES
        return (self._farm(battle.game) if farms else None) or decode(found.line[0])

    def _ploy(self, battle: Battle, to_beat: int) -> PloyUse | None:
        """The best use of a ploy that it notices, if that scores more than `to_beat`."""
        best = None
        for card in battle.hands[PLAYER]:
            uses = list(battle.uses_of(card))
            self._rng.shuffle(uses)
            checks = [use for use in uses[_USES_SEEN:] if in_check(use.after)]
            seen = sorted(uses[:_USES_SEEN] + checks[:_USES_SEEN], key=self._glance, reverse=True)
            for use in seen[:_USES_SEARCHED]:
                tree = self._tree(use)
                search = IterativeDeepening(tree, dict.fromkeys(tree.board.legal_moves(), 0))
                if (score := -search.run(self._bot.strength.nodes).score) > to_beat:
                    best, to_beat = use, score
        return best

    def _glance(self, use: PloyUse) -> int:
        return -self._tree(use).search(0, -INFINITE, INFINITE, 1)

    def _tree(self, use: PloyUse) -> AlphaBeta:
        # New rules need new tables, which is slow, and only a general that has strayed needs them.
        general = use.after.rules.of(Piece(ENEMY, Kind.GENERAL))
        has_strayed = use.after.general(ENEMY) not in general.points
        position = made_possible(use.after) if has_strayed else use.after
        return AlphaBeta(Board(position), NAMED_EVALUATION, self._memory, {})

    def _farm(self, game: Game) -> Move | None:
        """The best capture, or else check, that does not end the game and still wins."""
        position = game.position
        later = [move for move in game.legal_moves() if has_legal_move(position.after(move))]
        captures = [move for move in later if position.board[move.target]]
        checks = [move for move in later if in_check(position.after(move))]
        for moves in (captures, checks):
            if (found := self._bot.choose(game, Budget(), moves)) and found.score > 500:
                return decode(found.line[0])
        return None


def fight(run: Run, stand_in: StandIn) -> tuple[Run, BattleReport]:
    """Play the run's battle to its end, through the same match as the game does."""
    battle, person = run.battle(), Person(PLAYER)
    saved, scorer = run.game_of(battle), Scorer(battle)

    def judge(saved: SavedGame) -> MissionStatus:
        ending = battle.ending(saved.outcome)
        return MissionStatus("", "", (), ending is Ending.WON if ending else None)

    players = {PLAYER: person, ENEMY: InProcessEnemy(saved, run.enemy_seed)}
    match = Match(saved, players, judge_mission=judge)
    while not (ending := battle.ending(match.outcome)):
        turn = stand_in.turn(battle) if person.is_to_move else None
        if isinstance(turn, Move):
            person.play(turn)
        elif turn:
            battle.use(turn)
            match.continue_with(battle.game)
        match.collect_answers()
    after = run.after_battle(battle, scorer, ending)
    combo = max(score.combo for score in scorer.scores)
    points = after.score - run.score - (after.prize.points if after.prize else 0)
    return after, BattleReport(run.won, ending, battle.daylight - battle.moves_left, points, combo)
