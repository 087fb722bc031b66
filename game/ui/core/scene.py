"""A scene builds widgets from its state; this base class gives them the pointer and the keys."""

import math
from collections.abc import Hashable, Iterator, Mapping
from typing import TypeAlias

from pygame import Vector2

from game.records.trees.drawings import Pen
from game.ui.core.app import App
from game.ui.core.audio import Sound
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, Spot
from game.ui.widgets.buttons import Button
from game.ui.widgets.keys import ARROWS
from game.ui.widgets.text_cards import draw_tooltip
from game.ui.widgets.widget import Action, State, Widget

Shortcuts: TypeAlias = Mapping[str, Action | None]  # a key with None is taken, but does nothing

_TYPING_SECONDS = 2  # the longest pause between a typed move and its Enter


class Part:
    """Something that a scene owns. It gets the scene's time and keys, and closes with it."""

    def __init__(self, scene: "Scene", goes_first: bool = False) -> None:
        """Parts are offered a key in the order in which they were made, unless one `goes_first`."""
        self.scene = scene
        self.app = scene.app
        scene.parts.insert(0 if goes_first else len(scene.parts), self)

    def update(self, seconds: float) -> None: ...
    def close(self) -> None: ...
    def notice_press(self) -> None: ...
    def type_text(self, text: str) -> None: ...

    def catch_up(self) -> None:
        """Follow whatever an event or a step has changed, so that `build` need change nothing."""

    def notice_input(self) -> None:
        """Called ahead of each click or key: the time to cut a flourish short."""

    def notice_covered(self) -> None:
        """Called as another screen hides this one, which gets no time until it is back."""

    def notice_return(self) -> None:
        """Called at the first step on top again, after the screen was covered."""

    def key(self, name: str) -> bool:
        """Take a key ahead of the focused widget, and say whether it was used."""
        return False

    def shortcuts(self) -> Shortcuts:
        return {}

    def text_box(self) -> Box | None:
        return None


class Scene:
    """What fills the window: it builds widgets, and routes the pointer and the keys to them."""

    overlay = False  # if so, the scene beneath stays in view and keeps running
    toasts_top = 12.0  # lower, where the corner holds buttons that a notice would hide

    def __init__(self, app: App) -> None:
        self.app = app
        self.parts: list[Part] = []
        self.focus: Hashable = None
        self.is_on_top = False
        self._pressed: Hashable = None
        self._drawn_on: Hashable = None
        self._stray_digit_at = -math.inf
        self.is_closed = self._was_covered = False

    # What a scene defines

    def build(self, area: Box) -> Iterator[Widget]:
        """Yield the widgets for the present state. It runs many times a frame: change nothing."""
        raise NotImplementedError

    def update(self, seconds: float) -> None:
        """Advance by one fixed step. Call `app.redraw` if something visible changed."""

    def shortcuts(self) -> Shortcuts:
        """The scene's own keys, which come before its parts'."""
        return {}

    def notice_return(self) -> None:
        """Called at the first step on top again, after being covered."""

    def catch_up(self) -> None:
        """Follow whatever an event or a step has changed. It runs after each, while in view."""
        for part in self.parts:
            part.catch_up()

    def close(self) -> None:
        """Close the parts, in any order, as the scene leaves for good."""
        self.is_closed, self.is_on_top = True, False
        for part in self.parts:
            part.close()

    # What the stack and the events call

    def widgets(self) -> list[Widget]:
        return list(self.build(self.app.canvas.area.copy()))

    def cover(self) -> None:
        """Tell the parts that another scene is about to hide this one."""
        self._was_covered = True
        for part in self.parts:
            part.notice_covered()

    def step(self, seconds: float) -> None:
        if self._was_covered and self.is_on_top:
            self._was_covered = False
            for each in self._with_parts():
                each.notice_return()
        for each in self._with_parts():
            if not self.is_closed:
                each.update(seconds)

    def text_box(self) -> Box | None:
        """Where text is being typed, if it is. An input method opens its choices beside it."""
        if (field := self.focused()) and field.takes_text:
            return field.caret_box()
        return next(filter(None, (part.text_box() for part in self.parts)), None)

    def type_text(self, text: str) -> None:
        if (field := self.focused()) and field.takes_text:
            field.type_text(text)
        else:
            for part in self.parts:
                part.type_text(text)

    def all_shortcuts(self) -> Shortcuts:
        return {key: act for each in self._with_parts() for key, act in each.shortcuts().items()}

    def press(self, spot: Spot) -> None:
        self._skip_flourishes()
        for part in self.parts:
            part.notice_press()
        self.abandon_press()
        if widget := self._widget_at(spot):
            self._pressed = widget.identity
            self.focus = widget.identity if widget.takes_text else None
            widget.press(spot)

    def drag(self, spot: Spot) -> None:
        if widget := self._find(self._pressed or self._drawn_on):
            widget.drag(spot)

    def release(self, spot: Spot) -> None:
        widget, self._pressed = self._find(self._pressed), None
        if widget:
            if isinstance(widget, Button) and widget.box.collidepoint(spot):
                self.app.audio.play(Sound.CLICK)
            widget.release(spot)

    def begin_drawing(self, spot: Spot, pen: Pen) -> None:
        """Start drawing an arrow or a ring, with the right button."""
        self.abandon_press()
        if widget := self._widget_at(spot):
            self._drawn_on = widget.identity
            widget.begin_drawing(spot, pen)

    def end_drawing(self, spot: Spot) -> None:
        widget, self._drawn_on = self._find(self._drawn_on), None
        if widget:
            widget.end_drawing(spot)

    def abandon_press(self) -> None:
        """Forget a press or a drawing that has begun, with no effect."""
        widget = self._find(self._pressed or self._drawn_on)
        self._pressed = self._drawn_on = None
        if widget:
            widget.abandon_press()

    def scroll(self, spot: Spot, rows: int) -> None:
        if widget := self._widget_at(spot):
            widget.scroll(rows)

    def focused(self) -> Widget | None:
        return self._find(self.focus)

    def key(self, name: str) -> bool:
        """Offer a key to a text field, the parts, the focused widget and the shortcuts, in turn.

        Failing those it moves the focus or presses the main button. Says whether it was used.
        """
        self._skip_flourishes()
        focused = self.focused()
        typing = focused is not None and focused.takes_text
        if focused and typing and focused.key(name):
            return True
        if any(part.key(name) for part in self.parts):
            return True
        if focused and not typing and focused.key(name):
            return True
        if name in (shortcuts := self.all_shortcuts()):
            if action := shortcuts[name]:
                action()
            return True
        if name in ARROWS or name in ("tab", "shift+tab"):
            self._move_focus(focused, name)
            return True
        if name.isdigit():
            self._stray_digit_at = self.app.timeline.now
        elif name == "enter" and self.app.timeline.now - self._stray_digit_at < _TYPING_SECONDS:
            self._stray_digit_at = -math.inf  # it ends a move that was typed as its game ended
        elif name == "enter" and not focused:
            main = (w for w in self._controls() if isinstance(w, Button) and w.primary)
            return any(button.key(name) for button in main)
        return False

    def draw(self, canvas: Canvas) -> None:
        widgets, on_top = self.widgets(), self.is_on_top
        pointer = self.app.pointer if on_top else None
        for widget in widgets:
            if not self.app.warm_up.has_time(canvas.loader.seconds_spent):
                return
            if pointer:
                widget.hover(pointer)
            if widget.takes_text:
                widget.compose(self.app.composing if widget.identity == self.focus else "")
            state = self._state_of(widget, pointer) if on_top else State.PLAIN
            widget.draw(canvas, state)
            if State.FOCUSED in state:
                widget.draw_focus(canvas)
        for widget in widgets:
            widget.draw_above(canvas)
        if on_top and self._pressed is None and self._drawn_on is None:
            self._draw_tooltip(canvas, widgets)

    def _skip_flourishes(self) -> None:
        for part in self.parts:
            part.notice_input()
        self.app.timeline.skip()

    def _with_parts(self) -> "list[Part | Scene]":
        return [*self.parts, self]

    def _draw_tooltip(self, canvas: Canvas, widgets: list[Widget]) -> None:
        for widget in widgets:
            spot = self.app.pointer if self.app.pointer_rests else None
            if self.app.keyboard_in_use:
                spot = widget.focus_spot() if widget.identity == self.focus else None
            if spot and widget.box.collidepoint(spot) and (rows := widget.tooltip(spot)):
                draw_tooltip(canvas, rows, spot)

    def _state_of(self, widget: Widget, pointer: Spot | None) -> State:
        state = State.PLAIN
        if not widget.interactive:
            return state
        if pointer and widget.box.collidepoint(pointer):
            state |= State.HOVERED
            if widget.identity == self._pressed:
                state |= State.PRESSED
        if widget.identity == self.focus:
            state |= State.EDITING | (State.FOCUSED if self.app.keyboard_in_use else State.PLAIN)
        return state

    def _controls(self) -> list[Widget]:
        return [widget for widget in self.widgets() if widget.interactive]

    def _find(self, identity: Hashable) -> Widget | None:
        if identity is None:
            return None
        return next((w for w in self._controls() if w.identity == identity), None)

    def _widget_at(self, spot: Spot) -> Widget | None:
        return next((w for w in reversed(self._controls()) if w.box.collidepoint(spot)), None)

    def _move_focus(self, focused: Widget | None, name: str) -> None:
        controls = self._controls()
        if not controls:
            return
        if not focused:
            target = controls[-1 if name == "shift+tab" else 0]
        elif name in ARROWS:
            target = _neighbour(focused, controls, Vector2(ARROWS[name]))
        else:
            index = [control.identity for control in controls].index(focused.identity)
            target = controls[(index + (1 if name == "tab" else -1)) % len(controls)]
        self.focus = target.identity


def _neighbour(start: Widget, controls: list[Widget], direction: Vector2) -> Widget:
    """The nearest control in `direction`, preferring those in line with `start`."""

    def way_to(control: Widget) -> Vector2:
        nearest = Box(start.box.center, (0, 0)).clamp(control.box).topleft
        return Vector2(nearest) - start.box.center

    def distance(control: Widget) -> float:
        return way_to(control).dot(direction) + 3 * abs(way_to(control).cross(direction))

    own_reach = abs(Vector2(start.box.size).dot(direction)) / 2
    ahead = [control for control in controls if way_to(control).dot(direction) >= own_reach]
    return min(ahead, key=distance, default=start)
