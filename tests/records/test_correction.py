from random import Random

import pytest

from game.records import Notation, Record, read_move, write_move, write_pgn
from game.records.correction import MistypedMove, correct
from game.records.deals import fits
from game.records.errors import RecordError
from game.records.tree_editor import TreeEditor
from game.records.trees.node import flatten, is_same_move
from game.rules import Game, Move, Rules
from game.system.tasks import run_through
from tests.diagrams import game_of, moves, random_game, random_jieqi
from tests.records.reading import read_one
from tests.records.test_tree_editor import opened, written
from tools.benchmarks.trees import big_tree

OUT = "h2e2 h9g7 h0g2 i9h9 i0h0 g6g5"


def put_right(editor, move):
    """Correct the move at the editor's place."""
    node, position = editor.node, editor.game.positions[-2]
    mistyped = MistypedMove(node, node.parent.children, position, editor.deal)
    move = Move.from_iccs(move) if isinstance(move, str) else move
    correction = run_through(correct(mistyped, {node: move}))
    editor.correct(node, correction)
    return correction


@pytest.mark.parametrize(
    ("before", "typed", "right", "later", "expected"),
    [
        ("", "c3c4", "g3g4", "h9g7 ( b9c7 h2e2 ) b2e2", "g3g4 h9g7 ( b9c7 h2e2 ) b2e2"),
        # R2=3 and R3=4 read as well from the other rank.
        (OUT, "h0h4", "h0h6", "b9c7 h4g4 h7i7 g4f4", "h0h6 b9c7 h6g6 h7i7 g6f6"),
        # R2+5 would jump the cannon, so it is the capture that was meant.
        (OUT, "h0h2", "h0h4", "b9c7 h2h7 h9h7", "h0h4 b9c7 h4h7 h9h7"),
        # R2+3 reads, but then nothing would be there to take back.
        (OUT, "h0h4", "h0h2", "b9c7 h4h7 h9h7", "h0h2 b9c7 h2h7 h9h7"),
        # The wrong one of two cannons: the central one goes on, and so does the one left behind.
        ("", "h2e2", "b2e2", "h9g7 e2e6 g7e6 b2d2", "b2e2 h9g7 e2e6 g7e6 h2d2"),
        # Two moves in the wrong order: the second cannot be played twice.
        ("", "h0g2", "b0c2", "h9g7 b0c2 i9h9", "b0c2 ( h0g2 h9g7 b0c2 i9h9 ) h9g7"),
        # Only the way to a variation that does not fit is repeated.
        (
            "",
            "h2e2",
            "h2d2",
            "h9g7 ( a6a5 e2e6 b9c7 ) h0g2",
            "h2d2 ( h2e2 a6a5 e2e6 b9c7 ) h9g7 ( a6a5 ) h0g2",
        ),
        # An alternative to a move that does not fit does not become the game.
        ("", "h2e2", "h2d2", "a6a5 e2e6 ( h0g2 )", "h2d2 ( h2e2 a6a5 e2e6 ) a6a5 ( a6a5 h0g2 )"),
        # A variation that repeats the last move stays apart.
        ("", "h2e2", "h2d2", "h9g7 ( h9g7 h0g2 )", "h2d2 h9g7 ( h9g7 h0g2 )"),
    ],
)
def test_the_later_moves_are_carried_over(before, typed, right, later, expected):
    editor = opened(f"{before} {typed} {later} *", f"{before} {typed}")
    original, node = editor.to_record(), editor.node
    put_right(editor, right)
    assert written(editor) == f"{before} {expected}".strip()
    assert editor.game.moves == moves(f"{before} {right}")
    editor.undo()
    assert editor.to_record() == original and editor.node is node and not editor.can_undo
    editor.redo()
    assert written(editor) == f"{before} {expected}".strip()


def test_front_and_rear_are_read_again_after_the_wrong_one_of_two_has_moved():
    diagram = """
        . . . k . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . p
        . . . . . . . . .
        . R . . . . . . .
        . . . . . . . . .
        . R . . . . . . .
        . . . . . . . . .
        . . . . K . . . .
    """
    editor = TreeEditor(Record(game=game_of(diagram, played="b4b5 i6i5 b5c5 i5i4 b2a2")))
    editor.follow_moves(moves("b4b5"))
    assert put_right(editor, "b2b3").followed == 2
    assert editor.main_line.moves == moves("b2b3 i6i5 b4c4 i5i4 b3a3")


def test_a_right_move_that_is_already_a_variation_is_merged_with_all_its_notes():
    editor = opened(
        "1. h2d2! {Typed. [%csl Re6]} (1. c3c4) ({Ahead.} 1. h2e2 $14 {Tried. [%cal Gh0g2]} h9g7"
        " {Both.} 2. b0c2) 1... h9g7 {Both.} 2. h0g2 *",
        "h2d2",
    )
    put_right(editor, "h2e2")
    right, reply, *_ = editor.root.continuation()
    assert [each.move for each in editor.root.children] == moves("h2e2 c3c4")
    assert [each.move for each in reply.children] == moves("h0g2 b0c2")
    assert right.comment == "Typed.\nTried. [%csl Re6] [%cal Gh0g2]"
    assert (right.marks, right.preface, reply.comment) == ((1, 14), "Ahead.", "Both.")


def test_changed_rules_decide_what_still_fits():
    rules = Rules.from_text("red horse +unblockable")
    editor = TreeEditor(Record(game=Game(moves=moves("c0e2 h9g7 b0d1"), rules=rules)))
    editor.follow_moves(moves("c0e2"))
    assert not put_right(editor, "g0e2").misfits
    assert editor.main_line.moves == moves("g0e2 h9g7 b0d1")


def test_a_score_sheet_copied_with_one_slip_is_given_back():
    followed = 0
    for seed in range(40):
        game, chooser = random_game(seed, 40), Random(seed)
        ply = chooser.randrange(len(game.moves))
        right, typed = game.moves[ply], game.copy(ply)
        slips = [m for m in typed.legal_moves() if m.origin == right.origin and m != right]
        if not slips:
            continue
        typed.play(chooser.choice(slips))
        for position, move in zip(game.positions[ply + 1 :], game.moves[ply + 1 :], strict=False):
            try:
                typed.play(read_move(typed.position, write_move(position, move, Notation.WXF)))
            except RecordError:
                break
        editor = TreeEditor(Record(game=typed))
        editor.follow_moves(typed.moves[: ply + 1])
        followed += put_right(editor, right).followed
        assert editor.main_line.moves == game.moves[: len(typed.moves)], seed
    assert followed > 5


@pytest.mark.parametrize("seed", range(12))
def test_any_correction_leaves_a_legal_tree_with_every_comment_and_is_undone(seed):
    chooser, editor = Random(seed), TreeEditor(big_tree(200, seed))
    nodes = list(editor.root.walk())
    for number, node in enumerate(nodes):
        node.comment = f"n{number}"
    original = editor.to_record()
    editor.go_to(chooser.choice([each for each in nodes[1:] if len(each.path()) < 30]))
    others = [m for m in editor.game.copy(-1).legal_moves() if m != editor.node.move]
    put_right(editor, chooser.choice(others))
    walked = [node for node, _ in editor.root.walk_games(Game())]
    assert all(child.parent is node for node in walked for child in node.children)
    comments = sorted(word for node in walked for word in node.comment.split())
    assert comments == sorted(node.comment for node in nodes)
    editor.undo()
    assert editor.to_record() == original


@pytest.mark.parametrize("seed", range(12))
def test_a_corrected_game_of_jieqi_still_shows_its_deal(seed):
    (game, deal), chooser = random_jieqi(seed, 30), Random(seed)
    editor = TreeEditor(Record({"Deal": str(deal)}, game))
    editor.follow_moves(game.moves[: chooser.randrange(1, 20)])
    before = editor.game.copy(-1)
    others = [m for m in before.legal_moves() if m != editor.node.move]
    right = editor.deal.reveal_instead(before.position, chooser.choice(others), editor.node.move)
    put_right(editor, right)
    assert fits(deal, editor.main_line) and editor.deal.is_known
    back = read_one(write_pgn(editor.to_record()))
    pairs = zip(flatten(back.root), flatten(editor.root), strict=True)
    assert all(is_same_move(one.move, other.move) for one, other in pairs)
