"""Bakes the interface's pictures into assets/ui.

Usage: python build/bake_ui.py [GROUP...]
"""

import argparse
from collections.abc import Callable

from artkit.folders import ASSETS
from chrome.canvas import Pictures
from chrome.cards import cards
from chrome.crests import crests
from chrome.effects import effects
from chrome.emblems import backs, emblems
from chrome.export import save
from chrome.frames import frames
from chrome.gems import gems
from chrome.heraldry import heraldry
from chrome.icons import icons
from chrome.lairs import lairs
from chrome.panels import panels
from chrome.prizes import prizes
from chrome.statuses import statuses
from chrome.tables import tables

GROUPS: dict[str, Callable[[], Pictures]] = {
    group.__name__: group
    for group in (cards, crests, backs, emblems, gems, frames, statuses, panels, heraldry, icons, effects, tables)
} | {"prizes": prizes, "lairs": lairs}


def main() -> None:
    parser = argparse.ArgumentParser(description="Bake the interface's pictures into assets/ui.")
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=f"any of {', '.join(GROUPS)}; all if omitted")
    chosen = parser.parse_args().groups or list(GROUPS)
    if unknown := [name for name in chosen if name not in GROUPS]:
        parser.error(f"no such group: {', '.join(unknown)}")
    for name in chosen:
        for file, canvas in GROUPS[name]():
            save(canvas, ASSETS / "ui" / file)
            print(file)


if __name__ == "__main__":
    main()
