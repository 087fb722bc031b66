"""A stand-in for ElephantEye or Pikafish, as its argument says. It has their habits, not their
strength: it takes the most material that it can in one move, unless it can mate."""

import os
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2]))

from game.rules import Game, Move, Reason, material

NO_NETWORK = [
    "This engine cannot evaluate anything without a network that suits its build.",
    "It looked for pikafish.nnue and was unable to read it in.",
    "Set EvalFile to the network's full path.",
    "The engine will now end.",
]
BOOK = {"": {"h2e2": 9000, "c3c4": 2500}, "h2e2": {"h9g7": 7000}}


def say(*lines):
    print(*lines, sep="\n", flush=True)


def greediest(game):
    """The move, and the lead in soldiers that it leaves."""

    def lead(move):
        after = game.position.after(move)
        return material(after, after.turn.opponent) - material(after, after.turn)

    move = max(game.legal_moves(), key=lead)
    return move.iccs(), lead(move)


def mating_move(game):
    return next((m.iccs() for m in game.legal_moves() if not game.after(m).legal_moves()), None)


class Peer:
    def __init__(self):
        self.game = Game()
        self.options = {}

    def obey(self, line):
        command, *words = line.split()
        getattr(self, command, lambda _: None)(words)

    def isready(self, _):
        say("readyok")

    def position(self, words):
        fen, _, played = " ".join(words[1:]).partition(" moves ")
        self.game = Game(fen, map(Move.from_iccs, played.split()))


class ElephantEye(Peer):
    def ucci(self, _):
        say("id name ElephantEye", "option usemillisec type check default true")
        say("option usebook type check default true", "ucciok")

    def setoption(self, words):
        self.options[words[0]] = words[1]

    def stop(self, _):
        time.sleep(0.05)
        say("nobestmove")

    def go(self, words):
        outcome = self.game.outcome()
        if self.game.occurrences() >= 4 or (outcome and outcome.reason is Reason.NO_ATTACKERS):
            say("nobestmove")
            return
        book = BOOK.get(" ".join(move.iccs() for move in self.game.moves))
        if book and self.game.positions[0] == Game().position and self.uses_book():
            say(*(f"info depth 0 score {weight} pv {move}" for move, weight in book.items()))
            say(f"bestmove {max(book, key=book.get)}")
            return
        # At depth 98 `stop` comes before any move is found. At 99 the search ends just as it is
        # sent, so that it and everything before it are read by an idle engine.
        unread = self.lines_until_stop() if words[1] in ("98", "99") else []
        if words[1] == "98":
            say(*["readyok"] * unread.count("isready\n"), "nobestmove")
            return
        move, lead = greediest(self.game)
        score = round(float(os.environ.get("SOLDIER", "25")) * lead)
        if len(self.game.legal_moves()) == 1 or os.environ.get("HASTY"):
            say("info time 0 nodes 9", f"info depth 1 score {score} pv {move}")
        else:
            if mate := mating_move(self.game):
                move, score = mate, 9999
            say("info time 500 nodes 9000", f"info depth 5 score {score} pv {move}")
        say(f"bestmove {move}")
        for line in unread:
            self.obey(line)

    def uses_book(self):
        return self.options.get("usebook") != "false"

    def lines_until_stop(self):
        lines = []
        for line in iter(sys.stdin.readline, "stop\n"):
            Path("thinking").touch()
            lines.append(line or sys.exit())
        return [*lines, "stop\n"]


class BookBound(ElephantEye):
    """Its book cannot be switched off."""

    def uses_book(self):
        return True


class Pikafish(Peer):
    def ucci(self, _):
        say("Unknown command: 'ucci'.")

    def uci(self, _):
        say("id name Pikafish 2024-08-31", "option name UCI_ShowWDL type check default false")
        say("uciok")

    def setoption(self, words):
        self.options[words[1]] = words[3]

    def position(self, words):
        if int(words[5]) > 119 or int(words[6]) > 100_000:
            say("info string CRITICAL ERROR: a count is out of range")
            sys.exit(1)
        super().position(words)

    def go(self, _):
        if not Path("pikafish.nnue").exists():
            say(*(f"info string ERROR: {line}" for line in NO_NETWORK))
            sys.exit(1)
        move, lead = greediest(self.game)
        wdl = "1000 0 0" if lead > 2 else "0 0 1000" if lead < -2 else "20 960 20"
        say(f"info depth 9 multipv 1 score cp {round(40 * lead)} wdl {wdl} time 500 pv {move}")
        say(f"bestmove {move}")


PEERS = {"elephanteye": ElephantEye, "book-bound": BookBound, "pikafish": Pikafish}
peer = PEERS[sys.argv[1]]()
for line in sys.stdin:
    peer.obey(line)
