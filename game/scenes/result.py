"""Who won and why, beside the final position."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from game.coach.explain import explain_outcome, mating_points
from game.language import Phrase, tr
from game.records import Record
from game.rules import Reason, Side
from game.scenes.game_screen import GameScreen
from game.scenes.names import player_names
from game.scenes.seats import show_emblem
from game.storage.saved_game import SavedGame
from game.storage.terms import LADDER, SECOND_PLAYER
from game.ui.board.effects import Confetti
from game.ui.board.marks import Mark, Shape
from game.ui.draw import theme
from game.ui.draw.layout import BUTTON_HEIGHT, Box, centred, columns, cut_bottom, cut_top, inset
from game.ui.widgets.basic import Action, Button, IconRow, Label, Panel, Picture, Widget, button_row

if TYPE_CHECKING:
    from game.scenes.director import Director

_NEXT_STAR = (
    Phrase("Win for your first star."),
    Phrase("Next star: win without undo or hint."),
    Phrase("Next star: do that with the other colour too."),
    Phrase("You have all three stars here."),
)


class Result(GameScreen):
    def __init__(self, go: "Director", saved: SavedGame, bottom: Side, new_star: bool) -> None:
        assert saved.outcome
        terms = saved.terms
        names = player_names(
            terms.opponent, terms.side, saved.engine_name, go.app.settings.player_name
        )
        super().__init__(go, saved.game, names, bottom, len(saved.game.moves))
        self.saved, self.outcome, self.new_star = saved, saved.outcome, new_star
        show_emblem(self.plates, terms.opponent, terms.side)
        self.follow_cursor()
        winner, two_players = self.outcome.winner, terms.opponent == SECOND_PLAYER
        if not winner:
            self.mood, self.title = "draw", Phrase("Draw")
        elif two_players:
            self.mood, self.title = "win", Phrase("{side} wins!", side=winner)
        elif winner is terms.side:
            self.mood, self.title = "win", Phrase("You win!")
        else:
            self.mood, self.title = "loss", Phrase("{name} wins", name=names[winner])
        if winner:
            self.plates[winner].active, self.plates[winner].status = True, Phrase("Winner")
        self.app.audio.play(self.mood)
        if self.mood == "win":
            self.board.effects.append(Confetti(self.app.timeline.tween(3.2)))

    def record(self) -> Record:
        return self.saved.to_record()

    def rematch(self) -> None:
        self.go.play(self.saved.terms)

    def review(self) -> None:
        ply = 0 if self.cursor.at_end else self.cursor.ply
        self.go.review(self.record(), self.names, self.saved.terms.side, ply)

    def shortcuts(self) -> Mapping[str, Action | None]:
        keys = dict(super().shortcuts())
        if self.focus is not None:  # the arrows then move between the buttons
            del keys["left"], keys["right"]
        return keys

    def marks(self) -> Iterator[Mark]:
        yield from super().marks()
        if self.cursor.at_end and self.outcome.reason in (Reason.CHECKMATE, Reason.STALEMATE):
            yield from (Mark(Shape.RING, point) for point in mating_points(self.board.position))

    def panel(self, area: Box) -> Iterator[Widget]:
        plates = list(self.place_plates(area))
        lower, upper = cut_bottom(area, BUTTON_HEIGHT), cut_bottom(area, 54)
        yield from self._verdict(area)
        terms = self.saved.terms
        has_next = terms.opponent in LADDER[:-1]
        cells, climb = columns(upper, 2 if has_next else 1, 8), has_next and self.mood == "win"
        yield Button(cells[0], Phrase("Rematch"), self.rematch, primary=not climb)
        if has_next:
            harder = partial(self.go.play, replace(terms, opponent=terms.opponent + 1))
            yield Button(cells[1], Phrase("Next level"), harder, primary=climb)
        yield from button_row(
            lower,
            (Phrase("Review"), self.review),
            (Phrase("Save or copy"), self.share),
            (Phrase("Menu"), self.back),
        )
        yield from plates

    def _verdict(self, area: Box) -> Iterator[Widget]:
        yield Panel(area)
        terms = self.saved.terms
        inner = centred(inset(area, 22, 10), area.w, 380 if terms.counts_for_ladder else 270)
        colour = theme.GOLD if self.mood == "win" else theme.MUTED
        yield Picture(cut_top(inner, 96, 10), f"lettering/{self.mood}.png", colour)
        yield Label(cut_top(inner, 44, 6), self.title, theme.HEADING, bold=True, align="centre")
        reason = tr(self.outcome.reason).capitalize()
        yield Label(cut_top(inner, 28, 2), reason, 19, theme.GOLD, bold=True, align="centre")
        why = explain_outcome(self.saved.game, self.outcome)
        yield Label(cut_top(inner, 76, 6), why, colour=theme.MUTED, align="centre", wrapped=True)
        if terms.counts_for_ladder:
            stars = self.app.store.progress.value.standing(terms.opponent).stars
            yield IconRow(cut_top(inner, 38, 8), "star", stars)
            note = Phrase("You earned a new star!") if self.new_star else _NEXT_STAR[stars]
            colour = theme.GOLD if self.new_star else theme.MUTED
            yield Label(inner, note, theme.SMALL, colour, align="centre", wrapped=True)
