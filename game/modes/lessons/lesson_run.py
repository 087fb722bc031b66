"""Playing through a lesson: which moves meet a step's goal, and what to say to the others."""

from collections.abc import Callable

from game.coach.exercises.exercise import Exercise, Feedback
from game.coach.ideas.material import piece_on
from game.language import Phrase
from game.modes.lessons.goal_search import costly_reply, defence, is_lost, star_route, winning_move
from game.modes.lessons.lessons import Goal, Lesson, Step
from game.rules import Move, Position, Reason
from game.rules.moves import in_check, is_legal, legal_moves
from game.rules.points import Point

MOST_STARS = 3
_SLIPS_FOR_TWO_STARS = 2
STAR_RULE = Phrase("No wrong moves or hints: three stars. One or two: two stars. More: one star.")


class LessonRun(Exercise):
    """One try at a lesson: the step in hand, its position, and the slips so far."""

    def __init__(
        self,
        lesson: Lesson,
        on_change: Callable[["LessonRun"], object] = lambda run: None,
        step_number: int = 0,
        slips: int = 0,
    ) -> None:
        """`on_change` hears of every slip, and of every step that is done."""
        self.lesson = lesson
        self.step_number = step_number
        self.slips = slips  # wrong moves and hints; trying what the rules forbid is free
        self._on_change = on_change
        self._hinted_at: Position | None = None
        self.restart_step()

    def restart_step(self) -> None:
        self.position = self.step.start.position
        self.side = self.position.turn
        self.stars = set(self.step.stars)
        self.step_done = False
        self._played: list[Move] = []

    def next_step(self) -> None:
        """Go on, whether or not this step is done. Nothing follows the last step."""
        if self.step_number + 1 < len(self.lesson.steps):
            self.step_number += 1
            self.restart_step()

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.step_number]

    @property
    def text(self) -> Phrase:
        return self.step.text

    @property
    def points(self) -> list[Point]:
        return [] if self.step_done else self.step.points

    @property
    def arrows(self) -> list[Move]:
        return [] if self._played else self.step.arrows

    @property
    def finished(self) -> bool:
        return self.step_done and self.step_number + 1 == len(self.lesson.steps)

    @property
    def grade(self) -> int:
        """The stars that the lesson earns if there is no further slip."""
        if not self.slips:
            return MOST_STARS
        return 2 if self.slips <= _SLIPS_FOR_TWO_STARS else 1

    @property
    def wants_move(self) -> bool:
        return not self.step_done

    def legal_moves(self) -> list[Move]:
        return [] if self.step_done else legal_moves(self.position)

    def hint(self) -> Move | None:
        if self.step_done:
            return None
        if self._hinted_at != self.position:  # the piece and then its move are one hint
            self._hinted_at = self.position
            self._slip()
        if self.step.goal is Goal.STARS:
            route = star_route(self.position, self.step.piece.kind, frozenset(self.stars))
            return route[0] if route else None
        if self.step.goal is Goal.WIN:
            return winning_move(self.position, self._moves_left())
        if self.step.lines:
            return self._continuations()[0][0]
        return next((move for move in self.legal_moves() if self._judge(move).accepted), None)

    def attempt(self, move: Move) -> Feedback:
        if self.step_done:
            return Feedback(False)
        if not is_legal(self.position, move):
            return Feedback(False, Phrase("The rules do not allow that move."))
        feedback = self._judge(move)
        if not feedback.accepted:
            self._slip()
            answer = None if self._played else self.step.answers.get(move)
            return feedback._replace(message=answer or feedback.message or Phrase("Try again."))
        reward = move.target in self.stars
        self._play(feedback.played or move, feedback.reply)
        if not self.step_done:
            return feedback._replace(reward=reward)
        self._on_change(self)
        return feedback._replace(message=self._praise(), reward=True)

    def _slip(self) -> None:
        self.slips += 1
        self._on_change(self)

    def _play(self, move: Move, reply: Move | None) -> None:
        for made in (move, reply) if reply else (move,):
            self.position = self.position.after(made)
            self._played.append(made)
        self.stars.discard(move.target)
        if self.step.goal is Goal.STARS:
            self.position = self.position.with_turn(self.side)
            self.step_done = not self.stars
        elif self.step.lines:
            self.step_done = self._played in self.step.lines
        else:
            self.step_done = reply is None

    def _praise(self) -> Phrase:
        if self.step.done:
            return self.step.done
        if self.step.goal is not Goal.WIN:
            return Phrase("Well done!")
        if in_check(self.position):
            return Phrase("Checkmate!")
        return Phrase("No legal move is left. You win!")

    def _judge(self, move: Move) -> Feedback:
        match self.step.goal:
            case Goal.STARS:
                return self._judge_stars(move)
            case Goal.PLAY | Goal.BEST:
                return self._judge_line(move)
            case Goal.WIN:
                return self._judge_win(move)
            case Goal.CHECK if not in_check(self.position.after(move)):
                return self._wrong(Phrase("That does not attack the general."))
        return self._punishment(move) or Feedback(True)

    def _judge_stars(self, move: Move) -> Feedback:
        piece, after = self.step.piece, self.position.after(move)
        if self.position.board[move.origin] != piece:
            return Feedback(False, Phrase("Use your {piece} in this step.", piece=piece))
        if in_check(after):
            return Feedback(False, Phrase("Leave the general alone for now. Go for the stars."))
        left = frozenset(self.stars - {move.target})
        if star_route(after.with_turn(self.side), piece.kind, left) is None:
            return Feedback(False, Phrase("After that move, a star would be out of reach."))
        return Feedback(True)

    def _judge_line(self, move: Move) -> Feedback:
        for expected, *rest in self._continuations():
            if move == expected:
                played = expected if expected.revealed else None
                return Feedback(True, reply=rest[0] if rest else None, played=played)
        punishment = self._punishment(move) if self.step.goal is Goal.BEST else None
        return punishment or Feedback(False, self.step.wrong)

    def _judge_win(self, move: Move) -> Feedback:
        after, later = self.position.after(move), self._moves_left() - 1
        if is_lost(after, later):
            # The defence holds out for as long as it can.
            replies = (defence(after, within) for within in reversed(range(later)))
            return Feedback(True, reply=next(filter(None, replies), None))
        reply = defence(after, later)
        assert reply
        if reply.target == move.target:
            lost = piece_on(after, reply.target)
            return Feedback(False, Phrase("That loses your {piece}.", piece=lost), reply)
        if not in_check(after):
            return self._wrong(Phrase("That is too slow: your opponent has this move."), reply)
        if reply.origin == after.general(after.turn):
            return Feedback(False, Phrase("It is check, but the general gets away."), reply)
        defender = piece_on(after, reply.origin)
        return Feedback(False, Phrase("The {piece} stops that check.", piece=defender), reply)

    def _punishment(self, move: Move) -> Feedback | None:
        """The answer to a move that loses the game or material at once."""
        game = self.step.start.copy()
        for made in (*self._played, move):
            game.play(made)
        if (outcome := game.outcome()) and outcome.winner is self.side.opponent:
            if outcome.reason is Reason.PERPETUAL_CHECK:
                return Feedback(False, Phrase("That is perpetual check, and you would lose."))
            return Feedback(False, Phrase("That is perpetual chase, and you would lose."))
        if reply := winning_move(game.position, 1):
            return Feedback(False, Phrase("That lets your opponent win at once."), reply)
        if reply := costly_reply(self.position, move):
            lost = piece_on(game.position, reply.target)
            return Feedback(False, Phrase("That loses your {piece}.", piece=lost), reply)
        return None

    def _wrong(self, usual: Phrase, reply: Move | None = None) -> Feedback:
        """Refuse a move with the step's own advice, if it is the first, or else with `usual`."""
        advice = None if self._played else self.step.wrong
        return Feedback(False, advice or usual, reply)

    def _continuations(self) -> list[list[Move]]:
        plies = len(self._played)
        return [line[plies:] for line in self.step.lines if line[:plies] == self._played]

    def _moves_left(self) -> int:
        return self.step.within - len(self._played) // 2
