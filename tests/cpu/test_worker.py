"""Jobs are standard-library functions, since the worker cannot import a test module."""

import os
import signal
import subprocess
import sys
import time

import pytest

from game.cpu.levels import choose
from game.cpu.worker import Worker, WorkerError
from game.rules.view import view_of
from tests.script import Script

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals")

GAME = """
import os, sys, time
from game.cpu.worker import Worker
worker = Worker()
try:
    if sys.argv[1] == "starting":
        worker.start()
        time.sleep(0.05)
        print(flush=True)
    else:
        worker.submit(os.getpid).result()
        worker.submit(exec, "print(flush=True)\\nwhile True: pass")
    sys.stdin.read()
except KeyboardInterrupt:
    time.sleep(0.5)
"""


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.close()


def start_game(moment):
    """The worker shares the game's output pipes, so they close only when both processes have gone."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    game = subprocess.Popen([sys.executable, "-c", GAME, moment], **pipes, start_new_session=True)
    game.stdout.readline()
    return game


def test_it_thinks_elsewhere_and_more_politely(worker):
    view = view_of(Script({"units": ["2/2"]}).state, 0)
    assert worker.submit(choose, view, "hard").result() == choose(view, "hard")
    assert worker.submit(os.getpid).result() != os.getpid()
    if sys.platform != "win32":
        assert worker.submit(os.nice, 0).result() >= min(os.nice(0) + 1, 19)


def test_a_job_that_raises_fails_alone(worker):
    before = worker.submit(os.getpid).result()
    with pytest.raises(WorkerError, match="ValueError"):
        worker.submit(int, "x").result()
    assert worker.submit(os.getpid).result() == before


def test_a_job_is_retried_when_the_process_is_killed(worker):
    first = worker.submit(os.getpid).result()
    job = worker.submit(time.sleep, 0.3)
    os.kill(first, signal.SIGTERM)
    assert job.result() is None
    assert worker.submit(os.getpid).result() != first


def test_a_job_that_always_kills_the_process_fails_and_the_next_runs(worker):
    with pytest.raises(WorkerError):
        worker.submit(os._exit, 1).result()
    assert worker.submit(abs, -2).result() == 2


def test_a_hang_ends_in_an_error():
    worker = Worker(patience=0.2)
    job = worker.submit(time.sleep, 60)
    assert not job.done()
    with pytest.raises(WorkerError, match="no answer"):
        job.result()
    worker.close()


def test_a_cancelled_job_does_not_hold_up_the_next(worker):
    worker.submit(os.getpid).result()
    job = worker.submit(time.sleep, 600)
    time.sleep(0.1)
    job.cancel()
    assert job.done()
    assert worker.submit(abs, -2).result() == 2


def test_closing_fails_the_jobs_that_are_left(worker):
    jobs = [worker.submit(time.sleep, 600) for _ in range(2)]
    worker.close()
    assert all(job.done() for job in jobs)
    assert worker.submit(abs, -2).result() == 2


def test_it_does_not_outlive_a_game_killed_in_mid_search():
    game = start_game("searching")
    game.kill()
    game.communicate(timeout=20)


def test_it_does_not_outlive_a_game_that_forgets_to_close_it():
    assert start_game("searching").communicate(timeout=20)[1] == b""


@posix_only
@pytest.mark.parametrize("moment", ["starting", "searching"])
def test_ctrl_c_prints_nothing(moment):
    game = start_game(moment)
    os.killpg(game.pid, signal.SIGINT)
    assert game.communicate(timeout=20)[1] == b""
