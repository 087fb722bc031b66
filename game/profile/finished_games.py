"""Filing a finished game so that, wherever a kill falls, it counts once and is not resumed.

The game has ended once its file is in `ending/`. The steps after that can each be repeated
without harm, and the next start repeats them for whatever it finds there.
"""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path

from game.profile.games.files import GameFiles, Slot
from game.profile.games.listing import game_names
from game.profile.games.saved_game import SavedGame
from game.profile.games.scoring import GameScore
from game.profile.progress import Progress
from game.records import Record, write_pgn
from game.system.files.disk import unique_name
from game.system.files.document import Document
from game.system.files.folder import Folder

_REPLACES = "+"  # in a name, before that of the unfinished file which is to go


class FinishedGames:
    def __init__(self, folder: Folder, games: GameFiles, progress: Document[Progress]) -> None:
        self.path = folder.path / "ending"
        self._folder = folder
        self._games = games
        self._progress = progress

    def begin(self, saved: SavedGame, slot: Slot) -> None:
        name, record = f"{unique_name()}.pgn", saved.to_record()
        kept: list[Path] = []  # its place in `ending/`, once it is there

        def file_away() -> None:
            if not kept:
                kept.append(self._keep(name, record, slot))
            self._finish(kept[0], record)

        self._show(name, record, slot.path)
        if saved.setup.opponent.is_rated:
            # On disk it counts only once the game itself is safe.
            self._progress.update(_counting(name, record), is_due=lambda: bool(kept))
        self._folder.writer.submit(slot, file_away)

    def take_up_interrupted(self) -> None:
        for path in (self.path / name for name in game_names(self.path)):
            if record := self._games.record(path):
                name, replaced = self._names_in(path)
                self._show(name, record, replaced)
                if SavedGame.from_record(record).setup.opponent.is_rated:
                    self._progress.update(_counting(name, record))
                self._folder.writer.submit(path, partial(self._finish, path, record))

    def _show(self, name: str, record: Record, replaced: Path | None) -> None:
        self._games.expect(self._games.finished / name, record)
        if replaced:
            self._games.expect(replaced, None)

    def _keep(self, name: str, record: Record, slot: Slot) -> Path:
        is_ours = slot.is_ours(self._folder)
        if slot.path and is_ours:
            name = f"{Path(name).stem}{_REPLACES}{slot.path.name}"
        self._folder.write(self.path / name, write_pgn(record).encode())
        if slot.path and not is_ours:
            self._games.arrived(slot.path, None)  # it is another window's game now
        return self.path / name

    def _finish(self, path: Path, record: Record) -> None:
        name, replaced = self._names_in(path)
        final = self._games.finished / name
        self._progress.save()
        if replaced:
            replaced.unlink(missing_ok=True)
        final.parent.mkdir(exist_ok=True)
        with suppress(FileNotFoundError):  # a window that has just started got there first
            if self._games.is_gone(final):
                path.unlink()
            else:
                path.replace(final)
        self._games.arrived(final, record)

    def _names_in(self, path: Path) -> tuple[str, Path | None]:
        stem, _, replaced = path.stem.partition(_REPLACES)
        return f"{stem}.pgn", self._games.unfinished / f"{replaced}.pgn" if replaced else None


def _counting(name: str, record: Record) -> Callable[[Progress], None]:
    score, day = GameScore.of(record), date.today()
    return lambda progress: progress.count_game(name, score, day)
