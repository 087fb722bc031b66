"""Skirmishes and battles: the set-up of one, and how it stands. The player is Red, and begins."""

from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from game.coach.ideas.material import cheapest_capture, exchange
from game.modes.campaign.stages import (
    CampaignStage,
    Feat,
    Fight,
    Objective,
    StageRequirement,
    stage_named,
)
from game.modes.stratagems.cards import Card, rules_under
from game.profile.games.saved_game import SavedGame
from game.profile.games.setup import MatchSetup
from game.profile.opponents import played_by
from game.records.formats.toml_board import read_game
from game.rules import Game, Kind, Move, Piece, Position, Side
from game.rules.moves import has_legal_move, in_check
from game.rules.points import RANKS, Point, file_of, in_palace, over_river, rank_of
from game.rules.values import material_lead

HAN, CHU = Side.RED, Side.BLACK

_SOLDIER = Piece(HAN, Kind.SOLDIER)
_FAR_BANK = RANKS // 2
_PALACE_RANK, _PALACE_FILES = RANKS - 3, (3, 4, 5)
_NEVER = 1_000  # moves


class Decision(Enum):
    """Why a fight is over."""

    REACHED = auto()  # its goal
    GAME_OVER = auto()
    TOO_SLOW = auto()  # the moves that are left cannot reach the goal
    NO_GAIN = auto()  # the piece was taken, but at no gain


class Scorecard(NamedTuple):
    """How a fight and its stars stand. None stands for what may yet go either way."""

    decision: Decision | None
    met: tuple[bool | None, ...]  # for each of the three stars, the goal first

    @property
    def won(self) -> bool | None:
        return self.met[0]

    @property
    def stars(self) -> list[int]:
        return [star for star, met in enumerate(self.met) if met]


def setup_of(stage: CampaignStage) -> MatchSetup:
    fight = stage.task
    assert isinstance(fight, Fight)
    start = read_game({"pieces": fight.pieces} if fight.pieces else {})
    rules = rules_under([(CHU, card)] if (card := card_of(fight)) else [])
    return MatchSetup(played_by(fight.opponent), HAN, start.start_fen, stage=stage.id, rules=rules)


def card_of(fight: Fight) -> Card | None:
    """The stratagem that a boss brings."""
    return Card.from_stored(fight.stratagem) if fight.stratagem else None


def stage_played_on(setup: MatchSetup) -> CampaignStage | None:
    """The stage that a set-up names, or None unless it still has that opponent and position."""
    stage = stage_named(setup.stage)
    if not stage or not isinstance(stage.task, Fight):
        return None
    return stage if setup == replace(setup_of(stage), rules=setup.rules) else None


def judge(fight: Fight, saved: SavedGame) -> Scorecard:
    """How a fight stands. One that is not won earns no star, unless it is `win_or_lose`."""
    decision, won = _decide(fight, saved)
    feats = [_is_feat_met(feat, fight, saved, bool(won)) for feat in fight.feats]
    if won is False:
        feats = [fight.win_or_lose and bool(met) for met in feats]
    return Scorecard(decision, (won, *feats))


def helpful_moves(fight: Fight, game: Game) -> list[Move]:
    """Where the goal is a count, the moves that safely bring it nearer, and those that win."""
    position, goal = game.position, fight.goal

    def helps(move: Move) -> bool:
        after = position.after(move)
        if not has_legal_move(after):
            return True
        if goal.kind is Objective.RAID:
            is_last = pieces_taken(game) + 1 >= goal.number
            return bool(position.board[move.target]) and (is_last or exchange(position, move) > 0)
        if position.board[move.origin] != _SOLDIER or over_river(HAN, move.origin):
            return False
        return soldiers_across(after) >= goal.number or not cheapest_capture(after, move.target)

    is_a_count = goal.kind in (Objective.RAID, Objective.CROSS)
    return list(filter(helps, game.legal_moves())) if is_a_count else []


def moves_made(game: Game) -> int:
    """How many moves the player has made."""
    return (len(game.moves) + 1) // 2


def pieces_taken(game: Game) -> int:
    """How many pieces the player has captured."""
    return len(_taken(game, CHU))


def soldiers_across(position: Position) -> int:
    return sum(over_river(HAN, point) for point in _soldiers(position))


def _decide(fight: Fight, saved: SavedGame) -> tuple[Decision | None, bool | None]:
    """Why it is over, and whether won. A win meets any goal, and a draw that of holding out."""
    game, goal = saved.game, fight.goal
    if outcome := saved.outcome:
        held = goal.kind is Objective.HOLD and not outcome.winner
        return Decision.GAME_OVER, held or outcome.winner is HAN
    if goal.kind is Objective.HOLD:
        return (Decision.REACHED, True) if len(game.moves) >= 2 * fight.moves else (None, None)
    if game.position.turn is CHU and _is_reached(goal, game):
        if goal.kind is Objective.TAKE and _gain(game) <= 0:
            return Decision.NO_GAIN, False
        return Decision.REACHED, True
    if fight.moves and _earliest_finish(goal, game) > fight.moves:
        return Decision.TOO_SLOW, False
    return None, None


def _is_reached(goal: StageRequirement, game: Game) -> bool:
    """Whether the move that the player has just made reaches the goal."""
    position = game.position
    match goal.kind:
        case Objective.RAID:
            return pieces_taken(game) >= goal.number
        case Objective.CROSS:
            return soldiers_across(position) >= goal.number
        case Objective.STORM:
            inside = (point for point in _soldiers(position) if in_palace(CHU, point))
            return any(not cheapest_capture(position, point) for point in inside)
        case Objective.TAKE:
            return game.captured(len(game.moves) - 1) == goal.piece
    return False


def _earliest_finish(goal: StageRequirement, game: Game) -> int:
    """The number of the first move that could still reach the goal."""
    needed = 1
    if goal.kind is Objective.RAID:
        has_army = any(piece.kind is not Kind.GENERAL for _, piece in game.position.pieces(HAN))
        needed = goal.number - pieces_taken(game) if has_army else _NEVER
    elif goal.kind is Objective.CROSS:
        steps = sorted(max(0, _FAR_BANK - rank_of(point)) for point in _soldiers(game.position))
        needed = sum(steps[: goal.number]) if len(steps) >= goal.number else _NEVER
    elif goal.kind is Objective.STORM:
        needed = min(map(_steps_to_palace, _soldiers(game.position)), default=_NEVER)
    return moves_made(game) + max(needed, 1)


def _is_feat_met(feat: StageRequirement, fight: Fight, saved: SavedGame, won: bool) -> bool | None:
    game = saved.game
    unless_spoilt = True if won else None  # so a quick win earns what it left no time for
    match feat.kind:
        case Feat.UNAIDED:
            return False if saved.assisted else unless_spoilt
        case Feat.WITHIN:
            end = moves_made(game) if won else _earliest_finish(fight.goal, game)
            return False if end > feat.number else unless_spoilt
        case Feat.NO_LOSS:
            return False if _taken(game, HAN) else unless_spoilt
        case Feat.KEEP:
            return False if feat.piece in _taken(game, HAN) else unless_spoilt
        case Feat.CHECKS:
            return unless_spoilt if all(map(in_check, game.positions[1::2])) else False
        case Feat.CAPTURE:
            return True if feat.piece in _taken(game, CHU) else unless_spoilt
        case Feat.CROSS_BY:
            if any(map(soldiers_across, game.positions[1 : 2 * feat.number : 2])):
                return True
            return False if moves_made(game) >= feat.number + won else unless_spoilt
    return None


def _taken(game: Game, side: Side) -> list[Piece]:
    plies = range(side is HAN, len(game.moves), 2)
    return [piece for piece in map(game.captured, plies) if piece]


def _gain(game: Game) -> float:
    """The material won since the start, once the player's last move is answered on its point."""
    start, now = (material_lead(at, HAN) for at in (game.positions[0], game.position))
    answer = cheapest_capture(game.position, game.moves[-1].target)
    return now - start - (max(0, exchange(game.position, answer)) if answer else 0)


def _soldiers(position: Position) -> list[Point]:
    return [point for point, piece in enumerate(position.board) if piece == _SOLDIER]


def _steps_to_palace(point: Point) -> int:
    across = min(abs(file_of(point) - file) for file in _PALACE_FILES)
    return across + max(0, _PALACE_RANK - rank_of(point))
