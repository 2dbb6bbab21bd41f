"""What surfaces are made of, and how the one lamp at the upper left lights them.

Colours here are display values rather than linear light, so layers blend as they will in the game.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from artkit.fields import GAMMA, ramp, rgb
from chrome.arrays import Field

Profile = Callable[[Field], Field]
TONE_STOPS = (0.0, 0.27, 0.55, 0.8, 1.05)


def colour(code: str) -> Field:
    return np.asarray(rgb(code) ** (1 / GAMMA), np.float32)


def blend(first: str, second: str, share: float) -> str:
    mixed = colour(first) * (1 - share) + colour(second) * share
    return bytes(round(float(channel) * 255) for channel in mixed).hex()


@dataclass(frozen=True)
class Material:
    tones: str
    """Five hex colours from deep shadow to highlight; a flat surface shows the third."""
    polish: float = 1.0
    grain: float = 0.12

    def tone(self, level: Field) -> Field:
        return ramp(level, TONE_STOPS, [colour(code) for code in self.tones.split()])

    def lit(self, height: Field, scale: float, variation: Field) -> Field:
        down, across = (slope * scale for slope in np.gradient(height))
        length = np.sqrt(across**2 + down**2 + 1)
        key = (across * 0.45 + down * 0.7 + 0.55) / length
        bounce = np.clip((-across * 0.55 - down * 0.8) / length - 0.42, 0, 1) * 1.5
        glint = np.clip((across * 0.29 + down * 0.45 + 0.845) / length, 0, 1) ** 60
        return self.tone(key + variation + self.polish * (bounce + glint * 0.22))


def tinted(code: str, polish: float = 0.6, grain: float = 0.12, shine: float = 1.0) -> Material:
    """A material whose flat colour is `code`."""
    darks = [blend(code, "05030a", share) for share in (0.86, 0.5, 0)]
    lights = [blend(code, "fffaf0", share * shine) for share in (0.36, 0.85)]
    return Material(" ".join(darks + lights), polish, grain)


GOLD = Material("1f0f06 6b4015 c6933c f3d27c fffbe2")
BRIGHT_GOLD = Material("40200a 9c6420 e0ac48 fadf8c fffdea", 0.7)
OLD_GOLD = Material("140b06 46301a 86642f c4a05a f7e6b0")
BRONZE = Material("140805 4a2612 96592a d59a5c ffe6c0")
STEEL = Material("0b0e16 343d50 8490a4 ccd6e4 ffffff")
IRON = Material("050609 1a1d26 3a404e 6f7a8c c4cedc")
SILVER = Material("1a1a30 5a5f84 b4bad4 e6eafa ffffff")
BONE = Material("241a14 84725c dcd0b8 f6eedc ffffff", 0.3)
LACQUER = Material("050308 0f0b14 1f1826 3c3246 7a6c88", 0.4, 0.16)
PARCHMENT = Material("6a4a26 c4a674 ecdcb6 f8eed4 fffaea", 0, 0.26)
WAX = Material("200306 680c14 b01e24 e0504a ffd0c0", 0.7)
RUBY = Material("26020a 780818 d01a2c ff6660 ffe6dc")
SAPPHIRE = Material("040c38 0c2e96 1c66e4 5cbcff eaffff")
AETHER = Material("06205c 0c5cd0 28a8ff 90ecff ffffff")
AMBER = Material("361202 944604 e08e10 ffce4a fffbd8")
EMERALD = Material("02200e 075a28 18a04a 6ceb8c eaffe8")
AMETHYST = Material("160430 481290 9238e8 d490ff fcf0ff")
QUARTZ = Material("22242e 646a7a b2b8c6 e4e8f0 ffffff")
ICE = Material("0c2c58 2c6cac 78bce8 c6eeff ffffff")
PRISM = (
    Material("1c0640 5a1cb0 d850d8 ffc4d8 fffbe8"),
    Material("100a48 3c24b4 8468fc 9ce4ff ffffff"),
    Material("0c1050 2c44c8 38c8f4 b8ffec ffffff"),
    Material("180848 4c2cc0 a87cff ffc8f4 ffffff"),
    Material("2c0840 9c2ca8 ff8ca8 ffe8a0 ffffff"),
)


def rounded(share: Field) -> Field:
    return np.asarray(0.62 * (1 - (1 - share) ** 2), np.float32)


def chiselled(share: Field) -> Field:
    return share * 0.75


def sunken(share: Field) -> Field:
    return share * -0.75


def moulded(share: Field) -> Field:
    """A bead along each edge, a groove, then a dome."""
    heights = (0, 0.16, 0.22, 0.17, 0.08, 0.26, 0.38, 0.42)
    return np.asarray(np.interp(share, (0, 0.12, 0.25, 0.36, 0.45, 0.62, 0.82, 1), heights), np.float32)
