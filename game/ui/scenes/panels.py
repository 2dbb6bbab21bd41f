"""The two kinds of menu screen: one over a landscape, and a panel over whatever was there."""

from pygame import FRect

from game.rules.cards import Realm
from game.ui.draw.canvas import SCREEN, Canvas, around
from game.ui.draw.pictures import covering, multiply
from game.ui.draw.weather import Weather
from game.ui.layout import inset
from game.ui.scene import Context, Scene
from game.ui.theme import HEADING
from game.ui.widgets.buttons import Button, IconButton

CONTENT = FRect(60, 124, 1800, 840)  # of a landscape screen: below its heading and above its buttons
FOOTER = (SCREEN.centerx, 1018)


class LandscapeScene(Scene):
    music: str | None = "menu"
    brightness = 130

    def __init__(self, app: Context, realm: Realm = "veil", title: str = "") -> None:
        super().__init__(app)
        self.title = title
        self.weather = Weather(realm)

    def add_back_button(self) -> None:
        self.widgets.append(Button("Back", FRect(40, 984, 210, 68), self.back))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.weather.update(seconds, still=self.app.settings.reduced_motion)

    def draw(self, canvas: Canvas) -> None:
        self._draw_landscape(canvas)
        self.weather.draw(canvas)
        if self.title:
            draw_heading(canvas, self.title, 58)
        self.draw_content(canvas)
        super().draw(canvas)

    def draw_content(self, canvas: Canvas) -> None:
        """What lies between the landscape and the widgets."""

    def _draw_landscape(self, canvas: Canvas) -> None:
        name, size, light = f"art/backdrops/{self.weather.realm}", canvas.resolution, self.brightness
        canvas.landscape((name, size, light), lambda: multiply(covering(name, size), (light,) * 3))


class PanelScene(Scene):
    overlay = True

    def __init__(self, app: Context, title: str, width: float, height: float) -> None:
        super().__init__(app)
        self.title = title
        self.panel = around(SCREEN.center, width, height)
        self.inside = inset(self.panel, 56, 132, 44)

    def add_close_button(self) -> None:
        self.widgets.append(IconButton("close", "", (self.panel.right - 62, self.panel.top + 62), self.back, 60))

    def draw(self, canvas: Canvas) -> None:
        canvas.plate("panel/panel", self.panel)
        draw_heading(canvas, self.title, self.panel.top + 64, self.panel.width - 150)
        self.draw_content(canvas)
        super().draw(canvas)

    def draw_content(self, canvas: Canvas) -> None:
        """What lies between the panel and the widgets."""


def draw_heading(canvas: Canvas, title: str, y: float, max_width: float = 1200) -> None:
    canvas.text(title, (SCREEN.centerx, y), HEADING.sized(48), max_width=max_width)
    canvas.draw("panel/divider", (SCREEN.centerx, y + 42), (min(600, max_width), min(600, max_width) / 25))
