"""The claims that a line must prove: a forced mate, and material won."""

from collections.abc import Sequence

from game.coach.assess import ScoredLine
from game.coach.ideas.idea import Idea, MoveToName, joined, list_pieces, listed, tactic_idea
from game.coach.ideas.mate_names import Mate
from game.coach.ideas.material import (
    FIGHTERS,
    GUARDS,
    REAL_GAIN,
    Taken,
    Trade,
    can_win_at_once,
    captures_in,
    end_of,
    hanging,
    kind_of,
    known_part,
    lasting_trade,
    mate_length,
    piece_on,
    played_out,
    start_of_line,
    trade,
)
from game.coach.ideas.mates import name_mate
from game.coach.ideas.tactic_names import TacticKind
from game.coach.ideas.tactics import tactics_winning
from game.coach.ideas.themes import MATES_IN, BasicTheme, Theme
from game.coach.ideas.threats import guards, pinned_guard
from game.engine.request import mate_in
from game.language import Phrase, numeral
from game.rules import Move, Piece, Position
from game.rules.moves import in_check, is_protected
from game.rules.points import Point
from game.rules.values import piece_value

Line = Sequence[Move]
LONGEST_NAMED = 7  # plies of a mate

CHECKS_FIRST = Phrase("Look at every check first: it leaves the opponent few replies.")
LOOSE_PIECES = Phrase("Each turn, look for enemy pieces that have no protector.")
THEIR_CHECKS = Phrase("Before each move, look at every check that the opponent could give.")

# Mates


def mate_idea(position: Position, line: Line, count: int | None) -> Idea:
    """The idea of a forced mate, with its name if the line goes all the way."""
    name, move = mate_ending(position, line), line[0]
    lesson = CHECKS_FIRST if in_check(position.after(move)) else None
    words = (
        _checkmate(name) if count == 1 else joined(_mates_in(position, count), _how(position, line))
    )
    return Idea(
        joined(words, None if count == 1 else mate_name_sentence(name)),
        (position.general(position.turn.opponent),),
        tuple(line),
        mate_theme(name, count),
        mate=count,
        lesson=name.description if name else lesson,
        sequel=mating_line(position, line),
    )


def _checkmate(name: Mate | None) -> Phrase:
    if name is Mate.NO_MOVE_LEFT:
        return Phrase("It leaves no legal move, and that wins.")
    if name:
        return Phrase("It is checkmate: “{name}”.", name=name.label)
    return Phrase("It is checkmate.")


def _mates_in(position: Position, count: int | None) -> Phrase:
    if count is None:
        return Phrase("It leads to a forced mate.")
    if is_exact(position, count):
        return Phrase("It mates in {count}.", count=numeral(count))
    return Phrase("It mates in at most {count}.", count=numeral(count))


def _how(position: Position, line: Line) -> Phrase | None:
    piece = piece_on(position, line[0].origin)
    is_taken = line[1:] and line[1].target == line[0].target
    if is_taken and trade(position, line[:2]).gain < 0:
        return Phrase("The {piece} is offered as a sacrifice.", piece=piece)
    return None


def mated_idea(position: Position, opinion: ScoredLine) -> Idea:
    """The idea that the first move is answered by a forced mate. Its points are those before it."""
    move, *answer = opinion.line
    after, count = position.after(move), mate_in(-opinion.score) or 1
    name, side = mate_ending(after, answer) if answer else None, after.turn
    words = Phrase("{side} mates in at most {count}.", side=side, count=numeral(count))
    if answer and mate_length(after, answer[:1]) and name is not Mate.NO_MOVE_LEFT:
        piece = piece_on(after, answer[0].origin)
        words = Phrase("{side}’s {piece} mates next move.", side=side, piece=piece)
    return Idea(
        joined(words, mate_name_sentence(name)),
        tuple(each.origin for each in answer[:1]),
        opinion.line,
        lesson=name.description if name and name is not Mate.NO_MOVE_LEFT else THEIR_CHECKS,
        sequel=mating_line(after, answer),
    )


def mating_line(position: Position, line: Line) -> Phrase | None:
    """The sequel that names the winner's moves of a mate in two to four."""
    if not 1 < len(line) <= LONGEST_NAMED or not mate_length(position, line):
        return None
    plies = range(0, len(line), 2)
    named = (MoveToName(end_of(position, line[:ply]), line[ply]) for ply in plies)
    return Phrase("The mating moves: {moves}.", moves=listed(named, Phrase("{first}, {second}")))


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


# Material


def material_idea(position: Position, line: Line) -> Idea | None:
    """The idea of the material that `line` wins, if that is the doing of its first move."""
    # What could be taken anyway is no merit of this move.
    loose = hanging(position, position.turn.opponent) - {line[0].target}
    lasting = lasting_trade(position, line, ignoring=loose)
    at_once = trade(position, line[:1], ignoring=loose)
    more_follows = lasting.won and lasting.gain >= max(at_once.gain, 0) + REAL_GAIN
    if more_follows and (idea := _combination(position, line, lasting)):
        return idea
    enough = min(REAL_GAIN, piece_value(position, line[0].target))  # a free soldier is a gain too
    if at_once.won and min(at_once.gain, lasting.gain) >= enough:
        return _capture(position, line, at_once)
    return None


def _capture(position: Position, line: Line, traded: Trade) -> Idea:
    move, idea = line[0], _gain(position, line, traded)
    if (guard := pinned_guard(position, move)) is not None:
        return idea.adding(pinned(position, guard))._replace(
            points=(*idea.points, guard), theme=TacticKind.PIN, lesson=PINNED_GUARDS
        )
    if traded.lost or any(each.ply for each in traded.won):
        return idea
    piece = piece_on(position, move.target)
    words, lesson = (
        Phrase("It wins the {piece}, which nothing protects.", piece=piece),
        LOOSE_PIECES,
    )
    if is_protected(position, move):
        words = Phrase("It wins the {piece}, since taking back would not pay.", piece=piece)
        lesson = COUNTING
    elif guards(position, move):  # a general that may not take back still looks like a protector
        words, lesson = idea.words, COUNTING
    lesson = _lost_guard(position, piece) or lesson
    return idea._replace(words=words, theme=BasicTheme.FREE_PIECE, lesson=lesson)


PINNED_GUARDS = Phrase("A pinned piece only seems to protect.")
COUNTING = Phrase("Before a capture, count the attackers and the protectors of the point.")


def _lost_guard(position: Position, taken: Piece) -> Phrase | None:
    """What the loss of an advisor or an elephant means, while there are pieces to use it."""
    if position.rules.is_jieqi:  # where they are not tied to the general
        return None
    attackers = (piece.kind for _, piece in position.pieces(taken.side.opponent))
    if taken.kind in GUARDS and not FIGHTERS.isdisjoint(attackers):
        return Phrase("Each advisor or elephant that falls makes the general easier to mate.")
    return None


def _combination(position: Position, line: Line, traded: Trade) -> Idea | None:
    after, idea = position.after(line[0]), _gain(position, line, traded)
    prize = traded.won[0]
    tactics, is_big = tactics_winning(position, line, prize.start), kind_of(prize.piece) in FIGHTERS
    # A line may give up a small piece by choice, so only a double attack is sure to win one.
    if not is_big and not any(tactic.kind is TacticKind.FORK for tactic in tactics):
        return None
    if tactics:
        how = tactic_idea(tactics[0], after)
        points = tuple(dict.fromkeys((*how.points, *idea.points)))
        words = joined(how.words, idea.words)
        return idea._replace(words=words, points=points, theme=how.theme, lesson=how.lesson)
    if in_check(after) and not traded.lost:  # with a price to pay, either side may choose otherwise
        words = joined(Phrase("The check must be answered first."), idea.words)
        return idea._replace(words=words, lesson=CHECKS_FIRST)
    plies = prize.ply + 1
    is_one_exchange = len(captures_in(position, played_out(position, line)[:plies])) == plies
    return idea._replace(lesson=idea.lesson or COUNTING) if is_one_exchange else None


def _gain(position: Position, line: Line, traded: Trade) -> Idea:
    won, lost, gain = traded
    words = Phrase("It wins {pieces}.", pieces=pieces_of(won))
    if lost:
        words = Phrase(
            "It wins {pieces} for {others}.", pieces=pieces_of(won), others=pieces_of(lost)
        )
    points, shown = tuple(each.start for each in won), up_to_last(position, line, [*won, *lost])
    lesson = worth_of(won, lost)
    return Idea(words, points, shown, BasicTheme.COMBINATION, gain, lesson=lesson)


def worth_of(dearer: Sequence[Taken], cheaper: Sequence[Taken]) -> Phrase | None:
    """The lesson of a trade of one piece for another."""
    if len(dearer) != 1 or len(cheaper) != 1:
        return None
    if dearer[0].piece.is_face_down or cheaper[0].piece.is_face_down:
        return Phrase("Count a face-down piece at the average of what it may be.")
    return Phrase(
        "The {piece} is worth {more}, and the {other} only {less}.",
        piece=dearer[0].piece,
        more=f"{dearer[0].value:g}",
        other=cheaper[0].piece,
        less=f"{cheaper[0].value:g}",
    )


def pinned(position: Position, guard: Point) -> Phrase:
    """The sentence for a piece on `guard` that cannot take back."""
    piece = piece_on(position, guard)
    return Phrase("The {piece} that protects it is pinned, and cannot take back.", piece=piece)


def pieces_of(taken: Sequence[Taken]) -> Phrase:
    """The captured pieces, listed in words."""
    return list_pieces(each.piece for each in taken)


def up_to_last(position: Position, line: Line, taken: Sequence[Taken]) -> tuple[Move, ...]:
    """As much of `line` as shows these captures, and the exchange that they are part of."""
    plies = max(each.ply for each in taken) + 1
    return known_part(position, start_of_line(position, played_out(position, line), plies))
