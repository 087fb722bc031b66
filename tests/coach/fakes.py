"""An engine that says what a test tells it to, so that no test depends on the bot's tuning."""

import time
from collections.abc import Generator

from game.engine.request import Reply
from game.system.tasks import SlicedTask
from tests.diagrams import moves


def says(line, score=0, mate=None):
    line = tuple(moves(line))
    return Reply(line[0], score, mate, line)


class ScriptedEngine:
    """`script` maps the moves played so far, as text, to a reply or an error. It ignores `only`."""

    name = "scripted"
    closed = False
    analysed = None

    def __init__(self, script=None):
        self.script = script or {}
        self.asked = []
        self.game = None

    def ask(self, game, limits):
        assert game.legal_moves()
        self.asked.append(limits)
        self.analysed = None
        self.game, self.polls_left = game.copy(), 2

    def analyse(self, game, lines=1):
        self.game, self.analysed, self.depth = None, game, 0

    def lines(self):
        """A ply deeper each time."""
        self.depth += 1
        return (Reply(self.analysed.legal_moves()[0], depth=self.depth),)

    def poll(self):
        if not self.game:
            return None
        self.polls_left -= 1
        if self.polls_left:
            return None
        game, self.game = self.game, None
        answer = self.script.get(" ".join(move.iccs() for move in game.moves))
        if isinstance(answer, Exception):
            raise answer
        return answer or Reply(game.legal_moves()[0])

    def cancel(self):
        self.game = self.analysed = None

    def close(self):
        self.game, self.closed = None, True


class JieqiEngine(ScriptedEngine):
    """`script` maps the bare moves so far to replies, the best first. It obeys `only`."""

    def __init__(self, script=None):
        super().__init__()
        self.ranked, self.shown = script or {}, []

    def ask(self, game, limits):
        super().ask(game, limits)
        self.shown.append(game.copy())
        assert not any(move.revealed for move in limits.only)
        replies = self.ranked.get(" ".join(move.iccs()[:4] for move in game.moves), [])
        allowed = limits.only or game.legal_moves()
        reply = next((each for each in replies if each.move in allowed), Reply(allowed[0]))
        self.script = {" ".join(move.iccs() for move in game.moves): reply}


def finish(work, pause=0):
    """Poll a task, some steps or a review to the end, and return the result."""
    task = SlicedTask(work) if isinstance(work, Generator) else getattr(work, "task", work)
    for _ in range(10_000):
        if task.poll():
            return task.result()
        time.sleep(pause)
    raise AssertionError("the task never finished")
