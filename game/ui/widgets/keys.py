"""Key presses as names such as `left`, `ctrl+z` and `?`.

SDL passes on many presses that the system acts on too, such as Cmd+H on macOS. Those get no name.
"""

from string import ascii_lowercase

import pygame
from pygame.event import Event

from game.system import desktop

_NAMES = {
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_SPACE: "space",
    pygame.K_ESCAPE: "escape",
    pygame.K_TAB: "tab",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_DELETE: "delete",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_PAGEUP: "page up",
    pygame.K_PAGEDOWN: "page down",
    pygame.K_F1: "f1",
    pygame.K_F2: "f2",
    pygame.K_F11: "f11",
}
# With text input off, SDL reports the key and not the sign that Shift makes of it.
_SHIFTED = {"=": "+", "/": "?", "'": "?", ",": "?", "tab": "shift+tab"}

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
CONFIRM = ("enter", "space")
_MOVING = (*ARROWS, "home", "end", "page up", "page down")  # these tell Ctrl and Shift apart
_HELD = ("", "shift+", "ctrl+", "ctrl+shift+")
REPEATING = {"backspace", "tab", "shift+tab"} | {
    held + name for held in _HELD for name in (*ARROWS, "page up", "page down")
}

# With Ctrl or Cmd, these switch programs, desktops or input methods, or open the system's menus.
_SYSTEM_WITH_CTRL = ("space", "escape", "tab", "f1", "f2", "f11")
# With Cmd, macOS hides, minimises, quits, closes, opens preferences and goes to the next window.
SYSTEM_WITH_CMD = ("h", "m", "q", "w", ",", "`")
# Many Macs have no Home or End. Cmd and an arrow stand for those: alone, or with Ctrl.
_CMD_ARROWS = {
    "left": ("home", False),
    "right": ("end", False),
    "up": ("home", True),
    "down": ("end", True),
}


def key_name(event: Event) -> str:
    """The name of a KEYDOWN event, or "" if it is not the game's. On macOS, Cmd is `ctrl` too."""
    key = _bare_name(event)
    if not key or _belongs_to_the_system(key, event.mod):
        return ""
    ctrl = bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI))
    shift = bool(event.mod & pygame.KMOD_SHIFT)
    if event.mod & pygame.KMOD_GUI and key in _CMD_ARROWS:
        key, ctrl = _CMD_ARROWS[key]
    elif event.mod & pygame.KMOD_ALT and key in ("left", "right"):
        ctrl = True  # Option moves by words on macOS, as Ctrl does elsewhere
    if key in _MOVING or (ctrl and len(key) == 1):
        return "ctrl+" * ctrl + "shift+" * shift + key
    return _SHIFTED.get(key, key) if shift else key


def is_typing(event: Event) -> bool:
    """Whether the text that follows a KEYDOWN is meant. X11 sends an `r` with Super+R too.

    Option, the right Alt key and Windows' Ctrl+Alt all type letters, such as `ç` and `@`.
    """
    left_alt = event.mod & pygame.KMOD_LALT and not event.mod & pygame.KMOD_CTRL
    return not (event.mod & pygame.KMOD_GUI or (left_alt and not desktop.ON_MACOS))


def _bare_name(event: Event) -> str:
    """The key's own name, whatever is held with it."""
    if name := _NAMES.get(event.key):
        return name
    scancode = getattr(event, "scancode", 0)
    if event.key > 127 and pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z:
        return ascii_lowercase[scancode - pygame.KSCAN_A]  # a layout with no Latin letters
    sign = pygame.key.name(event.key).strip("[]")  # the keypad's keys are named like [5]
    return sign if len(sign) == 1 else ""


def _belongs_to_the_system(key: str, held: int) -> bool:
    # SDL's GUI key is Cmd on macOS, and the Windows or Super key elsewhere. Its Alt is Option.
    ctrl, alt, gui = (bool(held & m) for m in (pygame.KMOD_CTRL, pygame.KMOD_ALT, pygame.KMOD_GUI))
    if (ctrl or gui) and key in _SYSTEM_WITH_CTRL:
        return True
    if desktop.ON_MACOS:
        return ctrl + alt + gui > 1 or (gui and key in SYSTEM_WITH_CMD)
    return alt or gui
