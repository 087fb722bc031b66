import re

import pytest

from game.rules import Game
from tests.bot.test_protocol import MATE_IN_ONE, talk
from tests.diagrams import moves

INFO = re.compile(r"info depth (\d+) multipv (\d+) score (?:cp )?((?:mate )?-?\d+) .* pv (.*)")
# Red's chariot can take a chariot, a horse or a soldier, and none of them is guarded.
PRIZES = "3k5/9/9/9/2r6/p1R4n1/9/9/4A4/4KA3 w"


def last_depth(said):
    infos = [found.groups() for found in map(INFO.fullmatch, said) if found]
    return [info[1:] for info in infos if info[0] == infos[-1][0]]


@pytest.mark.parametrize(
    "setup", [("ucci", "setoption MultiPV 3"), ("uci", "setoption name MultiPV value 3")]
)
def test_each_depth_has_whole_legal_lines_best_first_even_in_the_book(setup):
    said = talk(*setup, "position startpos", "go depth 4")
    ranks, scores, lines = zip(*last_depth(said), strict=True)
    assert sum(line.startswith("info") for line in said) == 12 and ranks == ("1", "2", "3")
    assert list(scores) == sorted(scores, key=int, reverse=True)
    assert len({line[:4] for line in lines}) == 3 and said[-1] == f"bestmove {lines[0][:4]}"
    assert all(len(Game(moves=moves(line)).moves) >= 4 for line in lines)


def test_each_score_is_the_one_that_its_move_gets_alone():
    said = talk("setoption MultiPV 3", f"position fen {PRIZES}", "go depth 2")
    assert last_depth(said)[0][2].startswith("c4c5")
    for _, score, line in last_depth(said):
        alone = talk(f"position fen {PRIZES}", f"go depth 2 searchmoves {line[:4]}")
        # What is pruned depends a little on what was searched before.
        assert int(alone[-2].split()[4]) == pytest.approx(int(score), abs=3)


def test_there_are_no_more_lines_than_moves():
    said = talk("uci", "setoption MultiPV 128", f"position fen {MATE_IN_ONE}", "go depth 2")
    lines = last_depth(said)
    assert len(lines) == len(Game(MATE_IN_ONE).legal_moves())
    assert lines[0][1] == "mate 1"


def test_a_search_that_is_cut_short_answers_from_its_last_whole_depth():
    said = talk("setoption MultiPV 2", "position startpos moves h2e2", "go nodes 1500")
    first, _ = last_depth(said)
    assert said[-1] == f"bestmove {first[2][:4]}"


def test_a_bad_count_is_refused():
    assert talk("setoption MultiPV 0") == ["info string setoption: MultiPV is from 1 to 128, not 0"]
