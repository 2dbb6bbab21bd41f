"""Paint the card illustrations, hero portraits, realm pictures and backdrops into assets/art."""

import argparse
from pathlib import Path

import pygame

from painter.library import SIZES, Picture, pictures
from painter.sheets import contact_sheet
from painter.studio import paint


def labels(picture: Picture) -> set[str]:
    return {picture.name, picture.realm, picture.folder, picture.key, f"{picture.folder}/{picture.realm}"}


def save(picture: Picture) -> None:
    image = paint(picture, *SIZES[picture.folder])
    picture.path.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(image, picture.path)
    print(f"{picture.key} {picture.path.stat().st_size // 1024} KB", flush=True)


def draft(picture: Picture, width: int) -> pygame.Surface:
    full_width, full_height = SIZES[picture.folder]
    return paint(picture, width, width * full_height // full_width)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", help="card ids, realms, folders or folder/realm (default: everything)")
    parser.add_argument("--sheet", type=Path, metavar="PNG", help="paint drafts on a contact sheet, not into assets")
    parser.add_argument("--saved", action="store_true", help="fill the sheet with the saved pictures, not drafts")
    parser.add_argument("--cell", type=int, default=320, metavar="PIXELS", help="width of a picture on the sheet")
    options = parser.parse_args()

    everything, wanted = pictures(), set(options.only)
    if unknown := wanted.difference(*map(labels, everything)):
        parser.error(f"no recipe for {', '.join(sorted(unknown))}")
    if options.saved and not options.sheet:
        parser.error("--saved needs --sheet")
    chosen = [picture for picture in everything if not wanted or wanted & labels(picture)]
    if options.sheet:
        images = [
            (picture.name, pygame.image.load(picture.path) if options.saved else draft(picture, options.cell))
            for picture in chosen
        ]
        pygame.image.save(contact_sheet(images, options.cell), options.sheet)
    else:
        for picture in chosen:
            save(picture)


if __name__ == "__main__":
    main()
