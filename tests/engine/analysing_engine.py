"""A UCI engine with options, whose analysis behaves as its argument says."""

import os
import sys
import threading
import time
from pathlib import Path

OPTIONS = """\
option name Style type combo default Very solid var Very solid var Wild
option name Threads type spin default 1 min 1 max 8
option name EvalFile type string default good.nnue
option name Use Tricks type check default false
option name Clear Hash type button
option name Ponder type check default false"""
UNTIDY = """\
info depth 5 multipv 1 score cp 30 pv h2e2 h9g7 a0a9 b9c7
info depth 5 multipv 2 score cp 20 pv c3c4
info depth 6 multipv 1 score cp 900 lowerbound pv a3a4
info depth 6 multipv 2 score cp 800 upperbound pv a3a4
info depth 6 multipv 3 score cp 10 pv a0a9
info depth 6 multipv 9 score cp 10 pv i3i4
info depth 6 currmove i3i4
info string depth 9 score cp 5 pv i3i4"""

sys.stdin.reconfigure(encoding="utf-8")
manner = sys.argv[1].removeprefix("analyst-")
log = open("log", "a", buffering=1, encoding="utf-8")  # noqa: PTH123, SIM115
Path("pid").write_text(str(os.getpid()))
options, position, thinking = {}, "", False


def say(text):
    os.write(1, f"{text}\n".encode())


def chatter():
    while thinking:
        say("\n".join(["info depth 3 score cp 7 pv h2e2"] * (1000 if manner == "flood" else 1)))
        time.sleep(0.002)


for line in sys.stdin:
    log.write(line)
    command, _, rest = line.strip().partition(" ")
    if command == "ucci":
        say("Unknown command")
    elif command == "uci":
        several = (
            "" if manner == "single" else "option name MultiPV type spin default 1 min 1 max 3"
        )
        say(f"id name Analyst 1.0\n{OPTIONS}\n{several}\nuciok")
    elif command == "setoption":
        name, _, options[name] = rest.removeprefix("name ").partition(" value ")
    elif command == "isready" and not (thinking and manner == "touchy"):
        say("readyok")
    elif command == "position":
        position = rest
    elif command == "go" and "good" not in Path(options.get("EvalFile", "good")).name:
        say("info string ERROR: the network was not loaded")
        sys.exit(1)
    elif command == "go" and rest != "infinite":
        move = "d0e0" if "5k3/9" in position else "h9g7" if position.endswith("h2e2") else "h2e2"
        say(f"info depth 1 score cp 1 time 500 pv {move}\nbestmove {move}")
    elif command == "go":
        thinking = manner not in ("finishes", "bookish")
        if manner == "dies":
            sys.exit(1)
        elif manner == "bookish":
            say("bestmove c3c4")
        elif manner == "finishes":
            say("info depth 1 score cp 1 pv c3c4\ninfo depth 9 score mate 4 pv h2e2\nbestmove h2e2")
        elif manner in ("flood", "chatty"):
            threading.Thread(target=chatter, daemon=True).start()
        elif manner == "single":
            say("info depth 3 score cp 60 pv c3c4")
            time.sleep(0.15)
            say("info depth 4 score cp 25 pv h2e2")
        elif manner == "untidy":
            say(UNTIDY)
        elif position.endswith("h2e2"):
            say("info depth 4 score cp 50 pv h9g7 h0g2 i9h9")
        else:
            say("info depth 4 score cp 25 pv h2e2 h9g7 h0g2")
            if options.get("MultiPV", "1") != "1":
                say("info depth 4 multipv 2 score mate -3 pv c3c4 g6g5")
    elif thinking:  # `stop`, or for the touchy one anything at all
        thinking = False
        say("info depth 30 score cp 999 pv a3a4\nbestmove a3a4")
        if command == "isready":
            say("readyok")
    if thinking and manner == "stalls" and command == "isready":
        time.sleep(120)
