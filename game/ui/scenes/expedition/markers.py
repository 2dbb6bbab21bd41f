"""A stop as it shows on the route."""

from collections.abc import Callable
from typing import Literal

from pygame import Surface, Vector2

from game.play.expedition.fights import foe_at
from game.play.expedition.route import Stop
from game.play.expedition.tables import StopKind
from game.rules.cards import Realm
from game.ui.campaign_map.markers import name_plate
from game.ui.draw.canvas import Canvas, Point, around
from game.ui.draw.faces import TOKEN, hero_token, portrait_art
from game.ui.draw.tips import draw_beside
from game.ui.glossary import Term
from game.ui.scenes.expedition.fight import stakes
from game.ui.scenes.expedition.party import Party, opponent_at
from game.ui.theme import AETHER, FIRE, GOLD, HOSTILE, NUMBER, Colour
from game.ui.widgets.buttons import Clickable

Standing = Literal["passed", "open", "ahead", "missed"]

_SIZES: dict[StopKind, float] = {"fight": 104, "elite": 120, "boss": 150, "event": 88, "trader": 88, "camp": 88}
_GLOWS: dict[StopKind, Colour] = {"event": AETHER, "trader": GOLD, "camp": FIRE}
_TIPS: dict[StopKind, Term] = {
    "event": Term("chance", "Event", "Something waits here, and so does a choice."),
    "trader": Term("hand", "Trader", "Sells cards and treasures, and will take a card out of your deck."),
    "camp": Term("burn", "Camp", "Rest to restore Health, or upgrade a card."),
}


def stop_picture(canvas: Canvas, stop: Stop, realm: Realm, size: float, *, faded: bool = False) -> Surface:
    kind = stop.kind
    portrait = "" if kind in _GLOWS else opponent_at(stop, realm).portrait

    def paint(sheet: Canvas) -> None:
        middle = Vector2(sheet.bounds.center)
        if kind == "boss":
            sheet.put(hero_token(sheet, realm, size * 1.06 / TOKEN.width, portrait), middle)
        elif kind in _GLOWS:
            sheet.draw("panel/round", middle, size)
            sheet.draw("fx/glow", middle, size, tint=_GLOWS[kind], alpha=0.7)
            if kind == "event":
                sheet.text("?", middle, NUMBER.sized(size * 0.62))
            else:
                sheet.draw("gem/coin-first" if kind == "trader" else "icon/burn", middle, size * 0.6)
        else:
            art = portrait_art(realm, portrait)
            sheet.draw_through(art, middle, size * 0.98, "slot/relic-window", around(middle, size, size))
            sheet.draw("slot/relic-frame", middle, size, tint="#ff7060" if kind == "elite" else None)
            corner = middle + Vector2(0.36, -0.33) * size
            sheet.draw("panel/round", corner, size * 0.38)
            sheet.draw("icon/skull" if kind == "elite" else "icon/attack", corner, size * 0.26)
        if faded:
            sheet.tint("#74707e")

    return canvas.sheet(("stop", kind, realm, portrait, size, faded), size * 1.2, paint)


class StopMarker(Clickable):
    def __init__(self, party: Party, stop: Stop, at: Point, on_click: Callable[[], object]) -> None:
        super().__init__(around(at, *[_SIZES[stop.kind]] * 2), on_click)
        self.stop, self._realm = stop, party.run.leg.realm
        self.standing: Standing = "ahead"
        self.label = stop.kind.title()
        self._terms = [_TIPS[stop.kind]] if stop.kind in _TIPS else self._about_the_opponent(party)

    def _about_the_opponent(self, party: Party) -> list[Term]:
        stop, run = self.stop, party.run
        foe, name = foe_at(stop, run, party.content), opponent_at(stop, self._realm).opponent
        if stop.kind == "boss":
            self.label = name
        elif stop.kind == "fight" and (trick := party.content.card(stop.treasure)):
            self.label = trick.name
        text = f"{foe.health} Health. {foe.deck.advice}\n{stakes(stop.kind, last=run.leg is run.legs[-1])}"
        cards = [card for card in (foe.world, foe.power, *foe.treasures) if card]
        return [
            Term("attack" if stop.kind == "fight" else "skull", name, text),
            *(Term("", c.name, "", c) for c in cards),
        ]

    def draw(self, canvas: Canvas) -> None:
        """Nothing: the chart calls `paint`, so that the champion can pass in front."""

    def draw_tip(self, canvas: Canvas) -> None:
        draw_beside(canvas, self.rect.inflate(30, 30), None, self._terms)

    def paint(self, canvas: Canvas, pulse: float) -> None:
        at, size, kind = Vector2(self.rect.center), self.rect.width, self.stop.kind
        outline, missed = "hero/frame" if kind == "boss" else "panel/round", self.standing == "missed"
        canvas.put(canvas.halo(outline, size * 0.94, "#000000", 10), at + Vector2(2, 6), alpha=0.7)
        if self.standing == "open":
            canvas.put(canvas.halo(outline, size * 1.08, GOLD, 20), at, alpha=max(self.glow, pulse))
            at.y -= 5 * self.glow
        elif kind in ("elite", "boss") and self.standing == "ahead":
            canvas.put(canvas.halo(outline, size, HOSTILE, 14), at, alpha=0.8)
        canvas.put(stop_picture(canvas, self.stop, self._realm, size, faded=missed or self.standing == "passed"), at)
        if self.standing == "passed":
            canvas.draw("icon/check", at, 48)
        elif not missed:
            plate = name_plate(canvas, self.label, "open" if self.standing == "open" else "done")
            canvas.put(plate, (at.x, self.rect.bottom - 4), "midtop")
