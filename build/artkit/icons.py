"""Silhouettes from game-icons.net (CC BY 3.0), fetched with npm on first use."""

import io
import json
import shutil
import subprocess
import tarfile
from functools import cache

import numpy as np
import pygame

from artkit.fields import Field
from artkit.folders import CACHE

PACKAGE = "@iconify-json/game-icons@1.2.4"
ARCHIVE = CACHE / "iconify-json-game-icons-1.2.4.tgz"


@cache
def shapes() -> dict[str, str]:
    """Each icon's SVG body, by name."""
    if not ARCHIVE.exists():
        npm = shutil.which("npm")
        if npm is None:
            raise SystemExit(f"npm is needed to fetch {PACKAGE}")
        CACHE.mkdir(exist_ok=True)
        subprocess.run([npm, "pack", "--silent", PACKAGE], cwd=CACHE, check=True)
    with tarfile.open(ARCHIVE) as archive:
        listing = archive.extractfile("package/icons.json")
        assert listing is not None
        return {name: icon["body"] for name, icon in json.load(listing)["icons"].items()}


def silhouette(name: str, size: int) -> Field:
    """The icon as a square mask from 0 to 1."""
    body = shapes()[name].replace("currentColor", "#fff")
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512">{body}</svg>'
    surface = pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (size, size))
    return np.asarray(pygame.surfarray.array_alpha(surface).T / 255, np.float32)
