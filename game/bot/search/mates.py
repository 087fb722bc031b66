"""Exact proofs that a mate can or cannot be forced. Leaving the defender no move counts as mate.

The bot's own search prunes, so it can miss a mate. This one tries every defence, and either every
attacking move or every check. Repetition cannot matter, since the shortest way to mate never
passes through a position twice.
"""

from collections.abc import Iterator

from game.bot.board import Board
from game.bot.encoding import BLACK, GENERAL, NO_MOVE, NOWHERE, ORIGIN, TARGET, decode, encode
from game.rules import Move, Position
from game.rules.points import RAYS, Point
from game.system.tasks import Steps

NEVER = 1_000  # more moves than any mate takes
_PAUSE_EVERY = 8  # positions


class OutOfPositionsError(Exception):
    """The proof needs more positions than are left of its `budget`."""


class MateProver:
    """Proves one side's mates, and keeps what it has learned from one question to the next.

    Each question is about a position with the defender to move, and `moves` counts the attacker's
    from there. It raises OutOfPositionsError once it has looked at `budget` more positions.
    """

    def __init__(self, checks_only: bool) -> None:
        self.budget = 0
        self._checks_only = checks_only
        # By the key of a position with the attacker to move:
        self._at_least: dict[int, int] = {}  # the moves that a mate is known to need
        self._mates: dict[int, tuple[int, int]] = {}  # the moves known to be enough, and the first
        self._candidates: dict[int, list[int]] = {}
        # By the key of one with the defender to move: its legal moves, the last that held first.
        self._replies: dict[int, list[int]] = {}
        self._last_held = [NO_MOVE] * NEVER  # by the moves left

    def shortest(self, position: Position, most: int) -> Steps[int | None]:
        """The fewest moves that mate against every defence, or None if `most` are too few."""
        board, moves = Board(position), 0
        while moves <= most:
            if (needed := (yield from self._defend(board, moves))) <= moves:
                return moves
            moves = needed
        return None

    def holds(self, position: Position, reply: Move, moves: int) -> Steps[bool]:
        """Whether the legal `reply` escapes being mated within `moves`."""
        board = Board(position)
        board.push(encode(reply))
        return (yield from self._attack(board, moves)) > moves

    def defence(self, position: Position, moves: int) -> Steps[Move]:
        """A reply that is not mated within `moves`. There must be one."""
        board = Board(position)
        yield from self._defend(board, moves)
        return decode(self._replies[board.key][0])

    def line(self, position: Position, moves: int) -> Steps[tuple[Move, ...]]:
        """The longest defence and the mate, where `moves` is what `shortest` gave."""
        board, line = Board(position), []
        for left in range(moves, 0, -1):
            yield from self._defend(board, left - 1)  # which brings a longest reply to the front
            board.push(reply := self._replies[board.key][0])
            yield from self._attack(board, left)
            board.push(move := self._mates[board.key][1])
            line += [reply, move]
        return tuple(map(decode, line))

    # Both of these give a number of moves. If it is within `moves`, so many are enough to mate.
    # If it is more, at least so many are needed.

    def _attack(self, board: Board, moves: int) -> Steps[int]:
        key = board.key
        if (at_least := self._at_least.get(key, 1)) > moves:
            return at_least
        if (known := self._mates.get(key)) and known[0] <= moves:
            return known[0]
        self.budget -= 1
        if self.budget < 0:
            raise OutOfPositionsError
        if not self.budget % _PAUSE_EVERY:
            yield None
        only_checks = self._checks_only or (moves == 1 and _cannot_be_stalemated(board))
        least = NEVER if self._checks_only or not only_checks else 2
        for move in self._checks(board) if only_checks else self._every_move(board):
            if board.push(move):
                is_idle = moves == 1 and board.checker == NOWHERE and self._has_reply(board)
                needed = 2 if is_idle else 1 + (yield from self._defend(board, moves - 1))
                board.pop()
                if needed <= moves:
                    self._mates[key] = needed, move
                    return needed
                least = min(least, needed)
        self._at_least[key] = least
        return least

    def _defend(self, board: Board, moves: int) -> Steps[int]:
        if (replies := self._replies.get(board.key)) is None:
            replies = self._replies[board.key] = self._likeliest_replies(board, moves)
        most = 0
        for index, reply in enumerate(replies):
            board.push(reply)
            needed = yield from self._attack(board, moves)
            board.pop()
            if needed > moves:
                replies.insert(0, replies.pop(index))
                self._last_held[moves] = reply
                return needed
            most = max(most, needed)
        return most

    def _has_reply(self, board: Board) -> bool:
        """Whether the last reply that held with no moves left can be played here too."""
        if board.is_quiet_move(move := self._last_held[0]) and board.push(move):
            board.pop()
            return True
        return False

    def _likeliest_replies(self, board: Board, moves: int) -> list[int]:
        """A counter-check leaves the attacker few moves, so it is the cheapest defence to prove."""
        replies = board.captures() + board.quiet_moves()
        ranks: dict[int, tuple[bool, ...]] = {}
        for reply in replies if board.checker == NOWHERE else board.evasions(replies):
            takes = board.squares[TARGET[reply]]
            if board.push(reply):
                ranks[reply] = board.checker == NOWHERE, not takes, reply != self._last_held[moves]
                board.pop()
        return sorted(ranks, key=ranks.__getitem__)

    def _checks(self, board: Board) -> list[int]:
        if (checks := self._candidates.get(board.key)) is None:
            checks = self._candidates[board.key] = []
            aims, discovers, squares = board.aims(), set(board.discovery_points()), board.squares
            moves = board.captures() + board.quiet_moves()
            for move in moves if board.checker == NOWHERE else board.evasions(moves):
                origin, target = ORIGIN[move], TARGET[move]
                may = aims[squares[origin]][target] or origin in discovers or target in discovers
                if may and board.push(move):
                    if board.checker != NOWHERE:
                        checks.append(move)
                    board.pop()
        return checks

    def _every_move(self, board: Board) -> list[int]:
        """The checks first. The others may be illegal."""
        moves = board.captures() + board.quiet_moves()
        moves = moves if board.checker == NOWHERE else board.evasions(moves)
        return list(dict.fromkeys(self._checks(board) + moves))


def _cannot_be_stalemated(board: Board) -> bool:
    """Whether the defender has two moves that no single move short of a check can both stop.

    A move that is nowhere near the general's lines is stopped only by landing on one of its points.
    """
    first: set[Point] = set()
    for points in _free_steps(board):
        if first and not first & points:
            return True
        first = first or points
    return False


def _free_steps(board: Board) -> Iterator[set[Point]]:
    """The points that each such move of the defender's needs: its origin, its target, any leg."""
    squares, side = board.squares, board.side ^ BLACK
    tables = board.tables[side]
    near = board.tables[board.side].sensitive[board.points[side + GENERAL][0]]
    for piece in tables.sliders:
        for origin in board.points[piece]:
            for ray in () if near[origin] else RAYS[origin]:
                if ray and not squares[ray[0]] and not near[ray[0]]:
                    yield {origin, ray[0]}
    for piece, steps in tables.quiet_steps:
        for origin in board.points[piece]:
            for target, leg in () if near[origin] else steps[origin]:
                if not squares[target] and not squares[leg] and not near[target]:
                    yield {origin, target, leg} - {NOWHERE}
