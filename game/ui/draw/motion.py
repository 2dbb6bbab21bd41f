"""Stretched and turned pictures, smooth, yet within what one frame can afford."""

from pygame import Rect, Surface, transform

from game.ui.draw.pictures import Pictures, Pixels

_SOFT_PIXELS_PER_FRAME = 70_000
_TURNED_PIXELS_PER_FRAME = 50_000
_ALWAYS_TURNED = 100  # units across; an arrow's links are cheap, and must point true
_TUMBLE_STEP = 6  # degrees
_NEAR_TURNS = (0.5, -0.5, 1, -1, 1.5, -1.5, 2, -2, 2.5, -2.5, 3, -3, 3.5, -3.5, 4, -4)


class Motion:
    def __init__(self, pictures: Pictures, scale: float) -> None:
        self._pictures = pictures
        self._small = (_ALWAYS_TURNED * scale + 1) ** 2
        self.begin_frame()

    def begin_frame(self) -> None:
        self._soft_left, self._turned_left = _SOFT_PIXELS_PER_FRAME, _TURNED_PIXELS_PER_FRAME
        self._stand_ins: dict[tuple[Surface, float], Surface] = {}

    @property
    def made_do(self) -> bool:
        """Whether a picture in this frame is only near its angle."""
        return bool(self._stand_ins)

    def make_way(self) -> None:
        """Something else is being made in this frame, so a turn that can wait should."""
        self._turned_left = 0

    def stretched(self, surface: Surface, across: float, down: float, *, soft: bool = False) -> Surface:
        """A `soft` picture, such as a glow, has no edge to turn jagged, so in a busy frame it is not smoothed."""
        width, height = surface.get_size()
        size = (max(1, round(width * across)), max(1, round(height * down)))
        if not self._pictures.made(surface):
            return transform.smoothscale(surface, size)

        def stretch() -> Surface:
            if not soft:
                return transform.smoothscale(surface, size)
            self._soft_left -= size[0] * size[1]
            return (transform.smoothscale if self._soft_left > 0 else transform.scale)(surface, size)

        trimmer = self._pictures.trimmer
        return self._pictures.passing.get((surface, size), lambda: trimmer.stretched(surface, stretch()))

    def enlarged(self, soft: Surface, part: Rect, size: Pixels) -> Surface:
        return self._pictures.passing.get((soft, *part, size), lambda: transform.scale(soft.subsurface(part), size))

    def turned(self, surface: Surface, angle: float, *, resting: bool) -> Surface:
        """A smooth turn is slow, so a busy frame makes do with one of nearly that angle which it already has."""
        angle = round(angle * 2) / 2 if resting else round(angle)
        if not angle:
            return surface
        if (stand_in := self._stand_ins.get((surface, angle))) is not None:
            return stand_in
        # A gliding hand passes through dozens of angles, which would push out all that is wanted again next turn.
        kept = self._pictures.composed if resting else self._pictures.passing
        if (exact := self._made(surface, angle)) is not None:
            return kept.keep((surface, angle), exact) if resting else exact
        pixels = surface.get_width() * surface.get_height()
        if pixels > self._small:
            if self._turned_left <= 0 and (near := self._nearly(surface, angle)) is not None:
                self._stand_ins[surface, angle] = near
                return near
            self._turned_left -= pixels
        turned = transform.rotozoom(surface, angle, 1)
        return kept.keep((surface, angle), turned if resting else self._pictures.trimmer.leave_whole(turned))

    def tumbled(self, surface: Surface, angle: float) -> Surface:
        angle = round(angle / _TUMBLE_STEP) * _TUMBLE_STEP
        whole = self._pictures.trimmer.leave_whole
        return self._pictures.passing.get((surface, "tumbled", angle), lambda: whole(transform.rotate(surface, angle)))

    def _made(self, surface: Surface, angle: float) -> Surface | None:
        return self._pictures.composed.find((surface, angle)) or self._pictures.passing.find((surface, angle))

    def _nearly(self, surface: Surface, angle: float) -> Surface | None:
        near = (self._made(surface, angle + off) if angle + off else surface for off in _NEAR_TURNS)
        return next((each for each in near if each is not None), None)
