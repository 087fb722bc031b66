"""Search for fixed lines that beat the bot: `python -m tools.tuning.fixed_lines 2 3 900`.

A fixed line is the player's moves from the start, chosen in advance and played whatever the bot
replies. It wins a game if it mates, and fails once one of its moves is illegal.
tools/tuning/sparring.py lists the ways to name the bot: a level, or an Elo for the Rival.

A beam search grows lines a move at a time against many seeds at once, and keeps those that put
the bot's general in most danger. The lines that won most are then varied, while that wins more,
and so are the best lines against the bots named earlier: put level 1 first for its many traps.
The best are played against fresh seeds, and only those games are reported.
"""

import argparse
import random
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from game.bot.board import Board
from game.bot.characters import character_at
from game.bot.encoding import BLACK, CANNON, GENERAL, NOWHERE, decode
from game.bot.evaluation.style import siege
from game.bot.evaluation.terms import blend, rough_score
from game.bot.move_tables import GAPS
from game.bot.search.traps import checking_moves, mates_by_checks
from game.openings.mirror import mirror_move
from game.rules import Game, Move, Side
from game.rules.moves import has_legal_move, is_legal
from tools.tuning.sparring import BotPlayer, contestant

Line: TypeAlias = tuple[Move, ...]

MOST_WINS = 0.2  # the share of its games that a line may win, above level 1
FRESH_SEEDS = 1_000_000  # and up; the search uses none of them
TRIED_FOR_EACH_KEPT = 5  # lines that the bot answers, for each that stays in the beam
GAMES_GLANCED_AT = 8  # to choose which moves are worth an answer
KEPT_OF_ONE_PARENT = 3
FINALISTS = 4

# What counts as danger to a general, in hundredths of a soldier.
MATED, MATE_THREAT, LONGER_THREAT, EACH_CHECK = 3_000, 900, 500, 90
CANNON_BY_SCREENS = {0: 350, 1: 150, 2: 120, 3: 40}


class Branch(NamedTuple):
    """A line that is being tried, with its games against each seed of the bot."""

    line: Line
    games: list[Game]  # by seed, those still going; the player is to move
    seeds: list[int]
    wins: int


def danger(board: Board) -> int:
    """How near the side to move is to giving mate, by rule of thumb."""
    side = board.side
    score = blend(siege(board, side), board.phase) + rough_score(board) // 4
    for cannon in board.points[side + CANNON]:
        if gap := GAPS[board.points[(side ^ BLACK) + GENERAL][0]][cannon]:
            score += CANNON_BY_SCREENS.get((board.lines[gap[0]] & gap[1]).bit_count(), 0)
    if checks := len(checking_moves(board)):
        score += EACH_CHECK * min(checks, 4)
        if mates_by_checks(board, 2):
            score += MATE_THREAT if mates_by_checks(board, 1) else LONGER_THREAT
    return score


def danger_after(board: Board, move: int) -> int:
    """The danger if the bot ignores `move`, or after its safest answer if that is a check."""
    board.push(move)
    if board.checker == NOWHERE:
        board.push_pass()
        dangers = [danger(board)]
        board.pop()
    else:
        dangers = []
        for reply in board.legal_moves():
            board.push(reply)
            dangers.append(danger(board))
            board.pop()
    board.pop()
    return min(dangers, default=MATED)


def wins(bot: str, side: Side, line: Sequence[Move], seeds: range) -> int:
    """How many games `line` wins for `side`, with a new bot for each seed."""
    won = 0
    for seed in seeds:
        game, opponent = Game(), contestant(bot, seed)
        for move in line:
            if game.position.turn is not side:
                game.play(opponent.move(game))
            if not is_legal(game.position, move):
                break
            game.play(move)
            if outcome := game.outcome():
                won += outcome.winner is side
                break
        opponent.close()
    return won


class LineSearch:
    """The search for one bot and one colour of the player."""

    def __init__(self, bot: str, side: Side, games: int, seed: int) -> None:
        opponent = contestant(bot, 0)
        if not isinstance(opponent, BotPlayer):
            opponent.close()
            raise ValueError(f"{bot} is not a level or an Elo")
        self._bot, self._side, self._chance = opponent, side, random.Random(seed)
        self.must_resist = opponent.player.strength.elo > character_at(1).elo
        self._seeds = list(range(seed * games, (seed + 1) * games))
        self._replies: dict[tuple[int, Line], Move] = {}
        self._wins: Counter[Line] = Counter()

    def best_lines(self, moves: int, width: int, known: Sequence[Line]) -> list[Line]:
        """The lines of at most that many moves that won most often. There may be none."""
        beam = [self._start()]
        for left in reversed(range(moves)):
            for branch in beam:
                self._note_mates(branch)
            if left:
                beam = self._next_beam(beam, width)
        for line in known:
            self._follow(line[:-1])
        for line in self._leaders():
            self._improve(line, moves, TRIED_FOR_EACH_KEPT * width)
        return self._leaders()

    def _leaders(self) -> list[Line]:
        return [line for line, _ in self._wins.most_common(FINALISTS)]

    def _start(self) -> Branch:
        games = [
            Game() if self._side is Side.RED else self._answered(Game(), seed)
            for seed in self._seeds
        ]
        return Branch((), games, self._seeds, 0)

    def _answered(self, game: Game, seed: int) -> Game:
        """One bot serves every game, so unlike a real one it remembers nothing between moves."""
        key = seed, tuple(game.moves)
        if key not in self._replies:
            self._bot.player.new_game()
            self._bot.player.seed = seed + 1
            self._replies[key] = self._bot.move(game)
        return game.after(self._replies[key])

    def _grown(self, branch: Branch, move: Move) -> Branch:
        games, seeds, won = [], [], branch.wins
        for game, seed in zip(branch.games, branch.seeds, strict=True):
            if is_legal(game.position, move):
                after = game.after(move)
                if has_legal_move(after.position):
                    games.append(self._answered(after, seed))
                    seeds.append(seed)
                else:
                    won += 1
        return Branch((*branch.line, move), games, seeds, won)

    def _follow(self, line: Line) -> Branch:
        """Play `line` in every game, and record the mates that could end it."""
        branch = self._start()
        for move in line:
            branch = self._grown(branch, move)
        self._note_mates(branch)
        return branch

    def _note_mates(self, branch: Branch) -> None:
        """Record each move that would end the line with a mate in some of its games."""
        mates: Counter[int] = Counter()
        for game in branch.games:
            board = Board(game.position)
            for move in checking_moves(board):
                board.push(move)
                mates[move] += not board.legal_moves()
                board.pop()
        for move, count in (+mates).items():
            self._wins[(*branch.line, decode(move))] = branch.wins + count

    def _next_beam(self, beam: list[Branch], width: int) -> list[Branch]:
        ideas = [(hope, branch, move) for branch in beam for hope, move in self._ideas(branch)]
        ideas.sort(key=lambda idea: -idea[0])
        # The same moves in another order, or on the other wing, would crowd out other plans.
        plans: dict[frozenset[Move], tuple[Branch, Move]] = {}
        for _, branch, move in ideas:
            line = (*branch.line, move)
            if frozenset(map(mirror_move, line)) not in plans:
                plans.setdefault(frozenset(line), (branch, move))
        tried = [self._grown(*plan) for plan in list(plans.values())[: TRIED_FOR_EACH_KEPT * width]]
        tried.sort(key=self._promise, reverse=True)
        children: Counter[Line] = Counter()
        first, spare = [], []
        for branch in tried:
            children[branch.line[:-1]] += 1
            if children[branch.line[:-1]] <= KEPT_OF_ONE_PARENT:
                first.append(branch)
            else:
                spare.append(branch)
        return (first + spare)[:width]

    def _ideas(self, branch: Branch) -> Iterator[tuple[float, Move]]:
        """Each next move with its promise, guessed from a few games without asking the bot."""
        sample = self._chance.sample(branch.games, min(len(branch.games), GAMES_GLANCED_AT))
        dangers: dict[int, list[int]] = defaultdict(list)
        for game in sample:
            board = Board(game.position)
            for move in board.legal_moves():
                dangers[move].append(danger_after(board, move))
        for move, found in dangers.items():
            hope = _weight(found) * len(branch.games) / len(sample)
            yield hope + _weight([MATED] * branch.wins), decode(move)

    def _promise(self, branch: Branch) -> int:
        dangers = [danger(Board(game.position)) for game in branch.games]
        return _weight(dangers + [MATED] * branch.wins)

    def _improve(self, line: Line, moves: int, tries: int) -> None:
        """Climb from `line` by random changes. The last move is always chosen afresh."""
        for _ in range(tries):
            branch = self._follow(self._varied(line[:-1])[: moves - 1])
            rivals = (found for found in self._wins if found[:-1] == branch.line)
            line = max((line, *rivals), key=self._wins.__getitem__)

    def _varied(self, line: Line) -> Line:
        """`line` with one move dropped, brought in, replaced, or played at another time."""
        changed = list(line)
        dropped = changed.pop(self._chance.randrange(len(line))) if line else None
        place, kind = self._chance.randint(0, len(changed)), self._chance.randrange(4)
        if kind == 0:
            return tuple(changed)
        if kind == 1 and dropped:
            return (*changed[:place], dropped, *changed[place:])
        kept = line if kind == 2 else tuple(changed)
        branch = self._follow(kept[:place])
        choices = self._chance.choice(branch.games).legal_moves() if branch.games else []
        return (*kept[:place], self._chance.choice(choices), *kept[place:]) if choices else line


def _weight(dangers: list[int]) -> int:
    """Squared, since a line that nearly mates in a few games is worth more than a mild one."""
    return sum(max(each, 0) ** 2 for each in dangers)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bots", nargs="+", help="levels, or points on the dial")
    parser.add_argument("--moves", type=int, default=8, help="the most in a line")
    parser.add_argument("--width", type=int, default=10, help="lines kept at each move")
    parser.add_argument("--games", type=int, default=20, help="for each line in the search")
    parser.add_argument("--confirm", type=int, default=100, help="games for each best line")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if min(args.moves, args.width, args.games, args.confirm) < 1:
        parser.error("--moves, --width, --games and --confirm must be at least 1")
    fresh, worst = range(FRESH_SEEDS, FRESH_SEEDS + args.confirm), 0
    known: dict[Side, list[Line]] = {side: [] for side in Side}
    for bot in args.bots:
        for side in Side:
            try:
                search = LineSearch(bot, side, args.games, args.seed)
            except ValueError as error:
                parser.exit(2, f"{error}\n")
            lines = search.best_lines(args.moves, args.width, known[side])
            known[side] += lines
            results = sorted(((wins(bot, side, line, fresh), line) for line in lines), reverse=True)
            print(f"{bot}, the player as {side.name.title()}:{'' if lines else ' no line mated'}")
            for won, line in results:
                print(f"  {won} of {args.confirm}: {' '.join(move.iccs() for move in line)}")
                worst = max(worst, won if search.must_resist else 0)
            sys.stdout.flush()
    sys.exit(worst > MOST_WINS * args.confirm)


if __name__ == "__main__":
    main()
