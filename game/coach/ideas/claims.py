"""The claims that can be proved wrong: a forced mate, and material won or given up."""

from collections.abc import Sequence

from game.coach.ideas.idea import Idea, joined, named, stroke_idea
from game.coach.ideas.material import (
    FIGHTERS,
    REAL_GAIN,
    Taken,
    Trade,
    can_win_at_once,
    end_of,
    exchange,
    hanging,
    lasting_trade,
    opening_of,
    piece_on,
    played_out,
    takings,
    trade,
)
from game.coach.ideas.mates import Mate, name_mate
from game.coach.ideas.quiet import lost_guard
from game.coach.ideas.tactic_names import TacticKind
from game.coach.ideas.tactics import strokes_borne_out
from game.coach.ideas.themes import MATES_IN, BasicTheme, Theme
from game.coach.ideas.threats import pinned_guard
from game.language import Phrase, numeral
from game.rules import Move, Position
from game.rules.chase import captures, follow
from game.rules.moves import in_check
from game.rules.points import Point
from game.rules.values import piece_value

Line = Sequence[Move]


def mating(position: Position, line: Line, count: int | None) -> Idea:
    """A forced mate, with its name if the line goes all the way."""
    name = mate_ending(position, line)
    if count is None:
        words = Phrase("It leads to a forced mate.")
    elif is_exact(position, count):
        words = Phrase("It mates in {count}.", count=numeral(count))
    else:
        words = Phrase("It mates in at most {count}.", count=numeral(count))
    theme = mate_theme(name, count)
    idea = Idea(words, (position.general(position.turn.opponent),), tuple(line), theme, mate=count)
    given = [each.piece for each in takings(position, line) if each.piece.side is position.turn]
    if given:
        idea = idea.adding(Phrase("The line gives up {pieces}.", pieces=named(given)))
    return idea.adding(naming(name))


def mate_ending(position: Position, line: Line) -> Mate | None:
    """The name of the first mover's mate, if `line` ends in one that has a name."""
    return name_mate(end_of(position, line[:-1]), line[-1]) if len(line) % 2 else None


def mate_theme(name: Mate | None, count: int | None) -> Theme | None:
    return name or (MATES_IN[count - 1] if count and count <= len(MATES_IN) else None)


def is_exact(position: Position, count: int | None) -> bool:
    """An engine prunes, so it may miss a shorter mate. Only a mate in 1 is quick to rule out."""
    return count == 1 or (count == 2 and not can_win_at_once(position))


def naming(mate: Mate | None) -> Phrase | None:
    if mate is Mate.NO_MOVE_LEFT:
        return Phrase("No legal move is left, and that loses.")
    return Phrase("The pattern is “{name}”.", name=mate.label) if mate else None


def winning(position: Position, line: Line) -> Idea | None:
    """The material that `line` wins, if that is the doing of its first move."""
    # What could be taken anyway is no merit of this move.
    loose = hanging(position, position.turn.opponent) - {line[0].target}
    lasting = lasting_trade(position, line, ignoring=loose)
    at_once = trade(position, line[:1], ignoring=loose)
    more_follows = lasting.won and lasting.gain >= max(at_once.gain, 0) + REAL_GAIN
    if more_follows and (idea := _combination(position, line, lasting)):
        return idea
    if at_once.won and min(at_once.gain, lasting.gain) >= REAL_GAIN:
        return _capture(position, line, at_once)
    return None


def _capture(position: Position, line: Line, spoils: Trade) -> Idea:
    move, idea = line[0], _gain(position, line, spoils)
    if (guard := pinned_guard(position, move)) is not None:
        idea = idea.adding(pinned(position, guard))
        return idea._replace(points=(*idea.points, guard), theme=TacticKind.PIN)
    if any(each.ply for each in spoils.won):
        return idea
    why = None if spoils.lost else why_take(position, move)
    return idea.adding(why)._replace(theme=BasicTheme.FREE_PIECE)


def _combination(position: Position, line: Line, spoils: Trade) -> Idea | None:
    after, idea = position.after(line[0]), _gain(position, line, spoils)
    strokes, is_big = strokes_borne_out(position, line), spoils.won[0].piece.kind in FIGHTERS
    # A line may give up a small piece by choice, so only a double attack is sure to win one.
    if not is_big and not any(stroke.tactic is TacticKind.FORK for stroke in strokes):
        return None
    if strokes:
        how = stroke_idea(strokes[0], after)
        points = tuple(dict.fromkeys((*how.points, *idea.points)))
        return idea._replace(words=joined(how.words, idea.words), points=points, theme=how.theme)
    if in_check(after):
        return idea._replace(words=joined(Phrase("The check gains time."), idea.words))
    if position.board[line[0].target] or _goes_on_to_take(position, line, spoils.won[0]):
        return idea
    return None


def _gain(position: Position, line: Line, spoils: Trade) -> Idea:
    won, lost, gain = spoils
    words = Phrase("It wins {pieces}.", pieces=pieces_of(won))
    if lost:
        words = Phrase(
            "It wins {pieces} for {others}.", pieces=pieces_of(won), others=pieces_of(lost)
        )
    shown = up_to_last(position, line, [*won, *lost])
    return Idea(words, tuple(each.start for each in won), shown, BasicTheme.COMBINATION, gain)


def pinned(position: Position, guard: Point) -> Phrase:
    return Phrase(
        "The {piece} cannot take back, for it is pinned.", piece=piece_on(position, guard)
    )


def why_take(position: Position, capture: Move) -> Phrase | None:
    if weakness := lost_guard(position, capture.target):
        return weakness
    if exchange(position, capture) < piece_value(position, capture.target):
        return None
    return Phrase("Nothing can safely take back.")


def _goes_on_to_take(position: Position, line: Line, prize: Taken) -> bool:
    """Whether the move attacks the prize, or its piece is the one that takes it."""
    side, moved = position.turn, line[0].target
    attacks = captures(position.after(line[0]), side) - captures(position, side)
    if any(prize.start == victim for _, victim in attacks):
        return True
    whole = played_out(position, line)
    for move in whole[1 : prize.ply]:
        moved = follow(moved, move)
    return whole[prize.ply].origin == moved


def with_its_price(idea: Idea, position: Position, line: Line) -> Idea:
    won, lost, gain = lasting_trade(position, line)
    if gain > -REAL_GAIN or not lost:
        return idea
    words = Phrase("The line gives up {pieces}.", pieces=pieces_of(lost))
    if won:
        words = Phrase(
            "The line gives up {pieces} for {others}.",
            pieces=pieces_of(lost),
            others=pieces_of(won),
        )
    return idea.adding(words)._replace(line=up_to_last(position, line, [*won, *lost]))


def pieces_of(taken: Sequence[Taken]) -> Phrase:
    return named(each.piece for each in taken)


def up_to_last(position: Position, line: Line, taken: Sequence[Taken]) -> tuple[Move, ...]:
    """As much of `line` as shows these captures, and the exchange that they are part of."""
    plies = max(each.ply for each in taken) + 1
    return tuple(opening_of(position, played_out(position, line), plies))
