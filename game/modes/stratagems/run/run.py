"""A run: nine battles, a choice before each and a choice after, until the banners are gone.

A `Run` never changes. Each step gives the next one, which is all that has to be saved.
"""

from collections import Counter
from dataclasses import dataclass, field, replace
from datetime import date

from game.bot.strength import LOWEST_ELO
from game.language import Phrase
from game.modes.stratagems.battle.battle import Battle, Ending
from game.modes.stratagems.battle.deployment import Deployment, Unit, deploy, muster, units_of
from game.modes.stratagems.battle.ploys import ENEMY, PLAYER
from game.modes.stratagems.battle.scoring import Scorer, Source
from game.modes.stratagems.cards import Card, Family, Perk, card_with
from game.modes.stratagems.dice import Dice
from game.modes.stratagems.run.best_moment import Moment, best_moment_of
from game.modes.stratagems.run.codes import SEEDS, RunCode
from game.modes.stratagems.run.draws import (
    Camp,
    Prize,
    draw_camps,
    draw_offers,
    with_useful_prizes,
)
from game.modes.stratagems.run.roster import BATTLES, has_boss, roster
from game.profile.games.saved_game import SavedGame
from game.profile.games.setup import MatchSetup
from game.profile.opponents import played_by
from game.rules import Rules, Side
from game.rules.fen import read_fen, write_fen
from game.rules.points import point_name, point_named
from game.system.files.disk import unique_name
from game.system.tasks import Steps

BANNERS = 3
HAND_SIZE = 5
A_BANNER_KEPT = 3000  # points, at the end of a won run
TAKING_NOTHING = 1000  # points
A_REDRAW = 2000  # points, and as much more for each further one at the same choice
A_RANK = 10  # per cent of the score, for each rank above the first


@dataclass(frozen=True)
class Fight:
    """A battle as it is stored: its camp, its start, and the text of each turn since."""

    camp: Camp
    fen: str
    rules: str
    brought_by: dict[str, Card]  # by the name of the point
    turns: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Run:
    """How a run stands. It has a `fight`, or `offers` to choose from, or else camps to."""

    id: str
    code: RunCode
    army: str
    hand: list[Card]
    day: date | None = None  # of a daily run
    won: int = 0  # battles, which is also the number from 0 of the present one
    tries: int = 0  # that the present battle has been lost in
    banners: int = BANNERS
    gifts: str = ""  # pieces that every camp has besides its own, until the next boss falls
    points: dict[str, int] = field(default_factory=dict)  # by the value of their `Source`
    spent: int = 0  # points, on redraws
    best_combo: int = 1
    best_moment: Moment | None = None
    fight: Fight | None = None
    offers: list[Card] = field(default_factory=list)
    redraws: int = 0  # of these offers
    seen: list[Card] = field(default_factory=list)  # the first three offers after each win
    ending: Ending | None = None  # of the last battle
    last_points: dict[str, int] = field(default_factory=dict)  # that it scored, by `Source`
    prize: Prize | None = None  # that it gave
    lost_card: Card | None = None  # that it cost, in place of a banner

    def __post_init__(self) -> None:
        pieces = self.army + self.gifts + (self.prize.pieces if self.prize else "")
        if self.army.count("K") != 1 or set(pieces) - set("KABNCRP") or self.won > BATTLES:
            raise ValueError("no run is like this")

    @classmethod
    def new(cls, code: RunCode, day: date | None = None) -> "Run":
        return cls(unique_name(), code, code.commander.army, [code.commander.card], day)

    @property
    def score(self) -> int:
        return sum(self.points.values()) - self.spent

    @property
    def is_won(self) -> bool:
        return self.won == BATTLES

    @property
    def is_over(self) -> bool:
        return self.is_won or not self.banners

    def own_units(self) -> list[Unit]:
        """The player's army as its cards leave it."""
        armies = {PLAYER: units_of(PLAYER, self.army), ENEMY: []}
        return muster(armies, {PLAYER: self.hand, ENEMY: []}, Dice())[PLAYER]

    @property
    def enemy_elo(self) -> int:
        table = roster()
        return max(LOWEST_ELO, table.ranks[self.code.rank - 1].enemy + table.battles[self.won].elo)

    # Before a battle

    def camps(self) -> list[Camp]:
        """The two camps to choose from, with the gifts that the player has made them."""
        drawn = draw_camps(self.code, self.won, self.tries)
        camps = with_useful_prizes(drawn, self.won, self.army, self.banners < BANNERS)
        return [replace(camp, gifts=self.gifts) for camp in camps]

    def muster(self, camp: Camp) -> dict[Side, list[Unit]]:
        """Both armies as they would take the field against `camp`."""
        gifts = [unit._replace(is_gift=True) for unit in units_of(ENEMY, camp.gifts)]
        armies = {PLAYER: units_of(PLAYER, self.army), ENEMY: units_of(ENEMY, camp.army) + gifts}
        return muster(armies, self._hands(camp), self._dice("muster"))

    def attack(self, camp: Camp) -> Steps["Run"]:
        """The run with its battle against `camp` set up."""
        start = yield from deploy(self.muster(camp), self._hands(camp), self._dice("deploy"))
        brought = {point_name(at): card for at, card in start.brought_by.items()}
        fight = Fight(camp, write_fen(start.position), str(start.position.rules), brought)
        return replace(self, fight=fight, ending=None, prize=None, lost_card=None)

    # During one

    def battle(self) -> Battle:
        """The battle as it stands. Raises ValueError if what was stored cannot be played."""
        assert self.fight
        position = read_fen(self.fight.fen, Rules.from_text(self.fight.rules)).position
        brought = {point_named(name): card for name, card in self.fight.brought_by.items()}
        battle = Battle(Deployment(position, brought), self._hands(self.fight.camp))
        for text in self.fight.turns:
            battle.play(text)
        return battle

    def game_of(self, battle: Battle) -> SavedGame:
        """The battle for a match to play: against its captain, at the strength of the rank."""
        assert self.fight
        character = self.fight.camp.captain.character
        opponent = replace(
            played_by(character),
            elo=self.enemy_elo,
            level=None,
            style=character.level,
            introduction=self.fight.camp.card.theirs or "",
            status=Phrase("Boss")
            if has_boss(self.won)
            else Phrase("Rating {rating}", rating=self.enemy_elo),
        )
        setup = MatchSetup(opponent, PLAYER, battle.game.start_fen, rules=battle.game.rules)
        return SavedGame(setup, battle.game)

    @property
    def enemy_seed(self) -> int:
        """For the bot, so that a battle that is resumed gets the replies that it would have."""
        return int(self._dice("bot").roll() * SEEDS)

    def after_turns(self, battle: Battle) -> "Run":
        assert self.fight
        return replace(self, fight=replace(self.fight, turns=[it.text for it in battle.turns()]))

    # After one

    def after_battle(self, battle: Battle, scorer: Scorer, ending: Ending) -> "Run":
        """The run once `battle` has ended.

        One that is to be fought again scores nothing, or losing it would be a way to score twice.
        """
        assert self.fight
        scorer.catch_up()
        combo = max([self.best_combo, *(score.combo for score in scorer.scores)])
        run = replace(self, fight=None, ending=ending, best_combo=combo)
        gains = [score.gain for score in scorer.scores if score.gain]
        if ending is Ending.WON:
            gains += scorer.victory()
            run = run._after_win(self.fight.camp.prize)
        else:
            run = run._after_loss()
            if not run.is_over:
                # Without this, a beginner could lose a whole run and never choose a card.
                return run if run.won else run._dealt()
        scored = Counter[str]()
        for gain in gains:
            scored[gain.source.value] += gain.points
        run = replace(run, points=dict(Counter(run.points) + scored), last_points=dict(scored))
        moment = best_moment_of(battle, scorer, self.won, ending is Ending.WON)
        if moment and (not self.best_moment or moment.points >= self.best_moment.points):
            run = replace(run, best_moment=moment)
        return run._with_bonuses() if run.is_over else run

    @property
    def redraw_cost(self) -> int:
        return A_REDRAW * (self.redraws + 1)

    def redrawn(self) -> "Run":
        """The run with other offers, paid for from its score."""
        assert self.offers and self.score >= self.redraw_cost
        return replace(self, spent=self.spent + self.redraw_cost, redraws=self.redraws + 1)._dealt()

    def must_discard_for(self, card: Card) -> bool:
        return card.family is not Family.RECRUIT and len(self.hand) >= HAND_SIZE

    def after_choice(self, card: Card | None, discard: Card | None = None) -> "Run":
        """Take one of the offers in place of any card to `discard`, or take points instead."""
        run = replace(self, offers=[], redraws=0, ending=None, prize=None, last_points={})
        if not card:
            return run._plus(Source.PRIZES, TAKING_NOTHING)
        assert card in self.offers and (discard in self.hand) == self.must_discard_for(card)
        run = replace(run, gifts=self.gifts + card.gift)
        if card.family is Family.RECRUIT:
            return replace(run, army=self.army + card.gains)
        kept = [card if each is discard else each for each in self.hand]
        return replace(run, hand=kept if discard else [*kept, card])

    def given_up(self) -> "Run":
        """The run ended where it stands, with the points of the battles that were won."""
        return replace(
            self, banners=0, fight=None, offers=[], ending=Ending.RETREAT
        )._with_bonuses()

    def _after_win(self, prize: Prize) -> "Run":
        army = self.army + prize.pieces
        run = replace(
            self._plus(Source.PRIZES, prize.points),
            won=self.won + 1,
            tries=0,
            army=army,
            banners=self.banners + prize.banner,
            gifts="" if has_boss(self.won) else self.gifts,
            prize=prize,
        )
        return run if run.is_won else run._dealt()

    def _dealt(self) -> "Run":
        dice = self._dice(f"offers {self.redraws}")
        extra = self.prize.family if self.prize else None
        seen = [self.code.commander.card, *self.seen]
        offers = draw_offers(dice, self.code.tier, self.army, self.hand, seen, extra)
        # Only what everyone with this code is dealt may bear on the later deals.
        shared = [] if self.redraws or self.tries else offers[:3]
        return replace(self, offers=offers, seen=self.seen + shared)

    def _after_loss(self) -> "Run":
        run = replace(self, tries=self.tries + 1)
        if plum := card_with(Perk.SPARE_BANNER, self.hand):
            return replace(run, hand=[it for it in self.hand if it is not plum], lost_card=plum)
        return replace(run, banners=self.banners - 1)

    def _with_bonuses(self) -> "Run":
        run = self._plus(Source.BANNERS, self.banners * A_BANNER_KEPT)
        return run._plus(Source.RANK, round(run.score * A_RANK * (self.code.rank - 1) // 100, -1))

    def _plus(self, source: Source, points: int) -> "Run":
        return replace(self, points=dict(Counter(self.points) + Counter({source.value: points})))

    def _hands(self, camp: Camp) -> dict[Side, list[Card]]:
        return {PLAYER: self.hand, ENEMY: [camp.card]}

    def _dice(self, purpose: str) -> Dice:
        return Dice(self.code.seed, purpose, self.won, self.tries)
