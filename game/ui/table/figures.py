"""Drawing heroes and units, with all that afflicts or marks them."""

import math
from enum import Enum, auto

from pygame import FRect, Surface, Vector2

from game.rules.cards import Card
from game.ui.draw.canvas import Canvas, Point, around
from game.ui.draw.faces import TOKEN, gem, unit_frame, unit_token
from game.ui.glossary import HEADINGS, KEYWORDS
from game.ui.table.board import Figure
from game.ui.table.spots import ABILITY_OFFSET, ABILITY_SIZE
from game.ui.table.sprites import Sprite
from game.ui.table.stage import Stage
from game.ui.theme import GOLD, HOSTILE, NUMBER, READY

_FLAME_FRAMES = 8
_WITH_SHADOW = (212, 248)
_TRIGGERS = ("on_attack", "on_death", "start_of_turn", "end_of_turn", "when")


class Stance(Enum):
    PLAIN = auto()
    READY = auto()  # can attack
    WAITING = auto()  # entered this turn
    TARGET = auto()  # may be aimed at
    OUT_OF_REACH = auto()


def draw_figure(canvas: Canvas, stage: Stage, figure: Figure, sprite: Sprite, stance: Stance = Stance.PLAIN) -> None:
    at, zoom, alpha = sprite.place, sprite.swell, sprite.alpha
    if not alpha:
        return
    outline = unit_frame(guard="guard" in figure.keywords) + "-window" if figure.card else "hero/window"
    if stance in (Stance.READY, Stance.TARGET):
        throb = 1 if stage.calm else 0.85 + 0.15 * math.sin(stage.clock * 4)
        crested = figure.card and figure.card.rarity in ("legendary", "mythic")
        growth = 1.22 if crested else 1.1
        colour = READY if stance is Stance.READY else HOSTILE
        glow = canvas.halo(outline, (TOKEN.width * growth, TOKEN.height * growth), colour, 13)
        canvas.put(glow, at, alpha=alpha * throb, zoom=zoom)
    canvas.put(_body(canvas, stage, figure, outline), at, alpha=alpha, zoom=zoom)
    if figure.burn:
        frame = 0 if stage.calm else int(stage.clock * 12 + figure.uid) % _FLAME_FRAMES
        canvas.draw(f"unit/burn-{frame}", at, TOKEN.size, alpha=alpha, zoom=zoom)
    if sprite.flash and not stage.calm:
        canvas.draw(outline, at, TOKEN.size, alpha=sprite.flash * 0.75)
    if stance is Stance.OUT_OF_REACH:
        canvas.draw(outline, at, TOKEN.size, tint="#000000", alpha=0.42)
    if alpha > 0.6:
        _draw_numbers(canvas, figure, at, zoom)
        _draw_badges(canvas, figure, at, zoom, stance)


def _body(canvas: Canvas, stage: Stage, figure: Figure, outline: str) -> Surface:
    if figure.card:
        token = unit_token(canvas, figure.card, guard="guard" in figure.keywords)
    else:
        token = stage.hero_token(canvas, figure.seat)
    marks = {
        "void": figure.void,
        "stealth": "stealth" in figure.keywords,
        "silenced": figure.silenced,
        "frozen": figure.frozen,
    }
    overlays = tuple(name for name, present in marks.items() if present)

    def paint(sheet: Canvas) -> None:
        middle = Vector2(sheet.bounds.center)
        sheet.put(sheet.halo(outline, TOKEN.size, "#000000", 9), middle + Vector2(2, 9), alpha=0.7)
        sheet.put(token, middle)
        for name in overlays:
            sheet.draw(f"unit/{name}", middle, TOKEN.size)

    return canvas.sheet((token, overlays), _WITH_SHADOW, paint)


def _draw_numbers(canvas: Canvas, figure: Figure, at: Vector2, zoom: float) -> None:
    if card := figure.card:
        usual = figure.max_health if figure.health < figure.max_health else min(card.health, figure.health)
        canvas.put(gem(canvas, "attack", figure.attack, 66, card.attack), at + Vector2(-66, 66) * zoom)
        canvas.put(gem(canvas, "health", figure.health, 62, usual), at + Vector2(66, 68) * zoom)
        return
    if figure.attack:
        canvas.put(gem(canvas, "attack", figure.attack, 72), at + Vector2(-78, 48) * zoom)
    canvas.put(gem(canvas, "health", figure.health, 80), at + Vector2(80, 50) * zoom)


def _draw_badges(canvas: Canvas, figure: Figure, at: Vector2, zoom: float, stance: Stance) -> None:
    """Keywords down the left edge, triggers down the right, statuses across the top."""
    stance_icon = {Stance.READY: ["attack"], Stance.WAITING: ["sleep"]}.get(stance, [])
    traits = _traits(figure.card) if figure.card and not figure.silenced else []
    keywords = [KEYWORDS[each].icon for each in sorted(figure.keywords)]
    for side, icons in ((-1, keywords), (1, (stance_icon + traits)[:3])):
        for index, icon in enumerate(icons):
            canvas.put(badge(canvas, icon), at + Vector2(side * 78, -50 + index * 35) * zoom)
    if pills := _status_pills(figure):
        canvas.put(pill_row(canvas, pills), at + Vector2(0, -90) * zoom)


def _traits(card: Card) -> list[str]:
    icons = [HEADINGS[each.heading].icon for each in card.script.abilities if each.heading in _TRIGGERS]
    return list(dict.fromkeys(icons + ["passive"] * bool(card.passives)))


def badge(canvas: Canvas, icon: str, size: float = 36) -> Surface:
    def paint(sheet: Canvas) -> None:
        sheet.draw("panel/round", (size / 2, size / 2), size)
        sheet.draw(f"icon/{icon}", (size / 2, size / 2), size * 0.68)

    return canvas.sheet(("badge", icon, size), size, paint)


Pill = tuple[tuple[str, str], ...]
"""Icons, each with the text that follows it."""


def _status_pills(figure: Figure) -> tuple[Pill, ...]:
    pills: list[Pill] = []
    if figure.burn:
        pills.append(((KEYWORDS["burn"].icon, str(figure.burn)), ("turn", str(figure.burn_turns))))
    if figure.frozen:
        pills.append(((KEYWORDS["freeze"].icon, str(figure.frozen)),))
    marks = (("void", figure.void), ("silence", figure.silenced))
    pills += [((KEYWORDS[name].icon, ""),) for name, present in marks if present]
    return tuple(pills)


def pill_row(canvas: Canvas, pills: tuple[Pill, ...]) -> Surface:
    """Shrinks to stay within one unit's width."""
    widths = [sum(26 + 14 * len(text) for _, text in pill) + 16 for pill in pills]

    def paint(sheet: Canvas) -> None:
        left = 0.0
        for pill, width in zip(pills, widths, strict=True):
            sheet.plate("panel/pill", FRect(left, 0, width, 38))
            x = left + 8
            for icon, text in pill:
                sheet.draw(f"icon/{icon}", (x + 13, 19), 25)
                sheet.text(text, (x + 24, 19), NUMBER.sized(24), "midleft")
                x += 26 + 14 * len(text)
            left += width

    return canvas.sheet(("pills", pills), (sum(widths), 38), paint, min(1.0, TOKEN.width / sum(widths)))


def draw_ability_button(canvas: Canvas, unit_at: Point, cost: int, *, usable: bool, hovered: bool) -> None:
    rect = around(Vector2(unit_at) + ABILITY_OFFSET, *ABILITY_SIZE)
    if usable:
        canvas.put(canvas.halo("panel/pill", rect.size, GOLD if hovered else READY, 9), rect.center)
    canvas.plate("panel/button-blue" if usable else "panel/button-grey", rect)
    canvas.draw(
        "icon/ability" if usable else "icon/lock", (rect.left + 23, rect.centery), 26, alpha=1 if usable else 0.7
    )
    canvas.put(gem(canvas, "cost", cost, 42), (rect.right - 21, rect.centery))


def draw_slot_numbers(canvas: Canvas, at: Point, attack: int, durability: int, printed: Card) -> None:
    canvas.put(gem(canvas, "attack", attack, 52, printed.attack), Vector2(at) + Vector2(-44, 40))
    canvas.put(
        gem(canvas, "durability", durability, 48, min(printed.durability, durability)), Vector2(at) + Vector2(42, 40)
    )
