"""Which release this is."""

from functools import cache
from importlib.metadata import version


@cache
def game_version() -> str:
    return version("aetherion")
