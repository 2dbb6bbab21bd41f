"""A place as it shows on the map: a medallion, its name, and a badge for its state."""

from collections.abc import Callable
from typing import Literal

from pygame import BLEND_RGB_MULT, FRect, Surface, Vector2, transform

from game.play.campaign.atlas import Kind, Place
from game.rules.cards import REALMS, Realm
from game.ui.draw.canvas import Canvas, around
from game.ui.draw.faces import TOKEN, hero_token, portrait_art
from game.ui.draw.shaping import flat
from game.ui.draw.tips import draw_beside
from game.ui.glossary import Term
from game.ui.theme import CREAM, GOLD, MUTED, Style, look_of
from game.ui.widgets.buttons import Clickable

Status = Literal["locked", "open", "done"]

_NAME = Style("bold", 22, CREAM, 1.4, grows=True)
_WIDEST_NAME = 280
_SIZES: dict[Kind, float] = {"start": 56, "duel": 96, "puzzle": 72, "trader": 72, "shrine": 72, "boss": 124, "gate": 84}
_ICONS: dict[Kind, str] = {
    "start": "player",
    "duel": "attack",
    "puzzle": "hint",
    "trader": "hand",
    "shrine": "heal",
    "boss": "skull",
    "gate": "skull",
}
_ADVICE: dict[Status, str] = {"locked": "The way here is not open yet.", "open": "Click to go there.", "done": "Done."}


class Marker(Clickable):
    def __init__(
        self, place: Place, realm: Realm, status: Callable[[Place], Status], on_click: Callable[[Place], None]
    ) -> None:
        super().__init__(around((place.x, place.y), *[_SIZES[place.kind]] * 2), lambda: on_click(place))
        self.place = place
        self.label = place.name
        self._realm = realm
        self._status = status
        self._with_name = self.rect
        self.refresh()

    def refresh(self) -> None:
        place = self.place
        self.status = self._status(place)
        self.sound = "refuse" if self.status == "locked" else "click"
        title, about = place.kind.capitalize(), place.opponent
        if place.realm == "veil":  # its look describes the cards of no realm, and not this land
            title, about = place.name, "The tear between the ten realms, where the journey ends"
        elif place.realm in REALMS:
            title, about = look_of(place.realm).hero, look_of(place.realm).theme
        text = f"{about}\n" * bool(about) + _ADVICE[self.status]
        self.tip = None if place.kind == "start" else Term(_ICONS[place.kind], title, text)

    def stops(self) -> list[FRect]:
        return [self._with_name]

    def draw_tip(self, canvas: Canvas) -> None:
        if self.tip:
            draw_beside(canvas, self._with_name, None, [self.tip])

    def draw(self, canvas: Canvas) -> None:
        """Nothing: the view calls `paint`, so that the hero can pass in front."""

    def paint(self, canvas: Canvas, pulse: float) -> None:
        at, size = Vector2(self.rect.center), self.rect.width
        outline = "hero/frame" if self.place.kind == "boss" else "panel/round"
        canvas.put(canvas.halo(outline, size * 0.94, "#000000", 10), at + Vector2(2, 6), alpha=0.7)
        if self.status != "locked":
            light = max(self.glow, pulse if self.status == "open" else 0)
            canvas.put(canvas.halo(outline, size, GOLD, 14), at, alpha=light)
        at.y -= 4 * self.glow
        canvas.put(canvas.sheet((self.place, self._realm, self.status), size * 1.2, self._paint_medallion), at)
        plate = name_plate(canvas, self.label, self.status)
        name = FRect((0, 0), canvas.size_of(plate)).move_to(midtop=(at.x, self.rect.bottom - 4))
        canvas.put(plate, name.topleft, "topleft")
        self._with_name = self.rect.union(name)

    def _paint_medallion(self, sheet: Canvas) -> None:
        place, size = self.place, self.rect.width
        middle = Vector2(size * 0.6)
        if place.kind == "boss":
            sheet.put(hero_token(sheet, self._realm, size * 1.06 / TOKEN.width, place.portrait), middle)
        elif place.kind == "duel":
            art = portrait_art(self._realm, place.portrait)
            sheet.draw_through(art, middle, size * 0.98, "slot/relic-window", around(middle, size, size))
            sheet.draw("slot/relic-frame", middle, size)
        else:
            sheet.draw("panel/round", middle, size)
            if place.kind == "gate":
                sheet.draw(f"emblem/{place.realm}", middle, size * 0.9)
            else:
                sheet.draw(f"icon/{_ICONS[place.kind]}", middle, size * 0.58)
        if self.status == "locked":
            sheet.blend(transform.grayscale(sheet.snapshot()), alpha=0.432)
            sheet.blend(flat(sheet.resolution, "#c4c0cc"), BLEND_RGB_MULT)
        if badge := self._badge():
            corner = middle + Vector2(0.36, -0.33) * size
            sheet.draw("panel/round", corner, 34)
            sheet.draw(f"icon/{badge}", corner, 22)

    def _badge(self) -> str | None:
        if self.place.kind == "start":
            return None
        fight = "attack" if self.place.kind in ("duel", "boss") else None
        return {"locked": "lock", "done": "check", "open": fight}[self.status]


def name_plate(canvas: Canvas, label: str, status: Status) -> Surface:
    colour = {"locked": MUTED, "open": GOLD, "done": CREAM}[status]
    words = canvas.lettered(label, _NAME.coloured(colour), _WIDEST_NAME)
    plate = FRect(0, 0, canvas.size_of(words).x + 26, 30 * canvas.text_growth)

    def paint(sheet: Canvas) -> None:
        sheet.box(plate, "#0e0a16dc", radius=plate.height / 2)
        sheet.box(plate, GOLD if status == "open" else "#8a7450", radius=plate.height / 2, line=1.5)
        sheet.put(words, plate.center)

    return canvas.sheet(("place name", label, status, canvas.text_growth), plate.size, paint)
