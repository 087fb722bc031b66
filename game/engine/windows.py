"""Windows has no process group to kill. A job object holds an engine and all that it starts."""

import sys

CREATE_SUSPENDED = 0x4

if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    _KILL_ON_JOB_CLOSE = 0x2000
    _EXTENDED_LIMITS = 9  # the kind of information that `_Limits` is
    _PROCESS_RIGHTS = 0x0001 | 0x0100 | 0x0800  # to end it, to set its quota and to resume it

    class _Limits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, of which only the flags matter here."""

        _fields_ = (
            ("times", ctypes.c_int64 * 2),
            ("flags", wintypes.DWORD),
            ("working_set", ctypes.c_size_t * 2),
            ("processes", wintypes.DWORD),
            ("affinity", ctypes.c_size_t),
            ("priorities", wintypes.DWORD * 2),
            ("io_counters", ctypes.c_uint64 * 6),
            ("memory", ctypes.c_size_t * 4),
        )

    class JobObject:
        """Its processes end when it is closed, which Windows does even if the game is killed."""

        def __init__(self, pid: int) -> None:
            """Take in a process that was created suspended, so has no child yet, and let it run."""
            system = self._system = ctypes.WinDLL("kernel32")
            system.CreateJobObjectW.restype = system.OpenProcess.restype = wintypes.HANDLE
            self._handle = wintypes.HANDLE(system.CreateJobObjectW(None, None))
            process = wintypes.HANDLE(system.OpenProcess(_PROCESS_RIGHTS, False, pid))
            limits = _Limits(flags=_KILL_ON_JOB_CLOSE)
            # Should Windows refuse either of these, the engine can still play.
            system.SetInformationJobObject(
                self._handle, _EXTENDED_LIMITS, ctypes.byref(limits), ctypes.sizeof(limits)
            )
            system.AssignProcessToJobObject(self._handle, process)
            # Popen keeps no handle to the first thread, so ResumeThread cannot be used.
            ctypes.WinDLL("ntdll").NtResumeProcess(process)
            system.CloseHandle(process)

        def close(self) -> None:
            if self._handle:
                self._system.CloseHandle(self._handle)
                self._handle = wintypes.HANDLE()
