import pytest

from game.records import limits
from game.rules import Game
from tests.diagrams import moves, random_game
from tests.records.reading import dhtmlxq, lines_of, read_one
from tests.records.tree_files import planted, shape

OPENING = Game(moves=moves("h2e2 h9g7"))


def test_a_page_with_tags_comments_and_a_branch():
    record = read_one(
        "<html><body>[DhtmlXQ][DhtmlXQ_red]A &amp; B[/DhtmlXQ_time][DhtmlXQ_binit][/DhtmlXQ_binit]"
        "<br>[DhtmlXQ_result]黑胜[/DhtmlXQ_result][DhtmlXQ_movelist]7747\n7062[/DhtmlXQ_movelist]"
        "[DhtmlXQ_move_0_2_1]7242[/DhtmlXQ_move_0_2_1][DhtmlXQ_comment1_2]no[/DhtmlXQ_comment1_2]"
        "[DhtmlXQ_comment2]two||lines[/DhtmlXQ_comment2][/DhtmlXQ]</body></html>"
    )
    assert record.game.moves == OPENING.moves
    assert record.tags == {"Red": "A & B", "Result": "0-1"}
    assert record.comments == {2: "two\nlines"}
    assert record.has_variations


def test_missing_pieces_and_black_first():
    whole = random_game(3, 81)
    game = Game(whole.copy(61).fen(), whole.moves[61:])
    assert read_one(dhtmlxq(game)).game.positions == game.positions


def test_moves_in_a_script_above_the_block():
    script = "var moves = '[DhtmlXQ_movelist]7747[/DhtmlXQ_movelist]';"
    assert lines_of(script + dhtmlxq(Game())) == ["h2e2"]


def test_games_without_blocks():
    assert lines_of("[DhtmlXQ_movelist]7747[/DhtmlXQ_movelist]" * 2) == ["h2e2"] * 2


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"movelist": "774770"}, "game 2, move 1 (Black): '70' cannot be read as a move"),
        ({"movelist": "77477051"}, "game 2, move 1 (Black): '7051' is illegal"),
        ({"binit": "0919"}, "game 2: '0919' cannot be read as a position"),
        ({"binit": "09" * 32}, "game 2: two pieces stand on a0"),
    ],
)
def test_a_bad_game_hides_no_other(fields, message):
    before, error, after = lines_of(dhtmlxq(OPENING) + dhtmlxq(Game(), **fields) + dhtmlxq(OPENING))
    assert before == after == "h2e2 h9g7"
    assert error.startswith(message)


def test_a_file_cut_inside_its_moves_is_refused():
    assert lines_of("[DhtmlXQ][DhtmlXQ_movelist]7747") == ["game 1: the game is cut short"]


def test_the_fen_field_comes_before_binit_and_the_first_move_shows_who_begins():
    fen = "3k5/9/9/9/2r6/9/9/1C7/4A4/5K3 {} - - 7 30"
    assert read_one(dhtmlxq(Game(), fen=fen.format("b"))).game.start_fen == fen.format("b")
    assert lines_of(dhtmlxq(Game(), fen=fen.format("w"), movelist="2454")) == ["c5f5"]
    assert "10 ranks" in lines_of(dhtmlxq(Game(), fen="3k5/9"))[0]


def test_branches_in_any_order_and_one_after_the_games_end():
    fields = {"move_2_2_1": "1022", "comment1_2": "deep", "move_0_1_2": "17477062"}
    record = read_one(dhtmlxq(OPENING, **fields, move_0_3_3="7967"))
    assert shape(record) == shape(planted("h2e2 (b2e2 h9g7 (b9c7 {deep})) h9g7 (h9g7 h0g2)"))


def test_branches_that_replace_no_move_are_counted():
    record = read_one(dhtmlxq(OPENING, move_0_9_1="7967", move_3_1_2="7747", move_2_1_3="7747"))
    assert shape(record) == shape(planted("h2e2 h9g7"))
    assert list(map(str, record.notices)) == ["variations left out for replacing no move: 3"]


def test_only_one_games_branches_count_towards_the_limit(monkeypatch):
    monkeypatch.setattr(limits, "MAX_MOVES", 3)
    assert lines_of(dhtmlxq(OPENING, move_0_1_1="1747") * 4) == ["h2e2 h9g7"] * 4
    crowded = dhtmlxq(OPENING, **{f"move_0_1_{number}": "1747" for number in range(1, 5)})
    assert lines_of(crowded) == ["the game and its variations have more than 3 moves"]
