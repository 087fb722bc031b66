"""The review of a game of Jieqi, which grades each move on what its side could know."""

from dataclasses import replace

from game.coach.adviser import Adviser
from game.coach.assess import ScoredLine
from game.coach.review.analysis import GLANCE_MS, LONGEST_LOOK_MS, Review
from game.coach.review.giveaways import given_away
from game.coach.review.grades import Grade, MoveReview, winning_chances
from game.coach.review.luck import reveals_of
from game.engine.request import Limits, mate_in
from game.rules import Game, Side
from game.rules.history import last_irreversible
from game.system.tasks import Steps

# Of a position's time. The move played is searched to the best one's depth, which is quick.
BEST_SHARE = 0.65
ONE_PLY = Limits(movetime_ms=GLANCE_MS, depth=1, book=False)
SECOND_LOOKS = 0.15  # the most moves that get one, as a share of the game's


class JieqiReview(Review):
    """Weighs each move against the best in its side's view, before anything is turned.

    No later position has a say in a grade, for it would bring luck with it. The `chances` are
    those of the game as it really stood, with every captured piece known.
    """

    def __init__(
        self, adviser: Adviser, game: Game, effort: int = 1, shares_a_screen: bool = False
    ) -> None:
        super().__init__(adviser, game, effort)
        self._shares_a_screen = shares_a_screen
        self._placement_weight = 1  # only the bot plays Jieqi
        self._views = {side: self.seen_by(side, game) for side in Side}
        self.reveals = [
            reveals_of(self._views[position.turn].positions[ply], move)
            for ply, (position, move) in enumerate(zip(game.positions, game.moves, strict=False))
        ]
        self.played: dict[int, ScoredLine] = {}  # by ply, in the same view as `searched`
        self.standings: dict[int, int] = {}  # by ply: the mover's score with every capture known
        self._unseen: dict[int, int] = {}  # by ply: how far that is from the score in its view

    def seen_by(self, side: Side, game: Game) -> Game:
        return game.copy() if self._shares_a_screen else game.seen_by(side)

    def view(self, ply: int) -> Game:
        return self._views[self.game.positions[ply].turn].copy(ply)

    def chances_as_chosen(self, ply: int) -> float:
        """The mover's chances on the graph once the move is chosen, and before its luck."""
        cost = max(0, self.searched[ply].score - self.played[ply].score)
        return winning_chances(self.standings[ply] - cost)

    def _look_at(self, ply: int, milliseconds: int) -> Steps[None]:
        view = self.view(ply)
        if ply == len(self.moves) and (outcome := view.outcome()):
            self.searched[ply] = ScoredLine.from_outcome(outcome, view.position.turn)
            self.standings[ply] = self.searched[ply].score
        else:
            if ply not in self._unseen:
                self._unseen[ply] = yield from self._worth_of_the_unseen(view)
            limits = Limits(movetime_ms=round(BEST_SHARE * milliseconds), book=False)
            view = _without_harmless_past(view)
            best, depth = yield from self._ask(view, limits)
            played = best
            if ply < len(self.moves) and (move := self.game.moves[ply]) != best.line[0]:
                limits = replace(limits, depth=depth, only=(move.revealing(()),))
                played, _ = yield from self._ask(view, limits)
            score = max(best.score, played.score)
            is_a_result = score == 0 or mate_in(score)
            self.standings[ply] = score if is_a_result else score + self._unseen[ply]
            self.searched[ply] = best
            if ply < len(self.moves):
                self.played[ply] = played
            if depth:
                self._depths[ply] = depth
        self._reconsider(ply)

    def _worth_of_the_unseen(self, view: Game) -> Steps[int]:
        """What the mover's score would gain if it knew which of its pieces have been taken.

        That hardly changes with depth. It is measured before any deeper search is remembered.
        """
        whole = self.game.copy(len(view.moves))
        if view.position == whole.position:
            return 0
        true, _ = yield from self._ask(whole, ONE_PLY)
        seen, _ = yield from self._ask(view, ONE_PLY)
        return 0 if mate_in(true.score) or mate_in(seen.score) else true.score - seen.score

    def _ask(self, game: Game, limits: Limits) -> Steps[tuple[ScoredLine, int | None]]:
        """The line and its depth. It has none if a mate cut the search short."""
        reply = yield from self.adviser.ask(game, limits)
        line = ScoredLine.from_reply(reply)
        return line, None if mate_in(line.score) else reply.depth or None

    def _confirm_faults(self) -> Steps[None]:
        """Look longer at the worst faults, and at falls that neither a fault nor luck explains."""
        doubts = {ply: self._doubt(ply) for ply in range(len(self.moves))}
        most = max(2, round(SECOND_LOOKS * len(doubts)))
        for ply in sorted(doubts, key=doubts.__getitem__, reverse=True)[:most]:
            if doubts[ply] >= Grade.MISTAKE.least_loss:
                yield from self._look_at(ply, self.effort * LONGEST_LOOK_MS)

    def _doubt(self, ply: int) -> float:
        move, (before, after) = self.moves[ply], self.chances[ply : ply + 2]
        assert move and before is not None and after is not None
        fall = before - after if self.game.positions[ply].turn is Side.RED else after - before
        return move.loss if self.reveals[ply] else max(move.loss, fall)

    def _reconsider(self, ply: int) -> bool:
        best, position = self.searched[ply], self.view(ply).position
        if played := self.played.get(ply):
            best = played if played.score > best.score else best
            worth = given_away(position, best, played) if best.is_lost else 0
            self.moves[ply] = MoveReview(best, played, False, ply in self._forced, worth)
        self._best_lines[ply] = best
        chances = winning_chances(self.standings[ply])
        self.chances[ply] = chances if position.turn is Side.RED else 1 - chances
        return False


def _without_harmless_past(game: Game) -> Game:
    """The position alone, unless one has stood twice, so that a third time would end the game.

    The search scores even a first repetition as the end, and no later position would correct it.
    """
    recent = game.positions[last_irreversible(game) :]
    return Game(game.fen(), rules=game.rules) if 1 < len(set(recent)) == len(recent) else game


def review_of(
    adviser: Adviser, game: Game, effort: int = 1, shares_a_screen: bool = False
) -> Review:
    """A review that suits the game's rules. Two who share a screen both see every capture."""
    if game.rules.is_jieqi:
        return JieqiReview(adviser, game, effort, shares_a_screen)
    return Review(adviser, game, effort)
