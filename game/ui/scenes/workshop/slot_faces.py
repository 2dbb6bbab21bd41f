"""How a place of the sandbox's set-up looks, filled or empty."""

from pygame import FRect, Vector2

from game.rules.cards import Card, Realm
from game.rules.state import Character, State
from game.ui.draw.canvas import Canvas, around
from game.ui.draw.faces import SLOT, TOKEN, WORLD, art_of, gem, hero_token, slot_token, unit_token
from game.ui.scenes.workshop.slots import Slot
from game.ui.table.figures import badge
from game.ui.theme import look_of

_FIGURE_ZOOM = 0.68
_SLOT_ZOOM = 0.8
_TILE = 76


def draw_slot(canvas: Canvas, rect: FRect, slot: Slot, card: Card | None, state: State, realm: Realm) -> None:
    at, player = Vector2(rect.center), state.players[slot.seat]
    if slot.zone == "hero":
        canvas.put(hero_token(canvas, realm, 0.8), at)
        _draw_statuses(canvas, at, player.hero)
    elif card is None:
        _draw_vacancy(canvas, at, slot)
    elif slot.zone == "unit":
        unit = player.units[slot.place]
        canvas.put(unit_token(canvas, card, guard="guard" in unit.keywords), at, zoom=_FIGURE_ZOOM)
        canvas.put(gem(canvas, "attack", unit.attack, 48), at + Vector2(-44, 48))
        canvas.put(gem(canvas, "health", unit.health, 46, unit.max_health), at + Vector2(44, 49))
        _draw_statuses(canvas, at, unit)
    elif slot.zone in ("hand", "deck"):
        canvas.draw(art_of(card), at, _TILE - 4)
        canvas.box(around(at, _TILE, _TILE), look_of(card.realm).frame, radius=7, line=4)
        canvas.put(gem(canvas, "cost", card.cost, 34), at - Vector2(27, 26))
    else:
        canvas.put(slot_token(canvas, card), at, zoom=_SLOT_ZOOM * (0.9 if slot.zone == "world" else 1))


def _draw_vacancy(canvas: Canvas, at: Vector2, slot: Slot) -> None:
    if slot.zone in ("weapon", "relic", "world"):
        size = Vector2(WORLD.size) * 0.9 if slot.zone == "world" else Vector2(SLOT.size)
        canvas.draw(f"slot/{slot.zone}-empty", at, (size.x * _SLOT_ZOOM, size.y * _SLOT_ZOOM))
        canvas.put(badge(canvas, "plus", 38), at + Vector2(36, 38))
        return
    size = Vector2(TOKEN.size) * 0.56 if slot.zone == "unit" else Vector2(_TILE)
    canvas.plate("panel/inset", around(at, *size))
    canvas.put(badge(canvas, "plus", 44), at)


def _draw_statuses(canvas: Canvas, at: Vector2, character: Character) -> None:
    statuses = {
        "burn": character.burn,
        "freeze": character.frozen,
        "void": character.void,
        "silence": character.silenced,
    }
    icons = [icon for icon, has in statuses.items() if has]
    for index, icon in enumerate(icons):
        canvas.put(badge(canvas, icon, 34), at + Vector2((index - (len(icons) - 1) / 2) * 32, -64))
