"""A message for when there is neither a window of ours nor a console."""

import os
import sys
from contextlib import suppress

_TITLE = "Xiangqi"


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
