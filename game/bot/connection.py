"""The conversation with one running engine, held on a thread so that the window never waits."""

import queue
import threading
import time
from collections import deque
from dataclasses import dataclass, field

from game.bot.dialect import Dialect
from game.bot.process import FloodError, Process, StoppedError
from game.bot.request import EngineError, Limits, Reply
from game.language import Phrase
from game.rules import Game
from game.rules.moves import is_legal

# Seconds.
UCCI_WAIT = 1.0  # before trying UCI instead
START_WAIT = 8.0
STOP_WAIT = 5.0  # for the move, once the engine has been told to stop
OVERTIME = 0.25  # past its time, before it is told to
SEARCH_WAIT = 60.0  # for a search whose limit is not one of time
TICK = 0.01

# Red can move only the general, so the answer shows what the engine calls Red's first rank.
PROBE_FEN = "5k3/9/9/9/9/9/9/9/r8/3K5 w - - 0 1"


@dataclass
class Job:
    """One request. The thread fills in `reply` or `error`, and then sets `done`."""

    game: Game
    limits: Limits
    attempt: int = 1
    cancelled: bool = False
    reply: Reply | None = None
    error: EngineError | None = None
    done: threading.Event = field(default_factory=threading.Event)


class Connection:
    def __init__(self, process: Process, name: str, options: dict[str, int] | None) -> None:
        """`options` are those of our own engine, and None for any other."""
        self.process = process
        self.name = name
        self.failure: EngineError | None = None
        self._options = options
        self._dialect = Dialect(has_levels=options is not None)
        self._jobs: queue.SimpleQueue[Job | None] = queue.SimpleQueue()
        threading.Thread(target=self._serve, daemon=True).start()

    def submit(self, job: Job) -> None:
        self._jobs.put(job)

    def close(self) -> None:
        self._jobs.put(None)
        self.process.kill()

    def _serve(self) -> None:
        greeted = False
        while job := self._jobs.get():
            try:
                if not greeted:
                    greeted = True
                    self._greet()
                if not self.failure and not job.cancelled:
                    job.reply = self._search(job)
            except EngineError as error:
                self.failure = error
            except StoppedError:
                self.failure = EngineError(Phrase("{name} stopped running.", name=self.name))
            except FloodError:
                message = Phrase("{name} sent far too much text.", name=self.name)
                self.failure = EngineError(message)
            job.error = self.failure
            job.done.set()

    def _greet(self) -> None:
        send = self.process.send
        if self._options is not None:
            send("uci")
            for name, value in self._options.items():
                send(f"setoption name {name} value {value}")
            self._read_until("uciok")
            return
        heard = self._find_protocol()
        for line in heard:
            if line.startswith("id name "):
                self.name = "".join(filter(str.isprintable, line[8:48])).strip() or self.name
        options = [line.lower() for line in heard if line.startswith("option ")]
        if self._dialect.ucci:
            if any("usemillisec" in option for option in options):
                self._dialect.milliseconds = True
                send("setoption usemillisec true")
            return
        if any("uci_variant" in option and "xiangqi" in option for option in options):
            send("setoption name UCI_Variant value xiangqi")
        send(f"position fen {PROBE_FEN}")
        send("go depth 1")
        answer = self._read_until("bestmove")[-1].split()[1:2]
        if answer not in (["d0e0"], ["d1e1"]):
            raise EngineError(Phrase("{name} does not play Xiangqi.", name=self.name))
        self._dialect.first_rank = int(answer[0][1])
        send("ucinewgame")

    def _find_protocol(self) -> list[str]:
        """Try UCCI, which some engines must hear first, and then UCI. Returns what was said."""
        self.process.send("ucci")
        heard: list[str] = []
        deadline = time.monotonic() + UCCI_WAIT
        while time.monotonic() < deadline:
            heard.append(self.process.read(TICK))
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

    def _read_until(self, *words: str) -> list[str]:
        heard: list[str] = []
        deadline = time.monotonic() + START_WAIT
        while time.monotonic() < deadline:
            if line := self.process.read(TICK):
                heard.append(line)
                if line.split()[0] in words:
                    return heard
        raise EngineError(Phrase("{name} did not answer as a UCI or UCCI engine.", name=self.name))

    def _search(self, job: Job) -> Reply:
        for command in self._dialect.commands(job.game, job.limits):
            self.process.send(command)
        answer, infos = self._await_move(job)
        words = answer.split()
        text = words[1] if words[0] == "bestmove" and len(words) > 1 else "(none)"
        if text in ("(none)", "0000", "resign"):
            raise EngineError(Phrase("{name} gave no move.", name=self.name))
        move = self._dialect.read_move(text)
        if not move or not is_legal(job.game.position, move):
            shown = "".join(filter(str.isprintable, text[:12]))
            raise EngineError(
                Phrase("{name} played an illegal move: {move}", name=self.name, move=shown)
            )
        return self._dialect.reply(job.game, move, infos)

    def _await_move(self, job: Job) -> tuple[str, list[str]]:
        """Even a cancelled search is heard out, so its move is never taken for the next one's."""
        ms = self._dialect.thinking_ms(job.game, job.limits)
        deadline = time.monotonic() + (SEARCH_WAIT if ms is None else ms / 1000 + OVERTIME)
        stopping = False
        infos: deque[str] = deque(maxlen=50)
        while True:
            line = " ".join(self.process.read(TICK).split())
            if line.partition(" ")[0] in ("bestmove", "nobestmove"):
                return line, list(infos)
            if line.startswith("info ") and " score " in line and " string " not in line:
                infos.append(line)
            overdue = time.monotonic() > deadline
            if stopping and overdue:
                raise EngineError(Phrase("{name} did not answer in time.", name=self.name))
            if not stopping and (overdue or job.cancelled):
                self.process.send("stop")
                stopping, deadline = True, time.monotonic() + STOP_WAIT
