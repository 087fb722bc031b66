"""The coach's engine in scene tests: the real search, with no child process and no real time.

A limit of time becomes one of nodes, and each search starts with an empty memory. So a reply
depends on its question alone, on any machine, and is worked out once for the whole run.
"""

from functools import cache

from game.bot import Engine, Reply
from game.bot.encoding import decode
from game.bot.player import Budget, Player
from game.engine.request import mate_in
from game.rules import Game, Move
from game.ui.draw.tween import STEP

NODES_A_MILLISECOND = 4
DEEPEST_ANALYSIS = 3


@cache
def _best_lines(fen, moves, rules, budget, only=None, count=1):
    """The moves come as text, since a move of Jieqi equals one that revealed something else."""
    player, ranked = Player(), {}
    player.use_book, player.lines = False, count
    game = Game(fen, map(Move.from_iccs, moves), rules=rules)
    ranked[1] = player.choose(game, budget, only, report=lambda r: ranked.update({r.rank: r}))
    return tuple(map(_reply, ranked.values()))


def _reply(result):
    line = tuple(map(decode, result.line))
    return Reply(line[0], result.score, mate_in(result.score), line, result.depth)


def _search(game, *how):
    return _best_lines(game.start_fen, tuple(map(Move.iccs, game.moves)), game.rules, *how)


class InProcessBot:
    """Stands in for `Engine`. It thinks for as long as it is allowed, in game time."""

    external = Engine.external  # a player's own engine is still a real program

    def __init__(self, name):
        self.name = name
        self._asked = self._analysed = None
        self._steps_left = self._depth = 0

    @classmethod
    def built_in(cls, name):
        return cls(name)

    def ask(self, game, limits):
        assert game.legal_moves()
        self._asked, self._analysed = (game.copy(), limits), None
        self._steps_left = limits.movetime_ms / 1000 / STEP

    def poll(self):
        self._steps_left -= 1
        if not self._asked or self._steps_left > 0:
            return None
        (game, limits), self._asked = self._asked, None
        budget = Budget(nodes=limits.movetime_ms * NODES_A_MILLISECOND)
        return _search(game, budget, limits.only or None)[0]

    def analyse(self, game, lines=1):
        self._asked, self._analysed, self._depth = None, (game.copy(), lines), 0

    def lines(self):
        """A ply deeper each time."""
        if not self._analysed:
            return ()
        game, count = self._analysed
        self._depth = min(self._depth + 1, DEEPEST_ANALYSIS)
        return _search(game, Budget(depth=self._depth, analysing=True), None, count)

    def cancel(self):
        self._asked = self._analysed = None

    close = cancel
