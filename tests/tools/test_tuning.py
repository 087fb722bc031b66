import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game.bot import Limits
from game.bot.evaluation import weights
from game.bot.search.memory import SearchMemory
from game.rules import Game, Side
from tests.diagrams import game_of, moves
from tools.tuning import match, self_play, sparring, styles

ROOT = Path(__file__).parents[2]


def run(*arguments):
    command = [sys.executable, "-m", *map(str, arguments)]
    env = os.environ | {"PYTHONIOENCODING": "cp1252"}  # a pipe's, on a western Windows
    return subprocess.run(command, cwd=ROOT, env=env, capture_output=True, encoding="utf-8")


def test_a_summary_has_the_score_the_elo_and_their_margins():
    scores = [1.0] * 60 + [0.5] * 30 + [0.0] * 10
    assert match.summary(scores) == "+60 =30 -10, 75.0% ± 6.6%, Elo +191 (+134 to +258)"


def test_a_match_stops_early_only_when_the_verdict_is_clear():
    assert match.decided([1, 1, 1, 0] * 25) and match.decided([1, 0, 0, 0] * 25)
    assert not match.decided([1, 0] * 50) and not match.decided([1] * 4)


def test_openings_differ():
    lines = match.openings(8, seed=1)
    assert len({next(lines).position for _ in range(30)}) == 30


@pytest.mark.parametrize(("knows_chase", "score"), [(True, 0), (False, 0.5)])
def test_a_chase_by_a_player_that_does_not_know_the_rule_is_a_draw(knows_chase, score):
    game = Game("3akab2/9/1c7/9/R8/9/9/9/4A4/4K4 w", moves("a5b5 b7a7 b5a5 a7b7 " * 2))
    players = {side: sparring.RandomPlayer(1) for side in Side}
    players[Side.RED].knows_chase = knows_chase
    assert match.play(game, players, Side.RED).score == score


def test_a_match_from_the_command_line(tmp_path):
    shutil.copytree(ROOT / "game", tmp_path / "象棋" / "game")
    done = run("tools.tuning.match", f"{tmp_path / '象棋'}:depth=2", "random", "--games", 2)
    assert "象棋:depth=2 against random: +2 =0 -0" in done.stdout
    done = run("tools.tuning.match", tmp_path / "引擎", "random")
    assert done.returncode == 2 and "引擎" in done.stderr
    done = run("tools.tuning.match", "1:speed=3", "random")
    assert (done.returncode, done.stderr) == (2, "unknown setting: speed\n")


def test_a_ladder_takes_up_where_its_log_ends(tmp_path):
    log = tmp_path / "log"
    log.write_text('[["1", "random", 1, 0], [0.5, "h2e2"]]\n')
    done = run("tools.tuning.ladder", "random", 1, "--games", 2, "--log", log)
    assert done.stdout.startswith("1 against random: +1 =1 -0")
    assert len(log.read_text().splitlines()) == 2


def test_a_style_is_counted_from_its_own_side():
    game = Game(moves=moves("c3c4 h7e7 c4c5 e7e3 c5c6 b7b5 c6c7 b5e5"))
    red, black = (styles.counts(game, side) for side in Side)
    assert (red["soldier moves, %"], red["soldiers sent over the river"]) == (100, 1)
    assert (black["cannon moves, %"], black["moves in its own half, %"]) == (100, 75)
    assert (red["checks"], black["checks"]) == (0, 1)
    assert styles.first_move(game, Side.BLACK) == "h2e2"


def test_an_engines_path_may_hold_what_settings_are_written_with(tmp_path):
    path = tmp_path / "a=b" / "engine"
    assert sparring.contestant(str(path), 1).engine.name == "engine"
    player = sparring.contestant(f"{path}:ms=5,book=0", 1)
    assert (player.engine.name, player.limits) == ("engine", Limits(movetime_ms=5, book=False))


def test_another_checkout_plays_at_the_strength_asked_for():
    def reply(text):
        with sparring.contestant(text, 1).engine as engine:
            engine.ask(Game(), Limits(nodes=500, book=False))
            found = engine.wait()
            return found.move, found.score

    assert reply(f"{ROOT}:elo=2870") == reply("2870:nodes=500") != reply(str(ROOT))


def test_the_careful_player_takes_what_is_free_and_not_what_is_protected():
    game = game_of("""
        . . . . k . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        r . . . . . n . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . R . p
        . . . . . . . . .
        . . . K . . . . .
    """)
    assert {sparring.CarefulPlayer(seed).move(game) for seed in range(5)} == set(moves("g2i2"))


def test_a_wrong_perft_count_fails_the_check(tmp_path):
    for counts, status in [([44, 1920], 0), ([44, 1921], 1)]:
        case = f'[{{"name": "start", "fen": "{Game().fen()}", "nodes": {counts}}}]'
        (tmp_path / "perft.json").write_text(case)
        assert run("tools.checks.engine", tmp_path / "perft.json").returncode == status


def test_the_fit_learns_from_its_positions(tmp_path):
    pytest.importorskip("numpy")
    from tools.tuning.fit_weights import read_tables, write_tables

    source = Path(weights.__file__).read_text("utf-8")
    assert write_tables(source, *read_tables(source)) == source

    lines = self_play.play(SearchMemory(), Game().position, 60, random.Random(1))
    # Told that whoever has the move wins, the fit should put a great weight on having it.
    fens = [line.split(";")[0] for line in lines] * 20
    told = [f"{fen};900;1" if " w " in fen else f"{fen};-900;0" for fen in fens]
    (tmp_path / "told.txt").write_text("\n".join(told))
    done = run(
        "tools.tuning.fit_weights", tmp_path / "told.txt", "--output", tmp_path / "weights.py"
    )
    assert done.returncode == 0, done.stderr
    layout, values = read_tables((tmp_path / "weights.py").read_text("utf-8"))
    assert values[next(table.start for table in layout if table.name == "TEMPO")] > 100
