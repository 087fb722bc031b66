"""The search's own board. Moves are made and taken back in place, and totals kept up to date."""

from collections.abc import Iterator, Sequence
from typing import Self, TypeAlias

from game.bot.encoding import (
    BLACK,
    CODE_OF,
    GENERAL,
    JIEQI_CODES,
    KEYS,
    MOVE,
    MOVES,
    NO_MOVE,
    NOWHERE,
    ORIGIN,
    PHASE,
    SIDES,
    TARGET,
    TURN_KEY,
    WORTH,
    codes_under,
    encode,
)
from game.bot.move_tables import (
    FILE_BIT,
    FILE_LINE,
    FILE_VIEWS,
    GAPS,
    POINT_BIT,
    RANK_BIT,
    RANK_LINE,
    RANK_VIEWS,
    View,
    move_tables,
)
from game.rules import Game, Position
from game.rules.history import last_irreversible
from game.rules.points import FILES, POINTS, RANKS, Point

# [piece][point]: any whole numbers, for the board to add up.
Values: TypeAlias = Sequence[Sequence[int]]
_NO_VALUES = [[0] * len(POINTS)] * len(JIEQI_CODES)

# [attacker][victim]: added to a capture, so that plain numbers sort into the order to try them.
_MOVE_COUNT = len(MOVES)
_URGENCY = [[(32 * victim - attacker) * _MOVE_COUNT for victim in WORTH] for attacker in WORTH]
_IS_ENEMY = [
    [code != 0 and code & BLACK != side for code in JIEQI_CODES] for side in range(BLACK + 1)
]


class Board:
    """A position that the search changes in place. Pieces and moves are as in encoding.py."""

    def __init__(self, position: Position) -> None:
        rules = position.rules
        self.tables = move_tables(rules)  # by side
        self._sensitive = [self.tables[code & BLACK].sensitive for code in range(BLACK + 1)]
        self.move_limit = rules.move_limit
        self._changed = [(CODE_OF[each.piece], each.most_as_standard) for each in rules.changes]
        self.worth: Sequence[int] = WORTH  # by piece, roughly
        self.squares = [0] * (NOWHERE + 1)  # the piece on each point
        self.points: list[list[Point]] = [[] for _ in codes_under(rules)]  # of each piece
        self.lines = [0] * (RANKS + FILES)  # the occupancy of each rank and file
        self._held = [0] * (BLACK + 1)  # [side]: the set of the points of its pieces
        self.side = SIDES[position.turn]
        self.key = TURN_KEY if self.side else 0
        self.total = 0  # see `keep_total`
        self._values: Values = _NO_VALUES
        self.phase = 0  # how full the board is: see PHASE
        self.quiet = 0  # plies since the last capture
        for point, piece in position.pieces():
            code = CODE_OF[piece]
            self.squares[point] = code
            self.points[code].append(point)
            self.lines[RANK_LINE[point]] |= RANK_BIT[point]
            self.lines[FILE_LINE[point]] |= FILE_BIT[point]
            self._held[code & BLACK] |= POINT_BIT[point]
            self.key ^= KEYS[code][point]
            self.phase += PHASE[code]
        # The point of a piece that checks the side to move, or NOWHERE.
        self.checker = self.attacker(self.points[self.side + GENERAL][0], self.side ^ BLACK)
        # For each move made: the key before it, and the move, its victim, and what `pop` restores.
        self.keys: list[int] = []
        self.past: list[tuple[int, int, Point, int, int, list[int], list[int]]] = []

    @classmethod
    def of(cls, game: Game) -> Self:
        """The game's present position, with as much of its past as can still be repeated."""
        first = last_irreversible(game)
        board = cls(game.positions[first])
        for move in game.moves[first:]:
            board.push(encode(move))
        board.quiet = game.quiet_plies()
        return board

    def awaits_chance(self) -> bool:
        """Whether the last move was that of a face-down piece, which has yet to be turned."""
        return False

    def outcomes(self) -> Iterator[None]:
        """Set up in turn each position that the last move could lead to. Here it is just one."""
        yield

    def outcome_count(self, move: int) -> int:
        """How many `outcomes` there would be after `move`."""
        return 1

    def has_standard_pieces(self) -> bool:
        """As `Position.has_standard_pieces`."""
        for piece, most in self._changed:  # noqa: SIM110 (a generator is too slow here)
            if len(self.points[piece]) > most:
                return False
        return True

    def total_of(self, values: Values) -> int:
        """The sum of `values[piece][point]` over all the pieces."""
        return sum(values[piece][point] for point, piece in enumerate(self.squares) if piece)

    def keep_total(self, values: Values) -> None:
        """Keep `total` equal to `total_of(values)`, here and wherever moves lead from here."""
        self._values, self.total = values, self.total_of(values)

    def push(self, move: int) -> bool:
        """Make a move, unless it would leave the mover's general attacked.

        This and `pop` are a third of a search's time, so each is written out in one piece.
        """
        origin, target = ORIGIN[move], TARGET[move]
        squares, points, side = self.squares, self.points, self.side
        piece, victim = squares[origin], squares[target]
        key, lines, held = self.key, self.lines, self._held
        self.keys.append(key)
        self.past.append((move, victim, self.checker, self.total, self.quiet, lines, held))

        self.side = enemy = side ^ BLACK
        squares[origin], squares[target] = 0, piece
        places = points[piece]
        places[places.index(origin)] = target
        self.lines = lines = lines.copy()
        self._held = held = held.copy()
        lines[RANK_LINE[origin]] -= RANK_BIT[origin]
        lines[FILE_LINE[origin]] -= FILE_BIT[origin]
        held[side] ^= POINT_BIT[origin] | POINT_BIT[target]
        keys = KEYS[piece]
        self.key = key ^ keys[origin] ^ keys[target] ^ TURN_KEY
        if victim:
            points[victim].remove(target)
            held[enemy] ^= POINT_BIT[target]
            self.key ^= KEYS[victim][target]
            self.phase -= PHASE[victim]
            self.quiet = 0
        else:
            lines[RANK_LINE[target]] += RANK_BIT[target]
            lines[FILE_LINE[target]] += FILE_BIT[target]
            self.quiet += 1

        # Most moves are nowhere near either general, and need no test for check.
        ours, theirs = points[side + GENERAL][0], points[enemy + GENERAL][0]
        near = self._sensitive[enemy][ours]
        if near[origin] or near[target] or self.checker != NOWHERE:
            gap = GAPS[ours][theirs]
            if (gap and not lines[gap[0]] & gap[1]) or self.attacker(ours, enemy) != NOWHERE:
                self.pop()
                return False
        near = self._sensitive[side][theirs]
        self.checker = self.attacker(theirs, side) if near[origin] or near[target] else NOWHERE

        values = self._values[piece]
        self.total = self.total + values[target] - values[origin]
        if victim:
            self.total -= self._values[victim][target]
        return True

    def pop(self) -> None:
        """Take back the last move."""
        self.key = self.keys.pop()
        move, victim, self.checker, self.total, self.quiet, self.lines, self._held = self.past.pop()
        self.side ^= BLACK
        if move == NO_MOVE:
            return
        origin, target = ORIGIN[move], TARGET[move]
        squares = self.squares
        piece = squares[target]
        squares[origin], squares[target] = piece, victim
        places = self.points[piece]
        places[places.index(target)] = origin
        if victim:
            self.points[victim].append(target)
            self.phase += PHASE[victim]

    def push_pass(self) -> None:
        """Hand over the turn, which only the search may do. `pop` takes it back."""
        self.keys.append(self.key)
        self.past.append((NO_MOVE, 0, self.checker, self.total, self.quiet, self.lines, self._held))
        self.key ^= TURN_KEY
        self.side ^= BLACK

    def just_passed(self) -> bool:
        """Whether the last move was `push_pass`."""
        return self.past[-1][0] == NO_MOVE

    def attacker(self, point: Point, side: int) -> Point:
        """The point of one of `side`'s pieces that could capture on `point`, or NOWHERE."""
        gaps, tables = GAPS[point], self.tables[side]
        for piece, screens in tables.line_captures:
            for origin in self.points[piece]:
                gap = gaps[origin]
                if gap and (self.lines[gap[0]] & gap[1]).bit_count() == screens:
                    return origin
        if tables.step_origins[point] & self._held[side]:
            squares = self.squares
            for origin, piece, leg in tables.steps_onto[point]:
                if squares[origin] == piece and not squares[leg]:
                    return origin
        return NOWHERE

    def loses_material(self, capture: int) -> bool:
        """Whether `capture` takes a lesser piece that is protected."""
        squares, worth, target = self.squares, self.worth, TARGET[capture]
        return (
            worth[squares[ORIGIN[capture]]] > worth[squares[target]]
            and self.attacker(target, self.side ^ BLACK) != NOWHERE
        )

    def views(self, point: Point) -> tuple[View, View]:
        """What a sliding piece on `point` sees along its rank and along its file."""
        lines = self.lines
        return (
            RANK_VIEWS[point][lines[RANK_LINE[point]]],
            FILE_VIEWS[point][lines[FILE_LINE[point]]],
        )

    def captures(self) -> list[int]:
        """Captures, legal or not: the biggest victim first, and then the smallest attacker."""
        squares, points, side = self.squares, self.points, self.side
        tables, lines, prey = self.tables[side], self.lines, self._held[side ^ BLACK]
        is_enemy = _IS_ENEMY[side]
        found: list[int] = []
        for piece, screens in tables.line_captures:
            for origin in points[piece]:
                # This is `views`, written out since most nodes of a search come here.
                for step in (
                    RANK_VIEWS[origin][lines[RANK_LINE[origin]]][screens + 1]
                    + FILE_VIEWS[origin][lines[FILE_LINE[origin]]][screens + 1]
                ):
                    if is_enemy[squares[origin + step]]:
                        target = origin + step
                        found.append(_URGENCY[piece][squares[target]] + MOVE[origin][target])
        for piece, steps, targets in tables.capturing_steps:
            for origin in points[piece]:
                if targets[origin] & prey:
                    for target, leg in steps[origin]:
                        if is_enemy[squares[target]] and not squares[leg]:
                            found.append(_URGENCY[piece][squares[target]] + MOVE[origin][target])
        if not found:
            return found
        found.sort(reverse=True)
        return [move % _MOVE_COUNT for move in found]

    def quiet_moves(self) -> list[int]:
        """Moves to empty points, legal or not."""
        squares, points, tables = self.squares, self.points, self.tables[self.side]
        found: list[int] = []
        for piece in tables.sliders:
            for origin in points[piece]:
                staying = MOVE[origin][origin]
                for view in self.views(origin):
                    for step in view[0]:
                        found.append(staying + step)
        for piece, steps in tables.quiet_steps:
            for origin in points[piece]:
                for target, leg in steps[origin]:
                    if not squares[target] and not squares[leg]:
                        found.append(MOVE[origin][target])
        return found

    def evasions(self, moves: list[int]) -> list[int]:
        """Those of `moves` that might answer the check: flee, capture, block or move a screen."""
        general, checker = self.points[self.side + GENERAL][0], self.checker
        path = self.tables[self.side ^ BLACK].paths[general][checker]
        return [
            move
            for move in moves
            if TARGET[move] in path
            or ORIGIN[move] in path
            or ORIGIN[move] == general
            or TARGET[move] == checker
        ]

    def aims(self) -> list[list[bool]]:
        """[piece][point]: whether the mover's piece could possibly give check from the point."""
        return self.tables[self.side].aims[self.points[(self.side ^ BLACK) + GENERAL][0]]

    def discovery_points(self) -> list[Point]:
        """The points where coming or going might uncover a check, or screen a cannon for one."""
        tables = self.tables[self.side]
        found: list[Point] = []
        paths = tables.paths[self.points[(self.side ^ BLACK) + GENERAL][0]]
        for piece in tables.long_checkers:
            for point in self.points[piece]:
                if paths[point]:
                    found.extend(paths[point])
        return found

    def is_quiet_move(self, move: int) -> bool:
        """Whether `move`, remembered from another position, is one of `quiet_moves` here."""
        origin, target = ORIGIN[move], TARGET[move]
        piece = self.squares[origin]
        if not piece or piece & BLACK != self.side or self.squares[target]:
            return False
        tables = self.tables[self.side]
        if piece in tables.sliders and (gap := GAPS[origin][target]):
            return not self.lines[gap[0]] & gap[1]
        for point, leg in tables.steps[piece][origin]:
            if point == target:
                return not self.squares[leg]
        return False

    def legal_moves(self) -> list[int]:
        """The captures and then the quiet moves that leave the mover's general safe."""
        moves = self.captures()
        moves.extend(self.quiet_moves())
        legal: list[int] = []
        for move in moves if self.checker == NOWHERE else self.evasions(moves):
            if self.push(move):
                self.pop()
                legal.append(move)
        return legal

    def repeating_moves(self) -> list[tuple[int, int]]:
        """Each move back into an earlier position, with that position's key."""
        found: list[tuple[int, int]] = []
        if self.quiet >= 3:
            earlier, key = set(self.keys), self.key ^ TURN_KEY
            for move in self.quiet_moves():
                keys = KEYS[self.squares[ORIGIN[move]]]
                if (after := key ^ keys[ORIGIN[move]] ^ keys[TARGET[move]]) in earlier:
                    found.append((move, after))
        return found
