"""One visible game of Jieqi is played under two deals, and nothing that a side sees differs."""

import zlib
from typing import NamedTuple

import pygame
import pytest

from game.match.match import Match
from game.rules import Side
from game.ui.board.turning import EDGE_ON
from game.ui.widgets.name_plate import NamePlate
from game.ui.widgets.pool_tray import PoolTray
from game.ui.widgets.portrait import Portrait
from tests.scenes.helpers import listen
from tests.scenes.play.jieqi_games import start_jieqi

# Red turns two pieces and takes the one on b9. Black turns two, and takes those on h0 and i0.
OWN, REPLIES, TURNED = "c3c4 b2b9 c4c5", "h7h0 h0i0 a6a5", "c3P b2N h7r a6p"


@pytest.fixture
def paints():
    return True


class Sight(NamedTuple):
    pixels: int
    counts: object
    talk: object


def look(pilot):
    counts = [each.tooltip((0, 0)) for each in (*pilot.every(NamePlate), pilot.the(PoolTray))]
    face = pilot.the(Portrait)
    pixels = zlib.crc32(pygame.image.tobytes(pilot.picture(), "RGB"))
    return Sight(pixels, counts, (face.mood, str(face.line)))


def watch(pilot, clipboard, hidden, seed):
    """All that Red sees of the game, a few times a second, all it hears, and all it can copy."""
    start_jieqi(pilot, f"{TURNED} b9c {hidden}", REPLIES, seed)
    sights, heard = [], listen(pilot)
    for move in OWN.split():
        pilot.move(move)
        for _ in range(8):
            pilot.run(0.35)
            sights.append(look(pilot))
    pilot.key("ctrl+c", "ctrl+shift+c")
    assert pilot.scene.match.plies == 6 and "h7h0" in clipboard[-2].lower().replace("-", "")
    return sights, heard, clipboard[-2:]


@pytest.fixture
def two_viewings(launch, clipboard):
    """Red loses both chariots unseen in one game, and two soldiers in the other."""
    return lambda: [
        watch(launch(folder=hidden), clipboard, hidden, seed)
        for seed, hidden in enumerate(("h0R i0R", "h0P i0P"))
    ]


def test_the_player_sees_hears_and_copies_the_same_whatever_is_hidden(two_viewings):
    one, other = two_viewings()
    assert one == other
    assert len({sight.pixels for sight in one[0]}) > 12 and len({s.talk for s in one[0]}) > 3


@pytest.mark.parametrize(
    ("leak", "noticed_in"), [("view", {"pixels", "counts"}), ("common_view", {"pixels", "talk"})]
)
def test_a_leak_is_noticed(two_viewings, monkeypatch, leak, noticed_in):
    monkeypatch.setattr(Match, leak, lambda match, *side: match.game.copy())
    (one, *_), (other, *_) = two_viewings()
    for part in noticed_in:
        assert [getattr(each, part) for each in one] != [getattr(each, part) for each in other]


def test_the_opponent_is_asked_about_the_same_game_whatever_it_has_lost(pilot):
    asked = []
    for seed, hidden in enumerate(("b9r", "b9p")):
        start_jieqi(pilot, f"b2N {hidden}", seed=seed)
        pilot.move("b2b9")
        pilot.run(1)
        game = pilot.opponent.request.game
        asked.append((game.positions, [move.iccs() for move in game.moves]))
    assert asked[0] == asked[1] and asked[0][1] == ["b2b9N"]


def test_no_pixel_tells_a_mate_from_a_soldier_until_the_piece_flips(launch):
    fen, films = "3pkp3/3p1p3/9/9/9/9/4X4/9/9/3K5 w R1P1 0 1", []
    for known in ("e3R", "e3P"):
        pilot = launch(folder=known)
        match = start_jieqi(pilot, known, fen=fen)
        pilot.move("e3e4")
        films.append([pilot.run(0.1) or look(pilot) for _ in range(7)])
        assert (match.result and match.result.winner) is (Side.RED if known == "e3R" else None)
    same = [one == other for one, other in zip(*films, strict=True)]
    assert same == [0.12 * n < EDGE_ON for n in range(1, 8)]
