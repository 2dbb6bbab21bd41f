"""Whose work the game is built on."""

from game.ui.app import App
from game.ui.glossary import Term
from game.ui.scenes.panels import PanelScene
from game.ui.scenes.reference import draw_terms
from game.ui.widgets.scrolling import ScrollView

_CREDITS = (
    Term(
        "on-play",
        "Figures and icons",
        "Icons made by Lorc, Delapouite and the other contributors to game-icons.net, CC BY 3.0, altered.",
    ),
    Term("echo", "Instruments", "The FluidR3 GM soundfont by Frank Wen (MIT licence), played by FluidSynth."),
    Term(
        "log",
        "Type",
        "Cinzel by Natanael Gama, Alegreya Sans by Juan Pablo del Peral for Huerta Tipográfica, "
        "and Spectral by Production Type, under the SIL Open Font License.",
    ),
    Term("settings", "Software", "Python, pygame-ce and SDL, PyTMX, Lark, msgspec, platformdirs, PyTweening and Rich."),
)


class CreditsScene(PanelScene):
    def __init__(self, app: App) -> None:
        super().__init__(app, "Credits", 1100, 700)
        self.widgets = [ScrollView(self.inside, lambda canvas, page: draw_terms(canvas, page, _CREDITS, 1))]
        self.add_close_button()
