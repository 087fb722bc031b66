"""More ways to play: two players, clocks, handicaps, and a position of one's own."""

from collections.abc import Iterator
from functools import partial

from game.coach.explain import explain_outcome
from game.language import Phrase
from game.match.custom_clock import remembered, short_name
from game.match.presets import HANDICAPS, TIME_CONTROLS, Handicap
from game.profile.games.setup import MatchSetup, TimeControl
from game.profile.opponents import OWN_ENGINE, SECOND_PLAYER, Opponent, ladder
from game.rules import Game, Side
from game.scenes.choices import SIDE_CHOICES, SIDES, choice_row
from game.scenes.places import ToDialog, ToEditor, ToNewGame, ToPlay, ToTimeControl
from game.scenes.screen import Screen, ScreenContext, page
from game.ui.draw import theme
from game.ui.draw.layout import BUTTON_HEIGHT, Box, centred, columns, cut_bottom, cut_right, cut_top
from game.ui.widgets.buttons import Button, choices
from game.ui.widgets.widget import Label, Widget, Words, caption

_GIVE_OR_TAKE = ((Phrase("Give it, as Red"), Side.RED), (Phrase("Take it, as Black"), Side.BLACK))


class NewGameScreen(Screen):
    """Collects the choices for a game that the menu does not offer, and starts it."""

    def __init__(self, context: ScreenContext, start: Game | None = None) -> None:
        """With a `start`, the game goes on from its last position."""
        super().__init__(context)
        self.start = start
        self.opponent = self.app.settings.opponent
        self.side = start.position.turn if start else self.app.settings.side
        self.time_control: TimeControl | None = None
        self.handicap: Handicap = HANDICAPS[0]

    def setup(self) -> MatchSetup:
        """The game that the present choices would start."""
        game = self.start or Game(self.handicap.fen)
        fen, given = game.start_fen, tuple(game.moves)
        return MatchSetup(self.opponent, self.side, fen, given, self.time_control, rules=game.rules)

    def play(self) -> None:
        self.go(ToPlay(self.setup()))

    def open_editor(self) -> None:
        game = self.start or Game(self.handicap.fen)
        self.go(ToEditor(game.position, self._start_from))

    def _start_from(self, game: Game) -> None:
        self.start, self.side = game, game.position.turn

    def build(self, area: Box) -> Iterator[Widget]:
        area = centred(page(area), 860, 560 if self.start else 650)
        title = Phrase("Play on from here") if self.start else Phrase("More ways to play")
        yield from self.header(area, title)
        yield caption(area, Phrase("Opponent"))
        rival, can_play = self.app.store.progress.value.rival, self.app.settings.can_play
        others = filter(can_play, (rival, SECOND_PLAYER, OWN_ENGINE))
        for opponents, gap in ((ladder()[:4], 8), (ladder()[4:], 8), (others, 16)):
            options = [(opponent.label, opponent) for opponent in opponents]
            row = cut_top(area, BUTTON_HEIGHT, gap)
            yield from choices(row, options, self.opponent, self._set_opponent)
        yield from self._clocks(area)
        if not self.start:
            handicaps = [(handicap.name, handicap) for handicap in HANDICAPS]
            yield from choice_row(
                area, Phrase("Handicap"), handicaps, self.handicap, self._set_handicap
            )
        yield from self._sides(area)
        left, right = columns(cut_bottom(area, 58), 2)
        yield Button(left, Phrase("Set up a position"), self.open_editor)
        yield Button(right, Phrase("Play"), self.play, primary=True, size=theme.LARGE)
        yield Label(cut_bottom(area, 24), self._note(), theme.SMALL, theme.MUTED)

    def _note(self) -> Words:
        if self.setup().is_counted:
            return self.opponent.remark
        return Phrase("Only games against the bot from the standard start are rated or earn stars.")

    def _clocks(self, area: Box) -> Iterator[Widget]:
        """The presets, the last custom control, and the way to another."""
        yield caption(area, Phrase("Clock: minutes each + seconds added per move"))
        row, custom = cut_top(area, BUTTON_HEIGHT, 16), remembered(self.app.settings.custom_clock)
        another = cut_right(row, 120, 8)
        own = [custom] if custom and custom not in TIME_CONTROLS else []
        widths = [1.45, *[1] * len(TIME_CONTROLS), *(2.6 if c.move_limit else 1.4 for c in own)]
        for cell, control in zip(
            columns(row, widths, 8), (None, *TIME_CONTROLS, *own), strict=True
        ):
            label = short_name(control) if control else Phrase("No clock")
            choose = partial(self._set_clock, control)
            yield Button(cell, label, choose, chosen=control == self.time_control, size=16)
        set_up = self.way_to(ToTimeControl(self.time_control or custom, self._set_clock))
        yield Button(another, Phrase("Custom…"), set_up, size=16)

    def _sides(self, area: Box) -> Iterator[Widget]:
        two_players, options = self.opponent.is_person, list(SIDE_CHOICES)
        title = Phrase("At the bottom") if two_players else Phrase("Your side")
        if self.start or two_players:
            options = [(name, side) for side, name in SIDES.items()]
        elif self.handicap is not HANDICAPS[0]:
            options = list(_GIVE_OR_TAKE)
        yield from choice_row(area, title, options, self.side, self._set_side)

    def _set_opponent(self, opponent: Opponent) -> None:
        self.opponent = opponent

    def _set_clock(self, time_control: TimeControl | None) -> None:
        self.time_control = time_control

    def _set_handicap(self, handicap: Handicap) -> None:
        self.handicap = handicap

    def _set_side(self, side: Side) -> None:
        self.side = side


def play_on_from(context: ScreenContext, place: ToNewGame) -> NewGameScreen | None:
    """Set up a game from the last position of another, unless that one is over."""
    if outcome := place.start.outcome():
        why = explain_outcome(place.start, outcome)
        context.go(ToDialog(Phrase("The game is over."), why, [(Phrase("OK"), None)]))
        return None
    return NewGameScreen(context, place.start)
