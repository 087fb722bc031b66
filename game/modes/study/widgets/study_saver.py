"""Saving and sharing a study, and keeping what is not yet saved."""

from functools import partial

from game.language import Phrase, as_sentence
from game.modes.study.draft_keeper import DraftKeeper
from game.records import RecordError
from game.records.saving.existing_file import why_not_saved_into
from game.records.saving.losses import drawbacks
from game.records.saving.origin import Origin
from game.records.saving.save_plan import plan_replacement
from game.records.saving.writing import FileFormat, write_games
from game.records.tree_editor import TreeEditor
from game.records.trees.drawings import drawings_in
from game.rules.ruleset import STANDARD
from game.scenes.board.controller import BoardController
from game.scenes.files.file_saver import DRAWBACKS_TITLE, FileSaver
from game.scenes.files.share_menu import ShareMenu, copy
from game.scenes.places import Answer, ToDialog, ToDraft, ToReplay, ToSaveGame
from game.scenes.screen import Screen
from game.system.files.browsing import file_stem_for
from game.system.tasks import Steps
from game.ui.core.scripts import Script, ScriptPlayer


class StudySaver(ShareMenu):
    """The study screen's "Save or copy" dialog, which can also save a game back into its file.

    It keeps the `draft` up with the editor, and offers an earlier draft of the same game.
    """

    def __init__(
        self, screen: Screen, board: BoardController, editor: TreeEditor, place: ToReplay
    ) -> None:
        super().__init__(screen, board, editor, editor.to_record)
        self.draft = DraftKeeper(self.app.store.drafts, editor, place.origin, place.draft)
        self._editor, self._book = editor, place.book
        self._file_saver = FileSaver(screen, (Phrase("Save as"), self._save_as))
        self._why_not_saved: Phrase | None = None  # back into its file
        self._checking = ScriptPlayer(screen)
        if file := self._file:
            self._checking.play(self._check_file(file))
        if place.origin and not place.draft:
            ScriptPlayer(screen).play(self._offer_draft(place.origin))

    # Saving and copying

    def ask_how(self) -> None:
        text = Phrase("PGN holds the whole game. FEN holds the position on the board.")
        save: list[Answer] = []
        if (file := self._file) and self._why_not_saved:
            text = Phrase(
                "Use Save as, since this game cannot go back into {name}: {cause}",
                name=file.path.name,
                cause=self._why_not_saved,
            )
        elif file:
            text = Phrase("Save writes this game back to {name}.", name=file.path.name)
            save = [(Phrase("Save"), partial(self._save, file))]
        dhtmlxq = Phrase("Copy DhtmlXQ"), lambda: self.app.play(self._copy_dhtmlxq())
        answers = (
            *save,
            (Phrase("Save as"), self._save_as),
            *self.for_the_clipboard(),
            *([dhtmlxq] if self._editor.game.rules == STANDARD else []),
            *self.for_the_position(drawings_in(self._editor.node.comment)),
            (Phrase("Cancel"), None),
        )
        self._screen.go(ToDialog(Phrase("Save or copy"), text, answers, default=0))

    @property
    def _file(self) -> Origin | None:
        origin = self.draft.origin
        return origin if origin and origin.fingerprint else None

    def _check_file(self, file: Origin) -> Script:
        self._why_not_saved = Phrase("the file is still being read")
        self._why_not_saved = yield from self.app.disk_task(partial(why_not_saved_into, file.path))

    def _save(self, file: Origin) -> None:
        plan = partial(plan_replacement, file, self._editor.to_record())
        self._file_saver.write(file.path, plan, partial(self._note_saved, self._editor.revision))

    def _save_as(self) -> None:
        saved = partial(self._note_saved, self._editor.revision)
        self._screen.go(ToSaveGame(self.shared_record(), self._stem(), self._file, saved))

    def _stem(self) -> str:
        if self._file and not self._book and self._file.number == 1:
            return self._file.path.stem
        tags = self._editor.tags
        players = " - ".join(filter(None, (tags.get(s, "").strip(" ?") for s in ("Red", "Black"))))
        return file_stem_for(tags.get("Title") or players)

    def _note_saved(self, revision: int, origin: Origin) -> None:
        self._checking.cancel()
        self._why_not_saved = None
        self.draft.note_saved(revision, origin)
        self.draft.keep_up(self._board.bottom)
        if self.scene.is_closed:
            self.draft.leave()

    def _copy_dhtmlxq(self) -> Steps[None]:
        record, form = self.shared_record(), FileFormat.DHTMLXQ

        def write() -> tuple[str, list[Phrase]]:
            try:
                return write_games([record], form).decode(), drawbacks(record, form)
            except RecordError as error:
                return "", [error.message]

        text, lost = yield from self.app.disk_task(write)
        if not lost:
            copy(self.app, text)
        elif not self.scene.is_closed:
            anyway = [(Phrase("Copy anyway"), partial(copy, self.app, text))] if text else []
            why = "\n".join(map(as_sentence, lost))
            self._screen.ask(DRAWBACKS_TITLE, why, *anyway, (Phrase("Cancel"), None))

    # The draft

    def update(self, seconds: float) -> None:
        self.draft.keep_up(self._board.bottom)

    def notice_covered(self) -> None:
        self.draft.keep_up(self._board.bottom)

    def close(self) -> None:
        if self.draft.finish(self._board.bottom) and self.app.running:  # or the next start says it
            self.draft.leave()
            self.app.tell(
                Phrase("Your unsaved work is kept as a draft in the Library."), passing=True
            )

    def _offer_draft(self, origin: Origin) -> Script:
        listed = yield from self.app.disk_task(partial(self.app.store.drafts.latest_of, origin))
        if listed and self._screen.is_on_top:
            reopen = ToDraft(listed.path, self._book, self._screen)
            self._screen.ask(
                Phrase("This game has a draft"),
                Phrase(
                    "You changed it on {date} and did not save. The draft is also in the Library.",
                    date=listed.heading.edited.rpartition(":")[0],
                ),
                (Phrase("Open the draft"), self._screen.way_to(reopen)),
                (Phrase("Not now"), None),
            )
