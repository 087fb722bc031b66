"""Noticing that a screen is in view again, after another has hidden it."""

from game.ui.core.scene import Part, Scene
from game.ui.widgets.basic import Action


class OnReturn(Part):
    """Calls `action` each time its screen is on top again after being covered."""

    def __init__(self, scene: Scene, action: Action) -> None:
        super().__init__(scene)
        self._action = action
        self._was_covered = False

    def notice_covered(self) -> None:
        self._was_covered = True

    def update(self, seconds: float) -> None:
        if self._was_covered and self.scene.is_on_top:
            self._was_covered = False
            self._action()
