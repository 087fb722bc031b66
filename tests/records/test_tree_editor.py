import copy
import pickle
from random import Random

from game.records import Record, read_games, write_pgn
from game.records.tree_editor import TreeEditor
from game.records.trees.drawings import Drawing, Pen, drawings_in, words_in
from game.records.trees.marks import BLUNDER, GOOD
from game.records.trees.node import flatten, moves_of
from game.rules import Game
from tests.diagrams import moves
from tools.benchmarks.trees import big_tree

BRANCHING = "1. h2e2 h9g7 (1... h7e7 2. h0g2 (2. i0i1) h9g7) (1... b7e7) 2. h0g2 *"


def opened(text=BRANCHING, at=""):
    (record,) = read_games(text.encode())
    notebook = TreeEditor(record)
    notebook.go_along(moves(at))
    return notebook


def written(notebook):
    text = write_pgn(notebook.to_record()).rpartition("]\n\n")[2]
    words = text.replace("-", "").replace("(", "( ").replace(")", " )").lower().split()
    return " ".join(word for word in words[:-1] if not word.endswith("."))


def test_a_new_move_is_the_last_variation_and_a_known_one_is_followed():
    notebook = opened(at="h2e2")
    notebook.play(*moves("h7e7"))
    assert not notebook.can_undo
    notebook.play(*moves("b0c2"))
    assert written(notebook) == "h2e2 h9g7 ( h7e7 h0g2 ( i0i1 ) ( b0c2 ) h9g7 ) ( b7e7 ) h0g2"


def test_promoting_lifts_one_level_at_a_time():
    notebook = opened(at="h2e2 h7e7 i0i1")
    notebook.promote()
    assert written(notebook) == "h2e2 h9g7 ( h7e7 i0i1 ( h0g2 h9g7 ) ) ( b7e7 ) h0g2"
    notebook.promote()
    assert notebook.main_line.moves == moves("h2e2 h7e7 i0i1") and not notebook.branch_start()


def test_deleting_the_main_move_leaves_its_first_alternative_as_the_main_line():
    notebook = opened(at="h2e2 h9g7")
    notebook.delete()
    assert written(notebook) == "h2e2 h7e7 ( b7e7 ) h0g2 ( i0i1 ) h9g7"
    assert notebook.game.moves == moves("h2e2")
    notebook.undo()
    assert notebook.game.moves == moves("h2e2 h9g7")


def test_a_line_tried_after_the_last_move_leaves_the_game_as_long_as_it_was():
    notebook = opened("1. h2e2 h9g7 *", at="h2e2 h9g7")
    notebook.try_line(moves("h0g2 i9h9"))
    notebook.try_line(moves("b0c2"))
    assert written(notebook) == "h2e2 h9g7 ( h9g7 h0g2 ( b0c2 ) i9h9 )"


def test_a_comments_letters_are_one_step_of_undo_and_keep_its_drawings():
    notebook, arrow = opened(at="h2e2"), Drawing(*moves("e2e6")[0], Pen.RED)
    notebook.draw(arrow)
    for words in ("a", "ab ", "ab c"):
        notebook.write(words)
        assert words_in(notebook.node.comment) == words
    assert notebook.node.comment == "ab c [%cal Re2e6]"
    notebook.undo()
    assert not words_in(notebook.node.comment) and drawings_in(notebook.node.comment) == (arrow,)


def test_drawing_again_recolours_and_then_rubs_out():
    notebook, ring = opened(), Drawing(4, 4)
    notebook.draw(ring)
    notebook.draw(ring._replace(pen=Pen.BLUE))
    assert notebook.root.comment == "[%csl Be0]"
    notebook.draw(ring._replace(pen=Pen.BLUE))
    assert notebook.root.comment == ""


def test_a_move_has_one_mark_of_each_kind():
    notebook = opened(at="h2e2")
    for mark in (GOOD, 14, 146, BLUNDER, 16):
        notebook.toggle_mark(mark)
    assert notebook.node.marks == (BLUNDER, 16, 146)


def test_any_edits_are_undone_and_redone_exactly():
    rng, notebook = Random(1), TreeEditor(big_tree(60, 1))
    edits = (
        lambda: notebook.play(rng.choice(notebook.game.legal_moves())),
        lambda: notebook.try_line([rng.choice(notebook.game.legal_moves())]),
        lambda: notebook.write(str(rng.random())),
        lambda: notebook.toggle_mark(rng.randrange(1, 20)),
        lambda: notebook.draw(Drawing(rng.randrange(90), rng.randrange(90))),
        lambda: notebook.set_tags({"Red": str(rng.random())}),
        notebook.promote,
        notebook.delete,
        notebook.undo,
    )
    before = flatten(notebook.root), notebook.tags
    for _ in range(300):
        notebook.go_to(rng.choice(list(notebook.root.walk())))
        rng.choice(edits)()
        assert notebook.main_line.moves == moves_of(notebook.root.continuation())
        assert notebook.node in notebook.root.walk()
    while notebook.can_redo:
        notebook.redo()
    after = flatten(notebook.root), notebook.tags
    while notebook.can_undo:
        notebook.undo()
    assert (flatten(notebook.root), notebook.tags) == before != after
    while notebook.can_redo:
        notebook.redo()
    assert (flatten(notebook.root), notebook.tags) == after


def test_a_program_that_changes_a_records_game_keeps_the_variations_that_still_fit():
    record = opened().to_record()
    record.game.undo()
    record.game.play(*moves("b0c2"))
    record.comments[1] = "new"
    expected = "h2e2 {new} h9g7 ( h7e7 h0g2 ( i0i1 ) h9g7 ) ( b7e7 ) b0c2"
    assert written(TreeEditor(record)) == expected
    record.game = Game("4k4/9/9/9/9/9/9/9/9/R2K5 w", moves("a0a1"))
    assert written(TreeEditor(record)) == "a0a1 {new}"


def test_a_long_record_with_variations_can_be_copied_and_pickled():
    notebook = TreeEditor(Record(game=Game(moves=moves("h0g2 h9g7 g2h0 g7h9") * 500)))
    notebook.play(*moves("h2e2"))
    record = notebook.to_record()
    for twin in (copy.deepcopy(record), pickle.loads(pickle.dumps(record))):
        assert flatten(TreeEditor(twin).root) == flatten(notebook.root)
