"""What a move achieves. Every claim is checked by the rules against the engine's own line."""

from game.coach.assess import ScoredLine
from game.coach.ideas.idea import Idea
from game.coach.ideas.material import (
    FIGHTERS,
    SOON,
    captures_in,
    hanging,
    kind_on,
    mate_length,
    most_valuable,
    piece_on,
    start_of_line,
)
from game.coach.ideas.odds import average_worth
from game.coach.ideas.terms import (
    GlossaryTerm,
    developed,
    is_at_home,
    is_forcing,
    is_opening,
    leads_in_development,
    posts_taken,
)
from game.coach.ideas.themes import BasicTheme
from game.coach.ideas.threats import sure_threats
from game.coach.reasons import attack, defence
from game.coach.reasons.claims import mate_idea, mated_idea, material_idea
from game.coach.reasons.explained_move import ExplainedMove
from game.coach.reasons.plans import preparation, with_plan
from game.coach.reasons.positional import PALACE_HORSE, positional_merit, post_taken
from game.coach.reasons.turning import reason_for_turning
from game.engine.request import mate_in
from game.language import Phrase
from game.rules import Game, Kind, Move, Position
from game.rules.moves import in_check, reachable_points
from game.rules.values import piece_value
from game.system.tasks import Steps

BIG_GAIN = 3  # soldiers: such a gain is said before a threat of mate, which can be parried


def find_reason(game: Game, opinion: ScoredLine) -> Steps[Idea | None]:
    """The weightiest true thing to say of the first move. Yields to keep each poll short.

    Its points are those of the position before the move.
    """
    position, line = game.position, opinion.line
    if opinion.is_mated:  # whatever the move takes or saves is beside the point
        return mated_idea(position, opinion)
    # A line that ends in mate may be only one of many, unless the score says it is forced.
    if count := mate_length(position, line[:1]) or mate_in(opinion.score):
        return mate_idea(position, line, count)
    if position.turns_piece(line[0]):
        return (yield from reason_for_turning(game, opinion))
    it = yield from ExplainedMove.of(game, opinion)
    # A capture, a check or the only move is told as that, with a lesson or without.
    is_plain = it.victim or in_check(it.after) or len(game.legal_moves()) == 1
    slight = None  # the first idea that is true but has no lesson
    for reason in _REASONS:
        yield None
        if (idea := reason(it)) and (idea.lesson or is_plain):
            return (yield from _completed(it, idea))
        slight = slight or idea
    return slight and (yield from _completed(it, slight))


def may_have_a_lesson(position: Position, move: Move) -> bool:
    """A quick guess, with no line: whether the move takes, attacks or improves something."""
    if position.turns_piece(move):
        return True
    after = position.after(move)
    in_reach = (after.board[at] for at in reachable_points(after, move.target))
    if position.board[move.target] or any(each and each.kind in FIGHTERS for each in in_reach):
        return True
    return bool((merit := positional_merit(position, move)) and merit.lesson)


def _completed(it: ExplainedMove, idea: Idea) -> Steps[Idea]:
    """`idea` with a line to show, and with what else the player should know."""
    idea = idea._replace(line=idea.line or tuple(start_of_line(it.position, it.line, SOON - 1)))
    if len(it.game.legal_moves()) == 1:
        return idea
    if it.victim and in_check(it.after) and idea.theme in (None, BasicTheme.FREE_PIECE):
        idea = idea.adding(Phrase("It also gives check."))
    if it.victim and it.victim.is_face_down and idea.theme in (None, BasicTheme.FREE_PIECE):
        idea = idea._replace(lesson=average_worth(it.position, it.victim.side))
    if not it.mate_made and (cost := _cost(it, idea)):
        return cost
    if it.victim or idea.gain:
        return idea
    is_quiet = not (
        in_check(it.position) or it.mate_made or it.mate_faced or is_forcing(it.position, it.move)
    )
    return (yield from with_plan(idea, it.position, it.line)) if is_quiet else idea


def _cost(it: ExplainedMove, idea: Idea) -> Idea | None:
    """`idea`, with any piece that the opponent can now take, and that it has not told of."""
    threats = set() if in_check(it.after) else sure_threats(it.after, it.side.opponent)
    prey = {each.target for each in threats}
    if it.move.target in prey and not it.victim and (it.mate_faced or in_check(it.position)):
        side = it.side.opponent
        return idea.adding(
            Phrase("{side} can take the {piece} in return.", side=side, piece=it.piece)
        )
    prey.discard(it.move.target)
    prey = {at for at in prey if kind_on(it.after, at) is not Kind.SOLDIER}
    if not prey:
        return None
    point = most_valuable(it.after, prey)
    values = {"side": it.side.opponent, "piece": piece_on(it.after, point)}
    words = Phrase("{side} can take the {piece} in return.", **values)
    if not it.victim and (point not in it.falling or point in idea.points):
        # Why it may be left there is too deep to say.
        return idea if in_check(it.position) else idea._replace(lesson=None, aim=None)
    if not it.victim:
        words = Phrase(
            "{side} can still take the ringed {piece}, but saving it is no better.", **values
        )
    # Unless it was in check or gains more, a learner would not see why, so it teaches nothing.
    is_plain = in_check(it.position) or idea.gain > piece_value(it.after, point)
    return idea.adding(words)._replace(
        points=(*idea.points, point), lesson=idea.lesson if is_plain else None
    )


def _only_move(it: ExplainedMove) -> Idea | None:
    """It is no choice, so nothing is said for it but how it answers a check."""
    if len(it.game.legal_moves()) > 1:
        return None
    only, escape = Phrase("It is the only legal move."), defence.leaves_check(it)
    return escape.adding(only) if escape else Idea(only)


def _wins_much(it: ExplainedMove) -> Idea | None:
    idea = _wins(it)
    if not idea or idea.gain < BIG_GAIN:
        return None
    threat = attack.threatens_mate(it)
    return idea.adding(threat.words) if threat else idea


def _wins(it: ExplainedMove) -> Idea | None:
    idea = attack.takes_back(it) or material_idea(it.position, it.line)
    if idea and in_check(it.position):
        return idea.adding(Phrase("That also ends the check."))
    return idea


def _threatens_mate(it: ExplainedMove) -> Idea | None:
    idea = attack.threatens_mate(it)
    if idea and it.victim:
        return idea.adding(Phrase("It also takes the {piece}.", piece=it.victim))
    return idea


def _makes_a_hollow_cannon(it: ExplainedMove) -> Idea | None:
    idea = post_taken(it.position, it.move)
    stays = it.is_sound and it.move.origin not in it.falling
    if not idea or idea.term is not GlossaryTerm.HOLLOW_CANNON or not stays:
        return None
    return idea.adding(it.victim and Phrase("It also takes the {piece}.", piece=it.victim))


def _saves_a_piece(it: ExplainedMove) -> Idea | None:
    idea = defence.saves(it)
    if not idea or kind_on(it.position, idea.points[0]) is Kind.SOLDIER:
        return None
    if GlossaryTerm.PALACE_HORSE in posts_taken(it.position, it.move):
        return _into_the_palace(idea)
    return idea


def _into_the_palace(idea: Idea | None) -> Idea:
    words = Phrase("The horse retreats to the palace’s centre, where it should not stay long.")
    idea = idea.adding(words) if idea else Idea(words)
    return idea._replace(lesson=PALACE_HORSE, term=GlossaryTerm.PALACE_HORSE)


def _improves_in_the_opening(it: ExplainedMove) -> Idea | None:
    """There a piece's post is the point of a move. Later, what it attacks or escapes is."""
    return _improves(it) if is_opening(it.game) and not it.is_lost else None


def _improves(it: ExplainedMove) -> Idea | None:
    """No place is praised for a piece that is lost there, or that leaves another to be lost."""
    exposes = (it.in_danger - hanging(it.position, it.side)) & it.falling
    taken = captures_in(it.position, it.line[:SOON])
    if not it.is_sound or exposes or any(each.start == it.move.origin for each in taken):
        return None
    idea = positional_merit(it.position, it.move)
    if GlossaryTerm.PALACE_HORSE in posts_taken(it.position, it.move):
        return _into_the_palace(idea)
    idea = idea or preparation(it.position, it.line)
    comes_out = is_opening(it.game) and is_at_home(it.position, it.move.origin)
    if idea and comes_out and leads_in_development(it.after, it.side):
        lead = Phrase(
            "{side} leads in development, with {own} chariots and horses out against {other}.",
            side=it.side,
            own=developed(it.after, it.side),
            other=developed(it.after, it.side.opponent),
        )
        lesson = Phrase("With more pieces out, attack before the opponent catches up.")
        return idea.adding(lead)._replace(lesson=lesson, term=GlossaryTerm.DEVELOPMENT)
    return idea


# A move often does several things. The first that applies is said, so the weightiest lead.
_REASONS = (
    _only_move,
    _wins_much,
    defence.stops_mate,
    _threatens_mate,
    _makes_a_hollow_cannon,
    _wins,
    defence.leaves_check,
    attack.makes_a_tactic,
    _saves_a_piece,
    attack.trades,
    attack.offers_a_trade,
    attack.threatens,
    defence.ends_hollow_cannon,
    defence.saves,
    attack.takes,
    attack.gives_check,
    defence.unpins,
    _improves_in_the_opening,
    attack.goes_after_a_soldier,
    defence.keeps_the_piece,
    attack.presses,
    defence.leaves_a_line,
    _improves,
)
