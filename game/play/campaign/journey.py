"""One player's progress through the campaign. It holds ids, so it outlives changes to the maps and the cards."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Literal

from game.catalog.decks import Deck, deck_problems, starter_decks
from game.catalog.library import Library
from game.play.campaign.atlas import OVERWORLD, Place, RealmMap
from game.rules.cards import REALMS, Card, Realm
from game.rules.state import OFFICIAL_RULES, HouseRules

VEIL: Realm = "veil"
SHARD_REALMS: tuple[Realm, ...] = tuple(realm for realm in REALMS if realm != VEIL)

Status = Literal["locked", "open", "done"]


@dataclass
class Journey:
    home: Realm
    seed: int
    collection: Counter[str]
    deck: Counter[str]
    map_id: str = OVERWORLD
    at: str = ""  # a place on that map; any other id means its start
    cleared: set[str] = field(default_factory=set)  # by `key_of`
    conquered: list[str] = field(default_factory=list)  # the maps whose boss is beaten, in order
    told: set[str] = field(default_factory=set)  # the story beats already shown
    offer: list[str] = field(default_factory=list)  # cards of which one is still to be chosen
    stalls: dict[str, list[str]] = field(default_factory=dict)  # what each trader met so far has left
    coins: int = 0
    vigour: int = 0  # extra Health in every fight
    wins: int = 0
    losses: int = 0
    rules: HouseRules = OFFICIAL_RULES
    seen: set[str] = field(default_factory=set)  # the cards offered so far
    new: set[str] = field(default_factory=set)  # the cards gained since the deck was last edited

    @classmethod
    def begin(cls, home: Realm, seed: int, rules: HouseRules = OFFICIAL_RULES) -> "Journey":
        cards = Counter(card.id for card in starter_of(home).cards)
        return cls(home, seed, cards, cards.copy(), rules=rules)

    @property
    def shards(self) -> list[Realm]:
        return [realm for realm in SHARD_REALMS if realm in self.conquered]

    @property
    def finished(self) -> bool:
        return VEIL in self.conquered

    def dice(self, purpose: str) -> Random:
        """The same until the next fight is over, so that reloading changes no offer and no shuffle."""
        return Random(f"{self.seed}/{self.wins + self.losses}/{purpose}")

    # On the map

    def key_of(self, place: Place) -> str:
        return f"{self.map_id}/{place.id}"

    def has_cleared(self, place: Place) -> bool:
        return self.key_of(place) in self.cleared

    def can_pass(self, place: Place) -> bool:
        """Only an unbeaten opponent blocks a path."""
        return place.kind not in ("duel", "boss") or self.has_cleared(place)

    def is_sealed(self, place: Place) -> bool:
        return place.kind == "gate" and place.realm == VEIL and len(self.shards) < len(SHARD_REALMS)

    def status(self, land: RealmMap, place: Place) -> Status:
        if place.kind == "start" or self.has_cleared(place) or (place.kind == "gate" and place.realm in self.conquered):
            return "done"
        reachable = land.route(land.start.id, place.id, self.can_pass) is not None or place.id == self.at
        return "open" if reachable and not self.is_sealed(place) else "locked"

    def travel(self, land: RealmMap) -> None:
        """To the gate that leads back to where the player was, if there is one, or else to the start."""
        gates = (place for place in land.places.values() if place.kind == "gate" and place.realm == self.map_id)
        self.at, self.map_id = next(gates, land.start).id, land.id

    # Cards

    def owned(self, library: Library) -> Counter[Card]:
        return _known(self.collection, library)

    def deck_cards(self, library: Library) -> Counter[Card]:
        return _known(self.deck, library)

    def set_deck(self, copies: Mapping[Card, int], library: Library) -> None:
        """Cards that this release does not know stay in it, for the release that does."""
        unknown = self.deck - Counter({card.id: count for card, count in self.deck_cards(library).items()})
        self.deck = unknown + Counter({card.id: count for card, count in copies.items()})

    def deck_problem(self, library: Library) -> str | None:
        return next(iter(deck_problems(list(self.deck_cards(library).elements()))), None)

    def playing_deck(self, library: Library) -> Deck:
        cards = sorted(self.deck_cards(library).elements(), key=lambda card: card.id)
        return Deck("campaign", "Campaign Deck", self.home, "", tuple(cards))


def starter_of(realm: Realm) -> Deck:
    return next(deck for deck in starter_decks() if deck.realm == realm)


def _known(copies: Mapping[str, int], library: Library) -> Counter[Card]:
    return Counter({card: copies[card.id] for card in library if copies.get(card.id)})
