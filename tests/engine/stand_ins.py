"""Engines for tests, each behind a wrapper script as a player's own might be."""

import ctypes
import os
import shlex
import sys
import time
from pathlib import Path

PEERS = ("elephanteye", "book-bound", "pikafish")


def stand_in(folder, manner):
    """The path of a program that runs one of the engines beside this file in `folder`."""
    source = Path(__file__).with_name("peer_engine.py" if manner in PEERS else "fake_engine.py")
    if manner.startswith("analyst-"):
        source = source.with_name("analysing_engine.py")
    # -E ignores PYTHONUNBUFFERED. With a write for each print, a flood under Wine is a trickle.
    if sys.platform != "win32":
        command = shlex.join([sys.executable, "-E", str(source), manner])
        return script(folder / "my engine; $HOME", command)
    # A batch file is read in the console's code page, which may be unable to spell these paths.
    os.environ.update(STAND_IN_PYTHON=sys.executable, STAND_IN_FOLDER=str(source.parent))
    path = folder / "my engine.bat"
    path.write_text(f'@"%STAND_IN_PYTHON%" -E "%STAND_IN_FOLDER%\\{source.name}" {manner}\n')
    return path


def script(path, command):
    path.write_text(f"#!/bin/sh\n{command}\n")
    path.chmod(0o755)
    return path


def until(condition, patience=30):
    deadline = time.monotonic() + patience
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError("the condition never held")
        time.sleep(0.005)


def is_running(pid):
    if sys.platform == "win32":  # where os.kill would end the process
        synchronize, timed_out, system = 0x100000, 0x102, ctypes.windll.kernel32
        handle = system.OpenProcess(synchronize, False, pid)
        running = bool(handle) and system.WaitForSingleObject(handle, 0) == timed_out
        system.CloseHandle(handle)
        return running
    try:
        os.kill(pid, 0)
        # An orphan stays listed until something collects it.
        return not Path("/proc").is_dir() or ") Z" not in Path(f"/proc/{pid}/stat").read_text()
    except (ProcessLookupError, FileNotFoundError):
        return False
