import random

import pytest

from game.bot import Engine, EngineError, Limits
from game.bot.board import Board
from game.bot.characters import character_at
from game.bot.encoding import decode
from game.bot.evaluation.terms import NAMED_EVALUATION, explain
from game.bot.player import Budget, Player
from game.bot.protocol.server import Session
from game.coach import hints
from game.coach.adviser import Adviser
from game.engine.request import MATE_BOUND, mate_in
from game.openings.book import book_moves
from game.openings.favourites import favourite_move
from game.openings.names import opening_of
from game.rules import START_FEN, Game, Move, Rules, Side
from game.rules.moves import is_legal
from game.rules.ruleset import STANDARD
from game.tablebases.lookup import verdict
from tests.coach.fakes import finish
from tests.diagrams import moves
from tests.engine.stand_ins import stand_in

HORSES_AND_CHARIOTS = Rules.from_text("red horse +unblockable, red chariot x3")
THIRD_CHARIOT = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/R8/RNBAKABNR w"


def under(text, fen=START_FEN, played=""):
    return Game(fen, moves(played), Rules.from_text(text))


def search(game, nodes=300, player=None):
    return (player or Player()).choose(game, Budget(nodes=nodes))


def test_a_whole_game_against_the_bot_by_the_coachs_hints(monkeypatch):
    pytest.importorskip("pyffish")
    from tools.checks.changed_rules import pyffish_faults

    # By nodes and not by time, so that the game is short and always the same.
    monkeypatch.setattr(hints, "Limits", lambda movetime_ms, **rest: Limits(nodes=600, **rest))
    game, hint = Game(THIRD_CHARIOT, rules=HORSES_AND_CHARIOTS), None
    with Engine.built_in(1, seed=1) as bot, Engine.built_in() as coach:
        game.play(Move.from_iccs("b0d1"))  # over the elephant
        while not game.outcome():
            if game.position.turn is Side.RED:
                hint = finish(hints.find_hint(Adviser(coach), game, hint), pause=0.002)
                assert str(hint.idea.words)
                game.play(hint.move)
            else:
                bot.ask(game)
                game.play(bot.wait().move)
    assert game.outcome().winner is Side.RED
    assert not is_legal(game.positions[0]._replace(rules=STANDARD), game.moves[0])
    assert [fault for position in game.positions for fault in pyffish_faults(position)] == []


@pytest.mark.parametrize(
    ("text", "fen", "pinned"),
    [
        ("red horse +straight", "4k4/2Nc5/9/9/9/9/9/9/9/5K3 b", "d8d0"),
        ("red elephant -own-half @c6", "9/4k4/3c5/2B6/9/9/9/9/9/5K3 b", "d7d0"),
        ("red cannon +two-screens", "4k4/4c4/4b4/4p4/9/9/9/4C4/9/5K3 b", "e8a8"),
    ],
)
def test_the_board_knows_the_pins_of_changed_pieces(text, fen, pinned):
    game = under(text, fen)
    found = sorted(map(decode, Board(game.position).legal_moves()))
    assert found == sorted(game.legal_moves()) and Move.from_iccs(pinned) not in found


def test_one_engine_follows_the_rules_of_each_request():
    fen = "3aka3/3cn4/9/1N6p/9/9/9/9/9/4K4 w"
    with Engine.built_in() as engine:
        mates = []
        for text in ("standard", "red horse +unblockable", "standard"):
            engine.ask(under(text, fen), Limits(depth=2))
            mates.append(engine.wait().mate)
    assert mates == [None, 1, None]


def test_an_outside_engine_is_never_asked_about_changed_rules(tmp_path):
    with Engine.external(stand_in(tmp_path, "elephanteye")) as engine:
        engine.ask(Game(rules=HORSES_AND_CHARIOTS))
        with pytest.raises(EngineError, match="knows only the standard rules"):
            engine.wait()
        assert engine.pid is None


def test_the_engine_refuses_a_position_whose_rules_it_cannot_read():
    said = []
    Session(["position rules red horse +flying startpos", "go"], said.append).run()
    assert "'flying' is not one of" in said[0] and said[-1] == "nobestmove"


@pytest.mark.parametrize(
    ("text", "holds"), [("red horse +straight", False), ("red horse x3", True)]
)
def test_openings_are_known_only_while_the_pieces_are_standard(text, holds):
    start, favourites = under(text), character_at(5).style.openings
    assert bool(book_moves(start.position)) == holds
    assert bool(favourite_move(start, favourites, random.Random(1))) == holds
    assert bool(opening_of(under(text, played="h2e2 h9g7"))) == holds


@pytest.mark.parametrize(
    ("text", "holds"), [("black advisor -palace", False), ("black horse +straight", True)]
)
def test_a_tablebase_is_used_only_while_the_pieces_are_standard(text, holds):
    game = under(text, "3ak4/9/9/9/9/9/9/9/9/1N1K5 w")
    assert bool(verdict(game.position)) == bool(mate_in(search(game).score)) == holds


def test_no_mate_is_announced_that_a_shorter_move_limit_would_spoil():
    assert not mate_in(search(under("move limit 10", "3ak4/9/9/9/9/9/9/9/9/1N1K5 w")).score)


def test_an_ending_is_not_called_dead_if_a_changed_piece_can_attack():
    fen = "3k5/9/9/9/9/9/9/4B4/4A4/2BAK4 w"
    texts = ("standard", "red elephant -own-half")
    dead, alive = (NAMED_EVALUATION(Board(under(text, fen).position)) for text in texts)
    assert dead == 0 and alive > 100


def test_an_elephant_keeps_its_worth_over_the_river():
    position = under("red elephant -own-half", "3k5/9/9/4B4/9/9/9/9/9/4K4 w").position
    assert {str(name): value for name, value in explain(position)}["Material"] > 0


@pytest.mark.parametrize("level", [4, 8])
def test_the_largest_army_is_scored_and_searched(level):
    kinds = ("advisor -palace +straight", "elephant +straight", "horse +straight +diagonal")
    text = ", ".join(f"red {kind} x9" for kind in (*kinds, "chariot", "cannon", "soldier"))
    fen = "3aka3/4n4/PPP3PPP/NNN3NNN/RRRR1RRRR/CCCC1CCCC/BBB3BBB/9/AAAA1AAAA/3K5 w"
    game, player = under(text, fen), Player()
    player.play_as(character_at(level))
    assert 10_000 < NAMED_EVALUATION(Board(game.position)) < MATE_BOUND
    assert decode(search(game, 50, player).line[0]) in game.legal_moves()
