"""What is stored: the run under way in a file of its own, and what all runs have come to."""

from dataclasses import dataclass, field, replace
from datetime import date

from game.modes.stratagems.cards import Card, stratagems
from game.modes.stratagems.run.codes import RunCode
from game.modes.stratagems.run.roster import BATTLES, Commander, rank_for, roster
from game.modes.stratagems.run.run import Run
from game.profile import activity, revisits
from game.profile.activity import Deed
from game.profile.store import Store
from game.system.files.codec import SKIP_DAMAGED
from game.system.files.versions import JsonFormat

HIGH_SCORES = 10
_RUNS_REMEMBERED = 20


@dataclass(frozen=True)
class HighScore:
    """One finished run, as the table shows it."""

    run_id: str
    score: int
    code: RunCode
    won: int  # battles
    hand: list[Card]
    day: date  # that it ended on
    is_daily: bool


@dataclass
class Unlocks:
    """What one run has opened."""

    commanders: list[str] = field(default_factory=list)  # their ids
    cards: list[Card] = field(default_factory=list, metadata=SKIP_DAMAGED)
    rank: int = 0


@dataclass
class StratagemsRecord:
    """The high scores, and all that opens commanders, cards and ranks."""

    runs: int = 0
    battles_won: int = 0
    furthest: int = 0  # the most battles won in one run
    highest_rank_won: int = 0
    high_scores: list[HighScore] = field(default_factory=list, metadata=SKIP_DAMAGED)  # best first
    won_with: list[Card] = field(default_factory=list, metadata=SKIP_DAMAGED)  # held at a victory
    daily_day: date | None = None  # of the latest daily run
    daily_best: int = 0  # on that day
    counted_runs: list[str] = field(default_factory=list)  # the latest, so that none counts twice
    last_unlocks: Unlocks = field(default_factory=Unlocks)

    @property
    def best(self) -> int:
        return self.high_scores[0].score if self.high_scores else 0

    @property
    def tier(self) -> int:
        """The highest tier of cards that is open."""
        return sum(self.battles_won >= wins for wins in roster().wins_for_tier)

    def wins_until(self, tier: int) -> int:
        """How many more battles must be won to open a tier that is not yet."""
        return roster().wins_for_tier[tier - 1] - self.battles_won

    def open_cards(self) -> list[Card]:
        return [card for card in stratagems() if card.tier <= self.tier]

    def is_open(self, commander: Commander) -> bool:
        return all(getattr(self, name) >= least for name, least in commander.needs.items())

    def highest_rank(self, rating: int) -> int:
        """The highest rank that is open: the one that fits `rating`, or the next after a win."""
        return min(len(roster().ranks), max(rank_for(rating), self.highest_rank_won + 1))

    def daily_score(self, day: date) -> int | None:
        """The best score of that day's run, if it has been played."""
        return self.daily_best if self.daily_day == day else None

    def add_run(self, run: Run, day: date, rating: int) -> None:
        """Count a finished run, once, and note what it opens."""
        if run.id in self.counted_runs:
            return
        self.counted_runs = [*self.counted_runs, run.id][-_RUNS_REMEMBERED:]
        locked = [each for each in roster().commanders if not self.is_open(each)]
        cards, rank = self.open_cards(), self.highest_rank(rating)
        self.runs += 1
        self.battles_won += run.won
        self.furthest = max(self.furthest, run.won)
        if run.won == BATTLES:
            self.highest_rank_won = max(self.highest_rank_won, run.code.rank)
            self.won_with = list(dict.fromkeys([*self.won_with, *run.hand]))
        if run.day and run.score:
            self.daily_best = max(run.score, self.daily_score(run.day) or 0)
            self.daily_day = run.day
        if run.score:
            entry = HighScore(run.id, run.score, run.code, run.won, run.hand, day, bool(run.day))
            table = sorted([*self.high_scores, entry], key=lambda each: -each.score)
            self.high_scores = table[:HIGH_SCORES]
        self.last_unlocks = Unlocks(
            [each.id for each in locked if self.is_open(each)],
            [card for card in self.open_cards() if card not in cards],
            self.highest_rank(rating) if self.highest_rank(rating) > rank else 0,
        )


@dataclass
class LatestRun:
    """The run under way or, until another begins, the one that has ended."""

    run: Run | None = None


STRATAGEMS_RECORD = JsonFormat("stratagems", StratagemsRecord, version=1)
RUN_FORMAT = JsonFormat("run", LatestRun, version=1)


class RunStore:
    """Keeps the latest run, and counts it when it ends."""

    def __init__(self, store: Store) -> None:
        self._progress, self._latest = store.progress, store.document(RUN_FORMAT)
        self._record = store.progress.section(STRATAGEMS_RECORD)

    @property
    def run(self) -> Run | None:
        return self._latest.value.run

    @property
    def unfinished(self) -> Run | None:
        return self.run if self.run and not self.run.is_over else None

    @property
    def record(self) -> StratagemsRecord:
        return self._record.value

    @property
    def highest_rank(self) -> int:
        return self.record.highest_rank(self._progress.value.strength)

    def usual_choice(self) -> tuple[int, int]:
        """The commander's number and the rank to offer: the last run's, as far as they are open.

        The first run, and one after a win or a daily run, are offered the highest rank.
        """
        if not (run := self.run):
            return 0, self.highest_rank
        number = run.code.commander_number if self.record.is_open(run.code.commander) else 0
        highest = self.highest_rank
        return number, highest if run.is_won or run.day else min(run.code.rank, highest)

    def pending_commanders(self) -> list[str]:
        """The ids of those whom the run under way has earned, and who open when it ends."""
        if not self.unfinished:
            return []
        record, won = self.record, self.unfinished.won
        ended = replace(record, battles_won=record.battles_won + won, furthest=won)
        return [each.id for each in roster().commanders if ended.is_open(each)]

    def save(self, run: Run) -> None:
        if self.run and self.run.id == run.id and run.won > self.run.won:
            activity.note(self._progress, Deed.BATTLE)
        self._latest.become(LatestRun(run))
        self.count_finished()

    def begin(self, code: RunCode, day: date | None = None) -> Run:
        """Begin a run. One that was under way ends where it stands, and counts."""
        if self.unfinished:
            self.save(self.unfinished.given_up())
        self.save(run := Run.new(code, day))
        return run

    def count_finished(self) -> None:
        """Count the latest run if it is over. A kill may have come between the two files."""
        run, day, rating = self.run, revisits.today(), self._progress.value.strength
        if run and run.is_over and run.id not in self.record.counted_runs:
            self._record.update(lambda record: record.add_run(run, day, rating))
