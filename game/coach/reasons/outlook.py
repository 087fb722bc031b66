"""What matters most in a position, for when a move has no lesson of its own."""

from collections import Counter
from collections.abc import Iterator

from game.coach.assess import ScoredLine
from game.coach.ideas import terms
from game.coach.ideas.idea import Idea, joined
from game.coach.ideas.material import FIGHTERS, cheapest_capture, kind_on
from game.coach.ideas.terms import GlossaryTerm
from game.coach.reasons.attack import CLEARLY_AHEAD, TRADE_WHEN_AHEAD
from game.coach.reasons.positional import CHARIOTS_FIRST, HOLLOW_CANNON, PALACE_HORSE
from game.engine.request import mate_in
from game.language import Phrase
from game.rules import Game, Kind, Move, Position, Side
from game.rules.moves import in_check, legal_moves
from game.rules.values import material_lead

KEEP_PIECES = Phrase("When behind, avoid even trades, and keep the pieces protecting each other.")


def with_standing(
    idea: Idea | None, position: Position, opinion: ScoredLine, is_best: bool = True
) -> Idea:
    """`idea`, led by the news that the game is being lost. The best move is called stubborn."""
    is_stubborn = is_best and len(legal_moves(position)) > 1
    news = Phrase("{side} is losing.", side=position.turn)
    if opinion.is_mated and is_stubborn and len(opinion.line) > 2:
        news = Phrase("Mate cannot be stopped, and this is the most stubborn try.")
    elif opinion.is_mated:
        news = Phrase("Mate cannot be stopped.")
    elif is_stubborn:
        news = Phrase("{side} is losing, and this is the most stubborn try.", side=position.turn)
    return (
        idea._replace(words=joined(news, idea.words)) if idea else Idea(news, line=opinion.line[:3])
    )


def with_outlook(idea: Idea | None, game: Game, opinion: ScoredLine) -> Idea | None:
    """`idea` or, if it has no lesson, the same with what matters after the move, and why.

    The points are those before the move.
    """
    move = opinion.line[0]
    takes_or_checks = game.position.board[move.target] or in_check(game.position.after(move))
    if (idea and (idea.lesson or takes_or_checks)) or mate_in(opinion.score):
        return idea
    outlook = next(_outlooks(game, move, opinion.score), None)
    if not outlook:
        return idea
    points = tuple(move.origin if at == move.target else at for at in outlook.points)
    if not idea:
        return outlook._replace(points=points, line=opinion.line[:3])
    points = tuple(dict.fromkeys(idea.points + points))
    return idea.adding(outlook.words)._replace(
        points=points, lesson=outlook.lesson, term=outlook.term
    )


def _outlooks(game: Game, move: Move, score: int) -> Iterator[Idea]:
    """The most pressing first. Points are those after the move."""
    after, side = game.position.after(move), game.position.turn
    if not after.has_standard_pieces():
        return
    if (cannon := terms.holder_of(after, side.opponent, GlossaryTerm.HOLLOW_CANNON)) is not None:
        words = Phrase("{side} has a hollow cannon to use.", side=side.opponent)
        yield Idea(words, (cannon,), lesson=HOLLOW_CANNON, term=GlossaryTerm.HOLLOW_CANNON)
    if (horse := terms.holder_of(after, side, GlossaryTerm.PALACE_HORSE)) is not None:
        words = Phrase("{side}’s horse still has to leave the palace’s centre.", side=side)
        yield Idea(words, (horse,), lesson=PALACE_HORSE, term=GlossaryTerm.PALACE_HORSE)
    idle = [at for at in terms.at_home(after, side) if kind_on(after, at) is Kind.CHARIOT]
    if (
        idle
        and move.target not in idle
        and game.has_standard_start()
        and game.move_number(len(game.moves)) > 3
    ):
        words = Phrase("{side} still has a chariot to bring out.", side=side)
        yield Idea(words, tuple(idle), lesson=CHARIOTS_FIRST, term=GlossaryTerm.CHARIOTS_AT_HOME)
    if not cheapest_capture(after, move.target):  # or the count is about to change
        yield from _by_material(after, side, score)
    for defender in (side.opponent, side):
        yield from _missing_guards(after, defender)


def _by_material(position: Position, side: Side, score: int) -> Iterator[Idea]:
    lead = material_lead(position, side)
    ahead = side if lead > 0 else side.opponent
    if not terms.is_ahead(position, ahead) or score * (1 if lead > 0 else -1) < CLEARLY_AHEAD:
        return
    words = Phrase("{side} is {count} ahead in material.", side=ahead, count=f"{abs(lead):g}")
    can_trade = all(FIGHTERS & _army(position, each).keys() for each in Side)
    if can_trade:
        lesson = TRADE_WHEN_AHEAD if ahead is side else KEEP_PIECES
        yield Idea(words, lesson=lesson, term=GlossaryTerm.TRADING_AHEAD)
    elif ahead is side:
        yield Idea(words, lesson=Phrase("To finish, take the guards first, and then close in."))
    else:
        lesson = Phrase("With only guards to fight with, keep them protecting each other.")
        yield Idea(words, lesson=lesson)


def _missing_guards(position: Position, side: Side) -> Iterator[Idea]:
    own, enemy = _army(position, side), _army(position, side.opponent)
    if own[Kind.ADVISOR] < 2 and enemy[Kind.CHARIOT] == 2:
        words = Phrase("{side} is short of an advisor, and faces two chariots.", side=side)
        lesson = Phrase("Without both advisors, a general is in great danger from two chariots.")
        yield Idea(words, (position.general(side),), lesson=lesson)
    if own[Kind.ELEPHANT] < 2 and enemy[Kind.CANNON]:
        words = Phrase("{side} is short of an elephant, and faces a cannon.", side=side)
        lesson = Phrase("Without both elephants, it is hard to shield a general from cannons.")
        yield Idea(words, (position.general(side),), lesson=lesson)


def _army(position: Position, side: Side) -> Counter[Kind]:
    return Counter(piece.kind for _, piece in position.pieces(side))
