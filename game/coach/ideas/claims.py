"""The claims that can be proved wrong: a forced mate, and material won or given up."""

from collections.abc import Sequence

from game.coach.ideas.idea import Idea, joined, list_pieces, tactic_idea
from game.coach.ideas.mate_names import Mate
from game.coach.ideas.material import (
    FIGHTERS,
    REAL_GAIN,
    Taken,
    Trade,
    can_win_at_once,
    captures_in,
    end_of,
    exchange,
    hanging,
    lasting_trade,
    piece_on,
    played_out,
    start_of_line,
    trade,
)
from game.coach.ideas.mates import name_mate
from game.coach.ideas.positional import lost_guard
from game.coach.ideas.tactic_names import TacticKind
from game.coach.ideas.tactics import confirmed_tactics
from game.coach.ideas.themes import MATES_IN, BasicTheme, Theme
from game.coach.ideas.threats import pinned_guard
from game.language import Phrase, numeral
from game.rules import Move, Position
from game.rules.moves import captures, in_check
from game.rules.points import Point
from game.rules.position import follow
from game.rules.values import piece_value

Line = Sequence[Move]


def mate_idea(position: Position, line: Line, count: int | None) -> Idea:
    """The idea of a forced mate, with its name if the line goes all the way."""
    name = mate_ending(position, line)
    if count is None:
        words = Phrase("It leads to a forced mate.")
    elif is_exact(position, count):
        words = Phrase("It mates in {count}.", count=numeral(count))
    else:
        words = Phrase("It mates in at most {count}.", count=numeral(count))
    theme = mate_theme(name, count)
    idea = Idea(words, (position.general(position.turn.opponent),), tuple(line), theme, mate=count)
    given = [each.piece for each in captures_in(position, line) if each.piece.side is position.turn]
    if given:
        idea = idea.adding(Phrase("The line gives up {pieces}.", pieces=list_pieces(given)))
    return idea.adding(mate_name_sentence(name))


def mate_ending(position: Position, line: Line) -> Mate | None:
    """The name of the first mover's mate, if `line` ends in one that has a name."""
    return name_mate(end_of(position, line[:-1]), line[-1]) if len(line) % 2 else None


def mate_theme(name: Mate | None, count: int | None) -> Theme | None:
    """The theme of a mate: its name, or else its length."""
    return name or (MATES_IN[count - 1] if count and count <= len(MATES_IN) else None)


def is_exact(position: Position, count: int | None) -> bool:
    """Whether a mate in `count` moves is known to be the shortest.

    An engine prunes, so it may miss a shorter mate. Only a mate in 1 is quick to rule out.
    """
    return count == 1 or (count == 2 and not can_win_at_once(position))


def mate_name_sentence(mate: Mate | None) -> Phrase | None:
    """A sentence that gives a mate's name, if it has one."""
    if mate is Mate.NO_MOVE_LEFT:
        return Phrase("No legal move is left, and that loses.")
    return Phrase("The pattern is “{name}”.", name=mate.label) if mate else None


def material_idea(position: Position, line: Line) -> Idea | None:
    """The idea of the material that `line` wins, if that is the doing of its first move."""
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


def _capture(position: Position, line: Line, traded: Trade) -> Idea:
    move, idea = line[0], _gain(position, line, traded)
    if (guard := pinned_guard(position, move)) is not None:
        idea = idea.adding(pinned(position, guard))
        return idea._replace(points=(*idea.points, guard), theme=TacticKind.PIN)
    if any(each.ply for each in traded.won):
        return idea
    why = None if traded.lost else why_take(position, move)
    return idea.adding(why)._replace(theme=BasicTheme.FREE_PIECE)


def _combination(position: Position, line: Line, traded: Trade) -> Idea | None:
    after, idea = position.after(line[0]), _gain(position, line, traded)
    tactics, is_big = confirmed_tactics(position, line), traded.won[0].piece.kind in FIGHTERS
    # A line may give up a small piece by choice, so only a double attack is sure to win one.
    if not is_big and not any(tactic.kind is TacticKind.FORK for tactic in tactics):
        return None
    if tactics:
        how = tactic_idea(tactics[0], after)
        points = tuple(dict.fromkeys((*how.points, *idea.points)))
        return idea._replace(words=joined(how.words, idea.words), points=points, theme=how.theme)
    if in_check(after):
        return idea._replace(words=joined(Phrase("The check gains time."), idea.words))
    if position.board[line[0].target] or _goes_on_to_take(position, line, traded.won[0]):
        return idea
    return None


def _gain(position: Position, line: Line, traded: Trade) -> Idea:
    won, lost, gain = traded
    words = Phrase("It wins {pieces}.", pieces=pieces_of(won))
    if lost:
        words = Phrase(
            "It wins {pieces} for {others}.", pieces=pieces_of(won), others=pieces_of(lost)
        )
    shown = up_to_last(position, line, [*won, *lost])
    return Idea(words, tuple(each.start for each in won), shown, BasicTheme.COMBINATION, gain)


def pinned(position: Position, guard: Point) -> Phrase:
    """The sentence for a piece on `guard` that cannot take back."""
    return Phrase(
        "The {piece} cannot take back, for it is pinned.", piece=piece_on(position, guard)
    )


def why_take(position: Position, capture: Move) -> Phrase | None:
    """What makes `capture` good, if there is a simple reason."""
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


def with_material_cost(idea: Idea, position: Position, line: Line) -> Idea:
    """`idea`, with a sentence on the material that `line` gives up, if it does."""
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
    """The captured pieces, listed in words."""
    return list_pieces(each.piece for each in taken)


def up_to_last(position: Position, line: Line, taken: Sequence[Taken]) -> tuple[Move, ...]:
    """As much of `line` as shows these captures, and the exchange that they are part of."""
    plies = max(each.ply for each in taken) + 1
    return tuple(start_of_line(position, played_out(position, line), plies))
