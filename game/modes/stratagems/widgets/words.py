"""What a run's screens say of its prizes, gifts, endings and points."""

from game.language import Phrase
from game.modes.stratagems.battle.battle import Ending
from game.modes.stratagems.battle.scoring import Source
from game.modes.stratagems.cards import Family
from game.modes.stratagems.run.draws import Prize
from game.modes.stratagems.run.roster import BATTLES
from game.modes.stratagems.run.run import Run
from game.modes.stratagems.widgets.look import number

ENDINGS = {
    Ending.WON: Phrase("Victory"),
    Ending.LOST: Phrase("Defeat"),
    Ending.DRAWN: Phrase("A draw is no win"),
    Ending.NIGHTFALL: Phrase("Night has fallen"),
    Ending.NO_ATTACKERS: Phrase("No attacker is left"),
    Ending.RETREAT: Phrase("You have retreated"),
}
SOURCES = {
    Source.CAPTURES: Phrase("Captures"),
    Source.MATES: Phrase("Quick and named mates"),
    Source.PRISONERS: Phrase("Prisoners taken"),
    Source.PRIZES: Phrase("Prizes"),
    Source.BANNERS: Phrase("Banners kept"),
    Source.RANK: Phrase("Rank bonus"),
}
_PIECES = {
    "P": Phrase("One soldier"),
    "PP": Phrase("Two soldiers"),
    "N": Phrase("One horse"),
    "C": Phrase("One cannon"),
    "R": Phrase("One chariot"),
}
_FAMILY_PRIZES = {
    Family.MARCH: Phrase("One more March card on offer"),
    Family.PLOY: Phrase("One more Ploy card on offer"),
    Family.PLUNDER: Phrase("One more Plunder card on offer"),
}


def dotted(first: Phrase, *others: Phrase) -> Phrase:
    """The parts on one line, with a dot between each two."""
    if not others:
        return first
    return Phrase("{first} · {second}", first=first, second=dotted(*others))


def battle_number(run: Run) -> Phrase:
    """How far the run has come, and whether it is the daily one."""
    count = Phrase("Battle {number} of {total}", number=min(run.won + 1, BATTLES), total=BATTLES)
    return dotted(Phrase("Daily run"), count) if run.day else count


def last_battle_in_words(run: Run) -> Phrase:
    """What the battle that has just ended brought in, or cost."""
    if run.tries and run.ending:
        return dotted(ENDINGS[run.ending], cost_of_loss(run))
    parts = [
        Phrase("{name} +{count}", name=SOURCES[source], count=number(run.last_points[source]))
        for source in Source
        if source in run.last_points
    ]
    if run.prize and not run.prize.family:  # which is there to see
        parts.append(Phrase("Prize: {prize}", prize=prize_in_words(run.prize)))
    return dotted(ENDINGS[Ending.WON], *parts)


def pieces_in_words(letters: str) -> Phrase:
    """A prize's or a gift's pieces, as a heading."""
    return _PIECES[letters]


def prize_in_words(prize: Prize) -> Phrase:
    if prize.pieces:
        return pieces_in_words(prize.pieces)
    if prize.family:
        return _FAMILY_PRIZES[prize.family]
    if prize.banner:
        return Phrase("A banner back")
    return Phrase("{count} points", count=number(prize.points))


def cost_of_loss(after: Run) -> Phrase:
    """What a lost battle has cost, given the run after it."""
    if after.lost_card:
        return Phrase("“{name}” is spent, and your banners stand.", name=after.lost_card.name)
    return (
        Phrase("You lose a banner, and this battle’s points.")
        if after.banners
        else Phrase("Your last banner falls.")
    )
