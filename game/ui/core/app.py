"""The services that all scenes share: the canvas, the clock, sound, settings and notices."""

import math
from collections.abc import Callable
from concurrent.futures import Future, wait
from dataclasses import replace
from typing import Any, TypeVar

from game import language
from game.language import Phrase
from game.profile.computer import ComputerSettings
from game.profile.opponents import opponent_at
from game.profile.settings import Settings
from game.profile.store import Store
from game.records.notation.moves import Notation, Plain, ShownNotation, write_listed_move
from game.rules import Move, Position
from game.system.tasks import SlicedTask, Steps, Task, in_background
from game.ui.core.audio import Audio
from game.ui.core.clicks import Clicks
from game.ui.core.music import Music
from game.ui.core.warm_up import WarmUp
from game.ui.core.window import Window
from game.ui.draw import theme
from game.ui.draw.cache import PICTURES
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Spot
from game.ui.draw.memory import tune_allocator
from game.ui.draw.text.fonts import Fonts
from game.ui.draw.text.typesetter import Typesetter
from game.ui.draw.tween import STEP, Timeline
from game.ui.scenery.ambience import Ambience
from game.ui.widgets.toasts import Toasts

T = TypeVar("T")

_LAST_DISK_WORK_SECONDS = 3
_TOOLTIP_DELAY = 0.25
_WINDOW_SETTLES_SECONDS = 1.0
_LARGER_TEXT = 1.2

INSTALL_A_FONT = Phrase(
    "No installed font has these letters. Install Noto Sans CJK for Chinese, or Noto Sans for "
    "other languages, then start the game again."
)


class App:
    """What every scene shares. It also plays the scripts that must outlive a screen."""

    def __init__(
        self, window: Window, store: Store, font_search: Future[Any] | None = None
    ) -> None:
        """Text is in the built-in font until `font_search`, a call of `installed_fonts`, ends."""
        tune_allocator()
        self.window = window
        self.store = store
        self.timeline = Timeline()
        self.audio = Audio()
        self.music = Music(self.audio)
        self.ambience = Ambience()
        self.warm_up = WarmUp()
        self.toasts = Toasts()
        self.clicks = Clicks(self.timeline)
        self.saves: dict[Task[bool], Phrase] = {}  # those under way, each with its notice
        self.composing = ""  # an input method's unfinished text
        self.running = True
        self.minimised = False
        self.focused = False
        self.pointer: Spot | None = None
        self.pointer_rests = False  # it has moved and stopped, so a tooltip may show
        self.keyboard_in_use = False
        self.dirty = True  # something has changed since the last frame was drawn
        self._scripts: list[Task[Any]] = []
        self._disk_tasks: list[Task[Any]] = []
        self._rests_at = self._window_settles_at = math.inf
        self._told_of_fonts = False
        self._font_search = font_search if font_search and not font_search.done() else None
        self.canvas = Canvas(window.surface, self._new_typesetter())
        self._apply_settings()

    @property
    def settings(self) -> Settings:
        return self.store.settings.value

    @property
    def computer(self) -> ComputerSettings:
        """The settings that all the players share."""
        return self.store.computer.settings.value

    @property
    def notation(self) -> ShownNotation:
        """The notation of moves on screen. Few readers of English know one, so theirs is words."""
        chosen = self.settings.notation
        if chosen is Plain.WORDS or (not chosen and language.current().code == language.ENGLISH):
            return Plain.WORDS
        return self.formal_notation

    @property
    def formal_notation(self) -> Notation:
        """The notation for files and typed moves: the one on screen, or else the language's."""
        chosen = self.settings.notation
        wanted = chosen if isinstance(chosen, Notation) else Notation(language.current().notation)
        return wanted if self.can_write(wanted) else Notation.WXF

    def name_move(self, position: Position, move: Move) -> str:
        """The move as the move list shows it."""
        return write_listed_move(position, move, self.notation, language.current().traditional)

    def can_write(self, notation: ShownNotation) -> bool:
        """Whether an installed font has the letters of `notation`."""
        return notation is not Notation.CHINESE or self.canvas.typesetter.fonts.can_draw("进進")

    def change_settings(self, settings: Settings) -> None:
        """Store new settings, and apply them at once."""
        if settings.music_volume != self.settings.music_volume:
            self.music.sample()
        self.store.settings.become(settings)
        self._apply_settings()

    def change_computer(self, computer: ComputerSettings) -> None:
        """Store new settings for all the players."""
        self.store.computer.settings.become(computer)
        self._apply_settings()

    def change_store(self, store: Store) -> None:
        """Go on with another player, and their settings."""
        self.store = store
        PICTURES.clear()  # a kept layer may show the last player's figures
        self._apply_settings()

    def toggle_sound(self) -> None:
        self.change_settings(replace(self.settings, muted=not self.settings.muted))

    def _apply_settings(self) -> None:
        if not self.computer.can_play(self.settings.opponent):  # anybody may have removed it
            self.store.settings.become(replace(self.settings, opponent=opponent_at(1)))
        settings, canvas = self.settings, self.canvas
        language.use(settings.language or language.best_for(self.window.locales()))
        if not canvas.typesetter.fonts.can_draw(language.current().letters):
            language.use(language.ENGLISH)
            self._tell_of_fonts()
        if canvas.typesetter.fonts.traditional != language.current().traditional:
            canvas.typesetter = self._new_typesetter(language.current().traditional)
        canvas.text_scale = _LARGER_TEXT if settings.larger_text else 1.0
        canvas.piece_set, canvas.finish = settings.piece_set, settings.finish
        canvas.board_theme = theme.BOARD_THEMES[settings.theme]
        self.audio.volume = 0 if settings.muted else settings.volume / 100
        self.music.volume = 0 if settings.muted else settings.music_volume / 100
        self.timeline.speed = settings.animation_speed / 100
        self.timeline.reduced_motion = settings.reduced_motion
        self.redraw()

    def play(self, script: Steps[T]) -> Task[T]:
        """Play a script that must finish whatever becomes of the screen that began it."""
        self._scripts.append(task := SlicedTask(script))
        task.poll()
        return task

    def play_save(self, name: str, script: Steps[bool]) -> None:
        """Play a script that writes the file `name`, and returns whether it did.

        A notice shows while it lasts, and a request to quit waits for it.
        """
        notice = self.saves[self.play(script)] = Phrase("Saving {name}…", name=name)
        self.tell(notice, passing=True)

    def disk_task(self, work: Callable[[], T]) -> Task[T]:
        """Start `work` in the background, as a task that `close` and `wait_for_disk` wait for."""
        self._disk_tasks.append(task := in_background(work))
        return task

    def wait_for_disk(self, seconds: float | None = None) -> bool:
        """Block until the disk work under way is done, and say whether there was any."""
        return bool(wait([task for task in self._disk_tasks if not task.cancelled()], seconds).done)

    def point_at(self, spot: Spot, moved: bool) -> None:
        """Note where the pointer is. A tooltip is due soon after it has `moved`."""
        self.pointer = spot
        self.keyboard_in_use = self.pointer_rests = False
        self._rests_at = self.timeline.now + _TOOLTIP_DELAY if moved else math.inf

    def note_window_change(self) -> None:
        """The window's state is stored once it has settled, since a drag sends many sizes."""
        self._window_settles_at = self.timeline.now + _WINDOW_SETTLES_SECONDS

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        self.music.silence()
        self._remember_window()
        if workers := self.canvas.loader.workers:
            workers.shutdown(cancel_futures=True)  # they must not outlast the window
        self.wait_for_disk(_LAST_DISK_WORK_SECONDS)  # it may be saving a file
        self.store.close()

    def step(self) -> None:
        """Advance the clock by one fixed step, with all that belongs to no scene."""
        self.timeline.now += STEP
        self._step_scripts()
        if self.timeline.now >= self._rests_at:
            self.pointer_rests, self._rests_at = True, math.inf
            self.redraw()
        if self.timeline.now >= self._window_settles_at:
            self._remember_window()
        while self.store.notices:
            self.tell(self.store.notices.pop(0))
        if self._font_search and self._font_search.done():
            self._font_search = None
            self.canvas.typesetter = self._new_typesetter()
            self._apply_settings()
        if self.canvas.typesetter.fonts.missing:
            self._tell_of_fonts()
        if self.toasts.step(STEP) or self.timeline.busy:
            self.redraw()
        if self.saves and not self.toasts.waiting:
            self.tell(next(iter(self.saves.values())), passing=True)
        self._step_ambience()

    def redraw(self) -> None:
        """Ask for the next frame to be drawn."""
        self.dirty = True

    def tell(self, text: Phrase, passing: bool = False) -> None:
        """Show a notice in the corner. A `passing` one gives way to the next."""
        self.toasts.add(text, passing)
        self.redraw()

    @property
    def frame_is_whole(self) -> bool:
        """Whether the latest frame had all its pictures and all its widgets."""
        loader = self.canvas.loader
        return not (loader.misses or loader.put_off or self.warm_up.was_cut_short)

    @property
    def needs_drawing(self) -> bool:
        return (self.dirty or self.timeline.busy) and not self.minimised

    def _remember_window(self) -> None:
        self._window_settles_at = math.inf
        if state := self.window.changed_state():
            self.store.computer.settings.become(replace(self.computer, window=state))

    def _step_scripts(self) -> None:
        self._disk_tasks = [task for task in self._disk_tasks if not task.done()]
        for script in [script for script in self._scripts.copy() if script.poll()]:
            self._scripts.remove(script)
            if notice := self.saves.pop(script, None):
                self.toasts.waiting = [each for each in self.toasts.waiting if each != notice]
            if not script.cancelled():
                script.result()  # raises any error that the script did not foresee
            self.redraw()

    def _step_ambience(self) -> None:
        if self.minimised:
            self.music.silence()  # steps are too few now for a fade
            return
        self.music.step(STEP, self.ambience.music if self.focused else None)
        if self.focused and not self.timeline.reduced_motion and self.ambience.step(STEP):
            self.redraw()

    def _new_typesetter(self, traditional: bool = False) -> Typesetter:
        return Typesetter(Fonts(traditional, {} if self._font_search else None))

    def _tell_of_fonts(self) -> None:
        if not self._told_of_fonts and not self._font_search:
            self._told_of_fonts = True
            self.tell(INSTALL_A_FONT)
