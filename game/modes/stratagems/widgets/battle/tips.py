"""What is said during a battle: the lines that teach it, and the enemy's outcry at a card."""

from game.language import Phrase
from game.modes.stratagems.battle.battle import Battle, Turn
from game.modes.stratagems.battle.ploys import ENEMY
from game.modes.stratagems.battle.scoring import Scorer
from game.modes.stratagems.cards import Card
from game.modes.stratagems.run.run import Run
from game.modes.stratagems.widgets.battle.gauges import DUSK, NIGHT_LOSES
from game.rules import Move
from game.rules.values import material_lead
from game.ui.draw import theme
from game.ui.widgets.text_cards import Message

_HOPELESS = 20  # the enemy's lead in material, beyond any that he began with


def battle_tip(run: Run, battle: Battle, scorer: Scorer) -> Message | None:
    """The first battle teaches the run, a line at a time. Later ones speak only at need."""
    goal = Phrase("Trap the general before night falls.")
    if scorer.has_passed_mate:
        why = Phrase("The combo is out for the rest of this battle.")
        return Message(Phrase("You passed over a win in one move."), why, theme.DANGER)
    odds = max(0, material_lead(battle.start.position, ENEMY))
    if material_lead(battle.game.position, ENEMY) >= odds + _HOPELESS:
        way_out = Phrase("To retreat, press the flag. It costs no more than a defeat.")
        return Message(Phrase("You are far behind."), way_out, theme.DANGER)
    if battle.moves_left <= DUSK:
        return Message(Phrase("Night is near."), NIGHT_LOSES, theme.DANGER)
    if run.won:
        return None
    if scorer.combo > 1:
        how = Phrase("Captures and tactics raise it, and a quiet move lowers it.")
        return Message(Phrase("The combo multiplies a capture."), how, theme.GOLD)
    if len(scorer.scores) < 2:
        how = Phrase("Click a piece and then a point, or drag it there.")
    elif len(scorer.scores) < 6:
        how = NIGHT_LOSES
    elif len(scorer.scores) < 10:
        how = Phrase("A piece with a seal has been changed by a card.")
    else:
        how = Phrase("The sooner you do, the more you score.")
    return Message(goal, how, theme.GOLD)


def outcry(turn: Turn, card: Card) -> Phrase:
    """What the enemy says when a card is first used against him."""
    if not isinstance(turn.action, Move):
        return Phrase("That is in no drill book of mine!")
    if not card.needs:
        return Phrase("Who has locked my door?")
    return Phrase("Since when can a piece do that?")
