"""A field of a saved game is declared once, with its tag."""

from dataclasses import dataclass, replace
from typing import Annotated

from game.profile.games.saved_game import SavedGame, Summary, for_sharing
from game.profile.games.setup import MatchSetup, TimeControl
from game.profile.games.tags import read_number, tag, tags_of
from game.profile.opponents import rival_at
from game.rules import Outcome, Reason, Side
from tests.diagrams import moves

SETUP = MatchSetup(
    rival_at(1234), Side.BLACK, given_moves=tuple(moves("h2e2")), time_control=TimeControl(60, 2, 9)
)
FULL = replace(
    SavedGame.new(replace(SETUP, stage="a stage")),
    outcome=Outcome(Side.RED, Reason.TIME),
    assisted=True,
    unaided_plies=1,
    mate="a mate",
    said=["a", "b"],
    seconds_on_move=1.5,
)


def test_one_line_makes_a_field_written_read_and_known_as_ours():
    @dataclass(frozen=True)
    class Extended(MatchSetup):
        banners: Annotated[int, tag("Banners", read_number)] = 3

    kept, setup = tags_of(Extended), Extended(rival_at(900), banners=2)
    assert kept.write(setup)["Banners"] == "2" and "Banners" in kept.names
    assert kept.read(kept.write(setup)) == setup
    assert "Banners" not in kept.write(Extended(rival_at(900)))


def test_every_field_comes_back_in_the_game_and_in_its_summary():
    record = FULL.to_record()
    assert replace(SavedGame.from_record(record), game=FULL.game) == FULL
    summary = Summary.from_tags(record.tags)
    assert (summary.outcome, summary.said, summary.plies) == (FULL.outcome, FULL.said, 1)
    assert summary.setup == replace(FULL.setup, given_moves=())


def test_a_shared_game_has_only_the_standard_tags_in_their_order():
    tags = for_sharing(FULL.to_record(), "Lý").tags
    assert list(tags) == ["Game", "Event", "Date", "Red", "Black", "Result"]
    assert (tags["Red"], tags["Black"], tags["Result"]) == ("Rival", "Lý", "1-0")


def test_a_game_whose_result_was_typed_in_is_still_the_players_own():
    record = SavedGame.new(SETUP).to_record()
    record.tags["Result"] = "0-1"
    assert Summary.of(record).outcome.winner is Side.BLACK
