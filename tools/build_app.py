"""Build a double-click app for this system in dist/, and check that it works.

Run it as `python3 tools/build_app.py`. It installs what it needs in build/.

On Linux, PyInstaller needs `objdump` (Debian's `binutils`), and the app needs a glibc no older
than the one it was built with. The apps are not signed.
"""

import argparse
import io
import json
import os
import subprocess
import sys
import tempfile
import time
import tomllib
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BUILD, DIST = ROOT / "build" / "app", ROOT / "dist"
PYTHON = BUILD / "venv" / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
NAME = "Xiangqi"
ASSETS = ["game/data", "sprites", "sounds"]
# pygame would use these if it found them, and the game needs none.
UNUSED = ["PIL", "numpy", "pkg_resources", "setuptools"]
PATIENCE = 60  # seconds


def requirements() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    return [*project["dependencies"], *project["optional-dependencies"]["app"]]


def set_up() -> None:
    if not (PYTHON.parent / f"pip{PYTHON.suffix}").exists():
        venv.create(BUILD / "venv", with_pip=True)
    subprocess.run([str(PYTHON), "-m", "pip", "install", "-q", *requirements()], check=True)


def build() -> Path:
    """Give the program that is to be started. A folder starts faster than one packed file."""
    options = [
        *("--windowed", "--onedir", "--noconfirm", "--clean", "--noupx", "--log-level=WARN"),
        *(f"--name={NAME}", f"--distpath={DIST}", f"--workpath={BUILD}", f"--specpath={BUILD}"),
        *(f"--add-data={ROOT / folder}{os.pathsep}{folder}" for folder in ASSETS),
        *(f"--exclude-module={module}" for module in UNUSED),
        "--collect-submodules=game",
    ]
    if sys.platform != "linux":  # whose programs hold no icon; the window sets its own
        options.append(f"--icon={ROOT / 'sprites' / 'icon.png'}")
    subprocess.run([str(PYTHON), "-m", "PyInstaller", *options, "main.py"], cwd=ROOT, check=True)
    if sys.platform == "darwin":
        return DIST / f"{NAME}.app" / "Contents" / "MacOS" / NAME
    return DIST / NAME / f"{NAME}{PYTHON.suffix}"


def check(app: Path) -> None:
    """Start a game with no screen, and wait for the bot's first move to be saved."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        unseen = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "XIANGQI_HOME": home}
        command, pipe = [str(app), "--level", "1", "--side", "black"], subprocess.PIPE
        game = subprocess.Popen(command, cwd=home, env=os.environ | unseen, stderr=pipe)
        deadline, moved = time.monotonic() + PATIENCE, False
        try:
            while not moved and game.poll() is None and time.monotonic() < deadline:
                time.sleep(0.5)
                moved = any(has_a_move(app, path) for path in Path(home).rglob("*.pgn"))
        finally:
            game.kill()
            complaints = game.communicate()[1].decode(errors="replace")
    if not moved:
        sys.exit(f"The bot made no move in {app}\n{complaints}")


def has_a_move(app: Path, saved_game: Path) -> bool:
    command = [str(app), str(saved_game), "--export", "json"]
    export = subprocess.run(command, capture_output=True, timeout=PATIENCE)
    return export.returncode == 0 and bool(json.loads(export.stdout)["moves"])


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # the path may be outside a pipe's code page
    try:
        set_up()
        app = build()
        check(app)
    except (OSError, subprocess.SubprocessError) as error:
        sys.exit(f"Could not build the app: {error}")
    print(f"The bot answers in {app}")


if __name__ == "__main__":
    main()
