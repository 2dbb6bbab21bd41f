"""The latest actions as small pictures, newest at the top."""

from functools import partial

from pygame import FRect

from game.play.chronicle import Chronicle, Entry
from game.ui.draw.canvas import Canvas
from game.ui.draw.faces import art_of
from game.ui.draw.pictures import Art
from game.ui.table.badges import badge
from game.ui.table.spots import Spot
from game.ui.theme import AETHER, HOSTILE

TILE_ART = 1.1  # of the tile's width
_ICONS = {"play": "on-play", "use": "ability", "attack": "attack"}


def log_spots(chronicle: Chronicle, zone: FRect) -> list[Spot]:
    numbers = [number for number, entry in enumerate(chronicle.entries) if entry.card]
    latest = numbers[::-1][: int(zone.height // zone.width)]
    return [
        Spot("log", number, FRect(zone.left, zone.top + row * zone.width, zone.width, zone.width))
        for row, number in enumerate(latest)
    ]


def draw_log_strip(canvas: Canvas, chronicle: Chronicle, zone: FRect, viewer: int) -> None:
    key = ("log", chronicle, len(chronicle.entries), viewer, *zone)
    canvas.still(key, partial(_draw_strip, canvas, chronicle, zone, viewer))


def _draw_strip(canvas: Canvas, chronicle: Chronicle, zone: FRect, viewer: int) -> None:
    spots = log_spots(chronicle, zone)
    if not spots:
        return
    canvas.plate("panel/inset", spots[0].rect.union(spots[-1].rect).inflate(12, 12))
    for spot in spots:
        draw_tile(canvas, chronicle.entries[spot.key], spot.rect, viewer)


def draw_tile(canvas: Canvas, entry: Entry, rect: FRect, viewer: int) -> None:
    """The viewer's own actions are round and blue; the other side's are square and red."""
    if entry.card:
        paint = partial(
            _paint_tile, art=art_of(entry.card), icon=_ICONS[entry.kind], own=entry.seat == viewer, size=rect.width
        )
        canvas.put(canvas.sheet(("tile", *paint.keywords.values()), rect.size, paint), rect.center)


def _paint_tile(sheet: Canvas, art: Art, icon: str, own: bool, size: float) -> None:
    frame = FRect(0, 0, size, size).inflate(-6, -6)
    if own:
        sheet.draw_through(art, frame.center, size * TILE_ART, "slot/relic-window", frame.inflate(18, 18))
    else:
        with sheet.clipped(frame.inflate(-3, -3)):
            sheet.draw(art, frame.center, size * TILE_ART)
    sheet.box(frame, AETHER if own else HOSTILE, radius=frame.width / 2 if own else 5, line=3)
    sheet.put(badge(sheet, icon, 28), (size - 14, size - 14))
