"""What a stage's stars are for, and how a fight stands, in words."""

from game.coach.explain import explain_outcome
from game.language import Phrase
from game.match.result import EnemyStratagem
from game.modes.campaign.fights import (
    Decision,
    Scorecard,
    card_of,
    moves_made,
    pieces_taken,
    soldiers_across,
)
from game.modes.campaign.stages import (
    CampaignStage,
    Feat,
    Fight,
    Objective,
    StageRequirement,
    Study,
)
from game.profile.games.saved_game import SavedGame


def star_goals_of(stage: CampaignStage) -> list[Phrase]:
    """What each of the stage's three stars is for."""
    if isinstance(stage.task, Study):
        return _study_goals(stage.task)
    return [_goal(stage.task), *map(_feat, stage.task.feats)]


def stratagem_of(fight: Fight) -> EnemyStratagem | None:
    """How the stratagem of a boss is announced."""
    if not (card := card_of(fight)):
        return None
    return EnemyStratagem(card.chinese[0][card.seal], card.name, card.theirs or card.text)


def state_of(fight: Fight, saved: SavedGame, card: Scorecard) -> str:
    """What is left to do or, once it is decided, why it was won or lost."""
    if card.decision:
        why = _verdict(fight, saved, card)
        return f"{why} {fight.tip}" if fight.tip and not card.won else str(why)
    if not fight.moves:
        return str(_goal(fight))
    left = Phrase("Moves left: {count}", count=fight.moves - moves_made(saved.game))
    return f"{_task(fight.goal, saved)}\n{left}"


def _study_goals(study: Study) -> list[Phrase]:
    several = len(study.lessons) > 1
    finish = Phrase("Finish the lessons") if several else Phrase("Finish the lesson")
    if not study.lessons:
        finish = Phrase("Solve a puzzle")
    if study.endgames:
        win = Phrase("Win the {count} endings", count=len(study.endgames))
        return [finish, win, Phrase("Each at the first try, unaided")]
    if study.puzzles:
        solve = Phrase("Solve the {count} puzzles", count=len(study.puzzles))
        return [finish, solve, Phrase("Each at the first try, unaided")]
    few = Phrase("At most two slips in each lesson")
    return [finish, few, Phrase("No wrong move and no hint")]


def _goal(fight: Fight) -> Phrase:
    (kind, number, piece), moves = fight.goal, fight.moves
    match kind:
        case Objective.MATE:
            return Phrase("Checkmate within {moves} moves", moves=moves)
        case Objective.RAID:
            return Phrase("Take {count} pieces in {moves} moves", count=number, moves=moves)
        case Objective.CROSS:
            return Phrase("Get {count} soldiers across in {moves} moves", count=number, moves=moves)
        case Objective.STORM:
            return Phrase("Storm the palace within {moves} moves", moves=moves)
        case Objective.TAKE:
            return Phrase("Win the {piece} within {moves} moves", piece=piece, moves=moves)
        case Objective.HOLD:
            return Phrase("Hold out for {moves} moves", moves=moves)
    return Phrase("Win within {moves} moves", moves=moves) if moves else Phrase("Win the game")


def _task(goal: StageRequirement, saved: SavedGame) -> Phrase:
    match goal.kind:
        case Objective.MATE:
            return Phrase("Give checkmate")
        case Objective.RAID:
            count, total = pieces_taken(saved.game), goal.number
            return Phrase("Pieces taken: {count} of {total}", count=count, total=total)
        case Objective.CROSS:
            count, total = soldiers_across(saved.game.position), goal.number
            return Phrase("Soldiers across: {count} of {total}", count=count, total=total)
        case Objective.STORM:
            return Phrase("Get a soldier safely into the palace")
        case Objective.TAKE:
            return Phrase("Win the {piece}", piece=goal.piece)
        case Objective.HOLD:
            return Phrase("Do not get checkmated")
    return Phrase("Win the game")


def _feat(feat: StageRequirement) -> Phrase:
    match feat.kind:
        case Feat.WITHIN:
            return Phrase("Do it within {moves} moves", moves=feat.number)
        case Feat.NO_LOSS:
            return Phrase("Lose no piece")
        case Feat.KEEP:
            return Phrase("Lose no {piece}", piece=feat.piece)
        case Feat.CAPTURE:
            return Phrase("Capture an enemy {piece}", piece=feat.piece)
        case Feat.CHECKS:
            return Phrase("Give check on every move")
        case Feat.CROSS_BY:
            return Phrase("Get a soldier across by move {number}", number=feat.number)
    return Phrase("Use no hint and no undo")


def _verdict(fight: Fight, saved: SavedGame, card: Scorecard) -> Phrase:
    if outcome := saved.outcome:
        if not outcome.winner and not card.won:
            return Phrase("A draw is not enough here.")
        if card.won and outcome.winner and fight.goal.kind not in (Objective.WIN, Objective.MATE):
            return Phrase("Trapping the general meets any goal.")
        return explain_outcome(saved.game, outcome)
    match card.decision:
        case Decision.TOO_SLOW:
            return Phrase("The goal is out of reach.")
        case Decision.NO_GAIN:
            return Phrase("You took the {piece}, but gained nothing by it.", piece=fight.goal.piece)
    if fight.goal.kind is Objective.HOLD:
        return Phrase("You held out to the end.")
    return Phrase("You reached the goal on move {number}.", number=moves_made(saved.game))
