"""A book's games as one PGN file."""

from collections.abc import Sequence

from game.language import Phrase
from game.profile.games.saved_game import without_secrets
from game.records import Entry, RecordError, write_pgn
from game.records.trees.notices import cuts_among
from game.system.tasks import between_frames


class BookPgn:
    """Writes games on another thread, while a frame watches its `share_done`."""

    def __init__(self) -> None:
        self.share_done = 0.0
        self.losses: list[Phrase] = []  # a game, or part of one, that could not be read
        self.is_cancelled = False

    def write(self, entries: Sequence[Entry]) -> str:
        games = []
        for count, entry in enumerate(between_frames(entries)):
            if self.is_cancelled:
                break
            self.share_done = count / len(entries)
            try:
                record = entry.read()
            except RecordError as error:
                self.losses.append(error.message)
                continue
            games.append(write_pgn(without_secrets(record)))
            for cut in cuts_among(record.notices):
                self.losses.append(Phrase("game {game}: {cause}", game=entry.number, cause=cut))
        return "\n".join(games)
