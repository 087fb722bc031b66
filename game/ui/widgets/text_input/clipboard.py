"""The system's clipboard, which may be missing or hold something that is no text."""

import pygame


def clipboard_text() -> str:
    """The text on the clipboard, or "" if there is none."""
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""


def copy_to_clipboard(text: str) -> bool:
    """Put `text` on the clipboard, and say whether that worked."""
    try:
        pygame.scrap.put_text(text)
    except (pygame.error, ValueError):
        return False
    return True
