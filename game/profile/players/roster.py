"""The players on this computer: listing, adding, changing, removing and erasing them."""

import json
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from game.language import Phrase
from game.profile import folders
from game.profile.computer import Computer
from game.profile.folders import SETTINGS_FILE, PlayerFile
from game.profile.players.names import free_name
from game.profile.settings import SETTINGS_FORMAT, Emblem, Settings
from game.profile.store import Store
from game.system.files.document import Document
from game.system.files.folder import ReadOnlyFolder
from game.system.files.versions import JsonFormat

T = TypeVar("T")

UNNAMED_PLAYER = Phrase("Unnamed player")


class Player(NamedTuple):
    """One person, as they are listed."""

    folder: Path
    name: str
    emblem: Emblem
    removed: bool
    player_id: str

    @classmethod
    def of(cls, folder: Path, settings: Settings) -> "Player":
        emblem = settings.emblem or Emblem.HORSE
        return cls(folder, settings.player_name, emblem, settings.removed, settings.player_id)

    @property
    def label(self) -> str | Phrase:
        """The name, or what stands for it. Somebody who has played alone may have none."""
        return self.name or UNNAMED_PLAYER

    def look_at(self, form: JsonFormat[T]) -> Document[T]:
        """One of their documents as it is on disk, to read only. Never in a frame."""
        return Document(ReadOnlyFolder(self.folder), form)


def present_player(store: Store) -> Player:
    """Whoever is playing, who counts as listed even if another window has removed them."""
    return Player.of(store.folder.path, store.settings.value)._replace(removed=False)


def open_last_player(top: Path) -> Store:
    """Open whoever played last in that data folder or, if they are gone, the first who is not."""
    computer = Computer(top)
    last = computer.settings.value.last_player
    players = map(_read_player, folders.player_folders(top))
    chosen = min(players, key=lambda it: (it.removed, computer.key_of(it.folder) != last))
    return Store(chosen.folder, computer)


class Roster:
    """The players as the disk has them just now, seen from the one who is playing.

    Making one and changing it wait for the disk: never in a frame.
    """

    def __init__(self, store: Store) -> None:
        self._store, self._top = store, store.computer.folder.path
        self.present = present_player(store)
        found = folders.player_folders(self._top)
        if self.present.folder not in found:  # nothing of theirs has been written yet
            found.insert(0, self.present.folder)
        players = [self.present if it == self.present.folder else _read_player(it) for it in found]
        self.listed = [player for player in players if not player.removed]
        self.removed = [player for player in players if player.removed]

    def others(self, player: Player | None) -> list[Player]:
        """Those who are listed, but for `player`."""
        return [each for each in self.listed if not player or each.folder != player.folder]

    def free_name(self, name: str, in_place_of: Player | None = None) -> str:
        """`name`, with a number after it if somebody else has it."""
        shown = name or str(UNNAMED_PLAYER)
        free = free_name(shown, [str(each.label) for each in self.others(in_place_of)])
        return name if free == shown else free

    def free_emblem(self) -> Emblem:
        """The first of those that the fewest have."""
        return min(Emblem, key=[each.emblem for each in self.listed].count)

    def add(self, name: str, emblem: Emblem) -> Path:
        """Add a newcomer in the present language, and give their folder. Raises OSError."""
        language = self._store.settings.value.language
        settings = Settings(player_name=name, emblem=emblem, language=language)
        return folders.add_folder(self._top, [settings_file(settings)])

    def change(self, player: Player, **fields: Any) -> None:
        """Set those fields in anybody's settings."""
        settings = self._store.settings
        if player.folder != self.present.folder:
            settings = Document(self._store.computer.folder_at(player.folder), SETTINGS_FORMAT)
        settings.update(lambda value: vars(value).update(fields))
        self._store.flush()

    def bring_back(self, player: Player) -> None:
        """Undo a removal. Somebody else may have taken the name since, or be a later copy."""
        is_copied = player.player_id in (each.player_id for each in self.listed)
        player_id = "" if is_copied else player.player_id
        self.change(
            player, removed=False, player_name=self.free_name(player.name), player_id=player_id
        )

    def erase(self, player: Player) -> None:
        """Delete a player for good, unless they have been brought back. Raises OSError."""
        if player.folder in (each.folder for each in self.removed):
            self._store.flush()
            folders.erase_folder(self._top, player.folder)


def settings_file(settings: Settings) -> PlayerFile:
    """The settings as their file holds them."""
    return PlayerFile(SETTINGS_FILE, json.dumps(SETTINGS_FORMAT.write(settings), indent=1).encode())


def _read_player(folder: Path) -> Player:
    return Player.of(folder, Document(ReadOnlyFolder(folder), SETTINGS_FORMAT).value)
