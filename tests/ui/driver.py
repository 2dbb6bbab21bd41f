"""Plays the real game through system events, with no screen and a clock that the test turns."""

import pygame
from pygame import Vector2

from game.cpu.worker import Job
from game.rules.actions import Attack, Choose, EndTurn, Play, TakeAether, Use
from game.storage.folder import DataFolder
from game.ui.app import App
from game.ui.scenes.dialog import Dialog
from game.ui.selftest.robot import Robot
from game.ui.table.layout import row_places

FRAME = 1 / 60


class InlineWorker:
    """Answers at once, in this process."""

    def start(self):
        pass

    close = start

    def submit(self, function, *arguments):
        job = Job(b"")
        job.settle(None, function(*arguments))
        return job


class Driver:
    def __init__(self, home, size=(1280, 720)):
        self.app = App(DataFolder(home), size)
        self.app.worker = InlineWorker()
        self.app.settings.speed = "instant"
        self.app.errands.deliver(wait=True)

    @property
    def scene(self):
        return self.app.scenes.top

    def open(self, scene):
        self.app.scenes.push(scene)
        self.tick()
        return scene

    def tick(self, frames=1, seconds=FRAME):
        """Without drawing, which is most of a frame's cost."""
        for _ in range(frames):
            self.app.update(seconds)
            if self.app.scenes:
                self.app.errands.deliver(wait=True)

    def draw(self):
        self.app.frame(FRAME)
        return self.app.window.canvas.surface

    def until(self, condition, frames=3000, seconds=FRAME):
        for _ in range(frames):
            if condition():
                return
            self.tick(1, seconds)
        raise AssertionError(f"still waiting in {self.scene}")

    # Mouse and keyboard; places are in design units

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, details))
        self.tick()

    def _pixel(self, at):
        return self.app.window.canvas.place(at)

    def move(self, at):
        self.post(pygame.MOUSEMOTION, pos=self._pixel(at))

    def hesitate(self, seconds=1):
        """Time passes for the player's hands alone, so that what comes next is meant, and no double click."""
        if self.app.scenes:
            self.app.input.update(seconds, self.scene)

    def press(self, at, button=pygame.BUTTON_LEFT):
        self.hesitate()
        self.move(at)
        self.post(pygame.MOUSEBUTTONDOWN, pos=self._pixel(at), button=button)

    def release(self, at, button=pygame.BUTTON_LEFT):
        self.move(at)
        self.post(pygame.MOUSEBUTTONUP, pos=self._pixel(at), button=button)

    def click(self, at, button=pygame.BUTTON_LEFT):
        self.press(at, button)
        self.release(at, button)

    def double_click(self, at, apart=0.15):
        self.click(at)
        self.click_again(at, apart)

    def click_again(self, at, apart):
        self.tick(round(apart / 0.05), 0.05)
        self.post(pygame.MOUSEBUTTONDOWN, pos=self._pixel(at), button=pygame.BUTTON_LEFT)
        self.post(pygame.MOUSEBUTTONUP, pos=self._pixel(at), button=pygame.BUTTON_LEFT)

    def wheel(self, notches):
        self.hesitate()
        self.post(pygame.MOUSEWHEEL, y=notches)

    def flick(self, across, up, events=30):
        """As a touchpad reports it: an event a frame, dying away."""
        self.hesitate()
        for index in range(events):
            x, y = across * 0.88**index, up * 0.88**index
            self.post(pygame.MOUSEWHEEL, x=int(x), y=int(y), precise_x=x, precise_y=y)

    def drag(self, start, end):
        self.press(start)
        self.move(Vector2(start).lerp(end, 0.5))
        self.release(end)

    def key(self, code, mod=0, *, after=1, **details):
        self.hesitate(after)
        self.post(pygame.KEYDOWN, key=code, mod=mod, **details)
        self.post(pygame.KEYUP, key=code, mod=mod, **details)

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)

    def widget(self, label):
        return next(each for each in self.scene.widgets if each.visible and getattr(each, "label", None) == label)

    def push_button(self, label):
        self.click(Robot(self.app).place_of(label).center)

    # At the table

    def spot(self, kind, key):
        rect = next(spot.rect for spot in self.scene.spots if spot[:2] == (kind, key))
        return Vector2(rect.centerx, rect.top + 70) if kind == "card" else Vector2(rect.center)

    def settle(self):
        """Until the player is to move with nothing animating, or another screen has opened."""
        scene = self.scene
        self.until(lambda: self.scene is not scene or (scene.table.may_act and scene.table.director.idle))
        self.tick()

    def perform(self, action):
        """Does the action with the mouse, and says yes if asked to confirm it."""
        scene = self.scene
        match action:
            case Play(uid, target, at):
                count = len(scene.stage.board.sides[scene.stage.viewer].units)
                self.drag(
                    self.spot("card", uid), row_places(scene.stage.zones.near.row, count + 1)[-1 if at is None else at]
                )
                if target is not None:
                    self.click(self.spot("figure", target))
            case Use(uid, target):
                self.click(self.spot("ability", uid))
                if target is not None:
                    self.click(self.spot("figure", target))
            case Attack(attacker, target):
                self.drag(self.spot("figure", attacker), self.spot("figure", target))
            case Choose(index):
                scene.chooser.bring_forward(index)
                self.tick()
                answer, option = scene.chooser.answers.get(index), scene.match.state.choice.options[index]
                self.click(answer.rect.center if answer else self.spot("figure", option.character))
            case TakeAether():
                self.click(self.spot("spare", scene.stage.viewer))
            case EndTurn():
                self.push_button("End Turn")
        if isinstance(self.scene, Dialog):
            self.click(self.scene.widgets[0].rect.center)
