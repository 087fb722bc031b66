"""Run the tests, the game or the app on Windows Python, under Wine.

It needs Linux with git, Wine and micromamba, and a DISPLAY. The rest goes into a work folder.

Each run copies the clone into the one work folder, so run one at a time; the app is built in the
copy's `dist`. A process that outlives a run by 20 s is reported and ended: that happens when a
test closes an engine while Wine is still loading its Python. Tests that need Linux, a compiler, a
development package or Fairy-Stockfish are skipped.
"""

import argparse
import os
import shutil
import subprocess
import sys
import threading
from pathlib import Path

from tools.build_app import requirements

ROOT = Path(__file__).resolve().parents[1]
PYTHON_VERSION = "3.11"  # later ones crash Wine 8
# pip judges a dependency's markers by the system that it runs on, so it would leave these out.
ONLY_ON_WINDOWS = ["colorama", "pefile", "pywin32-ctypes"]
LAST_PROCESS_WAIT = 20  # seconds; Wine's own services take a few to end
COMMANDS = {
    "test": ["tools/run.py", "test"],
    "play": ["tools/run.py"],
    "build": ["tools/build_app.py"],
}


class Wine:
    def __init__(self, work: Path) -> None:
        self.work = work
        self.python = work / "python"
        self.wheels = work / "wheels"
        self.prefix = work / "prefix"
        # Letters outside the system's code page, and a space, are what break careless paths.
        self.copy = work / "象棋 游戏"
        self.environment = {
            "SDL_AUDIODRIVER": "dummy",
            "WINEDEBUG": "-all",
            **{name: value for name, value in os.environ.items() if not name.startswith("PIP_")},
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(self.prefix),
            # No offers to install Mono or Gecko, no menu entries, and no dialog after a crash.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": _on_drive_z(self.wheels),
        }

    def set_up(self, scale: int) -> None:
        self._install_python()
        self._download_wheels()
        self._copy_project()
        if not (self.prefix / "user.reg").exists():
            self._configure("wineboot", "--init")
            self._configure("winecfg", "-v", "win10")
        dots_per_inch = ["/v", "LogPixels", "/t", "REG_DWORD", "/d", str(96 * scale // 100)]
        self._configure("reg", "add", r"HKCU\Control Panel\Desktop", *dots_per_inch, "/f")

    def run_python(self, *arguments: str) -> int:
        libraries = ";".join(map(_on_drive_z, [self.python, self.python / "Library" / "bin"]))
        return self.run(self.python / "python.exe", *arguments, WINEPATH=libraries)

    def run(self, program: Path, *arguments: str, **variables: str) -> int:
        # Python under Wine may reject a Unix file as a standard stream, but it takes a pipe.
        child = subprocess.Popen(
            ["wine", str(program), *arguments],
            cwd=self.copy,
            env=self.environment | variables,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        assert child.stdout
        output = threading.Thread(target=_pass_on, args=[child.stdout.fileno()], daemon=True)
        output.start()
        child.wait()
        # Every process under Wine holds the pipe open, so it closes only when the last one ends.
        output.join(LAST_PROCESS_WAIT)
        if output.is_alive():
            print("A process outlived the run, and is being ended.", file=sys.stderr)
            subprocess.run(["wineserver", "--kill"], env=self.environment)
        return child.returncode

    def _install_python(self) -> None:
        if not (self.python / "python.exe").exists():
            places = ["--root-prefix", str(self.work / "mamba"), "--prefix", str(self.python)]
            package = ["--platform", "win-64", "-c", "conda-forge", f"python={PYTHON_VERSION}"]
            subprocess.run(["micromamba", "create", "-qy", *places, *package], check=True)
        # micromamba leaves a `lib` beside `Lib`, and to Wine the two are one name.
        shutil.rmtree(self.python / "lib", ignore_errors=True)

    def _download_wheels(self) -> None:
        wanted = [*(ROOT / "requirements.txt").read_text("utf-8").splitlines(), *requirements()]
        listing, text = self.wheels / "requirements.txt", "\n".join(wanted + ONLY_ON_WINDOWS)
        if listing.exists() and listing.read_text("utf-8") == text:
            return
        pip = [sys.executable, "-m", "pip", "download", "-qq", "--dest", str(self.wheels)]
        target = ["--platform=win_amd64", f"--python-version={PYTHON_VERSION}"]
        subprocess.run([*pip, *target, "--only-binary=:all:", *text.splitlines()], check=True)
        listing.write_text(text, "utf-8")

    def _copy_project(self) -> None:
        """Copy the files as they are now, and keep only what earlier runs set up or built."""
        self.copy.mkdir(exist_ok=True)
        for old in self.copy.iterdir():
            if old.is_file():
                old.unlink()
            elif old.name not in (".venv", "build", "dist"):
                shutil.rmtree(old)
        git = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
        for name in subprocess.check_output(git, cwd=ROOT, encoding="utf-8").split("\0"):
            if (ROOT / name).is_file():
                (self.copy / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy2(ROOT / name, self.copy / name)

    def _configure(self, *command: str) -> None:
        quiet = subprocess.DEVNULL
        subprocess.run(
            ["wine", *command], env=self.environment, stdin=quiet, stdout=quiet, check=True
        )


def _pass_on(pipe: int) -> None:
    while output := os.read(pipe, 4096):
        sys.stdout.buffer.write(output)
        sys.stdout.buffer.flush()


def _on_drive_z(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--work", type=Path, default=Path.home() / ".cache" / "xiangqi-wine", metavar="FOLDER")
    add("--scale", type=int, default=100, metavar="PERCENT", help="Windows' display scaling")
    add("command", choices=[*COMMANDS, "app"], help="`app` runs what `build` made")
    add("arguments", nargs=argparse.REMAINDER, help="for pytest or for the game")
    options = parser.parse_args()
    wine = Wine(options.work.resolve())
    try:
        wine.set_up(options.scale)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Could not set up {wine.work}: {error}")
    if options.command in COMMANDS:
        sys.exit(wine.run_python(*COMMANDS[options.command], *options.arguments))
    app = wine.copy / "dist" / "Xiangqi" / "Xiangqi.exe"
    if not app.exists():
        sys.exit("There is no app yet. Run `build` first.")
    sys.exit(wine.run(app, *options.arguments))


if __name__ == "__main__":
    main()
