"""How the game is being run: on macOS or not, packaged or not, with a console or without."""

import os
import stat
import sys
from contextlib import suppress

ON_MACOS = sys.platform == "darwin"


def is_packaged() -> bool:
    """Whether this is the app that PyInstaller built, and not Python running the source."""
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
    """Whether errors reach a reader: a terminal or a pipe, and not a desktop's log or nothing."""
    with suppress(AttributeError, OSError, ValueError):
        return sys.stderr.isatty() or stat.S_ISFIFO(os.fstat(sys.stderr.fileno()).st_mode)
    return False
