"""The small marks on cards in play: round badges, pills of icons and numbers, and the button of an Ability."""

from pygame import FRect, Surface, Vector2

from game.ui.draw.canvas import Canvas, Point, around
from game.ui.draw.faces import TOKEN, gem
from game.ui.table.spots import ABILITY_SIZE
from game.ui.theme import GOLD, NUMBER, READY

BADGE = 46
_MOST_BADGES = 3
_PILL_HEIGHT = 42

Pill = tuple[tuple[str, str], ...]
"""Icons, each with the text that follows it."""


def badge(canvas: Canvas, icon: str, size: float = BADGE) -> Surface:
    def paint(sheet: Canvas) -> None:
        sheet.draw("panel/round", (size / 2, size / 2), size)
        if icon.startswith("+"):
            sheet.text(icon, (size / 2, size / 2), NUMBER.sized(size * 0.56))
        else:
            sheet.draw(f"icon/{icon}", (size / 2, size / 2), size * 0.72)

    return canvas.sheet(("badge", icon, size), size, paint)


def draw_badge_column(canvas: Canvas, icons: list[str], top: Vector2, zoom: float) -> None:
    """The last badge counts those that do not fit."""
    icons = list(dict.fromkeys(icons))
    if len(icons) > _MOST_BADGES:
        icons[_MOST_BADGES - 1 :] = [f"+{len(icons) - _MOST_BADGES + 1}"]
    for index, icon in enumerate(icons):
        canvas.put(badge(canvas, icon), top + Vector2(0, index * (BADGE - 5)) * zoom)


def pill_row(canvas: Canvas, pills: tuple[Pill, ...], max_width: float = TOKEN.width) -> Surface:
    """Shrinks to stay within one unit's width."""
    widths = [sum(30 + 15 * len(text) for _, text in pill) + 16 for pill in pills]

    def paint(sheet: Canvas) -> None:
        left = 0.0
        for pill, width in zip(pills, widths, strict=True):
            sheet.plate("panel/pill", FRect(left, 0, width, _PILL_HEIGHT))
            x = left + 8
            for icon, text in pill:
                sheet.draw(f"icon/{icon}", (x + 15, _PILL_HEIGHT / 2), 29)
                sheet.text(text, (x + 28, _PILL_HEIGHT / 2), NUMBER.sized(27), "midleft")
                x += 30 + 15 * len(text)
            left += width

    return canvas.sheet(("pills", pills), (sum(widths), _PILL_HEIGHT), paint, min(1.0, max_width / sum(widths)))


def counter_pills(counters: dict[str, int]) -> tuple[Pill, ...]:
    return tuple((("counter", str(count)),) for _, count in sorted(counters.items()))


def draw_ability_plate(canvas: Canvas, at: Point, cost: int, *, usable: bool, hovered: bool) -> None:
    rect = around(at, *ABILITY_SIZE)
    key = ("ability", *rect, cost, usable, hovered)
    canvas.still(key, lambda: _draw_plate(canvas, rect, cost, usable=usable, hovered=hovered))


def _draw_plate(canvas: Canvas, rect: FRect, cost: int, *, usable: bool, hovered: bool) -> None:
    if usable:
        canvas.put(canvas.halo("panel/pill", rect.size, GOLD if hovered else READY, 9), rect.center)
    canvas.plate("panel/button-blue" if usable else "panel/button-grey", rect)
    canvas.draw(
        "icon/ability" if usable else "icon/lock", (rect.left + 23, rect.centery), 26, alpha=1 if usable else 0.7
    )
    canvas.put(gem(canvas, "cost", cost, 42), (rect.right - 21, rect.centery))
