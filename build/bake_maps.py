"""Bakes the campaign's tilesets and tile layers from the shapes drawn on its maps. Object layers are left alone.

Usage: python build/bake_maps.py [--draft] [MAP...]
"""

import argparse
from xml.etree.ElementTree import ParseError

from artkit.folders import ASSETS
from cartography.atelier import bake_map, bake_motion

MAPS = ASSETS / "maps" / "campaign"
MOTION = "motion"
TILE_PIXELS = 40
DRAFT_DETAIL = 0.4


def main() -> None:
    names = [MOTION, *sorted(path.stem for path in MAPS.glob("*.tmx"))]
    parser = argparse.ArgumentParser(description="Bake the campaign's terrain into assets/maps/campaign.")
    parser.add_argument("maps", nargs="*", metavar="MAP", help=f"any of {', '.join(names)}; all if omitted")
    parser.add_argument("--draft", action="store_true", help="paint the ground quickly and blurred")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.maps if name not in names]:
        parser.error(f"no such map: {', '.join(unknown)}")
    for name in arguments.maps or names:
        if name == MOTION:
            bake_motion(MAPS, TILE_PIXELS)
        else:
            try:
                bake_map(MAPS / f"{name}.tmx", DRAFT_DETAIL if arguments.draft else 1)
            except (ValueError, ParseError) as error:
                raise SystemExit(f"{name}.tmx: {error}") from error
        print(name, flush=True)


if __name__ == "__main__":
    main()
