"""`Computer`, which has what all the players of one data folder share."""

from dataclasses import dataclass, field
from pathlib import Path

from game.language import Phrase
from game.profile.opponents import Opponent
from game.profile.settings import SETTINGS_FORMAT
from game.profile.shelf.shelf import Shelf
from game.system.files.codec import DEFAULT_IF_DAMAGED, SKIP_DAMAGED
from game.system.files.document import Document
from game.system.files.folder import Folder, ReadOnlyFolder, Trouble
from game.system.files.versions import JsonFormat

_NOTICES = {
    Trouble.UNREADABLE: Phrase("Cannot read {name}: {cause}"),
    Trouble.DAMAGED: Phrase("{name} is damaged. It was set aside as {path}"),
    Trouble.NEWER: Phrase("{name} is from a newer version of the game. It was set aside as {path}"),
    Trouble.NEWER_SECTION: Phrase(
        "{name} is from a newer version of the game, and is kept for it."
    ),
    Trouble.CANNOT_SAVE: Phrase(
        "Cannot save in {folder}: {cause}. You can play on, and it will be tried again."
    ),
}


@dataclass(frozen=True)
class WindowState:
    """How the window was left. The size is in points, and is that of the plain window."""

    width: int = 0  # 0: the game chooses
    height: int = 0
    maximised: bool = False
    full_screen: bool = False


@dataclass
class ComputerSettings:
    """The engine, the window and who played last, as they are kept in computer.json."""

    engine_path: str = ""
    engine_analyses: bool = True
    # By the engine's path and then the option's name, the values that are not its defaults.
    engine_options: dict[str, dict[str, str]] = field(default_factory=dict, metadata=SKIP_DAMAGED)
    window: WindowState = field(default=WindowState(), metadata=DEFAULT_IF_DAMAGED)
    last_player: str = ""  # the name of a folder in players/, or empty for the first player

    def __post_init__(self) -> None:
        if "\0" in self.engine_path:
            raise ValueError("the engine's path is no path")

    def options_of(self, engine_path: str) -> dict[str, str]:
        return self.engine_options.get(engine_path, {})

    def can_play(self, opponent: Opponent) -> bool:
        """Whether a game can start: not against the player's own engine while none is chosen."""
        return bool(self.engine_path) or not opponent.needs_own_engine


COMPUTER_FORMAT = JsonFormat("computer", ComputerSettings, version=1)


class Computer:
    """The top of the data folder. A window has one, whoever is playing."""

    def __init__(self, path: Path) -> None:
        self.notices: list[Phrase] = []  # for the player; whoever shows one removes it
        self.folder = Folder(path, self._add_notice)
        # Until computer.json is first written, its fields are where `settings_to_10` left them.
        left = Document(ReadOnlyFolder(path), SETTINGS_FORMAT).section(COMPUTER_FORMAT)
        self.settings = Document(self.folder, COMPUTER_FORMAT, at_first=left.value)
        self.shelf = Shelf(self.folder, self.notices.append)

    def folder_at(self, path: Path) -> Folder:
        """A player's folder, which shares this one's writer and notices."""
        return Folder(path, self.folder.report, self.folder.writer)

    def key_of(self, path: Path) -> str:
        """What `last_player` calls the player whose folder is `path`."""
        return "" if path == self.folder.path else path.name

    def _add_notice(self, trouble: Trouble, name: str, detail: str) -> None:
        template = _NOTICES[trouble].template
        self.notices.append(Phrase(template, name=name, folder=name, cause=detail, path=detail))
