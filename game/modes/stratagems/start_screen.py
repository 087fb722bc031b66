"""The way into Stratagems: a commander, a rank and one button; the rest lies a level below."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from functools import partial

from game.language import Phrase
from game.modes.stratagems.cards import stratagems
from game.modes.stratagems.places import ToCamps, ToCodeEntry, ToOffers, ToRun, ToRunStart, ToTally
from game.modes.stratagems.run.codes import SEEDS, RunCode, daily_code
from game.modes.stratagems.run.record import RunStore
from game.modes.stratagems.run.roster import roster
from game.modes.stratagems.widgets.battle.host import BattleHost
from game.modes.stratagems.widgets.commander_card import draw_commander
from game.modes.stratagems.widgets.dealer import Dealer, Dealt
from game.modes.stratagems.widgets.look import DIM, number
from game.modes.stratagems.widgets.sharing import code_button
from game.modes.stratagems.widgets.words import battle_number, dotted
from game.profile import revisits
from game.scenes import keys
from game.scenes.places import To
from game.scenes.play.host import ToHostedMatch
from game.scenes.screen import Screen, ScreenContext
from game.ui.core.audio import Sound
from game.ui.core.scene import Shortcuts
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import (
    Box,
    centred,
    columns,
    cut_bottom,
    cut_left,
    cut_top,
    inset,
)
from game.ui.widgets.buttons import Button, Card
from game.ui.widgets.landscape import Landscape
from game.ui.widgets.text_input.clipboard import clipboard_text
from game.ui.widgets.widget import Action, Heading, Label, Widget


class StartScreen(Screen):
    """Begins or continues a run. It stays beneath the run's other screens."""

    def __init__(self, context: ScreenContext, place: ToRunStart | None = None) -> None:
        super().__init__(context)
        self._runs = RunStore(self.app.store)
        self._runs.count_finished()
        self._dealer = Dealer(self, len(roster().commanders))
        self._commander_number, self._rank = self._usual_choice = self._runs.usual_choice()
        if place:
            self._rank = place.rank or self._rank
            if place.commander_number is not None:
                self._commander_number = place.commander_number

    def notice_return(self) -> None:
        if (usual := self._runs.usual_choice()) != self._usual_choice:
            self._commander_number, self._rank = self._usual_choice = usual

    def shortcuts(self) -> Shortcuts:
        numbers = range(len(roster().commanders))
        picks = {
            key: partial(self._choose, n) for key, n in zip(keys.CHOICES, numbers, strict=False)
        }
        return {**picks, keys.PASTE: lambda: self.go(ToCodeEntry(self._begin, clipboard_text()))}

    def _choose(self, commander_number: int) -> None:
        commander = roster().commanders[commander_number]
        if self._runs.record.is_open(commander):
            self._commander_number = commander_number
        else:
            self.app.audio.play(Sound.REFUSAL)

    def _begin_new(self) -> None:
        seed = self.context.rng.randrange(SEEDS)
        self._begin(RunCode(seed, self._commander_number, self._rank, self._runs.record.tier))

    def _begin_daily(self) -> None:
        day, run = revisits.today(), self._runs.unfinished
        if run and run.day == day:
            self.go(ToRun(run))
        else:
            self._begin(daily_code(day), day)

    def _begin(self, code: RunCode, day: date | None = None) -> None:
        """Ask first, if that would end a run that has got anywhere."""

        def begin() -> None:
            self.go(ToRun(self._runs.begin(code, day)))

        if (run := self._runs.unfinished) and (run.won or run.fight):
            text = Phrase(
                "It ends with a score of {score}. Only battles that are won count.",
                score=number(run.given_up().score),
            )
            self.warn(Phrase("Give up the run under way?"), text, (Phrase("Give it up"), begin))
        else:
            begin()

    def build(self, area: Box) -> Iterator[Widget]:
        yield Landscape(area, "hong_canal", self.app.ambience, DIM)
        page = centred(inset(area, 20, 16), 1160, 760)
        top, tiles, start = cut_top(page, 62, 4), cut_bottom(page, 66, 14), cut_bottom(page, 60, 18)
        yield Heading(top, Phrase("Stratagems"), 52, theme.GOLD)
        tagline = Phrase("Nine battles, three banners, and cards that bend the rules.")
        yield Label(cut_top(page, 26, 18), tagline, bold=True, align="centre")
        commanders = roster().commanders
        for index, (each, box) in enumerate(
            zip(commanders, columns(page, len(commanders), 14), strict=True)
        ):
            face = partial(self._draw_commander, index)
            yield Dealt(box, each.name, partial(self._choose, index), index=index, face=face)
        yield from self._ranks(cut_left(start, start.w / 2 - 7, 14))
        yield from self._start_buttons(start)
        yield from self._tiles(columns(tiles, 4, 14))
        yield Button(Box(top.x, top.y + 4, 52, 46), Phrase("Back"), self.back, icon="back")
        if run := self._runs.unfinished:
            yield code_button(self.app, Box(top.right - 190, top.y + 4, 190, 46), run.code)

    def _ranks(self, box: Box) -> Iterator[Widget]:
        yield Heading(cut_left(box, 84, 8), Phrase("Rank"), 20, align="left")
        ranks, highest = roster().ranks, self._runs.highest_rank
        for rank, cell in enumerate(columns(inset(box, 0, 7), len(ranks), 6), 1):
            if rank <= highest:
                tip = Phrase(
                    "For a rating of about {rating}. A higher rank plays better, and scores more.",
                    rating=ranks[rank - 1].rating,
                )
                choose = partial(setattr, self, "_rank", rank)
                yield Button(cell, str(rank), choose, chosen=rank == self._rank, tip=tip, size=20)
            else:
                how = Phrase("Win a run at rank {rank} to open this.", rank=rank - 1)
                yield Button(cell, how, None, icon="lock")

    def _start_buttons(self, box: Box) -> Iterator[Widget]:
        if run := self._runs.unfinished:
            yield Button(cut_left(box, box.w * 0.32), Phrase("New run"), self._begin_new)
            label = dotted(Phrase("Continue"), battle_number(run))
            yield Button(box, label, self.way_to(ToRun(run)), primary=True, size=22)
        else:
            yield Button(box, Phrase("Begin the run"), self._begin_new, primary=True, size=25)

    def _tiles(self, boxes: list[Box]) -> Iterator[Widget]:
        record = self._runs.record
        today = record.daily_score(revisits.today())
        daily = (
            Phrase("Rank {rank} for everyone", rank=daily_code(revisits.today()).rank)
            if today is None
            else Phrase("Today’s best: {score}", score=number(today))
        )
        best = (
            Phrase("Best {score}", score=number(record.best)) if record.best else Phrase("None yet")
        )
        cards = Phrase(
            "{count} of {total} cards", count=len(record.open_cards()), total=len(stratagems())
        )
        tiles: list[tuple[str, Phrase, Phrase, Action]] = [
            ("sun", Phrase("Daily run"), daily, self._begin_daily),
            (
                "keyboard",
                Phrase("Enter a code"),
                Phrase("Play a friend’s run"),
                self.way_to(ToCodeEntry(self._begin)),
            ),
            ("trophy", Phrase("High scores"), best, self.way_to(To.HIGH_SCORES)),
            ("cards", Phrase("Collection"), cards, self.way_to(To.CARD_COLLECTION)),
        ]
        for box, (icon, title, note, action) in zip(boxes, tiles, strict=True):
            face = partial(_draw_tile, icon, title, note)
            yield Card(box, title, action, face=face)

    def _draw_commander(self, index: int, canvas: Canvas, box: Box) -> None:
        commander, (arrival, lift) = roster().commanders[index], self._dealer.motion(index)
        is_chosen = index == self._commander_number
        box = box.move(0, (1 - arrival) * canvas.area.h - 8 * lift)
        if is_chosen:
            canvas.glow(box, spread=20)
        rim = theme.WHITE if lift else theme.GOLD if is_chosen else theme.BORDER
        canvas.panel(box, border=rim, weight=3 if is_chosen else 1)
        is_open = self._runs.record.is_open(commander)
        lower = draw_commander(canvas, commander, box, is_chosen, is_open)
        if not is_open:
            canvas.icon("lock", cut_top(lower, 64, 0).center, 36, theme.MUTED)
            is_earned = commander.id in self._runs.pending_commanders()
            goal = Phrase("He joins you when this run ends") if is_earned else commander.goal
            if not is_earned and (needed := commander.needs.get("battles_won")):
                so_far = f"{self._runs.record.battles_won} / {needed}"
                canvas.heading(so_far, cut_bottom(lower, 22, 0), 20, theme.MUTED, "centre")
            canvas.paragraph(str(goal), lower, theme.BODY, theme.GOLD, True, "centre")


def open_run(context: ScreenContext, place: ToRun) -> None:
    """Open the screen that the run has come to."""
    run, runs = place.run, RunStore(context.app.store)
    if run.is_over:
        context.go(ToTally(run))
    elif run.offers:
        context.go(ToOffers(run))
    elif not run.fight:
        context.go(ToCamps(run))
    else:
        try:
            host = BattleHost(runs, run)
        except ValueError as error:
            why = Phrase(
                "The saved battle cannot be played ({cause}). Fight it afresh.", cause=str(error)
            )
            context.app.tell(why)
            context.go(ToCamps(replace(run, fight=None)))
        else:
            context.go(ToHostedMatch(host))


def _draw_tile(icon: str, title: Phrase, note: Phrase, canvas: Canvas, box: Box) -> None:
    """The face of a small card: an icon and a title above a line of text."""
    inner = inset(box, 12, 8)
    top = cut_top(inner, 28, 0)
    canvas.icon(icon, cut_left(top, 22, 6).center, 22, theme.GOLD)
    canvas.text(str(title), top, bold=True)
    canvas.text(str(note), inner, 14, theme.MUTED)
