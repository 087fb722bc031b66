import random
import re
import shutil
from pathlib import Path

import pytest

from game.profile.games.saved_game import SavedGame
from game.profile.games.setup import MatchSetup
from game.profile.opponents import opponent_at
from game.profile.store import Store
from game.rules import JIEQI, Side
from game.system.files.slots import Slot


def played(seed, plies=40, side=Side.RED):
    chooser = random.Random(seed)
    saved = SavedGame.new(MatchSetup(opponent_at(2), side).under(JIEQI), chooser)
    game = saved.game
    while len(game.moves) < plies and not game.outcome():
        game.play(saved.deal.reveal(game.position, chooser.choice(game.legal_moves())))
    return saved


def stored(folder, saved):
    store, slot = Store(folder), Slot()
    store.save_game(saved, slot)
    store.close()
    return slot.path


@pytest.mark.parametrize("plies", [0, 1, 40])
def test_a_game_resumes_with_its_deal_and_all_that_was_turned(tmp_path, plies):
    saved = played(1, plies)
    path = stored(tmp_path, saved)
    resumed, _ = Store(tmp_path).games.resume(path)
    assert '[Variant "Jieqi"]' in path.read_text()
    assert (resumed.setup, resumed.deal) == (saved.setup, saved.deal)
    assert resumed.game.positions == saved.game.positions


def _other_deal(found):
    return f'[Deal "{played(2).deal}"]'


@pytest.mark.parametrize(
    ("pattern", "damage"),
    [
        (r'\[Deal ".*"\]\n', ""),
        (r'\[Deal ".', '[Deal "'),
        (r'\[Deal ".', '[Deal "?'),
        (r'\[Deal ".', '[Deal "-'),
        (r'\[Deal ".', '[Deal "r'),
        (r'\[Deal ".{15}', '[Deal "' + "R" * 15),
        (r'\[Deal ".*"\]', _other_deal),
        (r'\[Variant ".*"\]\n', ""),
        (r"(?<=1\. ....).", ""),
    ],
)
def test_a_deal_that_is_missing_or_does_not_fit_is_damage(tmp_path, pattern, damage):
    path = stored(tmp_path, played(1))
    text = re.sub(pattern, damage, path.read_text(), count=1)
    path.write_text(text)
    store = Store(tmp_path)
    assert store.games.resume(path) is None
    store.close()
    assert [each.read_text() for each in (tmp_path / "set-aside").iterdir()] == [text]


def test_a_game_of_version_6_opens_whole(tmp_path):
    shutil.copytree(Path(__file__).parent / "games_version_6", tmp_path / "unfinished")
    games = Store(tmp_path).games
    saved, _ = games.resume(games.listing()[0])
    assert saved.setup == MatchSetup(opponent_at(2)).under(JIEQI)
    assert (str(saved.deal), len(saved.game.moves)) == ("APNRCNPPACPBRPBbbpnprpccrppnaa", 12)
    assert saved.game.fen().split()[2] == "R2C1P5N2a1c2p4n2b1"
