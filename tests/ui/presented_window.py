"""Run as a program on an X display: after each upset, prints who presents, if the display shows the frame exactly."""

import time
from contextlib import closing

import pygame
from PIL import ImageGrab
from pygame import FRect

from game.storage.settings import Settings
from game.ui.draw.shaping import gradient
from game.ui.window import Window


def show_moving_box(window):
    deadline, step = time.monotonic() + 20, 0
    while time.monotonic() < deadline:
        step += 1
        for event in pygame.event.get():
            window.handle(event)
        canvas = window.begin_frame(window.wait_for_frame())
        canvas.landscape("sky", lambda canvas=canvas: gradient(canvas.resolution, ("red", "green", "blue")))
        canvas.box(FRect(7 * step, 300, 200, 100), "#ffffff80", radius=20)
        window.show()
        if step >= 6 and canvas.resolution == window.system.size:
            (left, top), (width, height) = window.system.position, window.system.size
            on_display = ImageGrab.grab((left, top, left + width, top + height)).convert("RGB").tobytes()
            if on_display == pygame.image.tobytes(canvas.snapshot(), "RGB"):
                return window.presenter.name
    return "a wrong picture"


def lose_the_driver(*_):
    raise RuntimeError("the graphics device was removed")


if __name__ == "__main__":
    pygame.display.init()
    with closing(Window(Settings(), (1024, 576))) as window:
        print(show_moving_box(window))
        window.system.size = (1100, 640)
        print(show_moving_box(window))
        if window.presenter.name == "accelerated":
            window.presenter.present = lose_the_driver
        print(show_moving_box(window))
