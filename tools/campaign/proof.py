"""An exact proof that a skirmish can be three-starred, whatever the opponent plays.

Every reply is tried. The player's moves need not all be, since one way to win is enough.
"""

from collections.abc import Iterator

from game.modes.campaign.fights import judge, moves_made, setup_of
from game.modes.campaign.stages import CampaignStage, Feat, Fight, Objective
from game.profile.games.saved_game import SavedGame
from game.rules import Game, Move, Position
from game.rules.moves import in_check
from tools.referee import Referee

_NODES, _LINES = 30_000, 2  # of Fairy-Stockfish, which suggests the player's moves


class Proof:
    def __init__(self, stage: CampaignStage, referee: Referee) -> None:
        assert isinstance(stage.task, Fight)
        self.positions = 0  # judged so far
        self._fight = fight = stage.task
        self._referee = referee
        self._saved = SavedGame.new(setup_of(stage))
        self._moves = min([fight.moves, *(f.number for f in fight.feats if f.kind is Feat.WITHIN)])
        self._known: dict[tuple[Position, int], Move | None] = {}
        self._telling: dict[int, Move] = {}  # at each ply, the last move that worked there

    def move(self, game: Game) -> Move | None:
        """One that makes sure of all three stars, if any is found."""
        self._saved.game = game.copy()
        return self._winning_move()

    def _winning_move(self) -> Move | None:
        key = self._saved.game.position, len(self._saved.game.moves)
        if key not in self._known:
            self._known[key] = next(filter(self._succeeds, self._candidates()), None)
            if move := self._known[key]:
                self._telling[key[1]] = move
        return self._known[key]

    def _succeeds(self, move: Move) -> bool:
        """Whether all three stars are sure after a move of either side."""
        saved, game = self._saved, self._saved.game
        self.positions += 1
        game.play(move)
        saved.outcome = game.outcome()
        card = judge(self._fight, saved)
        if card.decision or False in card.met:
            sure = all(card.met)
        elif len(game.moves) % 2:
            sure = self._beats_every_reply()
        else:
            sure = self._winning_move() is not None
        game.undo()
        return sure

    def _beats_every_reply(self) -> bool:
        ply = len(self._saved.game.moves)
        for reply in self._likeliest_first():
            if not self._succeeds(reply):
                self._telling[ply] = reply
                return False
        return True

    def _candidates(self) -> Iterator[Move]:
        game, goal = self._saved.game, self._fight.goal
        left = self._moves - moves_made(game)
        if goal.kind is Objective.TAKE:
            prey = [move for move in game.legal_moves() if game.position.board[move.target]]
            yield from (move for move in prey if game.position.board[move.target] == goal.piece)
            if left == 1:
                return
        if left > 2 and goal.kind is not Objective.STORM:  # which means nothing to an engine
            self._referee.forget()
            opinions = self._referee.opinions(game.fen(), _NODES, lines=_LINES)
            yield from (opinion.line[0] for opinion in opinions)
        else:
            yield from self._likeliest_first()

    def _likeliest_first(self) -> list[Move]:
        game = self._saved.game
        position, telling = game.position, self._telling.get(len(game.moves))

        def promise(move: Move) -> tuple[bool, bool, bool]:
            takes = position.board[move.target] is not None
            return move == telling, takes, in_check(position.after(move))

        return sorted(game.legal_moves(), key=promise, reverse=True)
