"""One player as one file, to take to another computer: a zip of their folder, with a manifest.

All of this waits for the disk: never in a frame.
"""

import io
import json
import re
import secrets
import time
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from game.language import Phrase
from game.profile import folders
from game.profile.folders import PROGRESS_FILE, SETTINGS_FILE, PlayerFile
from game.profile.games.saved_game import GAME_VERSION
from game.profile.players.names import tidy_name
from game.profile.players.roster import Player, Roster, settings_file
from game.profile.progress import PROGRESS_FORMAT
from game.profile.settings import SETTINGS_FORMAT, Settings
from game.profile.store import Store
from game.records import RecordError
from game.system.files.folder import cause_of
from game.system.files.versions import DAMAGE, JsonFormat, NewerFormatError

_MANIFEST = "Xiangqi player.json"
_LARGEST_FILE, _LARGEST_PLAYER = 2**26, 2**30  # bytes, unpacked
_GAME_VERSION = re.compile(rb'^\[SaveVersion "(\d{1,9})"\]', re.MULTILINE)
# What `zipfile` raises for damaged headers, which may even ask for a password.
_BROKEN = (*DAMAGE, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OverflowError, OSError)


@dataclass(frozen=True)
class Manifest:
    """The first member of the zip. Its count shows up any other that has been lost."""

    files: int


MANIFEST_FORMAT = JsonFormat("player", Manifest, version=1)


@dataclass(frozen=True)
class PackedPlayer:
    """A player's file that has been read whole, and found sound."""

    settings: Settings
    files: list[PlayerFile]  # but for the settings

    def twin_in(self, roster: Roster) -> Player | None:
        """The same person, if they are on this computer already."""
        player_id = self.settings.player_id
        return next((it for it in roster.listed if player_id and it.player_id == player_id), None)

    def add_to(self, store: Store, in_place_of: Player | None = None) -> Path:
        """Add them as a new player, and give their folder. Raises OSError.

        Nothing is written over: whoever they take the place of is for the caller to remove.
        """
        roster = Roster(store)
        name = roster.free_name(self.settings.player_name, in_place_of)
        is_copy = self.twin_in(roster) and not in_place_of
        player_id = "" if is_copy else self.settings.player_id
        emblem = self.settings.emblem or roster.free_emblem()
        settings = replace(self.settings, player_name=name, player_id=player_id, emblem=emblem)
        top = store.computer.folder.path
        return folders.add_folder(top, [*self.files, settings_file(settings)])


def pack(store: Store, player: Player) -> bytes:
    """The file for `player`. Raises RecordError rather than give one that would be refused."""
    roster = Roster(store)
    if not any(each.player_id for each in roster.listed if each.folder == player.folder):
        roster.change(player, player_id=secrets.token_hex(8))
    if not store.flush():
        raise RecordError(Phrase("the latest changes have not been saved"))
    with _refusing():
        names, data = folders.own_files(player.folder), io.BytesIO()
        with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
            archive.writestr(_MANIFEST, json.dumps(MANIFEST_FORMAT.write(Manifest(len(names)))))
            for name in names:
                if name == SETTINGS_FILE:
                    settings = _portable((player.folder / name).read_bytes())
                    archive.writestr(name, settings_file(settings).data)
                else:
                    archive.write(player.folder / name, name)
        _unpack(zipfile.ZipFile(data))
    return data.getvalue()


def unpack(path: Path) -> PackedPlayer:
    """Read and check a player's file. Raises RecordError, with the cause."""
    try:
        file = path.open("rb")
    except (OSError, ValueError) as error:
        cause = cause_of(error)
        raise RecordError(
            Phrase("cannot open {name}: {cause}", name=path.name, cause=cause)
        ) from error
    with file, _refusing():
        if not (start := file.read(64)):
            raise RecordError(Phrase("the file is empty"))
        # One that has been cut short has lost its list of members, but still begins with this.
        if _MANIFEST.encode() not in start and not _has_manifest(path):
            raise RecordError(Phrase("this is not the file of a player"))
        return _unpack(zipfile.ZipFile(file))


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except RecordError:
        raise
    except NewerFormatError as error:
        raise RecordError(Phrase("it is from a newer version of the game")) from error
    except PermissionError as error:
        name, cause = Path(error.filename or "").name, cause_of(error)
        raise RecordError(Phrase("cannot open {name}: {cause}", name=name, cause=cause)) from error
    except _BROKEN as error:
        raise RecordError(Phrase("the player’s data is damaged or cut short")) from error


def _has_manifest(path: Path) -> bool:
    return zipfile.is_zipfile(path) and zipfile.Path(path, _MANIFEST).exists()


def _unpack(archive: zipfile.ZipFile) -> PackedPlayer:
    members = [member for member in archive.infolist() if not member.is_dir()]
    sizes = [member.file_size for member in members]
    if max(sizes) > _LARGEST_FILE or sum(sizes) > _LARGEST_PLAYER:
        raise RecordError(Phrase("the player’s data is too large"))
    if {member.compress_type for member in members} - {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
        raise ValueError("an unknown way of packing")
    manifest = MANIFEST_FORMAT.read(json.loads(archive.read(_MANIFEST)))
    files = {
        it.filename: PlayerFile(
            it.filename, archive.read(it), time.mktime((*it.date_time, 0, 0, -1))
        )
        for it in members
        if it.filename != _MANIFEST
    }
    if len(files) != manifest.files or not all(map(folders.is_own_file, files)):
        raise ValueError("the files are not the manifest's")
    for file in files.values():
        _check(file)
    return PackedPlayer(_portable(files.pop(SETTINGS_FILE).data), list(files.values()))


def _check(file: PlayerFile) -> None:
    """The zip's checksums have shown that the file is as it was. It may still be too new."""
    if file.name == PROGRESS_FILE:
        PROGRESS_FORMAT.read(json.loads(file.data))
    elif (found := _GAME_VERSION.search(file.data)) and int(found[1]) > GAME_VERSION:
        raise NewerFormatError(file.name)


def _portable(data: bytes) -> Settings:
    """The settings in `data`, without what is true of one computer alone."""
    settings = SETTINGS_FORMAT.read(json.loads(data))
    name = tidy_name(settings.player_name)
    return replace(settings, player_name=name, removed=False, last_folder="", recent_files=[])
