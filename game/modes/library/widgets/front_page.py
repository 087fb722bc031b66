"""The Library's ways to other places, and what it shows until there is a game to list."""

from collections.abc import Iterator
from pathlib import Path

from game.bot.characters import Mood
from game.language import Phrase
from game.profile.games.setup import MatchSetup
from game.records import Record
from game.scenes import seals
from game.scenes.picture_cards import seal_card
from game.scenes.places import Place, To, ToCollection, ToPlay, ToReplay
from game.scenes.screen import Screen
from game.scenes.seats import unnamed_seats
from game.ui.board.seal import Seal
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.faces import draw_face
from game.ui.draw.layout import Box, centred, cut_top
from game.ui.widgets.buttons import Button
from game.ui.widgets.widget import Heading, Label, Painted, Widget, caption

_WAY_HEIGHT = 76
_WAYS: tuple[tuple[Seal, Phrase, Phrase, Place], ...] = (
    (seals.FILE, Phrase("Open a file"), Phrase("Or drop one on the window"), To.GAME_FILE),
    (seals.PASTE, Phrase("Paste a game"), Phrase("Moves or a position"), To.PASTED_GAME),
    (seals.REFERENCE, Phrase("Reference"), Phrase("Rules, mates and terms"), To.REFERENCE),
)


def ways(screen: Screen, area: Box) -> Iterator[Widget]:
    """A column of cards, and beneath them the files that were opened last."""

    def begin_study() -> None:
        screen.go(ToReplay(Record(), unnamed_seats(), study=True))

    count = Phrase("Books and studies: {count}", count=len(screen.app.store.shelf.books))
    yield seal_card(
        cut_top(area, _WAY_HEIGHT), seals.SHELF, Phrase("Shelf"), count, screen.way_to(To.SHELF)
    )
    about = Phrase("Enter and analyse a game")
    yield seal_card(
        cut_top(area, _WAY_HEIGHT), seals.STUDY, Phrase("Study board"), about, begin_study
    )
    for seal, name, about, place in _WAYS:
        yield seal_card(cut_top(area, _WAY_HEIGHT), seal, name, about, screen.way_to(place))
    if files := screen.app.settings.recent_files:
        cut_top(area, 0, 6)
        yield caption(area, Phrase("Recent files"))
    for path in map(Path, files):
        if area.h < 38:
            break
        shown = screen.app.canvas.shortened(path.name, area.w - 44, theme.SMALL)
        reopen = screen.way_to(ToCollection.of_file(path))
        yield Button(cut_top(area, 38), shown, reopen, size=theme.SMALL)


def invitation(screen: Screen, area: Box) -> Iterator[Widget]:
    """The opponent who is chosen on the menu, and a button that starts the first game."""
    settings = screen.app.settings
    opponent, area = settings.opponent, centred(area, 480, 560)

    def draw_opponent(canvas: Canvas, box: Box) -> None:
        if opponent.face:
            draw_face(canvas, opponent.face, Mood.PLEASED, box.center, box.h)

    yield Painted(cut_top(area, 330, 4), draw_opponent)
    yield Heading(cut_top(area, 60, 0), Phrase("No games yet"))
    about = Phrase("Every game that you play is kept here, to replay and review.")
    yield Label(cut_top(area, 62), about, align="centre", wrapped=True)
    play = screen.way_to(ToPlay(MatchSetup(opponent, settings.side)))
    yield Button(centred(cut_top(area, 58), 280, 58), Phrase("Play"), play, primary=True, size=24)
