"""What can be done with a book as a whole: save it as PGN, rename it, or take it off the shelf."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.language import Phrase, as_sentence
from game.modes.library.book_pgn import BookPgn
from game.profile.shelf.book import Book
from game.profile.shelf.listed_game import ListedGame
from game.records import RecordError
from game.scenes.files.file_saver import DRAWBACKS_TITLE
from game.scenes.places import Answer, ToSaveFile
from game.scenes.screen import Screen
from game.system.files.browsing import file_stem_for
from game.system.tasks import in_background
from game.ui.core.scene import Part
from game.ui.core.scripts import Script, ScriptPlayer
from game.ui.draw import theme
from game.ui.draw.layout import Box, cut_bottom, cut_right, inset
from game.ui.draw.text.lettering import can_letter, lettered_width
from game.ui.widgets.buttons import Button
from game.ui.widgets.text_input.text_field import TextField
from game.ui.widgets.widget import Action, Heading, Label, ProgressBar, Widget, Words

_TITLE_SIZE = 38
_LONGEST_NAME = 80
_LOSSES_SHOWN = 4


class BookActions(Part):
    """They take the place of the book's title while they last. Esc calls them off."""

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self._screen, self._shelf = screen, self.app.store.shelf
        self._name = TextField(Phrase("The book’s name"), self._finish_renaming)
        self._name.longest = _LONGEST_NAME
        self._renaming: Book | None = None
        self._writing = ScriptPlayer(screen)
        self._pgn, self._share_shown = BookPgn(), 0.0

    def answers(self, book: Book, shown: Sequence[ListedGame]) -> Iterator[Answer]:
        """For the book's menu."""
        yield Phrase("Save as one PGN"), partial(self._save, book, None)
        if 0 < len(shown) < book.games:
            yield (
                Phrase("Save the {count} listed", count=len(shown)),
                partial(self._save, book, shown),
            )
        if not book.is_our_own:
            yield Phrase("Rename"), partial(self._begin_renaming, book)
            yield Phrase("Take off the shelf"), partial(self._remove, book)

    def title(self, box: Box, title: Words) -> Iterator[Widget]:
        if self._renaming:
            done = cut_right(box, 130)
            yield self._name.at(box)
            yield Button(done, Phrase("Done"), self._finish_renaming)
        elif self._writing.playing:
            yield Button(cut_right(box, 130), Phrase("Cancel"), self._writing.cancel)
            yield ProgressBar(cut_bottom(box, 6, 2), self._pgn.share_done)
            yield Label(inset(box, 2, 0), Phrase("Gathering the games…"), bold=True)
        elif can_letter(text := str(title)) and lettered_width(text) * _TITLE_SIZE <= box.w:
            yield Heading(box, text, _TITLE_SIZE, align="left")
        else:
            text = self.app.canvas.shortened(text, box.w, theme.HEADING - 4, bold=True)
            yield Label(box, text, theme.HEADING - 4, bold=True)

    @property
    def is_busy(self) -> bool:
        return bool(self._renaming) or self._writing.playing

    def call_off(self) -> None:
        self._renaming = None
        self._writing.cancel()

    def notice_covered(self) -> None:
        if self._writing.playing and not self._pgn.is_cancelled:
            self.call_off()
            self.app.tell(Phrase("The book was not saved, since you left it."), passing=True)

    def update(self, seconds: float) -> None:
        if (share := round(self._pgn.share_done, 2)) != self._share_shown:
            self._share_shown = share
            self.app.redraw()

    def _remove(self, book: Book) -> None:
        self._screen.request.play(ask_to_remove(self._screen, book, self._screen.back))

    def _begin_renaming(self, book: Book) -> None:
        self.call_off()
        self._renaming, self.scene.focus = book, self._name
        self._name.suggest(str(self._shelf.latest(book).title))

    def _finish_renaming(self) -> None:
        if self._renaming and (name := " ".join(self._name.text.split())):
            self._shelf.rename(self._renaming, name)
        self._renaming = None

    def _save(self, book: Book, games: Sequence[ListedGame] | None) -> None:
        self.call_off()
        self._writing.play(self._gather(self._shelf.latest(book), games))

    def _gather(self, book: Book, games: Sequence[ListedGame] | None) -> Script:
        pgn = self._pgn = BookPgn()
        try:
            text = yield from in_background(lambda: pgn.write(self._shelf.entries(book, games)))
        except RecordError as error:
            text, pgn.losses = "", [error.message]
        finally:
            pgn.is_cancelled = True
        save = self._screen.way_to(ToSaveFile(f"{file_stem_for(str(book.title))}.pgn", text))
        causes = list(map(as_sentence, pgn.losses[:_LOSSES_SHOWN]))
        if not text:
            self._screen.ask(Phrase("Nothing was saved"), "\n".join(causes), (Phrase("OK"), None))
        elif causes:
            count = Phrase("Games or lines that cannot be read: {count}", count=len(pgn.losses))
            why = "\n".join([str(count), *causes])
            self._screen.warn(DRAWBACKS_TITLE, why, (Phrase("Save anyway"), save))
        else:
            save()


def ask_to_remove(screen: Screen, book: Book, then: Action) -> Script:
    """Take a book off the shelf, once the player has been told what that would lose."""

    def remove() -> None:
        screen.app.store.shelf.remove(book)
        then()

    if (yield from screen.app.disk_task(partial(screen.app.store.shelf.follows_its_file, book))):
        text = Phrase("Its file stays where it is, and so do everyone’s results.")
    else:
        text = Phrase("The shelf has its only copy. To keep its games, save it as one PGN first.")
    why = f"{book.title}\n{text}"
    screen.warn(Phrase("Take this book off the shelf?"), why, (Phrase("Take it off"), remove))
