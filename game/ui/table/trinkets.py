"""What lies around a hero: its power, its treasures, and what has been promised for later."""

from pygame import Surface, Vector2

from game.rules.cards import Card
from game.rules.state import SEATS
from game.ui.draw.canvas import Canvas, around
from game.ui.draw.faces import art_of
from game.ui.table.badges import badge
from game.ui.table.layout import TRINKET, lined_up
from game.ui.table.stage import Stage
from game.ui.theme import AETHER, GOLD, NUMBER, READY, Colour


def medallion(canvas: Canvas, card: Card, size: float, rim: Colour) -> Surface:
    def paint(sheet: Canvas) -> None:
        middle = sheet.bounds.center
        sheet.draw("panel/round", middle, size)
        sheet.draw_through(
            art_of(card), middle, size * 1.05, "slot/relic-window", around(middle, size * 1.16, size * 1.16)
        )
        sheet.box(around(middle, size * 0.88, size * 0.88), rim, radius=size * 0.44, line=size * 0.04)

    return canvas.sheet(("medallion", card, size, rim), size, paint)


def draw_trinkets(canvas: Canvas, stage: Stage) -> None:
    for seat in SEATS:
        side, zones = stage.board.sides[seat], stage.side(seat)
        if side.power:
            canvas.put(medallion(canvas, side.power.card, zones.power.width, AETHER), zones.power.center)
        for piece, at in zip(side.treasures, lined_up(zones.treasures, len(side.treasures)), strict=True):
            canvas.put(medallion(canvas, piece.card, TRINKET, GOLD), at)
        for promise, at in zip(side.promises, lined_up(zones.promises, len(side.promises)), strict=True):
            canvas.put(medallion(canvas, promise.card, TRINKET, AETHER), at)
            canvas.put(badge(canvas, "discount" if promise.what == "discount" else "turn", 34), at + Vector2(19, 14))


def draw_spare_aether(canvas: Canvas, stage: Stage, seat: int, *, usable: bool, hovered: bool) -> None:
    zone, side = stage.side(seat).spare, stage.board.sides[seat]
    count, is_dim = side.spare_aether, side.spare_is_locked or (seat == stage.viewer and not usable)
    if usable:
        canvas.put(canvas.halo("gem/aether-full", zone.size, GOLD if hovered else READY, 12), zone.center)
    canvas.draw("gem/aether-full", zone.center, zone.size, tint="#9090a0" if is_dim else None)
    canvas.text("+1" if count == 1 else f"×{count}", zone.center, NUMBER._replace(size=34, outline=2.6))
    if side.spare_is_locked:
        canvas.put(badge(canvas, "lock", 40), Vector2(zone.bottomleft) + Vector2(0, -12))
