"""The conversation with one running engine, held on a thread so that the window never waits."""

import math
import queue
import re
import threading
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial

from game.engine import forced_moves
from game.engine.analysis_lines import AnalysisLines
from game.engine.dialect import Dialect, is_scored
from game.engine.options import Option, read_options
from game.engine.process import FloodError, Process, StoppedError
from game.engine.quoting import error_in, quote
from game.engine.request import EngineError, Limits, Reply
from game.engine.stall_timer import LONGEST_PAUSE, StallTimer
from game.engine.units import measure_unit
from game.language import Phrase
from game.rules import Game, Move
from game.rules.moves import is_legal

# Seconds.
UCCI_WAIT = 1.0  # before trying UCI instead
START_WAIT = 8.0
STOP_WAIT = 5.0  # for an answer that should come at once: to `stop` or `isready`
OVERTIME = 0.25  # past its time, before it is told to stop
SEARCH_WAIT = 60.0  # for a search whose limit is not one of time
PING_AFTER = 0.1  # of silence in a search, `isready` asks for a sign of life
TICK = 0.01

# Letters, so that a message fits its card.
NAME_WIDTH, MOVE_WIDTH, ERROR_WIDTH = 40, 12, 140
ERRORS_QUOTED = 2  # Pikafish names the missing file in its second line

# Red can move only the general, so the answer shows what the engine calls Red's first rank.
PROBE_FEN = "5k3/9/9/9/9/9/9/9/r8/3K5 w - - 0 1"
MEASURING = Limits(depth=3, movetime_ms=200, book=False)  # the time is for one that ignores depth

_TIME = re.compile(r"info\b.*\btime ([0-9]{1,9})\b")


class StallError(EngineError):
    """The engine is still there, but does not answer."""


@dataclass
class Request:
    """One question to an engine, and the place for its answer.

    The thread fills in `reply` or `error`, and then sets `done`.
    """

    game: Game
    limits: Limits
    analysis: AnalysisLines | None = None  # which goes on until it is cancelled
    attempt: int = 1
    cancelled: bool = False
    time_spent: float = 0.0
    reply: Reply | None = None
    error: EngineError | None = None
    done: threading.Event = field(default_factory=threading.Event)


class Connection:
    """Greets a running engine, and then puts each request to it in turn, on a thread."""

    def __init__(
        self,
        process: Process,
        name: str,
        bot_options: dict[str, int] | None,
        chosen: Mapping[str, str],
    ) -> None:
        """An outside engine has None for `bot_options`, and the player's `chosen` values."""
        self.process = process
        self.name = name
        self.chosen = chosen
        self.declared: list[Option] | None = None  # once an outside engine has said
        self.failure: EngineError | None = None
        self._bot_options = bot_options
        self._dialect = Dialect(has_levels=bot_options is not None)
        # Whether it answers `isready` during a search, as both protocols ask. None until known.
        self._hears_while_thinking = None if bot_options is None else True
        self._owes_readyok = False
        # By its own report if it gives one, which leaves out such work as clearing its memory.
        self._last_search_ms = self._longest_search_ms = 0.0
        self._errors: list[str] = []  # that it has reported since its last move
        self._requests: queue.SimpleQueue[Request | None] = queue.SimpleQueue()
        threading.Thread(target=self._serve, daemon=True).start()

    def submit(self, request: Request) -> None:
        """Queue `request`. Its `done` is set once it has a reply or an error."""
        self._requests.put(request)

    def close(self) -> None:
        """End the thread and the process."""
        self._requests.put(None)
        self.process.kill()

    def _serve(self) -> None:
        greeted = False
        while request := self._requests.get():
            try:
                if not greeted:
                    greeted = True
                    self._greet()
                if not self.failure and not request.cancelled:
                    request.reply = self._respond(request)
            except EngineError as error:
                self._fail(error)
            except StoppedError:
                message = Phrase("{name} stopped running.", name=self.name)
                self._fail(EngineError(message), self.process.last_error)
            except FloodError:
                self._fail(EngineError(Phrase("{name} sent far too much text.", name=self.name)))
            request.error = self.failure
            request.done.set()

    def _fail(self, error: EngineError, last_words: str = "") -> None:
        if said := quote(" ".join(self._errors) or last_words, ERROR_WIDTH):
            error = type(error)(Phrase("{cause} It said: {text}", cause=error.message, text=said))
        self.failure = error

    def _stalled(self) -> Exception:
        if self.process.has_ended:  # a launcher has died, and left its child half started
            return StoppedError()
        return StallError(Phrase("{name} did not answer in time.", name=self.name))

    # Listening

    def _read(self, timer: StallTimer) -> str:
        """The next line, or "" if none comes within a tick."""
        line = " ".join(self.process.read(TICK).split())
        timer.tick(heard=bool(line))
        if (error := error_in(line)) and len(self._errors) < ERRORS_QUOTED:
            self._errors.append(error)
        return line

    def _listen(self, seconds: float, *words: str) -> list[str] | None:
        """The lines up to one that starts with any of `words`, or None if it does not come."""
        timer, heard = StallTimer(), []
        while timer.elapsed < seconds:
            if line := self._read(timer):
                heard.append(line)
                if line.split()[0] in words:
                    return heard
        return None

    # Starting

    def _greet(self) -> None:
        if self._bot_options is None:
            self._greet_outside_engine()
            return
        self.process.send("uci")
        for name, value in self._bot_options.items():
            self.process.send(self._dialect.set_option(name, str(value)))
        if not (heard := self._listen(START_WAIT, "uciok")):
            raise self._stalled()
        self._dialect.adopt_options(read_options(heard), {})
        if not self._bot_options.get("Book", True):
            self._dialect.book_option = None

    def _greet_outside_engine(self) -> None:
        heard = self._find_protocol()
        for line in heard:
            if line.startswith("id name "):
                self.name = quote(line.removeprefix("id name "), NAME_WIDTH) or self.name
        self.declared = read_options(heard)
        for command in self._dialect.adopt_options(self.declared, self.chosen):
            self.process.send(command)
        if not self._dialect.ucci:
            self._find_first_rank()
        self._wait_until_ready()
        self._find_unit()
        # Its first move must owe nothing to those searches.
        has_button = any(line.startswith("option newgame ") for line in heard)
        self.process.send("setoption newgame" if has_button else "ucinewgame")
        self._wait_until_ready()

    def _wait_until_ready(self) -> None:
        """After a command that may take long, such as loading a network."""
        self.process.send("isready")
        self._read_until("readyok")

    def _find_protocol(self) -> list[str]:
        """Try UCCI, which some engines must hear first, and then UCI. Returns what was said."""
        self.process.send("ucci")
        timer, heard = StallTimer(), []
        while timer.elapsed < UCCI_WAIT:
            heard.append(self._read(timer))
            if heard[-1] == "ucciok" or heard[-1].lower().startswith("unknown"):
                break
        if "ucciok" not in heard:
            self.process.send("uci")
            heard += self._read_until("uciok", "ucciok")
        # An engine that was slow to start may answer both greetings. The later one holds.
        self.process.send("isready")
        heard += self._read_until("readyok")
        greetings = [line.split()[0] for line in heard if line.startswith(("uciok", "ucciok"))]
        self._dialect.ucci = greetings[-1] == "ucciok"
        return heard

    def _find_first_rank(self) -> None:
        self.process.send(f"position fen {PROBE_FEN}")
        self.process.send("go depth 1")
        answer = self._read_until("bestmove")[-1].split()[1:2]
        if answer not in (["d0e0"], ["d1e1"]):
            raise EngineError(Phrase("{name} does not play Xiangqi.", name=self.name))
        self._dialect.first_rank = int(answer[0][1])

    def _find_unit(self) -> None:
        def score(game: Game) -> int | None:
            text, infos = self._think(Request(game, MEASURING), game, MEASURING)
            move = self._dialect.read_move(text)
            reply = self._dialect.reply(game, move, infos) if move else None
            return reply.score if reply and reply.scored and not reply.mate else None

        self._dialect.unit = 1  # to read its figures as they are
        self._dialect.unit = measure_unit(score)
        self._catch_up()

    def _read_until(self, *words: str) -> list[str]:
        if heard := self._listen(START_WAIT, *words):
            return heard
        raise StallError(Phrase("{name} did not answer as a UCI or UCCI engine.", name=self.name))

    # Searching

    def _respond(self, request: Request) -> Reply | None:
        """None if the request is cancelled before it has an answer."""
        analysis, limits = request.analysis, request.limits

        def search_after(game: Game, moves: tuple[Move, ...]) -> Reply | None:
            if analysis:
                analysis.look_past(moves)
            return self._search(request, game, None if analysis else replace(limits, only=()))

        reply = self._search(request, request.game, None if analysis else limits)
        if not reply or self._bot_options is not None or not forced_moves.wants_score(limits):
            return reply
        was_forced = partial(self._was_forced, request)
        deeper = forced_moves.look_past(request.game, reply, was_forced, search_after)
        if analysis and deeper is not reply and not request.cancelled:
            analysis.lines = (deeper,)
        return deeper

    def _was_forced(self, request: Request, reply: Reply) -> bool:
        """Whether the latest search was cut short, by an engine that otherwise takes its time."""
        allowed_ms = request.limits.movetime_ms or forced_moves.UNTIMED_MS
        least_ms = allowed_ms * forced_moves.LEAST_SHARE
        if self._last_search_ms >= least_ms or not forced_moves.is_shallow(reply, request.limits):
            return False
        if request.analysis and len(request.analysis.lines) > 1:
            return False
        if self._longest_search_ms < least_ms:  # it may have been set to answer everything at once
            self._think(request, Game(), Limits(movetime_ms=allowed_ms, book=False))
        return self._longest_search_ms >= least_ms and not request.cancelled

    def _search(self, request: Request, game: Game, limits: Limits | None) -> Reply | None:
        """Without `limits` it is an analysis, whose lines go to the request's `analysis`."""
        untried = self._hears_while_thinking is None
        text, infos = self._think(request, game, limits)
        if not limits and untried and not (self._hears_while_thinking or request.cancelled):
            self._hears_while_thinking = False  # it may have taken `isready` for `stop`
            text, infos = self._think(request, game, limits)
        if not text and not request.cancelled:
            # By its own rules on repetition or idle moves the game may be over: hide the past.
            text, infos = self._think(request, Game.from_position(game.position), limits)
        if request.cancelled:
            return None
        if text in ("", "resign"):
            raise EngineError(Phrase("{name} gave no move.", name=self.name))
        move = self._dialect.read_move(text)
        if not move or not is_legal(game.position, move):
            shown = quote(text, MOVE_WIDTH)
            raise EngineError(
                Phrase("{name} played an illegal move: {move}", name=self.name, move=shown)
            )
        self._errors, self.process.last_error = [], ""  # they did no harm
        reply = self._dialect.reply(game, move, infos)
        if request.analysis:  # the engine has finished by itself
            request.analysis.finish(reply, self._dialect, game)
        return reply

    def _think(self, request: Request, game: Game, limits: Limits | None) -> tuple[str, list[str]]:
        """The move as the engine wrote it, or "" for none, and the `info` lines with a score."""
        lines = request.analysis.count if request.analysis and not limits else 1
        book, is_jieqi = request.limits.book, game.rules.is_jieqi
        for command in self._dialect.switches(book, lines, not limits, is_jieqi):
            self.process.send(command)
        self._catch_up()
        for command in self._dialect.commands(game, limits):
            self.process.send(command)
        answer, infos = self._await_move(request, game, limits)
        words = answer.split()
        text = words[1] if words[0] == "bestmove" and len(words) > 1 else ""
        return "" if text in ("(none)", "0000") else text, infos

    def _catch_up(self) -> None:
        """Skip what is left of the last search, such as a `nobestmove` for a late `stop`."""
        self.process.send("isready")
        if not self._listen(STOP_WAIT, "readyok"):
            raise self._stalled()
        # If two were asked, a second answer follows, unless the search swallowed the first.
        if self._owes_readyok and not self._listen(LONGEST_PAUSE, "readyok"):
            self._hears_while_thinking = bool(self._hears_while_thinking)
        self._owes_readyok = False

    def _await_move(
        self, request: Request, game: Game, limits: Limits | None
    ) -> tuple[str, list[str]]:
        """Even a cancelled search is heard out, so its move is never taken for the next one's."""
        ms = self._dialect.thinking_ms(game, limits) if limits else math.inf
        allowed = SEARCH_WAIT if ms is None else ms / 1000
        timer, stopped_at, reported_ms = StallTimer(), None, None
        infos: deque[str] = deque(maxlen=50)
        while not (line := self._read(timer)).startswith(("bestmove", "nobestmove")):
            if is_scored(line):
                infos.append(line)
            if timed := _TIME.match(line):
                reported_ms = int(timed[1])
            if request.analysis and not limits:
                request.analysis.follow(line, self._dialect, game)
                self.process.renew_allowance()
            self._check_for_life(line, timer)
            # Overtime counts only once a move shows that the engine was slow, and not stuck.
            request.time_spent = min(timer.worked, allowed)
            if stopped_at is None and (request.cancelled or timer.elapsed > allowed + OVERTIME):
                self.process.send("stop")
                stopped_at = timer.elapsed
            elif stopped_at is not None and timer.elapsed > stopped_at + STOP_WAIT:
                raise self._stalled()
        self._last_search_ms = 1000 * timer.elapsed if reported_ms is None else reported_ms
        unheard = 0.0 if self._hears_while_thinking else min(timer.elapsed, allowed)
        request.time_spent = max(timer.worked, unheard)
        if self._bot_options is not None:
            # Our threads wait their turn with the window's, for longer than a quick move takes.
            request.time_spent = min(request.time_spent, self._last_search_ms / 1000)
        self._longest_search_ms = max(self._longest_search_ms, self._last_search_ms)
        return line, list(infos)

    def _check_for_life(self, line: str, timer: StallTimer) -> None:
        """Silence is a stall only in an engine that is known to answer while it thinks."""
        hears = self._hears_while_thinking
        if line == "readyok":
            self._owes_readyok, self._hears_while_thinking = False, True
        elif hears and timer.silence > STOP_WAIT:
            raise self._stalled()
        elif not self._owes_readyok and (hears is None or (hears and timer.silence > PING_AFTER)):
            self._owes_readyok = True
            self.process.send("isready")
