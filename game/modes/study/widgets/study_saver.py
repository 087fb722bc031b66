"""Saving and sharing a study, and keeping what is not yet saved."""

import re
import time
from functools import partial

from game.language import Phrase, as_sentence
from game.profile.drafts.files import ListedDraft
from game.profile.drafts.format import Draft, Heading, node_at, place_of
from game.records import RecordError
from game.records.saving.existing_file import why_not_saved_into
from game.records.saving.losses import drawbacks
from game.records.saving.origin import Origin
from game.records.saving.save_plan import plan_replacement
from game.records.saving.writing import FileFormat, write_games
from game.records.tree_editor import TreeEditor
from game.records.trees.drawings import drawings_in
from game.records.trees.node import Node
from game.scenes.board.controller import BoardController
from game.scenes.files.file_saver import DRAWBACKS_TITLE, FileSaver
from game.scenes.files.share_menu import ShareMenu, copy
from game.scenes.places import Answer, ToDialog, ToDraft, ToReplay, ToSaveGame
from game.scenes.screen import Screen
from game.system.files.slots import Slot

_NOT_IN_A_FILE_NAME = r'[\x00-\x1f\\/:*?"<>|~]+'
_LONGEST_STEM = 60


class StudySaver(ShareMenu):
    def __init__(
        self, screen: Screen, board: BoardController, editor: TreeEditor, place: ToReplay
    ) -> None:
        super().__init__(screen, board, editor, editor.to_record)
        self.keeps_draft = True  # a draft that has begun is kept up regardless
        self._editor, self._collection = editor, place.collection
        self._origin = place.origin
        self._file_saver = FileSaver(screen, (Phrase("Save as"), self._save_as))
        self._drafts = self.app.store.drafts
        self._slot = place.draft.slot if place.draft else Slot()
        self._saved_revision = None if place.draft else editor.revision
        self._undo_leads_to_saved = not place.draft
        self._drafted: tuple[int, Origin | None] | None = None  # what the draft holds, if any
        self._drafted_place: Node | None = None
        self._closed = False
        self._hindrance: Phrase | None = None  # to saving the game back into its file
        if file := self._file:
            self._hindrance = Phrase("the file is still being read")
            self.app.run_errand(partial(why_not_saved_into, file.path), self._note_hindrance)
        if place.draft:
            editor.go_to(node_at(editor.root, place.draft.heading.place))
            self._drafted, self._drafted_place = (editor.revision, place.origin), editor.node
        elif place.origin:
            self.app.run_errand(partial(self._drafts.latest_of, place.origin), self._offer_draft)

    @property
    def unsaved(self) -> bool:
        all_undone = self._undo_leads_to_saved and not self._editor.can_undo
        return self._editor.revision != self._saved_revision and not all_undone

    # Saving and copying

    def ask_how(self) -> None:
        text = Phrase("PGN holds the whole game. FEN holds the position on the board.")
        save: list[Answer] = []
        if (file := self._file) and self._hindrance:
            text = Phrase(
                "Use Save as, since this game cannot go back into {name}: {cause}",
                name=file.path.name,
                cause=self._hindrance,
            )
        elif file:
            text = Phrase("Save writes this game back to {name}.", name=file.path.name)
            save = [(Phrase("Save"), partial(self._save, file))]
        answers = (
            *save,
            (Phrase("Save as"), self._save_as),
            *self.for_the_clipboard(),
            (Phrase("Copy DhtmlXQ"), self._copy_dhtmlxq),
            *self.for_the_position(drawings_in(self._editor.node.comment)),
            (Phrase("Cancel"), None),
        )
        self._screen.go(ToDialog(Phrase("Save or copy"), text, answers, default=0))

    @property
    def _file(self) -> Origin | None:
        return self._origin if self._origin and self._origin.fingerprint else None

    def _note_hindrance(self, hindrance: Phrase | None) -> None:
        self._hindrance = hindrance

    def _save(self, file: Origin) -> None:
        plan = partial(plan_replacement, file, self._editor.to_record())
        self._file_saver.write(file.path, plan, partial(self._note_saved, self._editor.revision))

    def _save_as(self) -> None:
        saved = partial(self._note_saved, self._editor.revision)
        self._screen.go(ToSaveGame(self.shared_record(), self._stem(), self._file, saved))

    def _stem(self) -> str:
        if self._file and not self._collection and self._file.number == 1:
            return self._file.path.stem
        tags = self._editor.tags
        players = " - ".join(filter(None, (tags.get(s, "").strip(" ?") for s in ("Red", "Black"))))
        name = re.sub(_NOT_IN_A_FILE_NAME, " ", tags.get("Title") or players)
        return name[:_LONGEST_STEM].strip(" .") or "game"

    def _note_saved(self, revision: int, origin: Origin) -> None:
        self._saved_revision, self._undo_leads_to_saved, self._origin = revision, False, origin
        self._hindrance = None
        self._keep_up()
        if self._closed:
            self._drafts.leave(self._slot)

    def _copy_dhtmlxq(self) -> None:
        record, form = self.shared_record(), FileFormat.DHTMLXQ

        def write() -> tuple[str, list[Phrase]]:
            try:
                return write_games([record], form).decode(), drawbacks(record, form)
            except RecordError as error:
                return "", [error.message]

        self.app.run_errand(write, lambda written: self._offer_copy(*written))

    def _offer_copy(self, text: str, lost: list[Phrase]) -> None:
        if not lost:
            copy(self.app, text)
        elif not self._closed:
            anyway = [(Phrase("Copy anyway"), partial(copy, self.app, text))] if text else []
            why = "\n".join(map(as_sentence, lost))
            self._screen.ask(DRAWBACKS_TITLE, why, *anyway, (Phrase("Cancel"), None))

    # The draft

    def update(self, seconds: float) -> None:
        self._keep_up()

    def notice_covered(self) -> None:
        self._keep_up()

    def close(self) -> None:
        self._closed = True
        self._keep_up()
        if not self._drafted:
            return
        if self._drafted_place is not self._editor.node:
            self._write_draft()
        if self.app.running:  # or else the next start says it
            self._drafts.leave(self._slot)
            self.app.tell(Phrase("Your unsaved work is kept as a draft in Games."), passing=True)

    def _keep_up(self) -> None:
        if not self.unsaved and self._drafted:
            self._drafted = None
            self._drafts.discard(self._slot)
        wanted = self.unsaved and (self.keeps_draft or self._drafted)
        if wanted and self._drafted != (self._editor.revision, self._origin):
            self._write_draft()

    def _write_draft(self) -> None:
        editor, now = self._editor, time.strftime("%Y.%m.%d %H:%M:%S")
        fen, place = editor.game.start_fen, place_of(editor.node)
        heading = Heading(editor.tags, fen, place, self._board.bottom, self._origin, now)
        self._drafts.keep(self._slot, Draft(heading, editor.root))
        self._drafted, self._drafted_place = (editor.revision, self._origin), editor.node

    def _offer_draft(self, listed: ListedDraft | None) -> None:
        if listed and self._screen.is_on_top:
            reopen = ToDraft(listed.path, self._collection, self._screen)
            self._screen.ask(
                Phrase("This game has a draft"),
                Phrase(
                    "You changed it on {date} and did not save. The draft is also in Games.",
                    date=listed.heading.edited.rpartition(":")[0],
                ),
                (Phrase("Open the draft"), self._screen.way_to(reopen)),
                (Phrase("Not now"), None),
            )
