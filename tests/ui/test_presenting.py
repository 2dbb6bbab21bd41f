"""Frames reach a real X display exactly, by either path. Mesa's llvmpipe stands in for a graphics card."""

import ctypes.util
import os
import shutil
import subprocess
import sys

import pytest

from tests.ui.test_real_window import PATIENCE, environment  # noqa: F401

IN_CI = bool(os.environ.get("CI"))
pytestmark = pytest.mark.skipif(not (IN_CI or shutil.which("Xvfb")), reason="needs Xvfb")


@pytest.fixture
def presenters(environment):  # noqa: F811
    """Who presents at first, after a resize, and after the graphics driver has failed."""

    def run(**settings):
        command = [sys.executable, "-m", "tests.ui.presented_window"]
        return subprocess.check_output(
            command, env=environment | settings, text=True, timeout=PATIENCE * 2
        ).splitlines()

    return run


@pytest.mark.skipif(not (IN_CI or ctypes.util.find_library("GLX_mesa")), reason="needs Mesa")
def test_an_accelerated_renderer_is_used_until_it_fails(presenters):
    names = presenters(SDL_FRAMEBUFFER_ACCELERATION="", LIBGL_ALWAYS_SOFTWARE="1")
    assert names == ["accelerated", "accelerated", "software"]


def test_with_acceleration_switched_off_the_windows_own_surface_is_used(presenters):
    assert presenters(SDL_FRAMEBUFFER_ACCELERATION="0") == ["software"] * 3


def test_with_no_graphics_driver_the_windows_own_surface_is_used(presenters):
    missing = dict.fromkeys(("SDL_OPENGL_LIBRARY", "SDL_VIDEO_GL_DRIVER", "SDL_VIDEO_EGL_DRIVER"), "no-such-library")
    assert presenters(SDL_FRAMEBUFFER_ACCELERATION="", **missing) == ["software"] * 3
