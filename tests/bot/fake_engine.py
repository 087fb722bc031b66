"""An engine that behaves as its first argument says, for testing the client."""

import sys
import time

manner = sys.argv[1]
log = open(sys.argv[2], "a", buffering=1)  # noqa: PTH123, SIM115


def say(*lines):
    print(*lines, sep="\n", flush=True)


if manner == "slow-start":
    time.sleep(0.5)
probing = False
for line in sys.stdin:
    log.write(line)
    command = line.split()[0]
    if manner == "silent":
        continue
    if command == "ucci" and manner in ("seconds", "milliseconds", "slow-start"):
        say("id name Fake UCCI", *["option usemillisec type check"] * (manner == "milliseconds"))
        say("ucciok")
    elif command == "ucci" and manner != "quiet-uci":
        say("Unknown command: 'ucci'")
    elif command == "uci":
        say("id name Fake \x07{UCI}", "uciok")
    elif command == "isready":
        say("readyok")
    elif command == "position":
        probing = "5k3/9" in line
    elif command == "go" and probing:
        say({"chess": "bestmove e2e4", "from-one": "bestmove d1e1"}.get(manner, "bestmove d0e0"))
    elif command == "go":
        if manner == "crash":
            sys.exit(1)
        while manner in ("flood", "endless-line"):
            print("info string " + "x" * 50, end="\n" if manner == "flood" else "")
        if manner in ("seconds", "milliseconds"):
            say("info depth 3 score 25 pv h2e2 h9g7", "bestmove h2e2 ponder h9g7")
        elif manner == "from-one":
            say("info depth 2 score mate -3 pv h3e3 h10g8 a1a9", "bestmove h3e3")
        elif manner not in ("hang", "until-stopped"):
            moves = {"illegal": "a0a9", "nonsense": "\x00??", "none": "(none)"}
            say(f"bestmove {moves.get(manner, 'h2e2')}")
    elif command == "stop" and manner == "until-stopped":
        say("bestmove h2e2")
