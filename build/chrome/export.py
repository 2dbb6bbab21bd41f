"""Writes canvases as small files with straight alpha."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

from chrome.canvas import Canvas

BLEED = 12
WEBP_QUALITY = 83
# Rounding colours to this step hides in a surface's grain, and makes a PNG far smaller.
TEXTURED_STEP = 5


def _pixels(canvas: Canvas, step: int) -> NDArray[np.uint8]:
    alpha = np.round(np.clip(canvas.alpha, 0, 1) * 255 / step) * step
    straight = np.clip(canvas.premultiplied / np.maximum(canvas.alpha, 1e-6)[..., None], 0, 1)
    # Clear pixels take the nearest colour, so scaling leaves no dark fringe.
    distance, (rows, columns) = ndimage.distance_transform_edt(alpha == 0, return_indices=True)
    bled = np.where((distance > BLEED)[..., None], straight[alpha > 0].mean(0), straight[rows, columns])
    return np.dstack([np.round(bled * 255 / step) * step, alpha]).astype(np.uint8)


def save(canvas: Canvas, file: Path) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    if file.suffix == ".webp":
        Image.fromarray(_pixels(canvas, 1)).save(file, quality=WEBP_QUALITY, method=5)
    else:
        pixels = _pixels(canvas, TEXTURED_STEP if canvas.weathered else 1)
        grey = (pixels[..., :3] == pixels[..., :1]).all()
        Image.fromarray(pixels).convert("LA" if grey else "RGBA").save(file, optimize=True)
