"""Reading files on another thread, so that no frame waits for a disk or a parser."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")


class Errands:
    """They are run one at a time, and delivered in the order they were sent."""

    def __init__(self) -> None:
        self._runner = ThreadPoolExecutor(1, "errands")
        self._out: deque[tuple[Future[Any], Callable[[Any], object]]] = deque()

    @property
    def busy(self) -> bool:
        return bool(self._out)

    def start(self, work: Callable[[], T]) -> Future[T]:
        return self._runner.submit(work)

    def send(self, work: Callable[[], T], then: Callable[[T], object] = lambda _: None) -> None:
        """`then` gets the result on the window's thread, which is also where an error in `work` is raised."""
        self._out.append((self.start(work), then))

    def deliver(self, *, wait: bool = False) -> None:
        """Those that are back. With `wait`, all of them, and any that they send in turn."""
        while self._out and (wait or self._out[0][0].done()):
            result, then = self._out.popleft()
            then(result.result())

    def close(self) -> None:
        self._out.clear()
        self._runner.shutdown(cancel_futures=True)
