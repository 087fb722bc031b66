import pytest

from game.openings.mirror import mirror_game, mirror_position
from game.openings.names import opening_name
from game.records import Record, read_games, write_pgn
from game.records.deals import fits
from game.records.mirroring import mirror_tree
from game.records.saving.replacing import replace_game
from game.records.saving.writing import FileFormat, write_games
from game.records.tree_editor import TreeEditor
from game.rules import Deal, Game
from game.system.tasks import run_through
from tests.diagrams import moves, random_jieqi
from tests.records.reading import read_one
from tests.records.test_tree_editor import opened, written
from tools.benchmarks.trees import big_tree


def mirror(editor):
    editor.mirror(image := run_through(mirror_tree(editor.root, editor.main_line)))
    return image


def test_the_start_the_moves_and_the_drawings_are_mirrored_and_the_place_is_kept():
    editor = opened(
        '[FEN "3k5/9/9/9/9/9/9/1R7/9/4K4 b - - 7 30"]\n'
        "30... d9d8 31. b2d2! {b2d2 [%cal Gb2d2,Ra0i9]} ({[%csl Bb2]} 31. b2b8 d8d7) *",
        "d9d8 b2b8",
    )
    original = editor.to_record()
    mirror(editor)
    assert editor.game.start_fen == editor.tags["FEN"] == "5k3/9/9/9/9/9/9/7R1/9/4K4 b - - 7 30"
    assert editor.game.moves == moves("f9f8 h2h8") and editor.node.preface == "[%csl Bh2]"
    main = editor.node.parent.children[0]
    assert (main.comment, main.marks) == ("b2d2 [%cal Gh2f2,Ri0a9]", (1,))
    editor.undo()
    assert editor.to_record() == original and editor.game.moves == moves("d9d8 b2b8")
    editor.redo()
    editor.play(*moves("f8f9"))
    assert editor.game.fen().startswith("5k3/7R1/")


@pytest.mark.parametrize("file_format", FileFormat)
def test_a_mirrored_start_is_saved_back_into_a_file_of_any_format(file_format):
    editor = opened('[FEN "3k5/9/9/9/9/9/9/1R7/9/4K4 w"]\n1. b2b8 *')
    data = write_games([editor.to_record()], file_format)
    mirror(editor := TreeEditor(*read_games(data)))
    saved = replace_game(data, 1, editor.to_record(), lambda old: True).record
    assert saved.game.fen().startswith("5k3/7R1/")


def test_the_points_in_changed_rules_are_mirrored():
    editor = opened(
        '[RuleChanges "red elephant @b1"]\n[FEN "3k5/9/9/9/9/9/9/9/1B7/4K4 w"]\n1. b1d3 *'
    )
    original = editor.to_record()
    mirror(editor)
    back = read_one(write_pgn(editor.to_record()))
    assert str(back.game.rules) == editor.tags["RuleChanges"] == "red elephant @h1"
    assert written(editor) == "h1f3"
    mirror(editor)
    assert editor.to_record() == original


@pytest.mark.parametrize("seed", range(4))
def test_every_position_is_mirrored_and_twice_gives_the_original(seed):
    editor = TreeEditor(record := big_tree(200, seed))
    mirror(editor)
    pairs = zip(record.root.walk_games(Game()), editor.root.walk_games(Game()), strict=True)
    assert all(mirror_position(one.position) == other.position for (_, one), (_, other) in pairs)
    assert opening_name(editor.main_line) == opening_name(record.game)
    mirror(editor)
    assert editor.to_record() == record


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("has_deal", [True, False])
def test_jieqi_keeps_its_letters_and_its_deal_is_mirrored(seed, has_deal):
    game, deal = random_jieqi(seed, 16)
    editor = TreeEditor(record := Record({"Deal": str(deal)} if has_deal else {}, game))
    left = editor.deal.reveal(game.positions[0], *moves("a3a4")).revealed
    mirror(editor)
    assert editor.deal.reveal(game.positions[0], *moves("i3i4")).revealed == left
    assert editor.main_line.positions == mirror_game(game).positions
    assert not has_deal or fits(Deal.from_text(editor.tags["Deal"]), editor.main_line)
    mirror(editor)
    assert editor.to_record() == record


@pytest.mark.parametrize(
    ("comment", "count"),
    [
        *((text, 1) for text in ("Or C8=5.", "应走炮八平五", "h2e2!", "改走ｈ２", "P2-5", "Rxe6")),
        *((text, 0) for text in ("A good move, in 1982.", "红方先手", "[%cal Gh2e2]")),
    ],
)
def test_comments_that_name_moves_or_points_are_counted(comment, count):
    editor = opened(f"1. h2e2 {{{comment}}} *")
    assert mirror(editor).comments_naming_moves == count
