from game.rules import Game
from game.rules.points import point_named
from game.ui.board.grid import Grid
from game.ui.board.motion import difference
from game.ui.board.view import BoardState, BoardView
from game.ui.draw.layout import Box
from game.ui.draw.tween import Timeline
from tests.diagrams import moves, random_game, random_jieqi

GRID = Grid(Box(0, 0, 970, 1080))


def motion_of(text):
    game = Game(moves=moves(text))
    (motion,) = difference(game.positions[-2].board, game.position.board).motions
    return motion


def nearest_approach(motion, point):
    centre = GRID.centre(point_named(point))
    return min(motion.place(GRID, n / 100).distance_to(centre) for n in range(101)) / GRID.cell


def test_a_horse_turns_its_corner():
    assert nearest_approach(motion_of("b0c2"), "b1") < 0.05


def test_a_cannon_arcs_over_its_screen_only_when_it_captures():
    assert nearest_approach(motion_of("b2b9"), "b7") > 0.3
    assert nearest_approach(motion_of("b2b6"), "b4") < 0.05


def test_the_difference_of_two_positions_is_the_move_between_them():
    game = random_game(3, 120)
    for ply, move in enumerate(game.moves):
        before, after = game.positions[ply].board, game.positions[ply + 1].board
        (motion,), appeared, vanished = difference(before, after)
        assert ((motion.origin, motion.target), motion.victim) == (move, game.captured(ply))
        assert not appeared and not vanished
        assert difference(after, before).appeared == ({move.target} if motion.victim else set())


def test_a_piece_of_jieqi_is_turned_on_its_way_both_forwards_and_back():
    game, _ = random_jieqi(3, 60)
    for move, before, after in zip(game.moves, game.positions, game.positions[1:], strict=False):
        (forth,), appeared, vanished = difference(before.board, after.board)
        assert (forth.origin, forth.target) == move and not appeared and not vanished
        assert (forth.becomes, forth.victim) == (
            move.revealed_of(before.turn),
            before.board[move.target],
        )
        (back,) = difference(after.board, before.board).motions
        assert (back.target, back.origin) == move
        assert back.becomes == (forth.becomes and forth.piece)


def test_a_move_takes_200_ms_unless_the_settings_say_otherwise():
    timeline, game, seconds = Timeline(), Game(moves=moves("h2e2")), []
    for timeline.speed, timeline.reduced_motion in ((1, False), (2, False), (1, True)):
        view = BoardView(timeline, BoardState(game.positions[0]), None)
        seconds.append(view.show(BoardState(game.position)).seconds)
    assert seconds == [0.2, 0.1, 0]
