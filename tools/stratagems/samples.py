"""Runs in a chosen state, for tests, screenshots and benchmarks."""

from dataclasses import replace
from typing import Any

from game.modes.stratagems.battle.deployment import made_possible
from game.modes.stratagems.cards import Card, rules_under
from game.modes.stratagems.places import ToRun
from game.modes.stratagems.run.codes import RunCode
from game.modes.stratagems.run.record import RunStore
from game.modes.stratagems.run.run import Fight, Run
from game.records.formats.toml_board import read_moves
from game.rules import Side
from game.rules.fen import parse_fen, write_fen
from game.scenes.places import To
from tools.pilot import Pilot
from tools.scripted_player import ScriptedPlayer

# Red's chariot takes a whole rank while Black's elephant paces, and the cannon then mates.
FEAST_FEN = "rcbnka3/4a4/9/pnpcpnpcr/R8/2p1p1p2/9/9/9/3K3C1 w"
FEAST_MOVES = "a5a6 a6b6 b6c6 c6d6 d6e6 e6f6 f6g6 g6h6 h6i6 h0h9".split()
FEAST_REPLIES = "c9a7 a7c9 " * 5


def cards(ids: str) -> list[Card]:
    return [Card.from_stored(each) for each in ids.split()]


def sample_run(hand: str = "retreat", seed: int = 7, **fields: Any) -> Run:
    """Liu Bang's run at rank 1, with every card dealt, and with any `fields` changed."""
    return replace(Run.new(RunCode(seed, tier=6)), hand=cards(hand), **fields)


def fighting(run: Run, fen: str, enemy_card: str = "secret-march") -> Run:
    """`run` at the start of a battle from `fen`, against the lesser camp."""
    camp = replace(run.camps()[0], card=Card.from_stored(enemy_card))
    rules = rules_under([*((Side.RED, card) for card in run.hand), (Side.BLACK, camp.card)])
    position = made_possible(parse_fen(fen, rules).position)
    return replace(run, fight=Fight(camp, write_fen(position), str(position.rules), {}))


def open_run(pilot: Pilot, run: Run, replies: str | None = "") -> None:
    """Save `run` and go to it. The enemy plays the `replies`, or with None is the real bot."""
    pilot.opponent = None if replies is None else ScriptedPlayer(read_moves(replies))
    RunStore(pilot.app.store).save(run)
    pilot.go(To.MENU)
    pilot.go(To.STRATAGEMS)
    pilot.go(ToRun(run))
