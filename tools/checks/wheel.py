"""Build the wheel, install it cleanly with each given Python, and play from it."""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LARGEST_MB = 30

_PLAY = """
from pathlib import Path
import game
from game.modes.lessons.lessons import chapters
from game.coach.exercises.puzzle_set import puzzles
from game.profile.shelf.book import OWN_BOOK_FILE
from game.records import list_games
from pilot import Pilot, go_headless
assert "site-packages" in game.__file__ and chapters() and puzzles()
assert len(list_games(OWN_BOOK_FILE.read_bytes())) >= 300
go_headless()
pilot = Pilot(Path("data"))
pilot.press("Play")
pilot.move("h2e2")
pilot.until(lambda: len(pilot.scene.match.game.moves) == 2)
pilot.close()
"""


def play_from(wheel: Path, python: str, folder: Path) -> None:
    scripts = folder / "venv" / ("Scripts" if sys.platform == "win32" else "bin")
    subprocess.run([python, "-m", "venv", folder / "venv"], check=True)
    subprocess.run([scripts / "python", "-m", "pip", "install", "-q", wheel], check=True)
    shutil.copy(ROOT / "tools" / "pilot.py", folder)
    subprocess.run([scripts / "python", "-c", _PLAY], cwd=folder, check=True)
    engine: list[str | Path] = [scripts / "xiangqi", "--ucci"]
    answer = subprocess.check_output(engine, input="ucci\ngo depth 2\n", cwd=folder, text=True)
    if "bestmove" not in answer:
        sys.exit(f"the installed command gave no move: {answer}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pythons", nargs="*", default=[sys.executable])
    pythons = parser.parse_args().pythons
    with tempfile.TemporaryDirectory() as name:
        build = [sys.executable, "-m", "build", "--wheel", "--outdir", name, str(ROOT)]
        subprocess.run(build, check=True, stdout=subprocess.DEVNULL)
        (wheel,) = Path(name).glob("*.whl")
        megabytes = wheel.stat().st_size / 1e6
        if megabytes > LARGEST_MB:
            sys.exit(f"the wheel is {megabytes:.1f} MB")
        for number, python in enumerate(pythons):
            play_from(wheel, python, Path(name) / str(number))
            print(f"The wheel ({megabytes:.1f} MB) plays on {python}")


if __name__ == "__main__":
    main()
