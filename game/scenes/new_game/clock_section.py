"""The panel in which a clock is chosen."""

from collections.abc import Callable, Iterator

from game.language import Phrase
from game.match.custom_clock import remembered, short_name
from game.match.presets import TIME_CONTROLS
from game.profile.games.setup import TimeControl
from game.scenes.new_game.previews import time_in_words
from game.scenes.places import ToTimeControl
from game.scenes.screen import Screen
from game.scenes.section import Section
from game.ui.board.seal import Seal
from game.ui.draw import theme
from game.ui.draw.layout import Box, cut_right, cut_top, inset
from game.ui.widgets.buttons import Button
from game.ui.widgets.forms import Slider
from game.ui.widgets.widget import Heading, Painted, Widget, Words

CLOCK_HEIGHT = Section.height_for(124)


def clock_section(
    screen: Screen,
    box: Box,
    control: TimeControl | None,
    choose: Callable[[TimeControl | None], object],
) -> Iterator[Widget]:
    """A slider over the presets and the last custom control, and the way to another."""
    yield (section := Section(box, Seal("秒", theme.INDIGO), Phrase("Clock")))
    inner, custom = section.inside(), remembered(screen.app.settings.custom_clock)
    controls: list[TimeControl | None] = [None, *TIME_CONTROLS]
    marks: list[Words] = [Phrase("Off"), *map(short_name, TIME_CONTROLS)]
    for own in dict.fromkeys((custom, control)):
        if own not in controls:
            controls.append(own)
            marks.append(Phrase("Your own"))
    yield Slider(
        cut_top(inner, 62, 12),
        Phrase("Clock"),
        range(len(controls)),
        controls.index(control),
        lambda index: choose(controls[index]),
        marks,
    )
    set_up = screen.way_to(ToTimeControl(control or custom, choose))
    yield Button(inset(cut_right(inner, 130), 0, 6), Phrase("Custom…"), set_up, size=16)
    corner = Box(box.x + 180, box.y + 12, box.w - 198, 32)
    name = short_name(control) if control else Phrase("No clock")
    yield Heading(corner, name, 26, theme.GOLD, "right")
    words = time_in_words(control) if control else Phrase("Take as long as you like.")
    yield Painted(
        inner,
        lambda canvas, at: canvas.centred_paragraph(str(words), at, theme.SMALL, theme.MUTED),
    )
