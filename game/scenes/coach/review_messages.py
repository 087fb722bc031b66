"""A review's findings, as messages for a card."""

from collections.abc import Mapping, Sequence

from game.coach.review.analysis import Review
from game.coach.review.cards import card_text
from game.coach.review.comments import Comment
from game.coach.review.grades import Grade, MoveReview
from game.coach.review.jieqi import JieqiReview
from game.coach.review.luck import NOTABLE, Reveal
from game.coach.review.turning_point import TurningKind, TurningPoint
from game.language import Phrase
from game.rules import Game, Move, Position, Reason, Side
from game.scenes.coach.hints import link_to
from game.scenes.coach.review_runner import ReviewRunner
from game.scenes.screen import ScreenContext
from game.ui.core.app import App
from game.ui.draw import theme
from game.ui.widgets.text_cards import Message

GRADE_COLOURS = {
    Grade.BEST: theme.GOOD,
    Grade.GOOD: theme.TEXT,
    Grade.BOOK: theme.TEXT,
    Grade.LOSING: theme.MUTED,
    Grade.INACCURACY: theme.MUTED,
    Grade.MISTAKE: theme.GOLD,
    Grade.BLUNDER: theme.BAD,
}


def on_move(
    context: ScreenContext,
    position: Position,
    move: MoveReview,
    comment: Comment | None,
    reveals: Sequence[Reveal],
) -> Message:
    """The grade of a move and its comment, which may be a moment behind."""
    name = context.app.name_move
    title = Phrase(
        "{grade}: {move}", grade=move.grade.label, move=name(position, move.played.line[0])
    )
    colour = GRADE_COLOURS[move.grade]
    if not comment:
        return Message(title, None, colour)
    named = next((idea for idea in comment.ideas if idea.term), None)
    text = card_text(position, move, comment, name, reveals)
    return Message(title, text, colour, link_to(context, named))


def numbered(app: App, game: Game, ply: int, move: Move | None = None) -> str:
    """The move at `ply`, or `move` in its place, with its number."""
    return numbered_move(app, game.move_number(ply), game.positions[ply], move or game.moves[ply])


def numbered_move(app: App, number: int, position: Position, move: Move) -> str:
    dots = "." if position.turn is Side.RED else "…"
    return f"{number}{dots} {app.name_move(position, move)}"


def on_turning_point(runner: ReviewRunner, point: TurningPoint) -> Message:
    """Where the game was lost, and by how much the chances fell."""
    game, side = runner.review.game, point.side
    if point.manner is TurningKind.LOST_FROM_THE_START:
        title = Phrase("Lost from the start")
        return Message(title, Phrase("{side} began in a losing position.", side=side))
    before, after = (_percent(runner, side, ply) for ply in (point.start, point.end))
    if point.manner is TurningKind.STILL_PLAYABLE:
        title = {
            Reason.TIME.value: Phrase("Lost on time, not on the board"),
            Reason.RESIGNATION.value: Phrase("Resigned too soon"),
        }.get(runner.record.tags.get("Termination", ""), Phrase("Not lost on the board"))
        detail = Phrase("{side}’s chances were still {share}%.", side=side, share=after)
        return Message(title, detail, theme.GOLD)
    title = Phrase("Turning point: {move}", move=numbered(runner.app, game, point.start))
    first, last = game.move_number(point.start), game.move_number(point.end - 1)
    if point.manner is TurningKind.BY_LUCK:
        title = Phrase("Luck turned it, from move {first} to {last}", first=first, last=last)
        title = Phrase("Luck turned it at move {last}", last=last) if first == last else title
    elif point.manner is TurningKind.SLID and game.rules.is_jieqi and first == last:
        title = Phrase("It slid around move {last}", last=last)
    elif point.manner is TurningKind.SLID:
        title = Phrase("It slid from move {first} to {last}", first=first, last=last)
    elif isinstance(runner.review, JieqiReview):  # whose graph has the move's luck in it too
        after = round(100 * runner.review.chances_as_chosen(point.start))
    detail = Phrase(
        "{side}’s chances fell from {before}% to {after}%.", side=side, before=before, after=after
    )
    return Message(title, detail, theme.GOLD)


def on_luck(luck: Mapping[Side, float]) -> Message:
    """Who drew better in a game of Jieqi, and by how much."""
    lead = round(luck[Side.RED], 1) - round(luck[Side.BLACK], 1)  # as the table shows them
    if abs(lead) < NOTABLE:
        return Message(Phrase("The luck was even"), Phrase("Neither side drew much better."))
    return Message(
        Phrase("{side} drew better", side=Side.RED if lead > 0 else Side.BLACK),
        Phrase("By {worth} soldiers, over the whole game.", worth=f"{abs(lead):.1f}"),
    )


def _percent(runner: ReviewRunner, side: Side, ply: int) -> int:
    red = round(100 * (runner.review.chances[ply] or 0))
    return red if side is Side.RED else 100 - red


def why_unknown(review: Review) -> Phrase:
    """What to say in place of a finding that the review does not have."""
    if review.done and not review.complete:
        return Phrase("The review was stopped.")
    return Phrase("The coach is thinking…")
