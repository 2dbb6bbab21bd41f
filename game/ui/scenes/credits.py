"""Whose work the game is built on. docs/credits.md is the full list."""

from game.ui.glossary import Term
from game.ui.scene import Context
from game.ui.scenes.panels import PanelScene
from game.ui.scenes.reference import draw_terms
from game.ui.widgets.scrolling import ScrollView

CREDITS = (
    Term(
        "on-play",
        "Figures and icons",
        "Icons made by Lorc, Delapouite and the other contributors to game-icons.net, CC BY 3.0, altered.",
    ),
    Term(
        "echo",
        "Instruments",
        "The FluidR3 GM soundfont by Frank Wen and Toby Smithe (MIT licence), played by FluidSynth.",
    ),
    Term(
        "log",
        "Type",
        "Cinzel by Natanael Gama, Alegreya Sans by Juan Pablo del Peral for Huerta Tipográfica, "
        "and Spectral by Production Type, under the SIL Open Font License.",
    ),
    Term(
        "settings",
        "Software",
        "Python, pygame-ce and SDL, PyTMX, Pillow, openpyxl, Lark, msgspec, platformdirs, filelock, PyTweening, "
        "Rich, tomlkit, pydyf and PyInstaller. CREDITS.md in the download lists every library and its licence.",
    ),
)


class CreditsScene(PanelScene):
    def __init__(self, app: Context) -> None:
        super().__init__(app, "Credits", 1240, 780)
        self.widgets = [ScrollView(self.inside, lambda canvas, page: draw_terms(canvas, page, CREDITS, 1))]
        self.add_close_button()
