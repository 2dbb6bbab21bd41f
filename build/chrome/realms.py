"""Each realm's colours, from assets/realms.toml."""

import tomllib
from dataclasses import dataclass
from functools import cache

from artkit.folders import ASSETS
from chrome.materials import Material, blend


@dataclass(frozen=True)
class Realm:
    key: str
    night: str
    sky: str
    glow: str
    light: str
    frame: str

    @property
    def jewel(self) -> Material:
        return Material(f"{self.night} {blend(self.sky, self.glow, 0.3)} {self.glow} {self.light} ffffff", 0.6)

    @property
    def enamel(self) -> Material:
        return Material(f"020104 {self.night} {self.sky} {self.frame} {self.glow}", 0.4, 0.2)


@cache
def realms() -> dict[str, Realm]:
    tables = tomllib.loads((ASSETS / "realms.toml").read_text(encoding="utf-8"))
    colours = ("night", "sky", "glow", "light", "frame")
    return {key: Realm(key, *(table[name] for name in colours)) for key, table in tables.items()}
