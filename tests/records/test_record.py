"""A record is one tree, and its game and comments are views of it."""

import copy
import json
import pickle
from dataclasses import replace

import pytest

from game.records import Record, tree_of
from game.records.tree_editor import TreeEditor
from game.records.trees.node import flatten
from game.rules import Game, IllegalMoveError
from tests.diagrams import moves
from tests.records.test_tree_editor import opened, written
from tests.records.tree_files import planted

ANNOTATED = "h2e2 {one} h9g7 {two} (h7e7 h0g2) h0g2 {three} (b0c2)"


def test_a_program_that_changes_a_records_game_keeps_the_variations_that_still_fit():
    record = opened().to_record()
    record.game.undo()
    record.game.play(*moves("b0c2"))
    record.comments[1] = "new"
    expected = "h2e2 {new} h9g7 ( h7e7 h0g2 ( i0i1 ) h9g7 ) ( b7e7 ) b0c2"
    assert written(TreeEditor(record)) == expected
    record.game = Game("4k4/9/9/9/9/9/9/9/9/R2K5 w", moves("a0a1"))
    assert written(TreeEditor(record)) == "a0a1 {new}"


def test_stepping_back_through_the_game_and_on_again_loses_nothing():
    record = planted(ANNOTATED)
    taken_back = [record.game.undo() for _ in range(3)]
    assert not record.game.moves
    for move in reversed(taken_back):
        record.game.play(move)
    assert record == planted(ANNOTATED)
    assert record.game.fen() == Game(moves=moves("h2e2 h9g7 h0g2")).fen()


def test_an_illegal_move_and_changes_to_copies_leave_the_tree_as_it_was():
    record = planted(ANNOTATED)
    with pytest.raises(IllegalMoveError):
        record.game.play(*moves("a0a1"))
    record.game.copy().undo()
    record.game.after(*moves("i9h9"))
    tree_of(record).children.clear()
    replace(record, tags={}).comments.clear()
    assert record == planted(ANNOTATED) and len(record.game.moves) == 3


def test_comments_are_those_of_the_main_lines_nodes():
    record = planted(ANNOTATED)
    del record.comments[1]
    record.comments.update({0: "zero", 3: "last"})
    assert record.comments == {0: "zero", 2: "two", 3: "last"}
    assert record == planted("{zero} h2e2 h9g7 {two} (h7e7 h0g2) h0g2 {last} (b0c2)")
    with pytest.raises(IndexError, match="no ply 4"):
        record.comments[4] = "beyond the end"


def test_a_record_follows_the_game_that_it_was_given_and_its_comments_are_a_dict():
    record = Record(game=(game := Game()))
    game.play(*moves("h2e2"))
    record.comments.setdefault(1, "one")
    assert record == planted("h2e2 {one}") and json.dumps(record.comments) == '{"1": "one"}'
    assert record.comments.pop(1) == "one" and record.comments.pop(1, None) is None
    assert record == planted("h2e2")


def test_a_record_made_from_the_parts_of_another_has_only_its_main_line():
    whole = planted(ANNOTATED)
    assert Record({}, whole.game.copy(2), whole.comments) == planted("h2e2 {one} h9g7 {two}")
    assert not Record({}, whole.game).has_variations and whole.has_variations


def test_replacing_one_part_keeps_the_variations():
    record = planted(ANNOTATED)
    assert replace(record, tags={"Red": "A"}) == planted(ANNOTATED, Red="A")
    assert replace(record, comments={}) == planted("h2e2 h9g7 (h7e7 h0g2) h0g2 (b0c2)")
    assert replace(record, game=record.game.copy(2)) == planted("h2e2 {one} h9g7 {two} (h7e7 h0g2)")
    assert record == planted(ANNOTATED)


def test_a_long_record_with_variations_can_be_copied_and_pickled():
    editor = TreeEditor(Record(game=Game(moves=moves("h0g2 h9g7 g2h0 g7h9") * 500)))
    editor.play(*moves("h2e2"))
    record = editor.to_record()
    for twin in (copy.deepcopy(record), pickle.loads(pickle.dumps(record))):
        assert flatten(TreeEditor(twin).root) == flatten(editor.root)


def test_looking_at_a_record_while_its_moves_are_taken_back_loses_nothing():
    record = planted(ANNOTATED)
    taken_back = [record.game.undo() for _ in range(2)]
    assert record.comments == {1: "one"} and not record.has_variations
    assert record == planted("h2e2 {one}")
    for move in reversed(taken_back):
        record.game.play(move)
    assert record == planted(ANNOTATED)
