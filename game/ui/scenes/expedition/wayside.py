"""The stops without a fight: a camp, an event and a trader."""

from collections import Counter
from functools import partial

from pygame import FRect

from game.play.expedition import events, steps
from game.play.expedition.events import Consequence
from game.play.expedition.run import Task, TaskKind
from game.play.expedition.tables import Option
from game.ui.draw.canvas import Canvas, around
from game.ui.draw.faces import CARD, card_face
from game.ui.draw.particles import Particles, Spray
from game.ui.draw.pictures import baked_files
from game.ui.draw.tips import draw_beside
from game.ui.layout import REST, Column, Row, inset
from game.ui.scene import Context
from game.ui.scenes.campaign.tokens import SPEECH, draw_centred, draw_coins, draw_portrait, said_at
from game.ui.scenes.expedition.deck import RemovalScene, UpgradeScene, show_deck
from game.ui.scenes.expedition.party import Party, trader_of
from game.ui.scenes.expedition.stop import StopScene
from game.ui.theme import BODY, BOOSTED, CAPTION, CREAM, DIM, FIRE, GOLD, HURT, MUTED, STRONG, SUBHEADING
from game.ui.widgets.buttons import Button, Clickable, Painted
from game.ui.widgets.card_cell import CardButton

_SPARKS = Spray("spark", FIRE, 14, 40, 1.6, drag=0.6, drift=(0, -150))
_WARE_ZOOM = 0.56
_NEXT: dict[TaskKind, str] = {
    "treasure": "a treasure",
    "bundle": "a bundle",
    "upgrade": "a card to upgrade",
    "remove": "a card to remove",
}


class CampScene(StopScene):
    caption = "There is time for one thing before the fire burns down."

    def __init__(self, app: Context, party: Party) -> None:
        super().__init__(app, party, "Camp", 1500, 860)
        self._healing = steps.healing(self.run, steps.CAMP_HEALING, self.content)
        self._rest, self._fire, self._work = Row(inset(self.body, 30, 56, 16), 480, REST, 480)
        self._sparks, self._age = Particles(), 0.0
        rest, work = (around((niche.centerx, niche.bottom - 66), 380, 76) for niche in (self._rest, self._work))
        self.lay_out(
            Button("Rest", rest, self._sleep, "green"),
            Button("Upgrade", work, lambda: app.scenes.push(UpgradeScene(app, party)), "blue"),
            show_deck=partial(show_deck, app, party),
        )

    def _sleep(self) -> None:
        steps.rest(self.run, self.content)
        self.app.audio.play("heal")
        self.party.go_on()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self.app.settings.reduced_motion:
            due = int((self._age + seconds) * 14) - int(self._age * 14)
            self._age += seconds
            self._sparks.emit(_SPARKS, self._fire.center, due, (50, 20))
        self._sparks.update(seconds)

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        canvas.draw("fx/glow", self._fire.center, 560, tint=FIRE, alpha=0.6)
        canvas.draw("emblem/ember", self._fire.center, 210)
        self._sparks.draw(canvas)
        mended = f"Heal {self._healing}, to {self.run.health + self._healing} Health."
        for niche, picture, text in (
            (self._rest, "gem/health", mended if self._healing else "You are at full Health already."),
            (self._work, "emblem/forge", "Improve every copy of one card, for the rest of the run."),
        ):
            at = (niche.centerx, niche.top + 140)
            canvas.plate("panel/inset", niche)
            canvas.draw("fx/rays", at, 260, tint=GOLD, alpha=0.6)
            canvas.draw(picture, at, 140)
            draw_centred(canvas, text, around((niche.centerx, niche.top + 318), 400, 110), BODY.sized(30))


class _OptionButton(Clickable):
    def __init__(self, rect: FRect, option: Option, scene: "EventScene", index: int) -> None:
        super().__init__(rect, partial(scene.choose, index))
        self.label = option.label
        self._obstacle = events.obstacle_to(option, scene.run, scene.content)
        self._words = events.in_words(option, scene.content)
        effect = events.effect_of(option, scene.content)
        self._named = effect.refs[0].card if effect and effect.refs else None

    def draw(self, canvas: Canvas) -> None:
        rect, open_ = self.rect, self._obstacle is None
        canvas.plate("panel/inset", rect)
        canvas.box(rect, GOLD if open_ and self.glow > 0.5 else "#8a7450" if open_ else DIM, radius=12, line=2)
        words = inset(rect, 28)
        canvas.text(
            self.label, (words.left, rect.top + 32), SUBHEADING.sized(28).coloured(GOLD if open_ else DIM), "midleft"
        )
        canvas.text(self._obstacle or "", (words.right, rect.top + 32), STRONG.sized(23).coloured(HURT), "midright")
        canvas.paragraph(
            self._words, inset(words, top=54, bottom=6), BODY.sized(27).coloured(CREAM if open_ else MUTED)
        )

    def draw_tip(self, canvas: Canvas) -> None:
        if self._named:
            draw_beside(canvas, self.rect, card_face(canvas, self._named), [])


class EventScene(StopScene):
    def __init__(self, app: Context, party: Party) -> None:
        self._event = events.event_at(party.run, party.content)
        super().__init__(app, party, self._event.title, 1640, 900)
        self._picture, self._page = Row(inset(self.body, top=10, bottom=10), 540, REST, gap=44)
        self._text, self._outcome = self._event.text, ""
        options = self._event.option
        places = Column.repeated(
            inset(self._page, top=self._page.height + 12 - 142 * len(options)), len(options), 130, 12
        )
        self.options = [_OptionButton(places[index], option, self, index) for index, option in enumerate(options)]
        self.lay_out(*self.options, show_deck=partial(show_deck, app, party))
        app.audio.play("page")

    def choose(self, index: int) -> None:
        option = self._event.option[index]
        if obstacle := events.obstacle_to(option, self.run, self.content):
            self.app.refuse(obstacle)
            return
        result = events.choose(self.run, index, self.content)
        self.party.slot.save()
        self._text, self._hurt, self.options = option.after, result.health < 0, []
        self._outcome = _in_words(result, self.run.task)
        self.app.audio.play("hit" if self._hurt else "heal" if result.health else "coin" if result.coins else "page")
        gained = list(dict.fromkeys(result.gained))
        self._told = 170 if gained else 360  # the height that the words have
        places = Row.centred((self._page.centerx, self._page.bottom - 170), len(gained), (CARD.width * 0.6, 1))
        cards = [CardButton(c, at.center, 0.6, partial(self.inspect, c)) for c, at in zip(gained, places, strict=True)]
        for each in cards:
            each.among = self._page  # it lands under the pointer, and would hide the outcome
        self.lay_out(self.foot_button("Continue", self.party.go_on, "green"), *cards)

    def back(self) -> None:
        super().back() if self.options else self.party.go_on()

    def draw_content(self, canvas: Canvas) -> None:
        art, at = f"art/cards/{self._event.art}", self._picture.center
        canvas.draw(art if art in baked_files() else "art/realms/veil", at, 528)
        canvas.box(around(at, 536, 536), "#21140b", radius=10, line=8)
        canvas.box(around(at, 540, 540), "#b98f45", radius=12, line=4)
        room = self.options[0].rect.top - self._page.top - 12 if self.options else self._told
        draw_centred(canvas, self._text, FRect(self._page.topleft, (self._page.width, room)), SPEECH.sized(36))
        if self._outcome:
            style = STRONG.sized(30).coloured(HURT if self._hurt else BOOSTED)
            draw_centred(
                canvas,
                self._outcome,
                around((self._page.centerx, self._page.top + room + 44), self._page.width, 80),
                style,
            )


def _in_words(result: Consequence, due: Task | None) -> str:
    changes = {"maximum Health": result.max_health, "Health": result.health - result.max_health, "coins": result.coins}
    said = [f"You {'gain' if by > 0 else 'lose'} {abs(by)} {what}." for what, by in changes.items() if by]
    if names := [card.name + f" ×{copies}" * (copies > 1) for card, copies in Counter(result.gained).items()]:
        said.append(f"Your deck gains {' and '.join(names)}.")
    if due and due.kind in _NEXT:
        said.append(f"Next, choose {_NEXT[due.kind]}.")
    return " ".join(said)


class StallScene(StopScene):
    def __init__(self, app: Context, party: Party) -> None:
        self._trader = trader_of(party.run.leg.realm)
        super().__init__(app, party, self._trader.name, 1800, 900)
        self._stock()

    def _stock(self, wanted: int | None = None) -> None:
        """The `wanted` ware has a button in place of its price."""
        self._offers = self.run.due("trader").offers
        size = (CARD.width * _WARE_ZOOM, CARD.height * _WARE_ZOOM)
        self._places = Row.centred((self.body.centerx, self.body.top + 384), len(self._offers), size, 18)
        self.wares: dict[int, Clickable] = {}
        buy: list[Button] = []
        for index, (offer, place) in enumerate(zip(self._offers, self._places, strict=True)):
            ask = partial(self._ask, index)
            if not offer.cards:
                self.wares[index] = Painted(place, partial(_draw_removal, sold=offer.sold), ask)
            for card in self.content.cards(offer.cards):
                self.wares[index] = ware = CardButton(card, place.center, _WARE_ZOOM, ask)
                ware.faded, ware.chosen = offer.sold, index == wanted
            if index == wanted:
                at = around(_price_tag(place).center, place.width + 10, 64)
                buy.append(Button(f"Buy for {offer.price}", at, partial(self._buy, index), "green"))
        leave = self.foot_button("Move On", self._leave, "gold" if buy else "green")
        self.lay_out(*buy, *self.wares.values(), leave, show_deck=partial(show_deck, self.app, self.party))

    def _ask(self, index: int) -> None:
        app, offer = self.app, self._offers[index]
        if obstacle := steps.obstacle_to_buying(self.run, offer):
            self.app.refuse(obstacle)
        elif offer.cards:
            self._stock(wanted=index)
        else:
            app.scenes.push(RemovalScene(app, self.party))

    def _buy(self, index: int) -> None:
        steps.buy(self.run, index, self.content)
        self.party.slot.save()
        self.app.audio.play("coin")
        self._stock()

    def _leave(self) -> None:
        steps.move_on(self.run)
        self.party.go_on()

    def draw_content(self, canvas: Canvas) -> None:
        body, trader = self.body, self._trader
        draw_portrait(canvas, self.run.leg.realm, (body.left + 320, body.top + 90), 0.95, trader.portrait)
        canvas.text(trader.opponent, (body.left + 460, body.top + 50), SUBHEADING, "midleft", max_width=1000)
        canvas.paragraph(said_at(trader, trader.intro), FRect(body.left + 460, body.top + 80, 1000, 110), SPEECH)
        for index in self.wares:
            offer, place = self._offers[index], self._places[index]
            pill = _price_tag(place)
            canvas.plate("panel/pill", pill)
            if offer.sold:
                canvas.text("Sold", pill.center, CAPTION.sized(24).coloured(MUTED))
            else:
                draw_coins(canvas, offer.price, pill.center, 36)
            if offer.price > self.run.coins and not offer.sold:
                canvas.box(pill, "#14081099", radius=27)


def _price_tag(ware: FRect) -> FRect:
    return around((ware.centerx, ware.bottom + 42), 150, 54)


def _draw_removal(canvas: Canvas, button: Painted, *, sold: bool) -> None:
    rect, alpha = button.rect.inflate(-8, -8), 0.4 if sold else 1
    canvas.plate("panel/inset", rect)
    canvas.box(rect, GOLD if button.glow > 0.5 and not sold else "#8a7450", radius=12, line=2)
    canvas.draw("icon/discard", (rect.centerx, rect.top + 110), 110, alpha=alpha)
    for line, y in (("Remove", 212), ("a Card", 248)):
        canvas.text(line, (rect.centerx, rect.top + y), SUBHEADING.sized(28), alpha=alpha)
