"""Who is who in a match: what each player and card is called, and what has been done to it."""

from collections.abc import Sequence
from typing import Literal

from game.catalog.library import Library
from game.rules import events as ev
from game.rules.cards import Card
from game.rules.descriptions import Trait
from game.rules.state import SEATS, State, Unit
from game.rules.view import UNKNOWN

Past = Literal["stolen", "transformed"]


class Cast:
    def __init__(self, names: Sequence[str], library: Library, start: State | None = None) -> None:
        self.names = names
        self.library = library
        self.active = start.active if start else 0
        self.phase = start.phase if start else "play"
        self.weapons: dict[int, Card] = {}  # each seat's latest
        self.traits: dict[int, frozenset[Trait]] = {}
        self.abilities: dict[int, tuple[str, ...]] = {}
        self.pasts: dict[int, dict[Past, str]] = {}  # a sentence on each
        self.last_played: int | None = None
        self.changeling: Card | None = None  # what the next transformed unit was
        self._cards: dict[int, tuple[int | None, Card]] = {}
        if start:
            self._meet(start)

    def _meet(self, start: State) -> None:
        if start.world:
            self._cards[start.world.uid] = (None, start.world.card)
        for seat, player in enumerate(start.players):
            pieces = (*player.hand, *player.units, player.weapon, player.relic, player.power, *player.treasures)
            self._cards |= {each.uid: (seat, each.card) for each in pieces if each}
            if player.weapon:
                self.weapons[seat] = player.weapon.card
            for each in (player.hero, *player.units):
                self.traits[each.uid] = each.traits
                if isinstance(each, Unit):
                    self.abilities[each.uid] = tuple(ability.wording for ability in each.abilities)

    def follow(self, event: ev.Event) -> None:
        match event:
            case ev.TurnStarted():
                self.active = event.seat
            case ev.PhaseChanged():
                self.phase = event.phase
            case ev.CardPlayed():
                self.last_played = event.uid
            case ev.CardDrawn() | ev.CardAdded() | ev.RelicPlaced():
                self._cards[event.uid] = (event.seat, self.library[event.card])
            case ev.UnitReturned():
                self._cards[event.hand_uid] = (event.seat, self.library[event.card])
            case ev.CardMoved(to="transformed"):
                self.changeling = self.library[event.card]
            case ev.CardMoved(to="hand", uid=int(uid)):
                self._cards[uid] = (event.seat, self.library[event.card])
            case ev.UnitEntered():
                self._enter(event)
            case ev.WeaponEquipped():
                self.weapons[event.seat] = self.library[event.card]
                self._cards[event.uid] = (event.seat, self.library[event.card])
            case ev.WorldOpened():
                self._cards[event.uid] = (None, self.library[event.card])
            case ev.ControlChanged():
                self._change_sides(event)
            case ev.TraitsChanged():
                self.traits[event.target] = event.traits
            case ev.AbilitiesChanged():
                self.abilities[event.target] = event.abilities

    def _enter(self, event: ev.UnitEntered) -> None:
        self._cards[event.uid] = (event.seat, self.library[event.card])
        for known in (self.traits, self.abilities, self.pasts):
            known.pop(event.uid, None)
        if event.how == "transformed" and self.changeling:
            self.pasts[event.uid] = {"transformed": f"It was {self.changeling.name}."}

    def _change_sides(self, event: ev.ControlChanged) -> None:
        past = self.pasts.setdefault(event.target, {})
        if not past.pop("stolen", None) and event.source is not None:
            past["stolen"] = f"It was taken from {self.whose(1 - event.seat)} row."
        self._cards[event.target] = (event.seat, self.card(event.target))

    def card(self, uid: int) -> Card:
        return self._cards[uid][1]

    def title(self, card_id: str) -> str:
        return "a card" if card_id == UNKNOWN.id else self.library[card_id].name

    def whose(self, seat: int) -> str:
        return possessive(self.names[seat])

    def who(self, uid: int) -> str:
        if uid in SEATS:
            return f"{self.whose(uid)} hero"
        seat, card = self._cards[uid]
        return card.name if seat is None else f"{self.whose(seat)} {card.name}"


def possessive(name: str) -> str:
    """For the middle of a sentence."""
    return {"You": "your", "The CPU": "the CPU's"}.get(name, f"{name}'s")
