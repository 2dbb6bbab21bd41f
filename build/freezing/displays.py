"""Displays with no screen. While one is open, the environment leads to it."""

import os
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from freezing.unpacked import DISPLAY_VARIABLES, CheckError, tool

_PATIENCE_SECONDS = 60


@contextmanager
def xvfb() -> Iterator[None]:
    command = [tool("Xvfb"), "-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            number = server.stdout.readline().strip() if server.stdout else ""
            # X has a plain framebuffer, which is quicker than OpenGL in software. Wayland and Cocoa have none.
            with _only(DISPLAY=f":{number}", SDL_FRAMEBUFFER_ACCELERATION="0"):
                yield
        finally:
            server.terminate()


@contextmanager
def weston() -> Iterator[None]:
    with TemporaryDirectory() as runtime:
        socket, log = Path(runtime, "wayland"), Path(runtime, "log")
        command = [tool("weston"), "--backend=headless-backend.so", "--use-pixman", "--no-config", "--idle-time=0"]
        command += ["--width=1920", "--height=1080", f"--socket={socket.name}", f"--log={log}"]
        environment = os.environ | {"XDG_RUNTIME_DIR": runtime}
        with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as server:
            try:
                deadline = time.monotonic() + _PATIENCE_SECONDS
                while not socket.exists():
                    if server.poll() is not None or time.monotonic() > deadline:
                        raise CheckError(f"Weston did not start:\n{log.read_text() if log.exists() else ''}")
                    time.sleep(0.02)
                # Unless the driver is named, SDL falls back on an invisible window and proves nothing.
                with _only(WAYLAND_DISPLAY=str(socket), SDL_VIDEODRIVER="wayland"):
                    yield
            finally:
                server.terminate()


@contextmanager
def _only(**variables: str) -> Iterator[None]:
    with patch.dict(os.environ):
        for name in DISPLAY_VARIABLES:
            os.environ.pop(name, None)
        os.environ.update(variables)
        yield
