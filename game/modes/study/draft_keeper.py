"""Keeping a study's unsaved work as a draft, so that leaving the screen loses nothing."""

import time

from game.profile.drafts.files import Drafts, OpenedDraft
from game.profile.drafts.format import Draft, Heading
from game.records.formats.rule_changes import with_rules
from game.records.saving.origin import Origin
from game.records.tree_editor import TreeEditor
from game.records.trees.node import Node, node_at, place_of
from game.rules import Side
from game.system.files.slots import Slot


class DraftKeeper:
    """Knows whether an editor has unsaved work, and keeps a draft for just as long as it has."""

    def __init__(
        self,
        drafts: Drafts,
        editor: TreeEditor,
        origin: Origin | None,
        opened: OpenedDraft | None,
    ) -> None:
        """If the game was `opened` from a draft, the editor goes to where that was left."""
        self.origin = origin  # where the game came from, or was last saved
        self.is_wanted = True  # a draft that has begun is kept up regardless
        self._drafts, self._editor = drafts, editor
        self._slot = opened.slot if opened else Slot()
        self._saved_revision = None if opened else editor.revision
        self._undo_leads_to_saved = not opened
        self._drafted: tuple[int, Origin | None] | None = None  # what the draft holds, if any
        self._drafted_place: Node | None = None
        if opened:
            editor.go_to(node_at(editor.root, opened.heading.place))
            self._drafted, self._drafted_place = (editor.revision, origin), editor.node

    @property
    def unsaved(self) -> bool:
        all_undone = self._undo_leads_to_saved and not self._editor.can_undo
        return self._editor.revision != self._saved_revision and not all_undone

    def note_saved(self, revision: int, origin: Origin) -> None:
        """That revision of the game is now in a file."""
        self._saved_revision, self._undo_leads_to_saved, self.origin = revision, False, origin

    def keep_up(self, bottom: Side) -> None:
        """Write the draft if it is behind the editor, or discard it if all is saved."""
        if not self.unsaved and self._drafted:
            self._drafted = None
            self._drafts.discard(self._slot)
        wanted = self.unsaved and (self.is_wanted or self._drafted)
        if wanted and self._drafted != (self._editor.revision, self.origin):
            self._write(bottom)

    def finish(self, bottom: Side) -> bool:
        """Bring the draft up to date, with its place, and say whether there is one."""
        self.keep_up(bottom)
        if self._drafted and self._drafted_place is not self._editor.node:
            self._write(bottom)
        return bool(self._drafted)

    def leave(self) -> None:
        """Note that the player has been told of the draft, so the next start need not say it."""
        self._drafts.leave(self._slot)

    def _write(self, bottom: Side) -> None:
        editor, now = self._editor, time.strftime("%Y.%m.%d %H:%M:%S")
        fen, place = editor.game.start_fen, place_of(editor.node)
        tags = with_rules(editor.tags, editor.game.rules)
        heading = Heading(tags, fen, place, bottom, self.origin, now)
        self._drafts.keep(self._slot, Draft(heading, editor.root))
        self._drafted, self._drafted_place = (editor.revision, self.origin), editor.node
