"""Drawing heroes and units, with all that afflicts or marks them."""

import math
from collections.abc import Iterable
from enum import Enum, auto

from msgspec.structs import astuple
from pygame import Surface, Vector2

from game.play.cast import Past
from game.play.traits import in_order
from game.rules.abilities import TraitAura
from game.rules.cards import Card
from game.rules.descriptions import Trait
from game.ui.draw.canvas import Canvas, Point
from game.ui.draw.faces import TOKEN, gem, unit_frame, unit_token
from game.ui.glossary import HEADINGS
from game.ui.keywords import TRAIT_ICONS
from game.ui.table.badges import Pill, counter_pills, draw_ability_plate, draw_badge_column, pill_row
from game.ui.table.badges import badge as badge
from game.ui.table.board import Figure
from game.ui.table.spots import ABILITY_OFFSET
from game.ui.table.sprites import Sprite
from game.ui.table.stage import Stage
from game.ui.theme import AETHER, HOSTILE, READY, Style

PAST_ICONS: dict[Past, str] = {"stolen": "stolen", "transformed": "transform"}
_FLAME_FRAMES = 8
_WITH_SHADOW = (212, 248)
_BLOOD = "#ff2418"
_BUBBLES: frozenset[Trait] = frozenset({"shield", "immune"})
_TRIGGERS = ("on_attack", "on_death", "start_of_turn", "end_of_turn", "when")


class Stance(Enum):
    PLAIN = auto()
    READY = auto()  # can attack
    WAITING = auto()  # entered this turn
    TARGET = auto()  # an enemy that may be aimed at
    FRIENDLY_TARGET = auto()
    OUT_OF_REACH = auto()


_GLOWS = {Stance.READY: READY, Stance.TARGET: HOSTILE, Stance.FRIENDLY_TARGET: AETHER}
_STANCE_ICONS = {Stance.READY: ["attack"], Stance.WAITING: ["sleep"]}


def draw_figure(
    canvas: Canvas,
    stage: Stage,
    figure: Figure,
    sprite: Sprite,
    stance: Stance = Stance.PLAIN,
    past: Iterable[Past] = (),
) -> None:
    at, zoom, alpha = sprite.place, sprite.size, sprite.alpha
    if not alpha:
        return
    outline = unit_frame(guard="guard" in figure.keywords) + "-window" if figure.card else "hero/window"
    if figure.in_peril:
        beat = 0.6 if stage.calm else 0.45 + 0.55 * abs(math.sin(stage.clock * 2.6)) ** 6
        canvas.put(canvas.halo(outline, (TOKEN.width * 1.2, TOKEN.height * 1.2), "#e00818", 26), at, alpha=beat)
    if stance in _GLOWS:
        throb = 1 if stage.calm else 0.85 + 0.15 * math.sin(stage.clock * 4)
        crested = figure.card and figure.card.rarity in ("legendary", "mythic")
        growth = 1.27 if figure.traits & _BUBBLES else 1.22 if crested else 1.1
        glow = canvas.halo(outline, (TOKEN.width * growth, TOKEN.height * growth), _GLOWS[stance], 13)
        canvas.put(glow, at, alpha=alpha * throb, zoom=zoom)
    flame = 0 if stage.calm or not figure.burn else int(stage.clock * 12 + figure.uid) % _FLAME_FRAMES
    marks = _STANCE_ICONS.get(stance, []) + [PAST_ICONS[each] for each in past]

    def draw() -> None:
        canvas.put(_body(canvas, stage, figure, outline), at, alpha=alpha, zoom=zoom)
        if figure.burn:
            canvas.draw(f"unit/burn-{flame}", at, TOKEN.size, alpha=alpha, zoom=zoom)
        if sprite.flash and not stage.calm:
            canvas.draw(outline, at, TOKEN.size, alpha=sprite.flash * 0.75)
        if stance is Stance.OUT_OF_REACH:
            canvas.draw(outline, at, TOKEN.size, tint="#000000", alpha=0.42)
        if alpha > 0.6:
            _draw_badges(canvas, stage, figure, at, zoom, marks)
            _draw_numbers(canvas, figure, at, zoom)

    canvas.still((stage, astuple(figure), sprite.look, stance, flame, *marks, *stage.board.counters.items()), draw)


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
        "shield": "shield" in figure.traits,
        "immune": "immune" in figure.traits,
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
        canvas.put(gem(canvas, "attack", figure.attack, 66, card.attack), at + Vector2(-66, 66) * zoom)
        whole = gem(canvas, "health", figure.health, 62, min(card.health, figure.health))
        heart = whole if figure.health == figure.max_health else _wounded(canvas, figure.health, 68)
        canvas.put(heart, at + Vector2(66, 68) * zoom)
        return
    if figure.attack:
        canvas.put(gem(canvas, "attack", figure.attack, 72), at + Vector2(-78, 48) * zoom)
    if figure.armour:
        canvas.put(gem(canvas, "armour", figure.armour, 68), at + Vector2(84, -16) * zoom)
    heart = _wounded(canvas, figure.health, 86) if figure.in_peril else gem(canvas, "health", figure.health, 80)
    canvas.put(heart, at + Vector2(80, 50) * zoom)


def _wounded(canvas: Canvas, health: int, size: float) -> Surface:
    def paint(sheet: Canvas) -> None:
        sheet.draw("gem/wounded", (size / 2, size / 2), size)
        sheet.text(str(health), (size / 2, size / 2), Style("digits", size * 0.6, _BLOOD, 1.8), max_width=size * 0.8)

    return canvas.sheet(("wounded", health, size), size, paint)


def _draw_badges(canvas: Canvas, stage: Stage, figure: Figure, at: Vector2, zoom: float, marks: list[str]) -> None:
    """What it is down the left edge, what it does down the right, and statuses across the top."""
    left = [TRAIT_ICONS[trait] for trait in in_order(figure.traits - _BUBBLES)] + sorted(figure.keywords)
    printed = _trigger_icons(figure.card) if figure.card and not figure.silenced else []
    right = marks + ["granted"] * bool(figure.granted) + printed
    if figure.card is None:
        left, right = right + left, []
    draw_badge_column(canvas, left, at + Vector2(-79, -58) * zoom, zoom)
    draw_badge_column(canvas, right, at + Vector2(79, -58) * zoom, zoom)
    if pills := _status_pills(figure) + counter_pills(stage.board.counters_on(figure.uid)):
        canvas.put(pill_row(canvas, pills), at + Vector2(0, -94 if figure.card else -88) * zoom)


def _trigger_icons(card: Card) -> list[str]:
    icons = [HEADINGS[each.heading].icon for each in card.script.abilities if each.heading in _TRIGGERS]
    # A Passive that only gives the unit a trait has that trait's badge.
    told = [each for each in card.passives if isinstance(each, TraitAura) and each.target.pick == "self"]
    return icons + ["passive"] * (len(card.passives) > len(told))


def _status_pills(figure: Figure) -> tuple[Pill, ...]:
    pills: list[Pill] = []
    if figure.armour and figure.card:
        pills.append((("armour", str(figure.armour)),))
    if figure.burn:
        pills.append((("burn", str(figure.burn)), ("turn", str(figure.burn_turns))))
    if figure.frozen:
        pills.append((("freeze", str(figure.frozen)),))
    pills += [((icon, ""),) for icon, present in (("void", figure.void), ("silence", figure.silenced)) if present]
    return tuple(pills)


def draw_slot_numbers(canvas: Canvas, at: Point, attack: int, durability: int, printed: Card) -> None:
    canvas.put(gem(canvas, "attack", attack, 52, printed.attack), Vector2(at) + Vector2(-44, 40))
    canvas.put(
        gem(canvas, "durability", durability, 48, min(printed.durability, durability)), Vector2(at) + Vector2(42, 40)
    )


def draw_ability_button(canvas: Canvas, unit_at: Point, cost: int, *, usable: bool, hovered: bool) -> None:
    draw_ability_plate(canvas, Vector2(unit_at) + ABILITY_OFFSET, cost, usable=usable, hovered=hovered)
