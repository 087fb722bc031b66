from random import Random

from game.records import read_games, write_pgn
from game.records.tree_editor import TreeEditor
from game.records.trees.drawings import Drawing, Pen, comment_words, drawings_in
from game.records.trees.marks import BLUNDER, GOOD
from game.records.trees.node import flatten, moves_of
from tests.diagrams import moves
from tools.benchmarks.trees import big_tree

BRANCHING = "1. h2e2 h9g7 (1... h7e7 2. h0g2 (2. i0i1) h9g7) (1... b7e7) 2. h0g2 *"


def opened(text=BRANCHING, at=""):
    (record,) = read_games(text.encode())
    editor = TreeEditor(record)
    editor.follow_moves(moves(at))
    return editor


def written(editor):
    text = write_pgn(editor.to_record()).rpartition("]\n\n")[2]
    words = text.replace("-", "").replace("(", "( ").replace(")", " )").lower().split()
    return " ".join(word for word in words[:-1] if not word.endswith("."))


def test_a_new_move_is_the_last_variation_and_a_known_one_is_followed():
    editor = opened(at="h2e2")
    editor.play(*moves("h7e7"))
    assert not editor.can_undo
    editor.play(*moves("b0c2"))
    assert written(editor) == "h2e2 h9g7 ( h7e7 h0g2 ( i0i1 ) ( b0c2 ) h9g7 ) ( b7e7 ) h0g2"


def test_promoting_lifts_one_level_at_a_time():
    editor = opened(at="h2e2 h7e7 i0i1")
    editor.promote()
    assert written(editor) == "h2e2 h9g7 ( h7e7 i0i1 ( h0g2 h9g7 ) ) ( b7e7 ) h0g2"
    editor.promote()
    assert editor.main_line.moves == moves("h2e2 h7e7 i0i1") and not editor.branch_start()


def test_deleting_the_main_move_leaves_its_first_alternative_as_the_main_line():
    editor = opened(at="h2e2 h9g7")
    editor.delete()
    assert written(editor) == "h2e2 h7e7 ( b7e7 ) h0g2 ( i0i1 ) h9g7"
    assert editor.game.moves == moves("h2e2")
    editor.undo()
    assert editor.game.moves == moves("h2e2 h9g7")


def test_a_line_tried_after_the_last_move_leaves_the_game_as_long_as_it_was():
    editor = opened("1. h2e2 h9g7 *", at="h2e2 h9g7")
    editor.try_line(moves("h0g2 i9h9"))
    editor.try_line(moves("b0c2"))
    assert written(editor) == "h2e2 h9g7 ( h9g7 h0g2 ( b0c2 ) i9h9 )"


def test_a_comments_letters_are_one_step_of_undo_and_keep_its_drawings():
    editor, arrow = opened(at="h2e2"), Drawing(*moves("e2e6")[0], Pen.RED)
    editor.draw(arrow)
    for words in ("a", "ab ", "ab c"):
        editor.write(words)
        assert comment_words(editor.node.comment) == words
    assert editor.node.comment == "ab c [%cal Re2e6]"
    editor.undo()
    assert not comment_words(editor.node.comment) and drawings_in(editor.node.comment) == (arrow,)


def test_drawing_again_recolours_and_then_rubs_out():
    editor, ring = opened(), Drawing(4, 4)
    editor.draw(ring)
    editor.draw(ring._replace(pen=Pen.BLUE))
    assert editor.root.comment == "[%csl Be0]"
    editor.draw(ring._replace(pen=Pen.BLUE))
    assert editor.root.comment == ""


def test_a_move_has_one_mark_of_each_kind():
    editor = opened(at="h2e2")
    for mark in (GOOD, 14, 146, BLUNDER, 16):
        editor.toggle_mark(mark)
    assert editor.node.marks == (BLUNDER, 16, 146)


def test_any_edits_are_undone_and_redone_exactly():
    rng, editor = Random(1), TreeEditor(big_tree(60, 1))
    edits = (
        lambda: editor.play(rng.choice(editor.game.legal_moves())),
        lambda: editor.try_line([rng.choice(editor.game.legal_moves())]),
        lambda: editor.write(str(rng.random())),
        lambda: editor.toggle_mark(rng.randrange(1, 20)),
        lambda: editor.draw(Drawing(rng.randrange(90), rng.randrange(90))),
        lambda: editor.set_tags({"Red": str(rng.random())}),
        editor.promote,
        editor.delete,
        editor.undo,
    )
    before = flatten(editor.root), editor.tags
    for _ in range(300):
        editor.go_to(rng.choice(list(editor.root.walk())))
        rng.choice(edits)()
        assert editor.main_line.moves == moves_of(editor.root.continuation())
        assert editor.node in editor.root.walk()
    while editor.can_redo:
        editor.redo()
    after = flatten(editor.root), editor.tags
    while editor.can_undo:
        editor.undo()
    assert (flatten(editor.root), editor.tags) == before != after
    while editor.can_redo:
        editor.redo()
    assert (flatten(editor.root), editor.tags) == after


def test_a_record_is_left_alone_by_later_edits():
    editor = opened(at="h2e2")
    record = editor.to_record()
    editor.write("Later")
    editor.delete()
    assert record == opened().to_record() != editor.to_record()
