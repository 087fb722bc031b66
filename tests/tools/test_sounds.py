import pytest

from game.system.paths import asset
from game.ui.core.audio import Sound
from game.ui.scenery.landscapes import VIEWS

np = pytest.importorskip("numpy")
pytest.importorskip("PIL")

from tools.assets.sounds import music  # noqa: E402
from tools.checks.sounds import RATE, decoded, faults, measure  # noqa: E402

TONE = np.sin(2 * np.pi * 100 * np.arange(RATE) / RATE)[:, None]


def test_every_sound_and_loop_is_there_and_has_no_fault():
    sounds = {name: measure(wave) for name, wave in decoded(asset("sounds")).items()}
    assert set(sounds) == {*Sound, *(f"music/{view.music}" for view in VIEWS.values())}
    assert list(faults(sounds)) == []


@pytest.mark.parametrize(
    ("name", "wave", "fault"),
    [
        ("move", 0.001 * TONE, "is too quiet"),
        ("move", np.vstack([0.05 * TONE, [[0.9], [0]]]), "could clip beside another sound"),
        ("move", 0.05 * abs(TONE), "has a DC offset"),
        ("move", 0.05 * TONE[:-110], "clicks at one end"),
        ("move", 0.14 * TONE, "is louder than the gong"),
        ("check", 0.08 * TONE, "is too near the gong"),
        ("music/menu", 0.05 * TONE[:-110], "clicks as it loops"),
    ],
)
def test_each_fault_is_found(name, wave, fault):
    sounds = {"gong": measure(0.1 * TONE), name: measure(wave)}
    assert list(faults(sounds)) == [f"{name} {fault}"]


def test_numbered_notation_is_read_and_a_short_bar_is_refused():
    notes = [(1, 1, -1, ""), (2, 2, 5, "/~"), (4, 4, 3, "")]
    assert list(music.read("0 6, /1'~:2 | 5:4")) == notes
    with pytest.raises(ValueError, match="bar 2 has 3"):
        list(music.read("1:4 | 1 2 3"))
