"""Cards, and the tokens that stand for them in play, composed from the baked frames."""

from functools import partial
from typing import NamedTuple

from pygame import FRect, Surface
from pygame.transform import rotate, smoothscale

from game.play.expedition.kinds import is_trinket, is_upgraded
from game.rules.cards import Card, Realm
from game.ui.draw.canvas import Canvas, Point
from game.ui.draw.inscriptions import RULES_TEXT as RULES_TEXT
from game.ui.draw.inscriptions import TEXT_BOX as TEXT_BOX
from game.ui.draw.inscriptions import rise_for, write_kind, write_name, write_rules
from game.ui.draw.pictures import LARGE_ZOOM as LARGE_ZOOM
from game.ui.draw.pictures import Art, OwnPicture, baked_files
from game.ui.draw.placeholders import Placeholder
from game.ui.theme import BOOSTED, CREAM, GOLD, HURT, Colour, Style, look_of

CARD = FRect(0, 0, 400, 560)
TOKEN = FRect(0, 0, 200, 220)
SLOT = FRect(0, 0, 128, 128)
WORLD = FRect(0, 0, 200, 160)

HAND_ZOOM = 0.5

_NAME = Style("title", 27, CREAM, 2)
_SMALL_NAME = Style("bold", 34, CREAM, 2)
_RIBBON_AND_PAGE = (287, 360, 470)  # where the ribbon begins, and the plain stretch of the page below it


class Numbers(NamedTuple):
    """What a card's gems show. `second` is Health or Durability."""

    cost: int
    attack: int
    second: int

    @classmethod
    def printed(cls, card: Card) -> "Numbers":
        return cls(card.cost, card.attack, card.health or card.durability)


def art_of(card: Card) -> Art:
    card = card.redraft_of or card
    name = f"art/cards/{card.art or card.id}"
    if card.picture:
        return OwnPicture(card.picture, name if name in baked_files() else f"art/realms/{card.realm}", card)
    return name if name in baked_files() else Placeholder(card.name, card.realm, card.type)


def frame_parts(card: Card) -> list[str]:
    crest = [f"card/crest-{card.rarity}"] * (card.rarity in ("legendary", "mythic"))
    return [f"card/{card.type}-{part}" for part in ("body", "window", "trim")] + crest


def gem(canvas: Canvas, kind: str, value: int, size: float, usual: int | None = None) -> Surface:
    """A number that differs from the `usual` one is coloured, and marked with an arrow."""
    rise = 0 if usual is None else (value > usual) - (value < usual)
    colour = "#ffffff" if not rise else BOOSTED if (rise > 0) != (kind == "cost") else HURT

    def paint(sheet: Canvas) -> None:
        sheet.draw(f"gem/{kind}", (size / 2, size / 2), size)
        digits = Style("digits", size * 0.58, colour, max(1.6, size * 0.034))
        sheet.text(str(value), (size / 2, size * 0.5), digits, max_width=size * 0.86)
        if rise:
            arrow = rotate(sheet.picture("fx/arrow-head", size * 0.3, colour), 90 * rise)
            sheet.put(arrow, (size * 0.84, size * (0.5 - rise * 0.32)))

    return canvas.sheet(("gem", kind, value, size, rise), size, paint)


def card_face(canvas: Canvas, card: Card, zoom: float = LARGE_ZOOM, numbers: Numbers | None = None) -> Surface:
    """The whole card, with its text set at this very size."""
    shown, rise = numbers or Numbers.printed(card), rise_for(card)

    def finish(sheet: Canvas) -> None:
        _inscribe(sheet, card, _NAME, rise)
        _paint_gems(sheet, card, shown, ((50, 508), (350, 508)), 88)

    return canvas.sheet(("card", card, shown), CARD.size, partial(_paint_frame, card, rise), zoom, finish=finish)


def hand_face(canvas: Canvas, card: Card, cost: int, numbers: Numbers | None = None) -> Surface:
    """A card at rest in the hand, where only its top left shows: every number is there."""
    shown = (numbers or Numbers.printed(card))._replace(cost=cost)

    def finish(sheet: Canvas) -> None:
        _inscribe(sheet, card, _SMALL_NAME, 0)
        _paint_gems(sheet, card, shown, ((48, 142), (48, 224)), 82)

    return canvas.sheet(("hand", card, shown), CARD.size, partial(_paint_frame, card, 0), HAND_ZOOM, finish=finish)


def _paint_frame(card: Card, rise: float, sheet: Canvas) -> None:
    """With `rise`, the name sits that much higher, and the text takes the room from the picture."""
    frame = f"card/{card.type}"
    _lay(sheet, f"{frame}-body")
    sheet.tint(look_of(card.realm).frame)
    sheet.draw_through(art_of(card), (200, 172 - rise * 0.5), 340, f"{frame}-window", CARD)
    _lay(sheet, f"{frame}-trim")
    if rise:
        _raise_ribbon(sheet, rise)
    if card.rarity in ("legendary", "mythic"):
        _lay(sheet, f"card/crest-{card.rarity}")


def _inscribe(sheet: Canvas, card: Card, name_style: Style, rise: float) -> None:
    write_name(sheet, card, name_style, rise)
    write_rules(sheet, card, rise)
    write_kind(sheet, card)
    sheet.draw(f"gem/rarity-{card.rarity}", (200, 343 - rise), 30)
    sheet.draw(f"emblem/{card.realm}", (352, 52), 60)
    if is_upgraded(card):
        _paint_star(sheet, (200, 34), 68)


def _paint_star(sheet: Canvas, at: Point, size: float) -> None:
    sheet.draw("fx/glow", at, size * 2, tint=GOLD)
    sheet.draw("panel/round", at, size)
    sheet.draw("icon/granted", at, size * 0.74)


def _lay(sheet: Canvas, part: str) -> None:
    sheet.blend(sheet.pictures.part(part, sheet.resolution))


def _raise_ribbon(sheet: Canvas, rise: float) -> None:
    """Slides the ribbon up over the picture, and stretches the page to follow it."""
    surface, by = sheet.surface, sheet.px(rise)
    width, (top, middle, bottom) = surface.get_width(), map(sheet.px, _RIBBON_AND_PAGE)
    ribbon = surface.subsurface((0, top, width, middle - top)).copy()
    page = smoothscale(surface.subsurface((0, middle, width, bottom - middle)), (width, bottom - middle + by))
    surface.fill((0, 0, 0, 0), (0, top - by, width, bottom - top + by))
    surface.blits([(ribbon, (0, top - by)), (page, (0, middle - by))])


def _paint_gems(sheet: Canvas, card: Card, shown: Numbers, places: tuple[Point, Point], size: float) -> None:
    printed = Numbers.printed(card)
    if not is_trinket(card):
        sheet.put(gem(sheet, "cost", shown.cost, 88, printed.cost), (50, 52))
    if card.type in ("unit", "weapon"):
        second = "health" if card.type == "unit" else "durability"
        sheet.put(gem(sheet, "attack", shown.attack, size, printed.attack), places[0])
        sheet.put(gem(sheet, second, shown.second, size, printed.second), places[1])


def card_halo(canvas: Canvas, card: Card, zoom: float, colour: Colour, spread: float = 12) -> Surface:
    return canvas.halo(f"card/{card.type}-body", (CARD.width * zoom, CARD.height * zoom), colour, spread)


def card_back(canvas: Canvas, realm: str, zoom: float) -> Surface:
    """`realm` may also be the id of a prize."""
    return canvas.picture(f"back/{realm}", (CARD.width * zoom, CARD.height * zoom))


def unit_frame(*, guard: bool) -> str:
    return "unit/guard" if guard else "unit/plain"


def unit_token(canvas: Canvas, card: Card, *, guard: bool) -> Surface:
    def paint(sheet: Canvas) -> None:
        _paint_framed(sheet, art_of(card), 196, unit_frame(guard=guard), TOKEN)
        if card.rarity in ("legendary", "mythic"):
            sheet.draw(f"unit/crest-{card.rarity}", TOKEN.center, TOKEN.size)
        if is_upgraded(card):
            _paint_star(sheet, (TOKEN.centerx, 24), 40)

    return canvas.sheet(("unit", card, guard), TOKEN.size, paint)


def portrait_art(realm: Realm, portrait: str) -> str:
    """The portrait of that name, or else the picture of the card with that id, or else the realm's hero."""
    named = (f"art/portraits/{portrait}", f"art/cards/{portrait}")
    return next((art for art in named if art in baked_files()), f"art/heroes/{realm}")


def hero_token(canvas: Canvas, realm: Realm, zoom: float = 1, portrait: str = "") -> Surface:
    art = portrait_art(realm, portrait)

    def paint(sheet: Canvas) -> None:
        sheet.draw_through(art, TOKEN.center, 190, "hero/window", TOKEN)
        sheet.draw("hero/frame", TOKEN.center, TOKEN.size)

    return canvas.sheet(("hero", art), TOKEN.size, paint, zoom)


def slot_token(canvas: Canvas, card: Card) -> Surface:
    """A Weapon, Relic or World in its place on the table."""
    rect, art_size = (WORLD, 190) if card.type == "world" else (SLOT, 116)
    return canvas.sheet(
        ("slot", card), rect.size, lambda sheet: _paint_framed(sheet, art_of(card), art_size, f"slot/{card.type}", rect)
    )


def _paint_framed(sheet: Canvas, art: Art, art_size: float, frame: str, rect: FRect) -> None:
    sheet.draw_through(art, rect.center, art_size, f"{frame}-window", rect)
    sheet.draw(f"{frame}-frame", rect.center, rect.size)
