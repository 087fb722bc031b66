"""A dataclass kept in a JSON file that several windows may change, with sections for others.

A change shows at once, and the writer later makes it again to what is on disk, so that each window
keeps the changes of the other. A section has a format and a version of its own. Until somebody
opens it, it is carried along as it was found.
"""

import json
import threading
import zlib
from collections.abc import Callable
from contextlib import nullcontext
from copy import deepcopy
from typing import Any, Generic, NamedTuple, TypeVar

from game.system.files.codec import decode
from game.system.files.disk import retry_while_busy
from game.system.files.folder import Folder, Trouble
from game.system.files.versions import DAMAGE, Fields, JsonFormat, NewerFormatError

T = TypeVar("T")
S = TypeVar("S")


class _Change(NamedTuple):
    apply: Callable[[Any], object]
    is_due: Callable[[], bool]


class Section(Generic[T]):
    """A stored value. Read it freely; change it only by `update` or `become`, which never wait."""

    def __init__(self, document: "Document[Any]", form: JsonFormat[T], value: T) -> None:
        self._document, self.format, self.value = document, form, value
        self._unsaved: list[_Change] = []

    def update(
        self, change: Callable[[T], object], is_due: Callable[[], bool] = lambda: True
    ) -> None:
        """Apply `change` here at once. When due, it is applied to what is on disk as well."""
        with self._document._guard:
            change(self.value)
            self._unsaved.append(_Change(change, is_due))
        self._document._save_soon()

    def become(self, new: T) -> None:
        """Take the fields in which `new` differs. The rest stay open to other windows."""
        old = vars(self.value)
        if changed := {name: value for name, value in vars(new).items() if value != old[name]}:
            self.update(lambda value: vars(value).update(changed))


class Document(Section[T]):
    """A file's own value, and the way to its sections. It reads the file as it is made."""

    def __init__(
        self, folder: Folder, form: JsonFormat[T], locks: bool = True, at_first: T | None = None
    ) -> None:
        """Unless it `locks`, it never waits for another window, and the last to write wins.

        Its value while there is no file is `at_first`, or else the defaults.
        """
        self._at_first = at_first or form.shape()
        super().__init__(self, form, deepcopy(self._at_first))
        self._folder, self._path, self._locks = folder, folder.path / f"{form.name}.json", locks
        self._guard = threading.Lock()  # over the values and the changes; never held at the disk
        self._opened: dict[str, Section[Any]] = {}
        # The file as it was last read or written, and its sections, still as JSON.
        self._data = b""
        self._sections: Fields = {}
        with folder.reporting_failure(self._path):
            if found := retry_while_busy(lambda: folder.load(self._path, self._parse)):
                self._data, self.value, self._sections = found
        folder.on_close.append(self.save)

    def section(self, form: JsonFormat[S]) -> Section[S]:
        """The section of that format, which at first has the defaults. It never waits."""
        if form.name not in self._opened:
            key, value = _read_section(form, self._sections)
            with self._guard:
                self._opened[form.name] = section = Section(self, form, value or form.shape())
            if key != form.name:
                self._folder.report(Trouble.NEWER_SECTION, f"{self._path.name} ({form.name})", "")
            if not value:
                section.update(lambda value: None)  # so that the writer sets the damage aside
        return self._opened[form.name]

    def save(self) -> None:
        """Write the changes that are due, and restore a harmed file. For the writer's thread."""
        with self._guard:
            opened = list(self._opened.values())
            due = {each: [it for it in each._unsaved if it.is_due()] for each in (self, *opened)}
        known = self._data
        if not any(due.values()) and (not known or self._folder.read(self._path) == known):
            return
        with self._folder.locked() if self._locks else nullcontext():
            found = self._folder.load(self._path, self._parse)
            remembered = known or self._dump(self._at_first, {})
            old, value, sections = found or self._parse(remembered)
            latest = {each: self._merge(each.format, due[each], sections, old) for each in opened}
            latest[self] = _changed(value, due[self])
            if (data := self._dump(value, sections)) != old or not found:
                self._folder.write(self._path, data)
        with self._guard:
            self._data, self._sections = data, sections
            for section, saved in latest.items():
                for change in due[section]:
                    section._unsaved.remove(change)
                section.value = _changed(saved, section._unsaved)

    def _save_soon(self) -> None:
        self._folder.writer.submit(self.save, self.save)

    def _parse(self, data: bytes) -> tuple[bytes, T, Fields]:
        fields = json.loads(data)
        return data, self.format.read(fields), decode(fields.get("sections", {}), dict)

    def _dump(self, value: T, sections: Fields) -> bytes:
        fields = self.format.write(value) | ({"sections": sections} if sections else {})
        return json.dumps(fields, indent=1).encode()

    def _merge(self, form: JsonFormat[S], due: list[_Change], sections: Fields, old: bytes) -> S:
        """Make the changes to one of `sections`. If it is damaged, the `old` file is set aside."""
        key, value = _read_section(form, sections)
        if not value:
            place = self._folder.set_aside / f"{zlib.crc32(old):08x}-{form.name}-{self._path.name}"
            if not place.exists():  # as it will if this is a second try
                self._folder.write(place, old)
                self._folder.report(Trouble.DAMAGED, f"{self._path.name} ({form.name})", str(place))
            value = _read_section(form, self._sections)[1] or form.shape()
        if _changed(value, due) != form.shape() or key in sections:
            sections[key] = form.write(value)
        return value


def _changed(value: T, changes: list[_Change]) -> T:
    for change in changes:
        change.apply(value)
    return value


def _read_section(form: JsonFormat[T], sections: Fields) -> tuple[str, T | None]:
    """A section's key, and its value unless that is damaged.

    One that a newer release wrote is left to that release, and this one keeps its own beside it.
    """
    key = form.name
    while key in sections:
        try:
            return key, form.read(deepcopy(sections[key]))
        except NewerFormatError:
            key += "-older"
        except DAMAGE:
            return key, None
    return key, form.shape()
