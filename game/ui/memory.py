"""How much memory the process holds."""

import ctypes
import platform
import sys
from functools import cache
from pathlib import Path

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_MOST_IN_HEAP = 32 * 2**20  # glibc's own limit


def return_large_blocks_at_once(screen_bytes: int = 1920 * 1080 * 4) -> None:
    """Tells glibc to give back the memory of screens, and to reuse that of cards and effects, which come every frame.

    Fresh memory costs more to touch than to paint, while a heap for each thread would keep tens of megabytes of holes.
    """
    if libc := _glibc():
        largest_effect = min(screen_bytes * 3 // 10, _MOST_IN_HEAP)
        libc.mallopt(_M_MMAP_THRESHOLD, largest_effect)
        libc.mallopt(_M_TRIM_THRESHOLD, 2 * largest_effect)
        libc.mallopt(_M_ARENA_MAX, 1)


def give_back_free_memory() -> None:
    """Before a screen-sized picture is made: the heap's holes are of no use to it, and would add to the peak."""
    if libc := _glibc():
        libc.malloc_trim(0)


@cache
def _glibc() -> ctypes.CDLL | None:
    return ctypes.CDLL(None) if sys.platform == "linux" and platform.libc_ver()[0] == "glibc" else None


def peak_megabytes() -> float:
    """The most that this process has held."""
    if sys.platform == "win32":
        counters = (ctypes.c_size_t * 9)()  # PROCESS_MEMORY_COUNTERS, whose second word is the peak
        ctypes.windll.psapi.GetProcessMemoryInfo(ctypes.c_void_p(-1), counters, ctypes.sizeof(counters))
        return int(counters[1]) / 1e6
    if sys.platform == "linux":  # where getrusage would give a child process its parent's peak
        return int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]) * 1024 / 1e6
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6
