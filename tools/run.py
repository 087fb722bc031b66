"""Set up .venv if it is not ready, then play, or with `test` run the tests.

Further arguments go to the game or to pytest, where `-n 0` keeps the tests in one process.
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
OLDEST_PYTHON = (3, 11)
# A process for each core. Each loads every test and picture, so there are four at most.
PYTEST = ["-m", "pytest", "-n", "auto", "--maxprocesses", "4", "--dist", "worksteal"]


def set_up() -> None:
    requirements, installed = ROOT / "requirements.txt", ENVIRONMENT / "requirements.txt"
    if installed.exists() and installed.read_bytes() == requirements.read_bytes():
        return
    if not PYTHON.exists() or not (PYTHON.parent / f"pip{PYTHON.suffix}").exists():
        venv.create(ENVIRONMENT, with_pip=True)
    subprocess.run([str(PYTHON), "-m", "pip", "install", "-q", "-r", str(requirements)], check=True)
    installed.write_bytes(requirements.read_bytes())


def main() -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Xiangqi needs Python 3.11 or later.")
    try:
        set_up()
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Could not set up {ENVIRONMENT}: {error}")
    if sys.argv[1:2] == ["test"]:
        # pytest sends its workers the folder's name in UTF-8, which is not Windows' default.
        os.environ["PYTHONIOENCODING"] = "utf-8"
        sys.exit(subprocess.call([str(PYTHON), *PYTEST, *sys.argv[2:]], cwd=ROOT))
    sys.exit(subprocess.call([str(PYTHON), str(ROOT / "main.py"), *sys.argv[1:]]))


if __name__ == "__main__":
    main()
