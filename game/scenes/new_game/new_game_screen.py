"""More ways to play: two players, clocks, handicaps, and a position of one's own."""

from collections.abc import Iterator
from functools import partial

from game.coach.explain import explain_outcome
from game.language import Phrase
from game.match.presets import HANDICAPS, Handicap
from game.profile.games.setup import MatchSetup, TimeControl
from game.profile.opponents import OWN_ENGINE, SECOND_PLAYER, Opponent, ladder
from game.rules import Game, Kind, Piece, Rules, Side
from game.rules.ruleset import STANDARD
from game.scenes.choices import SIDE_CHOICES, SIDES
from game.scenes.menu.opponents import Medallion
from game.scenes.new_game.clock_section import CLOCK_HEIGHT, clock_section
from game.scenes.new_game.previews import (
    draw_armies,
    draw_handicap,
    draw_opponent,
    draw_other_opponent,
)
from game.scenes.places import ToDialog, ToEditor, ToNewGame, ToPlay
from game.scenes.screen import Screen, ScreenContext, page
from game.scenes.section import Section
from game.ui.board.seal import Seal
from game.ui.draw import theme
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
from game.ui.widgets.widget import Heading, Label, Painted, Widget

_NOT_COUNTED = Phrase("Only games against the bot from the standard start are rated or earn stars.")
_GIVE_OR_TAKE = ((Phrase("Give it, as Red"), Side.RED), (Phrase("Take it, as Black"), Side.BLACK))


class NewGameScreen(Screen):
    """Collects the choices for a game that the menu does not offer, and starts it."""

    def __init__(self, context: ScreenContext, start: Game | None = None) -> None:
        """With a `start`, the game goes on from its last position."""
        super().__init__(context)
        self.start = start
        self.opponent = self.app.settings.opponent_in(self.rules)
        self.side = start.position.turn if start else self.app.settings.side
        self.time_control: TimeControl | None = None
        self.handicap: Handicap = HANDICAPS[0]

    @property
    def rules(self) -> Rules:
        return self.start.rules if self.start else STANDARD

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
        if game.rules.is_jieqi and self.opponent.needs_own_engine:  # which knows only Xiangqi
            self.opponent = self.app.settings.opponent_in(game.rules)

    def build(self, area: Box) -> Iterator[Widget]:
        area = centred(page(area), 1060, 700)
        title = Phrase("Play on from here") if self.start else Phrase("More ways to play")
        yield from self.header(area, title)
        left, right = columns(area, 2, 28)
        yield from self._opponents(left)
        buttons, note = cut_bottom(right, 64, 6), cut_bottom(right, 46, 0)
        yield from clock_section(
            self, cut_top(right, CLOCK_HEIGHT, 12), self.time_control, self._set_clock
        )
        yield from self._position(right) if self.start else self._handicaps(right)
        yield from self._sides(right)
        if not self.setup().is_counted:
            yield Label(note, _NOT_COUNTED, theme.SMALL, theme.MUTED, wrapped=True)
        editor = cut_left(buttons, buttons.w * 0.44)
        yield Button(editor, Phrase("Set up a position"), self.open_editor, symbol="edit", size=16)
        yield Button(buttons, Phrase("Play"), self.play, primary=True, size=26)

    def _opponents(self, area: Box) -> Iterator[Widget]:
        """The chosen one, large, over the ladder's medallions and the cards of the others."""
        rival = self.app.store.progress.value.standing(self.rules).rival
        chosen = rival if self.opponent == rival else self.opponent  # at the present rating
        engines = [] if self.rules.is_jieqi else [OWN_ENGINE]
        others = list(filter(self.app.computer.can_play, (rival, SECOND_PLAYER, *engines)))
        cards, medallions = cut_bottom(area, 64, 14), cut_bottom(area, 88, 10)
        blurb = chosen.blurb or chosen.remark
        yield Label(cut_bottom(area, 50, 0), blurb, align="centre", wrapped=True)
        yield Heading(cut_bottom(area, 52, 0), chosen.listed_as or chosen.label, 42)
        yield Painted(area, partial(draw_opponent, chosen))
        for cell, each in zip(columns(medallions, len(ladder()), 2), ladder(), strict=True):
            yield Medallion(
                cell,
                each.label,
                partial(self._set_opponent, each),
                chosen=each == chosen,
                tip=each.name,
                opponent=each,
                caption=str(each.level),
            )
        for cell, each in zip(columns(cards, len(others), 8), others, strict=True):
            choose, face = partial(self._set_opponent, each), partial(draw_other_opponent, each)
            yield Card(cell, each.label, choose, chosen=each == chosen, face=face)

    def _handicaps(self, area: Box) -> Iterator[Widget]:
        box = cut_top(area, Section.height_for(116), 12)
        yield (section := Section(box, Seal("先", theme.OCHRE), Phrase("Handicap")))
        cells = columns(inset(section.inside(), 0, 5), len(HANDICAPS), 8)
        for cell, each in zip(cells, HANDICAPS, strict=True):
            choose, face = partial(self._set_handicap, each), partial(draw_handicap, each)
            yield Card(cell, each.name, choose, chosen=each is self.handicap, face=face)

    def _position(self, area: Box) -> Iterator[Widget]:
        """The armies of the position that the game starts from."""
        assert self.start
        box = cut_top(area, Section.height_for(116), 12)
        yield (section := Section(box, Seal("局", theme.OCHRE), Phrase("On the board")))
        yield Painted(section.inside(), partial(draw_armies, self.start.position))

    def _sides(self, area: Box) -> Iterator[Widget]:
        two_players, options = self.opponent.is_person, list(SIDE_CHOICES)
        title = Phrase("At the bottom") if two_players else Phrase("Your side")
        if self.start or two_players:
            options = [(name, side) for side, name in SIDES.items()]
        elif self.handicap.given:
            options = list(_GIVE_OR_TAKE)
        box = cut_top(area, Section.height_for(64), 0)
        yield (section := Section(box, Seal("方", theme.JADE), title))
        cells = columns(inset(section.inside(), 0, 6), 2, 8)
        for cell, (label, side) in zip(cells, options, strict=True):
            choose, general = partial(self._set_side, side), [Piece(side, Kind.GENERAL)]
            yield Button(cell, label, choose, pieces=general, chosen=side is self.side, size=16)

    def _set_opponent(self, opponent: Opponent) -> None:
        self.opponent = opponent

    def _set_clock(self, time_control: TimeControl | None) -> None:
        self.time_control = time_control

    def _set_handicap(self, handicap: Handicap) -> None:
        """Most players who want a handicap want to take it, and the taker is Black."""
        if bool(handicap.given) != bool(self.handicap.given) and not self.opponent.is_person:
            self.side = Side.BLACK if handicap.given else self.app.settings.side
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
