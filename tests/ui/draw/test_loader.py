"""Pictures that load beside the frames. Here the workers and the clock move only when told."""

from concurrent.futures import Executor, Future
from itertools import count

import pygame
import pytest

from game.bot.characters import Mood
from game.profile.settings import BoardStyle
from game.scenes.places import To
from game.ui.core.warm_up import WarmUp
from game.ui.draw.faces import draw_face
from game.ui.draw.loader import Loader
from game.ui.draw.tween import STEP
from game.ui.widgets.moves.move_list import MoveList
from tests.scenes.helpers import listed, pixels, start


class Workers(Executor):
    def __init__(self):
        self.jobs = []

    def submit(self, work):
        self.jobs.append((job := Future(), work))
        return job

    def finish(self):
        """Do all that is still wanted, and say how many jobs that was."""
        jobs, self.jobs = [each for each in self.jobs if not each[0].cancelled()], []
        for job, work in jobs:
            job.set_result(work())
        return len(jobs)


def load_beside_frames(pilot, seconds_a_reading=0.0):
    """Each reading of the clock takes that long, so a large value makes a slow computer."""
    pilot.set(reduced_motion=True)
    clock = count(0, seconds_a_reading).__next__
    pilot.app.warm_up = WarmUp(clock)
    pilot.app.canvas.loader = loader = Loader(clock)
    pilot.stack.draw()
    loader.workers = Workers()
    return loader.workers


def window(pilot):
    return pygame.image.tobytes(pilot.app.window.surface, "RGB")


def settle(pilot, workers):
    for _ in range(100):
        workers.finish()
        pilot.frame()
        if pilot.app.frame_is_whole:
            return
    raise AssertionError("no frame was whole")


def drawn_afresh(pilot):
    pilot.app.canvas.loader.workers = None
    pilot.stack.resize()  # which forgets every picture
    pilot.stack.draw()
    return window(pilot)


@pytest.mark.parametrize("seconds_a_reading", [0, 0.005])
@pytest.mark.parametrize(
    "change",
    [
        start,
        lambda pilot: pilot.go(To.CAMPAIGN),
        lambda pilot: pilot.go(To.STRATAGEMS),
        lambda pilot: pilot.go(To.NAMED_MATES),
        lambda pilot: pilot.resize((900, 640)),
    ],
)
def test_a_screen_ends_up_as_if_it_had_been_drawn_at_once(pilot, change, seconds_a_reading):
    workers = load_beside_frames(pilot, seconds_a_reading)
    change(pilot)
    for _ in range(3):  # layers are drawn meanwhile, and must not keep what they lack
        pilot.frame()
    assert not pilot.app.frame_is_whole
    settle(pilot, workers)
    assert window(pilot) == drawn_afresh(pilot)


def test_the_old_screen_stays_until_the_new_one_is_whole_which_takes_moves_meanwhile(pilot):
    workers, menu = load_beside_frames(pilot), window(pilot)
    start(pilot)
    pilot.move("h2e2")
    assert window(pilot) == menu and len(listed(pilot)) == 1
    settle(pilot, workers)
    assert window(pilot) != menu


def test_a_fade_starts_at_once_and_then_waits_but_not_for_ever(pilot):
    load_beside_frames(pilot)
    pilot.set(reduced_motion=False)
    pilot.send(pygame.WINDOWFOCUSLOST)  # which stills the landscape
    pictures = [window(pilot)]
    pilot.go(To.SETTINGS)
    for frames in (10, 10, 40):
        assert all(pilot.loop.frame(STEP) for _ in range(frames))
        pictures.append(window(pilot))
    menu, waiting, still_waiting, given_up = pictures
    assert menu != waiting == still_waiting != given_up


def test_a_slow_computer_spreads_a_new_screen_over_frames_and_then_draws_it_whole(pilot):
    workers = load_beside_frames(pilot, 0.005)
    pilot.go(To.SETTINGS)
    frames, widgets = 0, len(pilot.scene.widgets())
    while not pilot.app.frame_is_whole:
        workers.finish()
        pilot.frame()
        frames += 1
    assert widgets / 4 <= frames <= widgets / 2 + 2


def test_a_face_keeps_its_last_mood_until_the_next_has_loaded(pilot):
    workers, canvas = load_beside_frames(pilot), pilot.app.canvas

    def shown(mood):
        canvas.surface.fill((0, 0, 0))
        draw_face(canvas, "guard", mood, (300, 300), 333)
        canvas.loader.end_drawing()
        return window(pilot)

    calm = shown(Mood.CALM)
    assert any(calm) and shown(Mood.SHOCKED) == shown(Mood.SHOCKED) == calm
    assert workers.finish() == 1 and shown(Mood.SHOCKED) != calm


def test_a_board_keeps_its_last_style_until_the_next_has_loaded(pilot):
    start(pilot)
    pilot.run(3)
    workers, spot = load_beside_frames(pilot), pilot.spot("b4")
    pixel = [pilot.app.canvas.px(length + 20) for length in spot]
    boxwood = pilot.picture().get_at(pixel)
    pilot.set(theme=BoardStyle.SLATE)
    pilot.frame()
    assert pilot.picture().get_at(pixel) == boxwood
    settle(pilot, workers)
    assert pilot.picture().get_at(pixel) != boxwood


def test_no_piece_is_left_out_of_a_frame_that_is_seen_however_slow_the_computer(pilot):
    start(pilot)
    pilot.run(3)
    load_beside_frames(pilot, 1)
    pilot.resize((900, 700))
    advisor = [pilot.app.canvas.px(length) for length in pilot.spot("d0")]
    meanwhile = pilot.picture().get_at(advisor)
    drawn_afresh(pilot)
    assert meanwhile == pilot.picture().get_at(advisor)


def test_the_sizes_that_a_drag_passes_through_are_not_loaded(pilot):
    pilot.go(To.KEYS)  # a screen whose only large picture is the backdrop
    workers = load_beside_frames(pilot)
    for width in range(840, 1000, 40):
        pilot.resize((width, width * 3 // 4))
    assert workers.finish() == 1


def test_a_picture_that_fails_to_load_raises_its_error_in_the_frame(pilot):
    workers, loader = load_beside_frames(pilot), pilot.app.canvas.loader
    assert loader.fetch("lost", dict, can_wait=True) is None
    workers.jobs[0][0].set_exception(FileNotFoundError())
    with pytest.raises(FileNotFoundError):
        loader.fetch("lost", dict, can_wait=True)


def test_the_list_of_moves_follows_a_move_one_frame_late(pilot):
    workers = load_beside_frames(pilot)
    start(pilot, given="h2e2 h9g7 h0g2")
    settle(pilot, workers)
    box = pilot.the(MoveList).box
    before = pixels(pilot, box)
    pilot.key("left")
    assert pixels(pilot, box) == before and pilot.app.needs_drawing
    pilot.frame()
    assert pixels(pilot, box) != before and pilot.app.frame_is_whole
