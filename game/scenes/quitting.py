"""Closing the window without losing anything that has yet to reach the disk."""

from game.language import Phrase
from game.scenes.places import ToDialog
from game.scenes.screen import ScreenContext
from game.ui.core.scene import Scene


class Quitter:
    """Answers a request to close the window."""

    def __init__(self, context: ScreenContext) -> None:
        self._app, self._stack, self._go = context.app, context.stack, context.go
        self._question: Scene | None = None

    def quit(self) -> None:
        """Wait for a file that is being saved, and ask before anything is lost.

        A request that comes while the question is open is taken as the answer.
        """
        app = self._app
        if self._question in self._stack.scenes:
            app.quit()
        elif app.saves and app.after_saves:
            self._ask_to_quit(
                Phrase("A file is still being saved. If you quit now, it stays as it was.")
            )
        elif app.saves:
            app.after_saves = self.quit
            app.tell(Phrase("The window will close once the file is saved."), passing=True)
        elif app.store.folder.writer.failure:
            app.run_errand(app.store.flush, self._quit_if_saved)
        else:
            app.quit()

    def _quit_if_saved(self, saved: bool) -> None:
        if saved:
            self._app.quit()
        elif self._question not in self._stack.scenes:
            text = Phrase(
                "Your latest moves and progress cannot be saved in {folder}. Make room there "
                "first, or they will be lost.",
                folder=self._app.store.folder.path,
            )
            self._ask_to_quit(text)

    def _ask_to_quit(self, why: Phrase) -> None:
        def stay() -> None:
            self._app.after_saves = None

        answers = ((Phrase("Cancel"), stay), (Phrase("Quit"), self._app.quit))
        self._go(ToDialog(Phrase("Quit without saving?"), why, answers))
        self._question = self._stack.top
