"""One visible game of Jieqi is played under two deals, and nothing that a side sees differs."""

import zlib
from typing import NamedTuple
from unittest.mock import patch

import pygame
import pytest

from game.engine.request import Limits
from game.match.match import Match
from game.match.player import OfferKind
from game.rules import Side
from game.ui.board.turning import EDGE_ON
from game.ui.draw import theme
from game.ui.widgets.name_plate import NamePlate
from game.ui.widgets.pool_tray import PoolTray
from game.ui.widgets.portrait import Portrait
from game.ui.widgets.text_cards import MessageCard
from tests import in_process_bot
from tests.in_process_bot import InProcessBot
from tests.scenes.helpers import arrows, ask_for_the_move, listen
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


def bots_answers(pilot, hidden, seed):
    """The move and the score of the real search, and what it is shown with an offer of a draw."""
    match, offers = start_jieqi(pilot, f"b2P {hidden}", seed=seed), []
    pilot.move("b2b9")
    pilot.run(1)
    bot = InProcessBot("bot")
    bot.ask(pilot.opponent.request.game, Limits(movetime_ms=300))
    pilot.opponent.consider = lambda offer: offers.append(offer.game.fen())
    match.offer(OfferKind.DRAW, Side.RED)
    return next(filter(None, (bot.poll() for _ in range(60)))), offers


def coachs_answers(pilot, hidden, seed):
    """The hint that Red is given, and every search that went into it."""
    start_jieqi(pilot, f"c3P h7p {hidden}", "h7h0", seed)
    pilot.move("c3c4")
    pilot.run(3)
    searches, search = [], in_process_bot._search

    def noting(*question):
        searches.append(search(*question))
        return searches[-1]

    with patch.object(in_process_bot, "_search", noting):
        ask_for_the_move(pilot)
    assert searches and arrows(pilot, theme.ADVICE)
    return searches, arrows(pilot, theme.ADVICE), pilot.the(MessageCard).message


@pytest.mark.parametrize("leaks", [False, True])
@pytest.mark.parametrize(
    ("answers", "losses"), [(bots_answers, ("b9r", "b9p")), (coachs_answers, ("h0R", "h0P"))]
)
def test_moves_and_hints_are_the_same_whatever_is_hidden_unless_a_leak_is_put_in(
    launch, monkeypatch, answers, losses, leaks
):
    if leaks:
        monkeypatch.setattr(Match, "view", lambda match, side: match.game.copy())
    one, other = (answers(launch(folder=lost), lost, seed) for seed, lost in enumerate(losses))
    assert (one[0] != other[0]) if leaks else (one == other)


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
