"""What changes when the game is started by a double click: packaged, and with no console."""

import os
import stat
import sys
from contextlib import suppress

_TITLE = "Xiangqi"


def is_packaged() -> bool:
    return bool(getattr(sys, "frozen", False))


def undo_packaging() -> None:
    """Keep the app's own libraries from the programs that it starts, such as a player's engine.

    Windows' counterpart, the DLL directory, has to stay: SDL finds libpng there.
    """
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    # The bot is this app again. This has it find its libraries for itself.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


def stderr_is_watched() -> bool:
    """A terminal or a pipe has a reader. A desktop gives an app a log, or nothing at all."""
    with suppress(AttributeError, OSError, ValueError):
        return sys.stderr.isatty() or stat.S_ISFIFO(os.fstat(sys.stderr.fileno()).st_mode)
    return False


def show_box(text: str) -> None:
    """Show a message in the system's own box, if there is any way to, and wait for its OK."""
    if sys.platform == "win32":
        import ctypes  # not pygame, whose absence may be the very thing to tell

        ctypes.windll.user32.MessageBoxW(None, text, _TITLE, 0)
    else:
        os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
        with suppress(ImportError, RuntimeError):  # pygame.error is a RuntimeError
            import pygame

            pygame.display.message_box(_TITLE, text)
