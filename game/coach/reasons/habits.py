"""A beginner's usual errors, and the other ways in which a move spoils its own position.

Each is said only of a move that the engine has found fault with. Points are those after it.
"""

from collections.abc import Callable
from typing import TypeAlias

from game.coach.ideas import terms
from game.coach.ideas.idea import Idea
from game.coach.ideas.material import GUARDS, kind_on, piece_on
from game.coach.ideas.terms import GlossaryTerm
from game.coach.reasons.explained_move import ExplainedMove
from game.coach.reasons.positional import (
    CHARIOTS_FIRST,
    CRAMPED,
    GENERAL_AT_HOME,
    HOLLOW_CANNON,
    PALACE_HORSE,
    ROOM,
    THE_MIDDLE,
    changes_of_room,
)
from game.language import Phrase
from game.rules import Kind
from game.rules.moves import in_check, reachable_points
from game.rules.points import CENTRAL_FILE, file_of

Habit: TypeAlias = Callable[[ExplainedMove], Idea | None]


def cannon_for_horse(it: ExplainedMove) -> Idea | None:
    if not it.answer or not terms.gives_cannon_for_horse(it.game, it.move, it.answer):
        return None
    idea = Idea(
        Phrase("It gives a cannon for a horse, and early on the cannon is worth more."),
        (it.move.target, it.answer.origin),
        lesson=Phrase("A full board gives cannons their screens, and blocks horses’ legs."),
        term=GlossaryTerm.CANNON_FOR_HORSE,
    )
    taker = it.answer.origin
    if kind_on(it.after, taker) is Kind.CHARIOT and terms.is_at_home(it.after, taker):
        side = it.side.opponent
        return idea.adding(Phrase("{side}’s chariot comes out as it takes back.", side=side))
    return idea


def trades_when_behind(it: ExplainedMove) -> Idea | None:
    if not it.victim or not it.is_taken or not terms.is_even_trade(it.position, *it.move):
        return None
    if not terms.is_ahead(it.position, it.side.opponent):
        return None
    words = Phrase("It trades pieces, which suits {side}, who is ahead.", side=it.side.opponent)
    lesson = Phrase("When behind, keep pieces on the board: they are the only way back.")
    return Idea(words, (it.move.target,), lesson=lesson, term=GlossaryTerm.TRADING_AHEAD)


def bares_the_general(it: ExplainedMove) -> Idea | None:
    enemy = it.side.opponent
    cannon = terms.holder_of(it.after, enemy, GlossaryTerm.HOLLOW_CANNON)
    if (
        cannon is None
        or terms.holder_of(it.position, enemy, GlossaryTerm.HOLLOW_CANNON) is not None
    ):
        return None
    words = Phrase("It gives {side} a hollow cannon, facing the general.", side=enemy)
    points = (cannon, it.after.general(it.side))
    return Idea(words, points, lesson=HOLLOW_CANNON, term=GlossaryTerm.HOLLOW_CANNON)


def walks_the_general(it: ExplainedMove) -> Idea | None:
    if not terms.walks_general_early(it.game, it.move):
        return None
    words = Phrase("The general steps forward while the board is full, and is easier to attack.")
    return Idea(words, (it.move.target,), lesson=GENERAL_AT_HOME, term=GlossaryTerm.EARLY_GENERAL)


def smothers_the_palace(it: ExplainedMove) -> Idea | None:
    if GlossaryTerm.PALACE_HORSE not in terms.posts_taken(it.position, it.move):
        return None
    words = Phrase("It puts the horse in the palace’s centre.")
    return Idea(words, (it.move.target,), lesson=PALACE_HORSE, term=GlossaryTerm.PALACE_HORSE)


def leaves_chariots_at_home(it: ExplainedMove) -> Idea | None:
    is_useful = in_check(it.position) or terms.is_at_home(it.position, it.move.origin)
    if is_useful or not (idle := terms.chariots_left_at_home(it.game, it.move)):
        return None
    words = Phrase("It costs time, while both chariots are still at home.")
    return Idea(words, tuple(idle), lesson=CHARIOTS_FIRST, term=GlossaryTerm.CHARIOTS_AT_HOME)


def moves_one_piece_again(it: ExplainedMove) -> Idea | None:
    if not terms.moves_same_piece_again(it.game, it.move):
        return None
    words = Phrase("It moves the same {piece} again, while others wait at home.", piece=it.piece)
    lesson = Phrase("In the opening, bring out a new piece with each move.")
    points = tuple(terms.at_home(it.after, it.side))
    return Idea(words, points, lesson=lesson, term=GlossaryTerm.SAME_PIECE_AGAIN)


def opens_the_middle(it: ExplainedMove) -> Idea | None:
    origin, general = it.move.origin, it.position.general(it.side)
    was_central = file_of(origin) == file_of(general) == CENTRAL_FILE
    if it.piece.kind not in GUARDS or not was_central or in_check(it.position) or it.victim:
        return None
    words = Phrase(
        "It takes the {piece} off the central file, where it guarded the general.", piece=it.piece
    )
    return Idea(words, (it.move.target,), lesson=THE_MIDDLE)


def cramps_its_own(it: ExplainedMove) -> Idea | None:
    for at, kind, gained in changes_of_room(it.position, it.move, it.side):
        now = it.move.target if at == it.move.origin else at
        if gained > 0 or len(reachable_points(it.after, now)) > CRAMPED[kind]:
            continue
        if at == it.move.origin:
            words = Phrase("It leaves the {piece} with little room.", piece=piece_on(it.after, now))
        elif kind is Kind.HORSE:
            words = Phrase("It takes moves away from its own horse.")
        else:
            words = Phrase("It stands in the way of its own chariot.")
        return Idea(words, (now,), lesson=ROOM[kind])
    return None
