"""Thinking in another process, so that the window keeps its frame rate.

A thread does all the waiting: it starts the process, hands it one job at a time, and replaces it if it dies or hangs.
"""

import atexit
import pickle
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from queue import SimpleQueue
from time import monotonic
from typing import Any, Final, Generic, TypeVar, TypeVarTuple

from game.cpu.processes import SPAWN, interrupts_held, settle_in

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_ATTEMPTS: Final = 2
_POLL_SECONDS: Final = 0.05
_GRACE_SECONDS: Final = 0.5  # for a cancelled job to finish by itself, which is cheaper than a new process


class WorkerError(RuntimeError):
    """The job has no result: it raised, it was cancelled, or the process failed on every attempt."""


class Job(Generic[T]):
    def __init__(self, request: bytes) -> None:
        self.request = request
        self._value: T
        self._failure: str | None = None
        self._settling = threading.Lock()
        self._settled = threading.Event()

    def done(self) -> bool:
        return self._settled.is_set()

    def result(self) -> T:
        """Waits until the job is done."""
        while not self._settled.wait(_POLL_SECONDS):  # an endless wait is deaf to Ctrl-C on Windows
            pass
        if self._failure is not None:
            raise WorkerError(self._failure)
        return self._value

    def cancel(self) -> None:
        self.settle("The job was cancelled")

    def settle(self, failure: str | None, value: Any = None) -> None:
        """Only the first call counts."""
        with self._settling:
            if not self.done():
                self._failure, self._value = failure, value
                self._settled.set()


class Worker:
    """Runs jobs in the order given. One that takes longer than `patience` seconds is taken to have hung."""

    def __init__(self, patience: float = 20.0) -> None:
        self._patience = patience
        self._shift: _Shift | None = None

    def start(self) -> None:
        """Optional, and returns at once: it spares the first job the wait for a new process."""
        self._running()

    def submit(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> Job[T]:
        """The arguments are copied now, so the caller is free to change them."""
        job: Job[T] = Job(pickle.dumps((function, arguments)))
        self._running().jobs.put(job)
        return job

    def close(self) -> None:
        """End the process and fail the unfinished jobs. A later `submit` starts afresh."""
        if shift := self._shift:
            self._shift = None
            atexit.unregister(self.close)
            shift.end()

    def _running(self) -> "_Shift":
        if self._shift is None:
            self._shift = _Shift(self._patience)
            self._shift.start()
            atexit.register(self.close)
        return self._shift


class _Shift(threading.Thread):
    """The thread that minds the process, from `start` to `close`."""

    def __init__(self, patience: float) -> None:
        super().__init__(name="cpu-worker", daemon=True)
        self.jobs: SimpleQueue[Job[Any] | None] = SimpleQueue()
        self._patience = patience
        self._ending = False
        self._child: _Child | None = None

    def end(self) -> None:
        self._ending = True
        self.jobs.put(None)
        self.join()

    def run(self) -> None:
        with suppress(OSError):  # the first job will try again
            self._child = _Child()
        while job := self.jobs.get():
            failure = "The worker was closed"
            for _ in range(_ATTEMPTS):
                if job.done() or self._ending:
                    break
                try:
                    job.settle(*self._attempt(job))
                except Exception as error:  # whatever went wrong, the job must settle and the thread go on
                    failure = f"The worker failed: {error!r}"
                    self._dismiss()
            job.settle(failure)
        self._dismiss()

    def _attempt(self, job: Job[Any]) -> tuple[str | None, Any]:
        child = self._child = self._child or _Child()
        # Sending blocks for good if the process has stopped reading, so it has a thread of its own.
        threading.Thread(target=child.send, args=(job.request,), daemon=True).start()
        deadline = monotonic() + self._patience
        while not child.replies.poll(_POLL_SECONDS):
            if job.done():
                deadline = min(deadline, monotonic() + _GRACE_SECONDS)
            if self._ending or monotonic() > deadline:
                raise TimeoutError("no answer")
        reply: tuple[str | None, Any] = pickle.loads(child.replies.recv_bytes())
        return reply

    def _dismiss(self) -> None:
        if child := self._child:
            self._child = None
            child.kill()


class _Child:
    def __init__(self) -> None:
        their_requests, self._requests = SPAWN.Pipe(duplex=False)
        self.replies, their_replies = SPAWN.Pipe(duplex=False)
        self._process = SPAWN.Process(target=_serve, args=(their_requests, their_replies), daemon=True)
        with their_requests, their_replies, interrupts_held():
            self._process.start()

    def send(self, request: bytes) -> None:
        with suppress(OSError):  # a dead process shows at the other pipe
            self._requests.send_bytes(request)

    def kill(self) -> None:
        self._process.kill()
        self._process.join()


def _serve(requests: Connection, replies: Connection) -> None:
    settle_in()
    with suppress(EOFError, OSError):
        while True:
            replies.send_bytes(_answer(requests.recv_bytes()))


def _answer(request: bytes) -> bytes:
    try:
        function, arguments = pickle.loads(request)
        return pickle.dumps((None, function(*arguments)))
    except Exception:
        return pickle.dumps((traceback.format_exc(), None))
