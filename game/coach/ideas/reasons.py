"""What a move achieves. Every claim is checked by the rules against the engine's own line."""

from game.coach.assess import ScoredLine
from game.coach.ideas.claims import (
    Line,
    mate_idea,
    mate_name_sentence,
    material_idea,
    why_take,
    with_material_cost,
)
from game.coach.ideas.idea import Idea, tactic_idea
from game.coach.ideas.material import (
    FIGHTERS,
    REAL_GAIN,
    SOON,
    captures_in,
    end_of,
    hanging,
    is_recapture,
    kind_on,
    mate_length,
    mating_move,
    most_valuable,
    piece_on,
    start_of_line,
    trade,
)
from game.coach.ideas.mates import name_mate
from game.coach.ideas.positional import placement, positional_merit
from game.coach.ideas.tactic_names import TacticKind
from game.coach.ideas.tactics import find_tactics, is_worth_naming
from game.coach.ideas.threats import guarded_by, is_safe_from_capture, lineups
from game.engine.request import mate_in
from game.language import Phrase
from game.rules import Game, Kind, Move, Position
from game.rules.moves import captures, checks_on, in_check, screens_of
from game.rules.points import between
from game.rules.position import follow
from game.rules.values import piece_value
from game.system.tasks import Steps

_STOPS_CHECK = Phrase("It stops the check.")


def find_reason(game: Game, opinion: ScoredLine) -> Steps[Idea | None]:
    """The weightiest true thing to say of the first move. Yields to keep each poll short.

    Its points are those of the position before the move.
    """
    score, line = opinion
    position = game.position
    if opinion.is_mated:  # whatever the move takes or saves is beside the point
        words = Phrase("Mate cannot be stopped. This puts it off.")
        return (_forced(game, line) or Idea(words))._replace(line=line)
    # A line that ends in mate may be only one of many, unless the score says it is forced.
    if count := mate_length(position, line[:1]) or mate_in(score):
        return mate_idea(position, line, count)
    for reason in _REASONS:
        yield None
        if idea := reason(game, line):
            idea = idea._replace(line=idea.line or tuple(start_of_line(position, line, SOON - 1)))
            return idea if idea.gain else with_material_cost(idea, position, line)
    return None


def _forced(game: Game, line: Line) -> Idea | None:
    if len(game.legal_moves()) > 1:
        return None
    only = Phrase("It is the only legal move.")
    escape = _leaves_check(game, line)
    return escape.adding(only) if escape else Idea(only)


def _takes_back(game: Game, line: Line) -> Idea | None:
    target = line[0].target
    if is_recapture(game, len(game.moves), line[0]):
        piece = piece_on(game.position, target)
        idea = Idea(Phrase("It takes back, capturing the {piece}.", piece=piece), (target,))
        return idea.adding(_STOPS_CHECK if in_check(game.position) else None)
    return None


def _gains(game: Game, line: Line) -> Idea | None:
    return material_idea(game.position, line)


def _parries(position: Position, move: Move, idea: Idea) -> Idea:
    """Adds how a defence works, if it is by a screen, a leg or an eye."""
    for tactic in find_tactics(position, move):
        if not tactic.prey:
            how = tactic_idea(tactic, position.after(move))
            return idea.adding(how.words)._replace(points=idea.points + how.points, theme=how.theme)
    return idea


def _leaves_check(game: Game, line: Line) -> Idea | None:
    position, move = game.position, line[0]
    if not (checkers := tuple(check.attacker for check in checks_on(position, position.turn))):
        return None
    piece, checker = piece_on(position, move.origin), piece_on(position, checkers[0])
    if move.target in checkers:
        taken = piece_on(position, move.target)
        return Idea(Phrase("It takes the {piece} that gives check.", piece=taken), (move.target,))
    if piece.kind is Kind.GENERAL:
        words = Phrase("The {piece} steps out of the {other}’s check.", piece=piece, other=checker)
        return Idea(words, checkers)
    check = Move(checkers[0], position.general(position.turn))
    if screens_of(position, check) or move.target not in between(*check):
        return _parries(position, move, Idea(_STOPS_CHECK, checkers))
    words = Phrase("The {piece} blocks the {other}’s check.", piece=piece, other=checker)
    return Idea(words, checkers)


def _stops_mate(game: Game, line: Line) -> Idea | None:
    position, after = game.position, game.position.after(line[0])
    if in_check(after):  # a check only puts a threat off
        return None
    threat = mating_move(position.with_turn(after.turn))
    if not threat or mating_move(after):
        return None
    words = Phrase(
        "It stops the {piece} from giving mate.", piece=piece_on(position, threat.origin)
    )
    return Idea(words, (threat.origin,))


def _saves(game: Game, line: Line) -> Idea | None:
    position, move = game.position, line[0]
    if not (before := hanging(position, position.turn)):
        return None
    dearest = most_valuable(position, before)
    if follow(dearest, move) in hanging(position.after(move), position.turn):
        return None
    if dearest != move.origin and in_check(position.after(move)):  # which only puts it off
        return None
    if any(each.start == dearest for each in captures_in(position, line[: SOON + 2])):
        return None
    attackers = (
        at for at, victim in captures(position, position.turn.opponent) if victim == dearest
    )
    attacker = min(sorted(attackers), key=lambda point: piece_value(position, point))
    values = {"piece": piece_on(position, dearest), "other": piece_on(position, attacker)}
    if dearest == move.origin:
        words = Phrase("It moves the {piece} away from the {other}’s attack.", **values)
    elif Move(attacker, dearest) in captures(position.after(move), position.turn.opponent):
        words = Phrase("It guards the {piece}, which the {other} attacks.", **values)
    else:
        words = Phrase("It saves the {piece} from the {other}.", **values)
    return _parries(position, move, Idea(words, (dearest, attacker)))


def _trades(game: Game, line: Line) -> Idea | None:
    position, move = game.position, line[0]
    if not position.board[move.target] or len(line) < 2 or line[1].target != move.target:
        return None
    if abs(trade(position, line[:2]).gain) >= REAL_GAIN:
        return None
    own, other = piece_on(position, move.origin), piece_on(position, move.target)
    words = Phrase("It trades the {piece} for the {other}.", piece=own, other=other)
    if own.kind is other.kind:
        words = Phrase("It trades one {piece} for another.", piece=own)
    return Idea(words, (move.target,))


def _threatens_mate(game: Game, line: Line) -> Idea | None:
    position, after = game.position, game.position.after(line[0])
    again = after.with_turn(position.turn)
    if in_check(after) or not (threat := mating_move(again)):
        return None
    name = name_mate(again, threat)
    words = Phrase("It threatens mate with the {piece}.", piece=piece_on(after, threat.origin))
    return Idea(words, (after.general(after.turn),), theme=name).adding(mate_name_sentence(name))


def _makes_a_tactic(game: Game, line: Line) -> Idea | None:
    after = game.position.after(line[0])
    for tactic in find_tactics(game.position, line[0]):
        if is_worth_naming(tactic, after):
            return tactic_idea(tactic, after)
    return None


def _attacks(game: Game, line: Line) -> Idea | None:
    position, move = game.position, line[0]
    after, piece = position.after(move), piece_on(position, move.origin)
    if victim := position.board[move.target]:
        words = Phrase("It captures the {piece}.", piece=victim)
        return Idea(words, (move.target,)).adding(why_take(position, move))
    if in_check(after):
        general = after.general(after.turn)
        words = Phrase("The {piece} gives check.", piece=piece)
        if line[1:] and line[1].origin == general:
            words = Phrase(
                "The check drives the {piece} from its place.", piece=piece_on(after, general)
            )
        return Idea(words, (general,))
    if new := hanging(after, after.turn) - hanging(position, after.turn):
        dearest = most_valuable(after, new)
        if kind_on(after, dearest) is not Kind.SOLDIER:
            words = Phrase("It threatens to take the {piece}.", piece=piece_on(after, dearest))
            return Idea(words, (dearest,))
    return None


def _improves(game: Game, line: Line) -> Idea | None:
    return positional_merit(game.position, line[0])


def _unpins(game: Game, line: Line) -> Idea | None:
    position, move, enemy = game.position, line[0], game.position.turn.opponent
    still = {each.front for each in lineups(position.after(move), enemy)}
    for attacker, front, back in lineups(position, enemy):
        is_pin = kind_on(position, back) in (Kind.GENERAL, Kind.CHARIOT)
        stays = front != move.origin and kind_on(position, front) in FIGHTERS
        if is_pin and stays and front not in still:
            words = Phrase("It frees the {piece} from a pin.", piece=piece_on(position, front))
            return Idea(words, (front, attacker), theme=TacticKind.PIN)
    return None


def _presses(game: Game, line: Line) -> Idea | None:
    """An attack on a soldier or on a guarded piece, by the piece that moves."""
    position, move = game.position, line[0]
    after = position.after(move)
    old = {victim for at, victim in captures(position, position.turn) if at == move.origin}
    new = {victim for at, victim in captures(after, position.turn) if at == move.target} - old
    loose = new & hanging(after, after.turn)
    if not new or not is_safe_from_capture(after, move.target):
        return None
    victim = most_valuable(after, loose or new)
    values = {"piece": piece_on(after, move.target), "other": piece_on(after, victim)}
    if loose:
        return Idea(Phrase("The {piece} goes after the loose {other}.", **values), (victim,))
    return Idea(Phrase("The {piece} puts pressure on the {other}.", **values), (victim,))


def _prepares(game: Game, line: Line) -> Idea | None:
    """The mover's next move in the line, if this one makes it possible."""
    position, move = game.position, line[0]
    if len(line) < 3:
        return None
    then, following = end_of(position, line[:2]), line[2]
    piece = piece_on(then, following.origin)
    if following.origin != move.target:
        if move.origin not in (following.target, *between(*following)):
            return None
        words = Phrase("It makes way for the {piece}.", piece=piece)
        if in_check(then.after(following)):
            words = Phrase("It makes way for the {piece} to give check.", piece=piece)
        return Idea(words, (following.origin,))
    if in_check(then.after(following)):
        words = Phrase("The {piece} gets ready to give check.", piece=piece)
        return Idea(words, (position.general(position.turn.opponent),))
    return None


def _lands_well(game: Game, line: Line) -> Idea | None:
    return placement(game.position, line[0])


def _supports(game: Game, line: Line) -> Idea | None:
    position, move = game.position, line[0]
    after = position.after(move)
    if not (new := guarded_by(after, move.target) - guarded_by(position, move.origin)):
        return None
    ward = most_valuable(after, new)
    values = {"piece": piece_on(after, move.target), "other": piece_on(after, ward)}
    return Idea(Phrase("The {piece} now guards the {other}.", **values), (ward,))


# A move often does several things. The first that applies is said, so the weightiest lead.
_REASONS = (
    _forced,
    _takes_back,
    _gains,
    _leaves_check,
    _stops_mate,
    _threatens_mate,
    _makes_a_tactic,
    _saves,
    _trades,
    _attacks,
    _unpins,
    _improves,
    _presses,
    _prepares,
    _lands_well,
    _supports,
)
