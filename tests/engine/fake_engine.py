"""An engine that behaves as its argument says, for testing the client."""

import os
import sys
import time
from itertools import chain
from pathlib import Path

manner = sys.argv[1]
log = open("log", "a", buffering=1)  # noqa: PTH123, SIM115
Path("pid").write_text(str(os.getpid()))


def say(*lines):
    print(*lines, sep="\n", flush=True)


def stall():
    Path("stalled").touch()
    time.sleep(120)


if manner == "slow-start":  # it answers nothing until the client has tried both greetings
    sys.stdin = chain([sys.stdin.readline(), sys.stdin.readline()], sys.stdin)
elif manner == "stall-at-start":
    stall()
elif manner == "no-library":
    sys.exit("loading\nlibfake.so: cannot open shared object file\n")
probing = measuring = thinking = False
for line in sys.stdin:
    log.write(line)
    command = line.split()[0]
    if manner == "silent":
        continue
    if command == "ucci" and manner in ("seconds", "milliseconds", "slow-start"):
        say("id name Fake UCCI", *["option usemillisec type check"] * (manner == "milliseconds"))
        say("ucciok")
    elif command == "ucci" and manner == "rude-error":
        say("Error (unknown command): ucci")
    elif command == "ucci" and manner != "quiet-uci":
        say("Unknown command: 'ucci'")
    elif command == "uci":
        say("id name Fake \x07{UCI}", "uciok")
    elif command == "isready" and not (thinking and manner == "drops-isready"):
        say("readyok")
        if thinking and manner == "stall-in-search":
            stall()
    elif command == "position":
        probing, measuring = "5k3/9" in line, "/1c7/" in line
    elif command == "go" and measuring:  # with no score, so the client asks no more
        say("bestmove a0a1")
    elif command == "go" and probing:
        say({"chess": "bestmove e2e4", "from-one": "bestmove d1e1"}.get(manner, "bestmove d0e0"))
    elif command == "go":
        if manner == "crash":
            sys.exit(1)
        if manner == "rude-error":
            say("info string ERROR: \x1b[31m{name}\x00 is\tbad." + " So bad." * 900, "nobestmove")
            continue
        while manner in ("flood", "endless-line"):
            print("info string " + "x" * 50, end="\n" if manner == "flood" else "")
        if manner == "noisy":
            sys.stderr.write("debugging\n" * 20_000)
        if manner == "deaf" and "depth" not in line:
            time.sleep(1.2)
        if manner == "overruns":
            for _ in range(20):
                time.sleep(0.05)
                say("info nodes 1")
        if manner in ("seconds", "milliseconds"):
            say("info depth 3 score 25 pv h2e2 h9g7", "bestmove h2e2 ponder h9g7")
        elif manner == "from-one":
            say("info depth 2 score mate -3 pv h3e3 h10g8 a1a9", "bestmove h3e3")
        elif manner in ("hang", "until-stopped", "drops-isready", "stall-in-search"):
            thinking = True
        else:
            moves = {"illegal": "a0a9", "nonsense": "\x00??", "none": "(none)"}
            say(f"bestmove {moves.get(manner, 'h2e2')}")
        if manner == "stall-after-move":
            stall()
    elif command == "stop" and manner in ("until-stopped", "drops-isready"):
        thinking = False
        say("bestmove h2e2")
