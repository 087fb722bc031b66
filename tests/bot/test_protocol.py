import gc
import queue
import re
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from game.bot.evaluation.network import network_evaluation
from game.bot.protocol.commands import read_go, read_position
from game.bot.protocol.server import Session
from game.bot.strength import HIGHEST_ELO
from game.engine.request import time_for_move
from game.rules import Game, Move, Side

MATED = "3k5/8R/9/9/3R5/9/9/9/9/4K4 b"
MATE_IN_ONE = "3k5/8R/P8/9/R8/8p/9/9/9/4K4 w"


def talk(*commands):
    said = []
    Session(commands, said.append).run()
    return said


def best(said):
    return Move.from_iccs(said[-1].split()[1])


@pytest.fixture
def live():
    """A session that is still listening: `send` a command, and `expect` a line."""
    commands, said = queue.Queue(), queue.Queue()
    thread = threading.Thread(target=Session(iter(commands.get, None), said.put).run)
    thread.start()

    def expect(start):
        heard = [said.get(timeout=20)]
        while not heard[-1].startswith(start):
            heard.append(said.get(timeout=20))
        return " ".join(heard)

    yield commands.put, expect
    commands.put(None)
    thread.join()


def test_each_protocol_is_greeted_in_its_own_words():
    ucci, uci = talk("ucci", "quit", "isready"), talk("uci", "quit")
    assert ucci[-2:] == ["ucciok", "bye"] and "option Book type check default true" in ucci
    assert uci[-1] == "uciok" and "option name Book type check default true" in uci


@pytest.mark.parametrize(("greeting", "score"), [("ucci", "29999"), ("uci", "mate 1")])
def test_info_and_bestmove(greeting, score):
    said = talk(greeting, f"position fen {MATE_IN_ONE}", "go depth 2")
    assert re.fullmatch(rf"info depth 2 score {score} nodes \d+ time \d+ pv a5d5", said[-2])
    assert said[-1] == "bestmove a5d5"


@pytest.mark.parametrize(("greeting", "word"), [("ucci", "nobestmove"), ("uci", "bestmove (none)")])
def test_no_legal_move(greeting, word):
    assert talk(greeting, f"position fen {MATED}", "go")[-1] == word


@pytest.mark.parametrize("start", [f"fen {MATE_IN_ONE}", f"fen {MATE_IN_ONE} moves a5a6 i4i3"])
def test_a_position_may_be_set_as_cyclone_sets_it(start):
    game = read_position(start.split())
    game.play(best(talk("uci", start, "go depth 2")))
    assert game.outcome().winner is Side.RED


def test_startpos_alone_sets_the_position_too():
    said = talk("startpos moves h2e2", "go depth 1")
    assert best(said) in Game(moves=[Move.from_iccs("h2e2")]).legal_moves()


def test_perft_is_answered_before_later_commands():
    said = talk("position startpos", "go perft 3", "isready", "quit")
    assert said[-3:] == ["Nodes searched: 79666", "readyok", "bye"]
    assert talk("go perft 5", "stop") == ["info string perft was stopped"]


def test_banned_moves_last_until_the_next_position():
    position = f"position fen {MATE_IN_ONE}"
    assert talk(position, "banmoves a5d5", "go depth 2")[-1] != "bestmove a5d5"
    assert talk(position, "banmoves a5d5", position, "go depth 2")[-1] == "bestmove a5d5"
    assert talk(position, "banmoves a5d5", "go searchmoves a5d5")[-1] == "nobestmove"


def test_options_in_both_spellings_give_the_same_seeded_move():
    def first_move(seed, template):
        options = [("Level", 2), ("Seed", seed), ("Book", "false")]
        return best(talk(*(template.format(*option) for option in options), "go"))

    ucci = [first_move(seed, "setoption {} {}") for seed in range(1, 6)]
    assert ucci == [first_move(seed, "setoption name {} value {}") for seed in range(1, 6)]
    assert len(set(ucci)) > 1


@pytest.mark.parametrize(
    ("options", "same_as"),
    [
        ("Level 4, UCI_Elo 600", "Level 1"),
        ("UCI_Elo 1500, Level 1", "Level 1"),
        ("UCI_LimitStrength true, UCI_Elo 600, Level 8", "Level 1"),
        (f"Level 1, UCI_Elo {HIGHEST_ELO}", "Level 1"),
        ("Level 1, UCI_LimitStrength false, UCI_Elo 1500", "Level 1"),
        ("UCI_LimitStrength false, UCI_Elo 600, UCI_LimitStrength true", "Level 1"),
        ("UCI_Elo 600, UCI_LimitStrength false", "Level 8"),
        (f"UCI_Elo 600, UCI_Elo {HIGHEST_ELO}", "Level 8"),
    ],
)
def test_the_option_that_was_lowered_last_sets_the_strength(options, same_as):
    def replies(options):
        settings = [f"setoption {option}" for option in options.split(", ")]
        games = [line for seed in range(1, 6) for line in (f"setoption Seed {seed}", "go nodes 99")]
        said = talk(*settings, "setoption Book false", *games)
        return [line for line in said if not line.startswith("info depth")]

    assert replies(options) == replies(same_as) != replies("UCI_Elo 1500")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("hello there", "unknown command: hello"),
        ("position", "startpos or fen"),
        ("position fen 9/9", "10 ranks"),
        ("position startpos moves h2e2 a0a1", "move 2: a0a1 is illegal"),
        ("position startpos moves zz", "not a move"),
        ("setoption Level 9", "from 1 to 8"),
        ("setoption UCI_Elo 99", "from 100 to"),
        ("setoption name UCI_Elo value 9999", "from 100 to"),
        ("setoption UCI_LimitStrength 7", "true or false"),
        ("setoption name Level value high", "whole number"),
        ("setoption Book perhaps", "true or false"),
        ("setoption hashsize 16", "no option"),
        ("banmoves 1234", "not a move"),
        ("go depth", "depth needs a whole number"),
        ("go nodes 1e9", "nodes needs a whole number"),
        ("go perft 99", "from 1 to 5"),
    ],
)
def test_a_bad_command_is_explained_and_the_engine_goes_on(command, cause):
    said = talk(command, "position startpos", "go depth 1")
    assert said[0].startswith("info string") and cause in said[0]
    assert best(said) in Game().legal_moves()


@pytest.mark.parametrize("command", ["position fen nonsense", "fen nonsense"])
def test_no_move_is_given_for_a_position_that_was_refused(command):
    assert talk(command, "go")[-1] == "nobestmove"


def test_unknown_words_are_skipped():
    assert talk("", "  \t", "well isready") == ["readyok"]
    assert best(talk("go\tquickly depth 1 please\r\n")) in Game().legal_moves()


@pytest.mark.parametrize("go", ["go infinite", "go depth infinite", "go depth 50"])
def test_isready_and_stop_are_answered_during_a_search(live, go):
    send, expect = live
    send("setoption Book false")
    send(go)
    expect("info depth 2")
    send("isready")
    assert "bestmove" not in expect("readyok")
    send("stop")
    assert "nobestmove" not in expect("bestmove")


@pytest.mark.parametrize(("go", "release"), [("infinite", "stop"), ("ponder depth 2", "ponderhit")])
def test_an_open_ended_search_waits_to_be_asked_for_its_move(live, go, release):
    send, expect = live
    send(f"position fen {MATE_IN_ONE}")
    send(f"go {go}")
    expect("info depth 2")
    for _ in range(3):
        send("isready")
        assert "bestmove" not in expect("readyok")
    send(release)
    assert expect("bestmove").endswith("a5d5")


def test_a_draw_is_accepted_only_when_it_suits():
    fen = "position fen 3k5/9/9/9/R8/8p/9/9/9/4K4"
    assert talk(f"{fen} b", "go draw depth 2")[-1].endswith(" draw")
    assert not talk(f"{fen} w", "go draw depth 2")[-1].endswith(" draw")


def test_clock_units():
    def share(words, turn=Side.RED, unit=1000):
        return read_go(words.split(), turn, unit).budget.clock_ms

    expected = time_for_move(30_000, 1000)
    assert share("time 30 increment 1 opptime 5 oppincrement 9") == expected
    assert share("time 30000 increment 1000", unit=1) == expected
    assert share("wtime 5 btime 30000 winc 0 binc 1000", Side.BLACK) == expected
    assert share("wtime 30000 movestogo 5") > share("wtime 30000")


@pytest.mark.parametrize(("left", "increment"), [(60_000, 0), (60_000, 2000), (1500, 0)])
def test_the_clock_lasts_a_long_game(left, increment):
    for _ in range(150):
        left -= time_for_move(left, increment) + 5
        assert left > 0
        left += increment
    assert time_for_move(-20, 0) == 1


def test_most_of_a_clock_is_used_in_a_game_of_fifty_moves():
    left = 600_000
    for _ in range(50):
        left += 5000 - time_for_move(left, 5000)
    assert 60_000 < left < 200_000


def test_the_network_is_loaded_before_the_clock_runs():
    network_evaluation.cache_clear()
    assert talk("setoption Level 3", "isready") == ["readyok"]
    assert not network_evaluation.cache_info().currsize
    assert talk("isready") == ["readyok"]
    assert network_evaluation.cache_info().currsize


def test_a_session_leaves_nothing_for_the_garbage_collector():
    commands = ["position startpos moves h2e2", "go nodes 300", "setoption Level 3", "go"]
    commands += ["position nonsense", "go", "ucinewgame", "setoption Level 8", "isready"]
    commands += ["position fen 3ak4/9/9/9/9/9/9/2p6/9/1N1K5 w", "go nodes 300"]
    talk(*commands)  # which loads what is loaded once
    session = Session(commands, lambda _: None)
    gc.collect()
    gc.disable()
    try:
        session.run()
        assert gc.collect() == 0
    finally:
        gc.enable()


def test_the_process_survives_bad_bytes_and_ends_with_its_input():
    done = subprocess.run(
        [sys.executable, "-m", "game.bot"],
        input=b"\xef\xbb\xbfucci\r\n\xff\xfe\x00\ngo infinite\n",
        capture_output=True,
        cwd=Path(__file__).parents[2],
        timeout=30,
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"ucciok" in done.stdout and b"\nbestmove " in done.stdout
