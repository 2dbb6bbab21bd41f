"""The run's deck: to look through, or to pick a card from for an upgrade or a removal."""

from functools import partial

from game.catalog.decks import in_order
from game.play.expedition import offers, steps
from game.play.expedition.kinds import is_upgraded
from game.play.expedition.upgrades import gains
from game.rules.cards import Card
from game.ui.draw.canvas import Canvas, around
from game.ui.draw.faces import CARD, card_face
from game.ui.layout import Grid, Row, inset
from game.ui.scene import Context
from game.ui.scenes.campaign.tokens import draw_centred
from game.ui.scenes.card_detail import CardDetailScene
from game.ui.scenes.dialog import Dialog
from game.ui.scenes.expedition.party import Party
from game.ui.scenes.expedition.stop import StopScene
from game.ui.theme import BOOSTED, GOLD, NUMBER, STRONG
from game.ui.widgets.buttons import Button
from game.ui.widgets.card_cell import CardButton, compare
from game.ui.widgets.pager import Pager

_COLUMNS, _ROWS, _ZOOM = 7, 2, 0.56
_CHOICE_ZOOM = 0.9


class RunDeckScene(StopScene):
    def __init__(self, app: Context, party: Party, title: str = "Your Deck") -> None:
        super().__init__(app, party, title)
        self.copies = party.deck
        self.cards: list[CardButton] = []
        self.caption = self.caption or f"{self.copies.total()} cards."
        self._pager = Pager[Card](
            around((self.body.centerx, self.body.bottom - 26), 320, 48), _COLUMNS * _ROWS, self._fill
        )
        self.page_with(self._pager)
        self._pager.offer([card for card in in_order(self.copies) if self.offers(card)])

    def offers(self, card: Card) -> bool:
        return True

    def pick(self, card: Card) -> None:
        self.app.scenes.push(CardDetailScene(self.app, self._pager.items, card))

    def way_out(self) -> Button:
        return self.foot_button("Back", self.back)

    def _fill(self) -> None:
        places = Grid(inset(self.body, top=32, bottom=54), _COLUMNS, _ROWS)
        self.cards = [
            CardButton(card, place.center, _ZOOM, partial(self.pick, card))
            for card, place in zip(self._pager.showing, places, strict=False)
        ]
        self.lay_out(*self.cards, *self._pager.widgets, self.way_out())

    def draw_widgets(self, canvas: Canvas) -> None:
        super().draw_widgets(canvas)
        for each in self.cards:
            if (copies := self.copies[each.card]) > 1:
                at = (each.rect.right - 26, each.rect.top + 84)
                canvas.draw("panel/round", at, 54)
                canvas.text(f"×{copies}", at, NUMBER.sized(25).coloured(GOLD))


def show_deck(app: Context, party: Party) -> None:
    app.scenes.push(RunDeckScene(app, party))


class _PickingScene(RunDeckScene):
    def way_out(self) -> Button:
        is_a_gift = self.run.task is not None and self.run.task.kind in ("upgrade", "remove")
        return self.foot_button("Pass", self._pass) if is_a_gift else super().way_out()

    def _pass(self) -> None:
        steps.move_on(self.run)
        self.party.go_on()


class RemovalScene(_PickingScene):
    caption = "One copy leaves your deck, so you draw the rest more often."

    def __init__(self, app: Context, party: Party) -> None:
        super().__init__(app, party, "Remove a Card")

    def pick(self, card: Card) -> None:
        if obstacle := steps.obstacle_to_removing(self.run):
            self.app.refuse(obstacle)
            return
        text = f"One {card.name} leaves your deck for the rest of the run."
        for service in (offer for offer in self.run.due("remove", "trader").offers if not offer.cards):
            text += f" It costs {service.price} coins."
        self.app.scenes.push(Dialog(self.app, "Remove it?", text, ("Remove", "Keep"), partial(self._remove, card)))

    def _remove(self, card: Card) -> None:
        steps.remove(self.run, card)
        self.app.audio.play("discard")
        self.party.go_on()


class UpgradeScene(_PickingScene):
    caption = "Pick a card to see what it could become. Every copy of it is upgraded."

    def __init__(self, app: Context, party: Party) -> None:
        super().__init__(app, party, "Upgrade a Card")

    def offers(self, card: Card) -> bool:
        return not is_upgraded(card) and not card.is_a("Curse")

    def pick(self, card: Card) -> None:
        if choices := offers.upgrades_for(self.run, card, self.content):
            self.app.scenes.push(AnvilScene(self.app, self.party, card, choices))
        else:
            self.app.refuse(f"{card.name} cannot be improved.")


class CardChoiceScene(StopScene):
    """Large cards, of which one is picked and then confirmed."""

    def offer(self, cards: list[Card], middle: float, confirm: Button) -> None:
        places = Row.centred((middle, self.body.top + 304), len(cards), (CARD.width * _CHOICE_ZOOM, 1), 30)
        self._confirm, confirm.enabled = confirm, False
        self.cards = [
            CardButton(card, place.center, _CHOICE_ZOOM, partial(self._choose, card))
            for card, place in zip(cards, places, strict=True)
        ]
        compare(self.cards)

    @property
    def chosen(self) -> Card:
        return next(each.card for each in self.cards if each.chosen)

    def _choose(self, card: Card) -> None:
        for each in self.cards:
            each.chosen = each.card is card
        self._confirm.enabled = True


class AnvilScene(CardChoiceScene):
    def __init__(self, app: Context, party: Party, card: Card, choices: list[Card]) -> None:
        super().__init__(app, party, f"Upgrade {card.name}", height=1040)
        self._card, copies = card, party.deck[card]
        become = {1: "It becomes", 2: "Both copies become"}.get(copies, f"All {copies} copies become")
        self.caption = f"{become} the Masterwork that you choose."
        confirm = Button(
            "Upgrade", around((self.body.centerx + 230, self.body.bottom - 46), 360, 76), self._upgrade, "green"
        )
        self.offer(choices, confirm.rect.centerx, confirm)
        self.lay_out(*self.cards, confirm, self.foot_button("Back", self.back))

    def _upgrade(self) -> None:
        steps.upgrade(self.run, self._card, self.chosen, self.content)
        self.app.audio.play("equip")
        self.party.go_on()

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        y = self.cards[0].rect.centery
        canvas.put(card_face(canvas, self._card, 0.76), (self.body.left + 170, y))
        canvas.draw("icon/right", (self.body.left + 400, y), 80)
        for each in self.cards:
            gained = gains(self._card, each.card, self.content.upgrades)
            place = around((each.rect.centerx, each.rect.bottom + 40), each.rect.width, 68)
            draw_centred(canvas, gained, place, STRONG.sized(26).coloured(BOOSTED))
