"""Colours, text styles and each realm's look."""

from functools import cache
from typing import Literal, NamedTuple

import msgspec

from game.folders import ASSETS
from game.rules.cards import Realm

Colour = str

CREAM = "#fff3da"
GOLD = "#f2c969"
MUTED = "#b4adc6"
DIM = "#7d7690"
INK = "#21140b"
NIGHT = "#0b0710"
READY = "#5aff96"
HOSTILE = "#ff4a32"
HURT = "#ffb3a0"
BOOSTED = "#9dff9a"
AETHER = "#58b8ff"
FIRE = "#ff8a2a"
ICE = "#9fe0ff"
VIOLET = "#c45cff"

Face = Literal["title", "body", "bold", "italic", "digits"]


class Style(NamedTuple):
    face: Face
    size: float
    colour: Colour = CREAM
    outline: float = 0
    grows: bool = False  # with the "larger text" setting
    names: tuple[str, ...] = ()  # in which no word is a game term

    def coloured(self, colour: Colour) -> "Style":
        return self._replace(colour=colour)

    def sized(self, size: float) -> "Style":
        return self._replace(size=size)


HEADING = Style("title", 54, GOLD, 3)
SUBHEADING = Style("title", 30, GOLD, 2)
BUTTON = Style("title", 28, CREAM, 2)
BODY = Style("body", 27, grows=True)
STRONG = Style("bold", 27, grows=True)
SMALL = Style("body", 23, MUTED, grows=True)
CAPTION = Style("bold", 21, CREAM, 1.6, grows=True)
NUMBER = Style("digits", 28, "#ffffff", 2)


class RealmLook(msgspec.Struct, frozen=True):
    name: str
    hero: str
    theme: str
    night: Colour
    sky: Colour
    glow: Colour
    light: Colour
    frame: Colour
    boss_table: str = ""  # in assets/ui/table
    boss_music: str = ""  # in assets/sound/music


def look_of(realm: Realm) -> RealmLook:
    return _looks()[realm]


@cache
def _looks() -> dict[Realm, RealmLook]:
    return msgspec.toml.decode((ASSETS / "realms.toml").read_bytes(), type=dict[Realm, RealmLook])
