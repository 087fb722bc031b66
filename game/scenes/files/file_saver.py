"""Writing a game into a file beside the frames, with a question first if anything would be lost."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.language import Phrase, as_sentence
from game.records import RecordError
from game.records.saving.origin import Origin
from game.records.saving.save_plan import SavePlan, save
from game.scenes.places import Answer
from game.scenes.screen import Screen
from game.system.tasks import Steps
from game.ui.core.scene import Part

DRAWBACKS_TITLE = Phrase("Not everything will be kept as it is")


class FileSaver(Part):
    """Writes a game to a file, shelves that, and reports back even if its screen has closed."""

    def __init__(self, screen: Screen, *ways_out: Answer) -> None:
        """`ways_out` are offered when a file cannot be written, or cannot hold the game."""
        super().__init__(screen)
        self.is_busy = False
        self._screen, self._ways_out = screen, ways_out

    def write(
        self,
        path: Path,
        make_plan: Callable[[], SavePlan],
        on_saved: Callable[[Origin], object],
        accepted: Sequence[Phrase] = (),
    ) -> None:
        """Save by the plan, and ask first about any drawback that is not yet `accepted`."""

        def attempt() -> Origin | list[Phrase]:
            if self.app.store.is_stored_game(path):
                raise RecordError(Phrase("the games that you have played are never written again"))
            outcome = save(path, make_plan, accepted)
            if isinstance(outcome, Origin):
                self.app.store.shelf.add_saved(path)
            return outcome

        def script() -> Steps[bool]:
            self.is_busy = True
            try:
                outcome = yield from self.app.disk_task(attempt)
            except RecordError as error:
                self._refuse(path, error.message)
                return False
            finally:
                self.is_busy = False
            if isinstance(outcome, list):
                self._warn(path, outcome, partial(self.write, path, make_plan, on_saved, outcome))
                return False
            on_saved(outcome)
            self.app.change_settings(self.app.settings.with_recent(outcome.file))
            self.app.tell(Phrase("Saved as {path}", path=path), passing=True)
            return True

        if self.is_busy:
            self.app.tell(Phrase("The last save is still being written."), passing=True)
        else:
            self.app.play_save(path.name, script())

    def _warn(self, path: Path, drawbacks: list[Phrase], go_ahead: Callable[[], object]) -> None:
        if self.scene.is_closed:
            self._refuse(path, drawbacks[0])
            return
        text = "\n".join(map(as_sentence, drawbacks))
        self._screen.warn(DRAWBACKS_TITLE, text, (Phrase("Save anyway"), go_ahead), *self._ways_out)

    def _refuse(self, path: Path, cause: Phrase) -> None:
        why = Phrase("Cannot save {name}: {cause}", name=path.name, cause=cause)
        if self.scene.is_closed:
            self.app.tell(why)
        else:
            last = Phrase("Cancel") if self._ways_out else Phrase("OK")
            self._screen.ask(Phrase("Nothing was saved"), why, *self._ways_out, (last, None))
