"""Closing the window without losing anything that has yet to reach the disk."""

from game.language import Phrase
from game.scenes.places import ToDialog
from game.scenes.screen import ScreenContext
from game.system.tasks import Steps, Task
from game.ui.core.scene import Scene


class Quitter:
    """Answers a request to close the window."""

    def __init__(self, context: ScreenContext) -> None:
        self._app, self._stack, self._go = context.app, context.stack, context.go
        self._question: Scene | None = None
        self._waiting: Task[None] | None = None  # to quit once the saves are done

    def quit(self) -> None:
        """Wait for a file that is being saved, and ask before anything is lost.

        A request that comes while the question is open is taken as the answer.
        """
        app = self._app
        if self._question in self._stack.scenes:
            app.quit()
        elif app.saves and self._waiting and not self._waiting.done():
            self._ask_to_quit(
                Phrase("A file is still being saved. If you quit now, it stays as it was.")
            )
        elif app.saves:
            self._waiting = app.play(self._quit_after_saves())
            app.tell(Phrase("The window will close once the file is saved."), passing=True)
        elif app.store.folder.writer.failure:
            app.play(self._quit_after_flush())
        else:
            app.quit()

    def _quit_after_saves(self) -> Steps[None]:
        while saves := list(self._app.saves):
            for save in saves:
                yield save
                if not save.result():
                    return  # the player must see what went wrong
        self.quit()

    def _quit_after_flush(self) -> Steps[None]:
        if (yield from self._app.disk_task(self._app.store.flush)):
            self._app.quit()
        elif self._question not in self._stack.scenes:
            text = Phrase(
                "Your latest moves and progress cannot be saved in {folder}. Make room there "
                "first, or they will be lost.",
                folder=self._app.store.computer.folder.path,
            )
            self._ask_to_quit(text)

    def _ask_to_quit(self, why: Phrase) -> None:
        def stay() -> None:
            if self._waiting:
                self._waiting.cancel()

        answers = ((Phrase("Cancel"), stay), (Phrase("Quit"), self._app.quit))
        self._go(ToDialog(Phrase("Quit without saving?"), why, answers))
        self._question = self._stack.top
