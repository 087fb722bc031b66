"""What is wrong with a move: what the engine's answer to it does, or what it spoils."""

from collections.abc import Sequence

from game.coach.assess import ScoredLine
from game.coach.ideas.claims import (
    is_exact,
    mate_ending,
    mate_name_sentence,
    mate_theme,
    pieces_of,
    pinned,
    up_to_last,
)
from game.coach.ideas.idea import Idea, describe_tactic
from game.coach.ideas.material import (
    FIGHTERS,
    REAL_GAIN,
    SOON,
    Taken,
    Trade,
    end_of,
    far_trade,
    hanging,
    lasting_trade,
    piece_on,
    start_of_line,
)
from game.coach.ideas.positional import lost_guard, positional_fault
from game.coach.ideas.tactic_names import TacticKind
from game.coach.ideas.tactics import confirmed_tactics, find_tactics, is_worth_naming
from game.coach.ideas.themes import BasicTheme
from game.coach.ideas.threats import pinned_guard
from game.engine.request import mate_in
from game.language import Phrase, numeral
from game.rules import Game, Move, Position
from game.rules.position import follow
from game.system.tasks import Steps


def find_fault(game: Game, played: ScoredLine) -> Steps[Idea | None]:
    """The weightiest true thing to say against a move.

    `played.line` begins with the move. The points are those of the position after it.
    """
    position = game.position
    for fault in (allows_mate, loses_material, loses_in_the_end, _allows_a_tactic, _weakens):
        yield None
        if idea := fault(position, played):
            return idea._replace(
                line=idea.line or tuple(start_of_line(position, played.line, SOON))
            )
    return None


def allows_mate(position: Position, played: ScoredLine) -> Idea | None:
    """The idea that the move allows a forced mate, if its score says so."""
    move, *answer = played.line
    moves = mate_in(-played.score)
    if not moves or moves < 0 or not answer:
        return None
    after = position.after(move)
    name = mate_ending(after, answer)
    count = numeral(moves)
    words = Phrase("It allows mate in at most {count}.", count=count)
    if is_exact(after, moves):
        words = Phrase("It allows mate in {count}.", count=count)
    points = (answer[0].origin, after.general(position.turn))
    idea = Idea(words, points, played.line, mate_theme(name, moves), mate=moves)
    return idea.adding(mate_name_sentence(name))


def loses_material(position: Position, played: ScoredLine) -> Idea | None:
    """The idea that the move soon loses material, and how, if its line bears that out."""
    won, lost, gain = cost = lasting_trade(position, played.line)
    if gain > -REAL_GAIN or not lost:
        return None
    words = Phrase("It loses {pieces}.", pieces=pieces_of(lost))
    if won:
        words = Phrase(
            "It loses {pieces} for {others}.", pieces=pieces_of(lost), others=pieces_of(won)
        )
    idea = _loss(words, position, played.line, cost)
    how = how_it_is_lost(position, idea.line, lost[0])
    points = tuple(dict.fromkeys(idea.points + how.points))
    return idea._replace(points=points, theme=how.theme).adding(how.words)


def loses_in_the_end(position: Position, played: ScoredLine) -> Idea | None:
    """The idea that a chariot, horse or cannon falls too late for a cause to be named."""
    won, lost, gain = cost = far_trade(position, played.line)
    if gain >= -REAL_GAIN or not lost or lost[0].piece.kind not in FIGHTERS:
        return None
    words = Phrase("Some moves later, {pieces} will be lost.", pieces=pieces_of(lost))
    if won:
        words = Phrase(
            "Some moves later, {pieces} will be lost for {others}.",
            pieces=pieces_of(lost),
            others=pieces_of(won),
        )
    return _loss(words, position, played.line, cost)


def _loss(words: Phrase, position: Position, line: Sequence[Move], cost: Trade) -> Idea:
    points = tuple(follow(each.start, line[0]) for each in cost.lost)
    shown = up_to_last(position, line, [*cost.won, *cost.lost])
    return Idea(words, points, shown, BasicTheme.COMBINATION, cost.gain)


def how_it_is_lost(position: Position, line: Sequence[Move], victim: Taken) -> Idea:
    """The tactic or the oversight by which `victim` is lost in `line`."""
    move, answer = line[0], line[1]
    after, side = position.after(move), position.turn.opponent
    if victim.ply > 1 and (tactics := confirmed_tactics(after, line[1:])):
        words = describe_tactic(tactics[0], after.after(answer))
        return Idea(words, (answer.origin, *tactics[0].targets), theme=tactics[0].kind)
    taker = piece_on(end_of(position, line[: victim.ply]), line[victim.ply].origin)
    values = {"side": side, "piece": taker, "other": victim.piece}
    if victim.ply > 1:
        words = Phrase("{side}’s {piece} gets at the {other} a move or two later.", **values)
        return Idea(words, (answer.origin,), theme=BasicTheme.COMBINATION)
    if (guard := pinned_guard(after, answer)) is not None:
        return Idea(pinned(after, guard), (answer.origin, guard), theme=TacticKind.PIN)
    if victim.start == move.origin:
        words = Phrase("The {other} lands where {side}’s {piece} can take it.", **values)
    elif victim.start in hanging(position, position.turn):
        words = Phrase("{side}’s {piece} was already attacking the {other}.", **values)
    else:
        words = Phrase("It leaves the {other} open to {side}’s {piece}.", **values)
    idea = Idea(words, (answer.origin,), theme=BasicTheme.FREE_PIECE)
    return idea.adding(lost_guard(position, victim.start))


def _allows_a_tactic(position: Position, played: ScoredLine) -> Idea | None:
    if len(played.line) < 2:
        return None
    after, answer = position.after(played.line[0]), played.line[1]
    for tactic in find_tactics(after, answer):
        if is_worth_naming(tactic, after.after(answer)):
            idea = Idea(
                Phrase("It allows a strong reply."),
                (answer.origin, *tactic.targets),
                theme=tactic.kind,
            )
            return idea.adding(describe_tactic(tactic, after.after(answer)))
    return None


def _weakens(position: Position, played: ScoredLine) -> Idea | None:
    return positional_fault(position, played.line[0])
