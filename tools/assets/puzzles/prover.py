"""Exact proofs of short mates. An engine prunes, so it can miss a quiet move that mates as fast.

Leaving the opponent no move counts as mate. Repetition cannot matter, since the shortest way to
mate never passes through a position twice.
"""

from game.rules import Move, Position
from game.rules.moves import legal_moves
from tools.assets.puzzles.quick.grid import Grid, unpacked
from tools.assets.puzzles.quick.mating import MateSearch


class Prover:
    """Proves mates for one attacking side. It raises TooHardError after `budget` positions."""

    def __init__(self, budget: int = 10_000_000) -> None:
        self._search = MateSearch(budget)

    def shortest(self, position: Position, most: int) -> int | None:
        """The fewest moves in which the mover forces mate, if that is no more than `most`."""
        return next((n for n in range(1, most + 1) if self._mates(position, n)), None)

    def lines(self, position: Position, moves: int) -> list[list[Move]]:
        """Every way to mate in `moves`, which is the shortest, against one stubborn defence."""
        found = []
        for move in self._mating_moves(position, moves):
            after = position.after(move)
            if moves == 1:
                found.append([move])
                continue
            replies = [r for r in legal_moves(after) if not self._mates(after.after(r), moves - 2)]
            # Of the longest defences, a capture is the one that a player expects to see.
            reply = max(replies, key=lambda r: after.board[r.target] is not None)
            found += [[move, reply, *rest] for rest in self.lines(after.after(reply), moves - 1)]
        return found

    def _mates(self, position: Position, moves: int) -> bool:
        return self._search.mates(Grid(position), moves)

    def _mating_moves(self, position: Position, moves: int) -> list[Move]:
        grid = Grid(position)
        candidates = self._search.candidates(grid, moves)
        return [unpacked(move) for move in candidates if self._search.mates_with(grid, move, moves)]
