"""Short-lived drawings. Each function gives one that the timeline calls with its progress."""

import math
import random
from collections.abc import Callable

import pygame
import pytweening
from pygame import Surface, Vector2

from game.ui.draw.canvas import Canvas, Point, around
from game.ui.table.timeline import Drawing
from game.ui.theme import CREAM, GOLD, STRONG, Colour, Style

Look = Callable[[Canvas], Surface]
Anchor = Point | Callable[[], Point]

_SHARDS = 9


def fade(progress: float, rise: float = 0.1, fall: float = 0.25) -> float:
    """Opacity that comes up over the first part of a clip and goes down over the last."""
    return min(1.0, progress / rise, (1 - progress) / fall)


def pop(progress: float, part: float = 0.18) -> float:
    """A size that overshoots and settles within the first part of a clip."""
    return float(pytweening.easeOutBack(min(1.0, progress / part), 2.6))


def arc(start: Point, end: Point, progress: float, height: float) -> Vector2:
    return Vector2(start).lerp(end, progress) - Vector2(0, height * 4 * progress * (1 - progress))


def _now(at: Anchor) -> Vector2:
    return Vector2(at() if callable(at) else at)


def number(text: str, at: Anchor, colour: Colour, size: float = 54, *, splat: bool = False) -> Drawing:
    def draw(canvas: Canvas, progress: float) -> None:
        place, alpha = _now(at) - Vector2(0, 34 * progress**2), fade(progress, 0.02)
        if splat:
            canvas.draw("fx/burst", place, size * 2.2, alpha=alpha, zoom=pop(progress))
        canvas.put(canvas.lettered(text, Style("digits", size, colour, 3.5)), place, alpha=alpha, zoom=pop(progress))

    return draw


def word(text: str, at: Anchor, colour: Colour) -> Drawing:
    def draw(canvas: Canvas, progress: float) -> None:
        place = _now(at) - Vector2(0, 20 + 36 * pytweening.easeOutQuad(progress))
        words = canvas.lettered(text, STRONG._replace(colour=colour))
        canvas.plate("panel/pill", around(place, round(canvas.size_of(words).x) + 36, 44), alpha=fade(progress))
        canvas.put(words, place, alpha=fade(progress))

    return draw


def swelling(name: str, at: Point, size: float, colour: Colour | None, start: float = 0.3, end: float = 1) -> Drawing:
    """A picture that grows, or shrinks, as it fades."""

    def draw(canvas: Canvas, progress: float) -> None:
        zoom = start + (end - start) * pytweening.easeOutCubic(progress)
        canvas.draw(name, at, size, tint=colour, alpha=fade(progress, 0.08, 0.7), zoom=zoom)

    return draw


def stamp(look: Look, at: Point) -> Drawing:
    """Comes down from above, as if pressed onto the table."""

    def draw(canvas: Canvas, progress: float) -> None:
        canvas.put(look(canvas), at, alpha=min(1.0, progress * 2.5), zoom=1.9 - 0.9 * progress**2)

    return draw


def missile(start: Point, end: Point, colour: Colour, icon: str | None) -> Drawing:
    def draw(canvas: Canvas, progress: float) -> None:
        at = missile_place(start, end, progress)
        canvas.draw("fx/glow", at, 130, tint=colour)
        canvas.draw(f"icon/{icon}", at, 46) if icon else canvas.draw("fx/star", at, 70)

    return draw


def missile_place(start: Point, end: Point, progress: float) -> Vector2:
    return arc(start, end, progress**1.5, Vector2(start).distance_to(end) * 0.16)


def flight(look: Look, start: Point, end: Point, zooms: tuple[float, float]) -> Drawing:
    """Carries a picture from one place to another, where it fades."""

    def draw(canvas: Canvas, progress: float) -> None:
        eased = pytweening.easeInOutQuad(progress)
        zoom = zooms[0] + (zooms[1] - zooms[0]) * eased
        canvas.put(look(canvas), arc(start, end, eased, 30), zoom=zoom, alpha=min(1.0, (1 - progress) * 4))

    return draw


def held_up(look: Look, start: Point, end: Point, part: float, caption: str) -> Drawing:
    """Brings a picture forward within the first `part` of the clip, and then rests with a caption."""

    def draw(canvas: Canvas, progress: float) -> None:
        eased, surface = pytweening.easeOutCubic(min(1.0, progress / part)), look(canvas)
        canvas.put(surface, arc(start, end, eased, 30), zoom=0.45 + 0.55 * eased)
        if caption and eased == 1:
            draw_notice(canvas, caption, Vector2(end) + Vector2(0, canvas.size_of(surface).y / 2 + 26), CREAM)

    return draw


def flip(
    back: Look, front: Look, start: Point, end: Point, zooms: tuple[float, float], part: float = 1, height: float = 0
) -> Drawing:
    """Turns a card face up on its way, within the first `part` of the clip, and then rests.

    Given the front's `height`, it makes the front bit by bit while the back shows.
    """

    def draw(canvas: Canvas, progress: float) -> None:
        eased = pytweening.easeInOutQuad(min(1.0, progress / part))
        if eased <= 0.5:
            canvas.rehearse(front)
        surface = front(canvas) if eased > 0.5 else back(canvas)
        full_height = height or canvas.size_of(front(canvas)).y
        zoom = (zooms[0] + (zooms[1] - zooms[0]) * eased) * full_height / canvas.size_of(surface).y
        if eased < 1:
            surface = canvas.stretched(surface, zoom * abs(math.cos(eased * math.pi)), zoom)
        canvas.put(surface, arc(start, end, eased, 50))

    return draw


def shatter(look: Look, at: Point, force: float = 1) -> Drawing:
    shards: list[tuple[Surface, Vector2, float]] = []

    def draw(canvas: Canvas, progress: float) -> None:
        if not shards:
            shards.extend(_broken(look(canvas), canvas.scale))
        for surface, offset, spin in shards:
            place = Vector2(at) + offset * (1 + force * 2.2 * pytweening.easeOutCubic(progress))
            place.y += 170 * force * progress**2
            canvas.put(canvas.tumbled(surface, spin * progress * force), place, alpha=fade(progress, 1e-9, 0.5))

    return draw


def _broken(whole: Surface, scale: float) -> list[tuple[Surface, Vector2, float]]:
    """Wedges, each with its offset from the middle in units and its spin in degrees."""
    middle = Vector2(whole.get_rect().center)
    crack = middle + Vector2(random.uniform(-0.2, 0.2) * middle.x, random.uniform(-0.2, 0.2) * middle.y)
    rays = [
        Vector2(middle.length() * 1.3, 0).rotate((n + random.uniform(-0.3, 0.3)) * 360 / _SHARDS)
        for n in range(_SHARDS)
    ]
    shards = []
    for index in range(_SHARDS):
        wedge = Surface(whole.get_size(), pygame.SRCALPHA)
        box = pygame.draw.polygon(wedge, "white", [crack, crack + rays[index - 1], crack + rays[index]])
        wedge.blit(whole, box, box, pygame.BLEND_RGBA_MULT)
        shards.append((wedge.subsurface(box), (box.center - middle) / scale, random.uniform(-120, 120)))
    return shards


def banner(text: str, at: Point, colour: Colour = GOLD, *, calm: bool = False) -> Drawing:
    def paint(sheet: Canvas) -> None:
        sheet.draw("panel/banner", (450, 85), (900, 170))
        sheet.text(text, (450, 85), Style("title", 60, colour, 3), max_width=520)

    def draw(canvas: Canvas, progress: float) -> None:
        slide = 0 if calm else 260 * (max(0.0, progress - 0.8) * 5) ** 2 - 260 * (1 - min(1.0, progress * 6)) ** 2
        surface = canvas.sheet(("banner", text, colour), (900, 170), paint)
        canvas.put(surface, Vector2(at) + Vector2(slide, 0), alpha=fade(progress, 0.12, 0.2))

    return draw


def notice(text: str, at: Point, colour: Colour = CREAM) -> Drawing:
    return lambda canvas, progress: draw_notice(canvas, text, at, colour, fade(progress, 0.04, 0.15))


def draw_notice(canvas: Canvas, text: str, at: Point, colour: Colour, alpha: float = 1) -> None:
    words = canvas.lettered(text, STRONG._replace(size=30, colour=colour), 1150)
    canvas.plate("panel/tooltip", around(at, round(canvas.size_of(words).x) + 64, 58), alpha=alpha)
    canvas.put(words, at, alpha=alpha)


def coin(face: str, at: Point, *, calm: bool) -> Drawing:
    """Spins in the air for the first half, and lies showing `face` ("first" or "second")."""

    def draw(canvas: Canvas, progress: float) -> None:
        air = 1 if calm else min(1.0, progress * 2.2)
        turn = math.cos((1 - pytweening.easeOutQuad(air)) * math.tau * 3)
        showing = face if turn > 0 else {"first": "second", "second": "first"}[face]
        surface, height = canvas.picture(f"gem/coin-{showing}", 220), math.sin(air * math.pi)
        if air < 1:
            surface = canvas.stretched(surface, 1 + height * 0.3, (1 + height * 0.3) * abs(turn))
        canvas.put(surface, Vector2(at) - Vector2(0, 190 * height), alpha=fade(progress, 0.05, 0.12))

    return draw
