"""Keeping two running copies of the game out of each other's way."""

from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout


class Claim:
    """One running copy's hold on a file. It ends with the process, however that ends."""

    def __init__(self, lock_file: Path, patience: float) -> None:
        self._lock_file = lock_file
        self._lock = FileLock(lock_file, thread_local=False)
        self.granted = True
        try:
            self._lock.acquire(timeout=patience, poll_interval=0.005)
        except Timeout:
            self.granted = False
        except (OSError, NotImplementedError):
            pass  # a folder that cannot hold a lock must still be usable

    def release(self, *, for_good: bool = False) -> None:
        self._lock.release()
        if for_good and self.granted:
            with suppress(OSError):
                self._lock_file.unlink()
