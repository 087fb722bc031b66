"""Playing, and looking at the screen. Scene tests know a screen only by what it shows."""

from contextlib import ExitStack
from functools import cache
from typing import NamedTuple
from unittest.mock import patch

import pygame
import pytest

from game import language
from game.coach.exercises.puzzle_set import puzzles
from game.profile.games.saved_game import SavedGame
from game.profile.games.setup import MatchSetup
from game.profile.opponents import SECOND_PLAYER, opponent_at
from game.rules import START_FEN, Game, Move, Piece, Side
from game.rules.fen import parse_fen
from game.rules.points import point_name
from game.scenes.places import ToPlay
from game.scenes.play.play_screen import PlayScreen
from game.ui.board.effects.captures import Capture
from game.ui.board.effects.popups import CallOut, CaptureValue, CheckBanner, RiverCrossing
from game.ui.board.effects.shake import BoardShake
from game.ui.board.effects.versus import VersusCard
from game.ui.board.marks import Shape
from game.ui.board.view import BoardView
from game.ui.draw import theme
from game.ui.widgets.forms import Slider
from game.ui.widgets.lists import ListView
from game.ui.widgets.moves.move_list import MoveList
from game.ui.widgets.moves.move_tree import MoveTree
from game.ui.widgets.name_plate import NamePlate
from tests.diagrams import moves
from tools.scripted_player import ScriptedPlayer

MATE_IN_ONE = "4k4/R8/9/9/9/9/9/1R7/9/3K5 w - - 0 1"  # b2b9
GAME = '[Red "First"]\n[Black "Second"]\n\n1. h2e2 {The central cannon.} h9g7 2. h0g2 *\n'


REAL = None  # as `replies`: the opponent is the real bot or engine, in a process of its own


def start(
    pilot, opponent=SECOND_PLAYER, side=Side.RED, fen=START_FEN, given="", clock=None, replies=""
):
    """A number stands for the opponent at that level. The versus card is skipped.

    In place of the bot sits a script, which plays its `replies` at once, and then never moves.
    """
    opponent = opponent_at(opponent) if isinstance(opponent, int) else opponent
    pilot.opponent = None if replies is REAL else ScriptedPlayer(moves(replies))
    pilot.go(ToPlay(MatchSetup(opponent, side, fen, tuple(moves(given)), clock)))
    pilot.app.timeline.skip()
    pilot.frame()


def play(pilot, text):
    for move in text.split():
        pilot.move(move)


def click_row(pilot, row, x=0.3, afresh=True):
    pilot.finish_disk_work()
    box = dict(pilot.the(ListView).rows_in_view())[row]
    (pilot.click_afresh if afresh else pilot.click)((box.x + x * box.w, box.centery))


def retry_from(pilot, wanted):
    """Retry the review's mistakes, skipping any that come before the `wanted` position."""
    pilot.press("Retry mistakes")
    while position(pilot) != wanted:
        pilot.press("Skip")


def see(pilot, text):
    """Wait until the screen says `text`."""
    pilot.until(lambda: text in pilot.words(), stride=6)  # reading the screen is slow


def ask_for_the_move(pilot):
    """Take a hint as far as its second step."""
    pilot.press("Hint")
    see(pilot, "Which move?")
    pilot.press("Which move?")


def position(pilot):
    return pilot.the(BoardView).state.position


def marked(pilot, shape):
    marks = pilot.the(BoardView).state.marks
    return {point_name(mark.point) for mark in marks if mark.shape is shape}


def listed(pilot):
    """The moves on the score sheet, as it would be if it were shown."""
    if pilot.find(MoveTree):
        return pilot.scene.editor.main_line.moves
    with patch.object(pilot.app.settings, "show_moves", True):
        if isinstance(pilot.scene, PlayScreen) and not pilot.find(MoveList):
            assert not pilot.scene.match.game.moves  # a wide window shows no empty list
            return []
        return pilot.the(MoveList).game.moves


def under_more(pilot, label):
    pilot.press("More")
    pilot.press(label)


def toasts(pilot):
    return " ".join(map(str, pilot.app.toasts.waiting))


def listen(pilot):
    heard = []
    pilot.app.audio.play = heard.append
    return heard


def drop(pilot, path, text):
    path.write_text(text, "utf-8")
    pilot.send(pygame.DROPFILE, file=str(path))


def replay(pilot, text=GAME):
    pilot.send(pygame.DROPTEXT, text=text)
    see(pilot, "Play on from here")


def slider(pilot, english):
    return next(each for each in pilot.every(Slider) if each.label.template == english)


def slide(pilot, english, value):
    pilot.click_afresh(slider(pilot, english).spot_of(value))


def tab_to(pilot, widget):
    for _ in pilot.controls():
        pilot.key("tab")
        if pilot.focused().identity == widget.identity:
            return
    pytest.fail("Tab does not reach it")


def await_plies(pilot, count):
    pilot.until(lambda: len(listed(pilot)) >= count)


def need_font(pilot, code):
    wanted = language.load(code)
    if not pilot.app.canvas.typesetter.fonts.can_draw(wanted.letters):
        pytest.skip(f"no installed font can draw {wanted.english_name}")


def speak(pilot, code):
    """Switch to a language, or skip the test: without its font the game stays in English."""
    need_font(pilot, code)
    pilot.set(language=code)


def at_bottom(pilot):
    return Side.BLACK if pilot.spot("e9")[1] > pilot.spot("e0")[1] else Side.RED


def arrows(pilot, colour):
    marks = pilot.the(BoardView).state.marks
    return [Move(m.point, m.to) for m in marks if m.shape is Shape.ARROW and m.colour == colour]


def held(pilot):
    """The point of the piece in the hand, which is ringed in the colour of its moves."""
    with patch("game.ui.board.view.draw_mark") as draw_mark:
        pilot.drawn()
    marks = (call.args[-1] for call in draw_mark.call_args_list)
    rings = (m.point for m in marks if m.shape is Shape.RING and m.colour == theme.LEGAL)
    return next(map(point_name, rings), None)


def effects(pilot):
    """The flourishes that are being drawn over the board."""
    seen = []
    with ExitStack() as patches:
        for kind in (
            CallOut,
            Capture,
            CheckBanner,
            BoardShake,
            RiverCrossing,
            VersusCard,
            CaptureValue,
        ):
            patches.enter_context(patch.object(kind, "draw", lambda it, *_: seen.append(it)))
        pilot.drawn()
    return seen


def pixels(pilot, box):
    """What is really painted in `box`, as bytes."""
    area = pilot.picture().subsurface(pilot.app.canvas.pixels(box))
    return pygame.image.tobytes(area, "RGB")


class SeenPlate(NamedTuple):
    texts: list[str]
    emblem: Piece | str  # a piece, or the id of a face
    captured: list[Piece]
    alarmed: bool  # its clock is on red


def plate_box(pilot, side):
    return next(each.box for each in pilot.every(NamePlate) if each.side is side)


def plate(pilot, side):
    box = plate_box(pilot, side)
    written = pilot.drawn("text", "heading")
    texts = [text for text, at, *_ in written if text and box.collidepoint(at.topleft)]
    with patch("game.ui.widgets.name_plate.draw_medallion") as medallion:
        pieces = [piece for piece, at, *_ in pilot.drawn("piece") if box.collidepoint(at)]
    faces = [call.args[1] for call in medallion.call_args_list if box.collidepoint(call.args[3])]
    emblem, *captured = faces + pieces
    alarmed = any(box.contains(at) and theme.PRIMARY in look for at, *look in pilot.drawn("panel"))
    return SeenPlate(texts, emblem, captured, alarmed)


def stored(pilot):
    """The records of the player's games, the latest first."""
    pilot.app.store.flush()
    games = pilot.app.store.games
    return [games.record(path) for path in games.listing()]


def last_saved(pilot):
    """A game is saved from its first move on."""
    return SavedGame.from_record(stored(pilot)[0])


def bot_pid(pilot):
    """The one look behind a screen: nothing that is shown tells of a process."""
    match = pilot.scene.match
    return match.players[match.setup.side.opponent].engine.pid


@cache
def _puzzles_by_position():
    return {parse_fen(puzzle.fen).position: puzzle for puzzle in puzzles()}


def puzzle_shown(pilot):
    return _puzzles_by_position()[position(pilot)]


def solve_puzzle(pilot):
    for move in puzzle_shown(pilot).moves[::2]:
        pilot.move(move)
    pilot.run(1)


def miss_puzzle(pilot):
    puzzle = puzzle_shown(pilot)
    right = {line[0] for line in (puzzle.moves, *puzzle.alternatives)}
    pilot.move(next(move for move in Game(puzzle.fen).legal_moves() if move not in right))
    pilot.until(lambda: "thinking" not in pilot.words())
    pilot.run(1)
