"""What is seen and heard as a move lands: a capture's worth, a river crossed, luck, a check."""

from game.rules import Kind, Move, Piece, Position, Side
from game.rules.moves import checks_on, has_legal_move
from game.rules.points import Point, between, crosses_river
from game.rules.values import kind_value, piece_value
from game.ui.board.effects.luck import VICTIM_EDGE_ON, VICTIM_SECONDS, GreyPuffs, Sunburst
from game.ui.board.effects.popups import CaptureValue, CheckBanner, RiverCrossing
from game.ui.board.effects.shake import BoardShake
from game.ui.board.view import BoardView
from game.ui.core.app import App
from game.ui.core.audio import Sound, capture_sound, turning_sound
from game.ui.core.scripts import Script
from game.ui.draw import theme
from game.ui.draw.tween import Timeline, Tween

_SIDE_COLOURS = {Side.RED: theme.PRIMARY, Side.BLACK: theme.LACQUER}


def announce(
    app: App, view: BoardView, before: Position, move: Move, landing: Tween, shows_worth: bool
) -> Script:
    """Wait for `move` to land, and then play its sounds and show its signs."""
    yield landing
    after, piece, timeline = before.after(move), before.board[move.origin], app.timeline
    victim = before.board[move.target]
    app.audio.play(capture_sound(piece.kind) if piece and victim else Sound.MOVE)
    turned = move.revealed_of(before.turn)
    if turned:
        app.audio.play(turning_sound(turned.kind))
    if not piece or after.board != view.state.position.board:  # the next move has overtaken it
        return
    if turned:
        _greet(view, timeline, turned.kind, move.target)
    if victim:
        worth = piece_value(before, move.target)
        view.add_effect(BoardShake(timeline.tween(0.2 + worth / 40), 1.5 + worth * 0.8))
        if shows_worth:
            colour, wait = _SIDE_COLOURS[piece.side], 0.0
            if face := move.revealed_of(victim.side):  # its worth must wait for its face
                worth, wait = kind_value(before, face.kind), VICTIM_SECONDS * VICTIM_EDGE_ON
            view.add_effect(CaptureValue(timeline.sign(0.8, wait), move.target, worth, colour))
    if piece == Piece(piece.side, Kind.SOLDIER) and crosses_river(piece.side, *move):
        app.audio.play(Sound.RIVER)
        if not victim:  # whose worth stands in the same place
            view.add_effect(RiverCrossing(timeline.sign(0.8), move.target))
    if (checks := list(checks_on(after, after.turn))) and has_legal_move(after):
        app.audio.play(Sound.CHECK)
        general = after.general(after.turn)
        taken = kept_clear(after, [(check.attacker, general) for check in checks])
        view.add_effect(CheckBanner(timeline.sign(1.1), general, taken))


def _greet(view: BoardView, timeline: Timeline, kind: Kind, point: Point) -> None:
    """Celebrate a piece that has just been turned up, as much as it deserves."""
    if kind is Kind.CHARIOT:
        view.add_effect(Sunburst(timeline.tween(0.7), point, reach=1.2))
        view.add_effect(BoardShake(timeline.tween(0.35), 6))
    elif kind in (Kind.CANNON, Kind.HORSE):
        view.add_effect(Sunburst(timeline.tween(0.45), point, reach=0.45))
    elif kind is Kind.SOLDIER:
        view.add_effect(GreyPuffs(timeline.tween(0.7), point))


def announce_preview(app: App, landing: Tween) -> Script:
    """A move that is only shown wins nothing, so it lands with a plain sound and no sign."""
    yield landing
    app.audio.play(Sound.MOVE)


def kept_clear(position: Position, attacks: list[tuple[Point, Point]]) -> set[Point]:
    """The points that a sign must not hide: the pieces, and the lines of those attacks."""
    lines = {point for attack in attacks for point in between(*attack)}
    return lines | {point for point, _ in position.pieces()}
