"""Bake the sound effects and music into assets/sound, or measure what is baked."""

import argparse
import shutil
import sys

from sound.catalog import EFFECTS, PIECES
from sound.check import check_baked_files
from sound.music.mixdown import render_loop
from sound.ogg import effect_path, music_path, write_ogg
from sound.sampler import SOUNDFONT
from sound.seam import write_loop

EFFECT_QUALITY = 3
MUSIC_QUALITY = 2


def bake(names: set[str]) -> None:
    for effect in EFFECTS:
        if effect.name in names:
            print(effect.name, flush=True)
            for take in range(effect.takes):
                write_ogg(effect_path(effect.name, take), effect.render(take), EFFECT_QUALITY)
    for piece in PIECES:
        if piece.name in names:
            print(piece.name, flush=True)
            write_loop(music_path(piece.name), render_loop(piece), MUSIC_QUALITY)


def missing_tools() -> list[str]:
    missing = [program for program in ("fluidsynth", "oggenc") if not shutil.which(program)]
    return missing if SOUNDFONT.is_file() else [*missing, str(SOUNDFONT)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="an effect or piece to bake (default: all)")
    parser.add_argument("--check", action="store_true", help="measure all baked files; exit 1 on a broken limit")
    arguments = parser.parse_args()
    known = {effect.name for effect in EFFECTS} | {piece.name for piece in PIECES}
    if unknown := set(arguments.names) - known:
        parser.error(f"no such sound: {', '.join(sorted(unknown))}")
    if arguments.check:
        sys.exit("\n".join(check_baked_files()) or 0)
    if missing := missing_tools():
        sys.exit(f"cannot bake without {', '.join(missing)}; see docs/sound.md")
    bake(set(arguments.names) or known)


if __name__ == "__main__":
    main()
