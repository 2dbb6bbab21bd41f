"""Sculpts and colours a human face on the `visage` drawing, since icon faces are too coarse for portraits."""

import numpy as np

from artkit.fields import rgb
from painter import tiles
from painter.maths import Array, bell, mix, step, tint
from painter.recipe import Face

BLUSH = rgb("ffc8c0")
LASHES = rgb("281820")
WHITES = rgb("d8d0cc")
HALF_WIDTH = 27
EYE_SIDE, EYE_LEVEL, EYE_HALF_WIDTH, IRIS = 11.3, 44.5, 5.6, 2.5


def reshaped(u: Array, v: Array, face: Face) -> Array:
    """Where each pixel falls across the plain drawing, once the jaw is widened and the chin swung with the head."""
    swing = face.yaw * 3.5 * step(v, 48, 78) * step(v, 100, 80)
    return np.asarray(50 + (u - 50 - swing) / (1 + face.jaw * 0.24 * step(v, 42, 76)))


def _blob(side: Array, v: Array, centre: tuple[float, float], width: float, height: float) -> Array:
    return np.asarray(bell(side - centre[0], width) * bell(v - centre[1], height))


class Features:
    """`across` is measured from the line of the nose, which a turned head carries to one side."""

    def __init__(self, u: Array, v: Array, face: Face) -> None:
        self.face, self.v = face, v
        roundness = (1 - ((u - 50) / HALF_WIDTH) ** 2).clip(0)
        self.across = u - 50 - face.yaw * 7 * roundness * step(v, 92, 70)
        self.side = np.abs(self.across)
        self.nose_side = np.abs(self.across - face.yaw * 2.6 * step(v, 42, 58)) / face.nose
        self._shape_mouth()
        self._shape_eyes()

    def _shape_mouth(self) -> None:
        face, out = self.face, self.side / (8 * self.face.mouth)
        below = self.v - 68 + np.minimum(out, 1.3) ** 2 * face.smile * 2.4 + self.across * face.smirk * 0.13
        fullness = np.where(below > 0, 3.3, 2.5 - bell(self.side, 1.3) * 0.7) * (1 - out**2) * face.lips
        self.lips = step(fullness - np.abs(below), -0.2, 0.5)
        self.parting = bell(below, 0.45) * step(out, 1.15, 0.9)

    def _shape_eyes(self) -> None:
        face, out = self.face, (self.side - EYE_SIDE) / EYE_HALF_WIDTH
        arch = 1 - out**2
        below = self.v - EYE_LEVEL + out * (0.5 + face.frown * 0.6)
        upper_lid = arch * (1.7 - 4.4 * face.open)
        self.eyes = step(below - upper_lid, -0.1, 0.35) * step(arch * 1.7 - below, -0.1, 0.35) * step(arch, 0, 0.1)
        self.under_lid = step(below - upper_lid, 2.2, 0)
        self.lashes = bell(below - upper_lid + 0.3, 0.55 + 0.2 * out.clip(0, 1)) * step(np.abs(out - 0.1), 1.25, 1.0)
        self.lids = bell(below + 2.6, 2.4) * step(arch, -0.7, 0.4)
        self.from_pupil = np.hypot(
            self.across - np.sign(self.across) * EYE_SIDE - face.gaze * 1.8, self.v - EYE_LEVEL + 0.7
        )

    def _creases(self) -> Array:
        side, v = self.side, self.v
        brow = np.sin((v + (side / 12) ** 2) * 1.7).clip(0) ** 3 * bell(v - 28.5, 4.5) * step(side, 18, 8)
        bags = bell(v - 50 + ((side - 12) / 6) ** 2 * 2, 0.7) * step(np.abs(side - 12), 8, 4)
        folds = bell(side - 6 - (v - 58) * 0.55, 0.9) * step(v, 56, 60) * step(v, 73, 64)
        return np.asarray((brow + bags) * self.face.age + folds * max(self.face.age, self.face.smile * 0.4))

    def relief(self) -> Array:
        side, v, face = self.side, self.v, self.face
        nose = bell(self.nose_side, 2.9) * step(v, 38, 59) * step(v, 61.5, 57.5) * 4.2 * face.nose
        nose += _blob(self.nose_side, v, (3.4, 58.5), 1.9, 1.8) * 1.3
        bones = _blob(side, v, (14, 54), 8, 6) * 1.5 + _blob(side, v, (0, 77), 7, 4.5) * 2
        bones += _blob(side, v, (9, 37.5), 9, 2.6) * face.brows * 0.5
        hollows = _blob(side, v, (10, 43.5), 7, 4.5) * 1.6 + _blob(side, v, (16, 63), 5, 6) * face.age * 1.6
        return np.asarray(nose + bones - hollows + self.lips * 0.6 - self.parting * 0.5 - self._creases() * 0.3)

    def _marking(self) -> Array:
        side, v = self.side, self.v
        match self.face.marking:
            case "freckles":
                spots = step(tiles.sample(tiles.clouds(), self.across / 14, v / 14), 0.5, 1.3)
                return np.asarray(spots * _blob(side, v, (10, 54), 11, 4.5))
            case "scar":
                return np.asarray(bell(self.across + 13 + (v - 46) * 0.2, 0.8) * step(np.abs(v - 47), 17, 11))
            case "stripes":
                lines = bell(np.abs(v - 55 + (side - 14) * 0.35) - 2, 0.9) ** 0.5
                return np.asarray(step(lines, 0.4, 0.7) * step(side, 8, 11))
            case "band":
                return step(np.abs(v - 43.5 + (side / 14) ** 2), 6.4, 5.6)
            case "jewel":
                return step(side * 1.6 + np.abs(v - 33), 3.4, 2.8)
            case "none":
                return np.zeros_like(v)

    def coloured(self, albedo: Array) -> Array:
        side, v, face = self.side, self.v, self.face
        brow_line = v - 36.8 - ((side - 14) / 7) ** 2 * 1.3 + (side - 14) * face.frown * 0.28
        brow_half = face.brows * (1.25 - side / 40)
        brows = step(np.abs(brow_line) - brow_half, 0.35, -0.35) * step(np.abs(side - 12), 8.8, 7)
        nostrils = _blob(self.nose_side, v, (2.5, 60), 1.4, 0.7)
        under_jaw = step(v - 83 + (side / 16) ** 2 * 12, -0.6, 0.6) * step(v, 104, 80) * 0.7
        albedo = mix(albedo, albedo * BLUSH, _blob(side, v, (15, 57), 7, 6))
        albedo = mix(albedo, albedo * rgb(face.lip_colour), self.lips)
        albedo = mix(albedo, rgb(face.marking_colour), self._marking() * 0.9)
        shaded = self.lids * 0.55 + self.parting + nostrils * 0.8 + under_jaw + self._creases() * 0.4
        albedo = mix(albedo, albedo * LASHES, shaded)
        albedo = mix(albedo, rgb(face.brow_colour), brows)
        white = tint((1 - self.under_lid * 0.75) * step(self.from_pupil, IRIS - 0.2, IRIS + 0.3), WHITES)
        return mix(mix(albedo, white, self.eyes), LASHES * 0.2, self.lashes * 1.3)

    def irises(self, glow: Array) -> Array:
        """The light that the eyes give."""
        ring = step(self.from_pupil, IRIS, IRIS - 0.7) * step(self.from_pupil, 0.7, 1.2)
        glint = bell(self.from_pupil - 1.1, 0.5) * bell(self.v - EYE_LEVEL + 1.6, 0.45)
        return tint(self.eyes * (1 - self.lashes), tint(ring * 1.1, glow) + glint[..., None] * 0.8)
