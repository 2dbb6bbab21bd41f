"""The campaign's three save slots. A slot is one file, holding the journey and any fight in progress."""

from collections import Counter
from typing import Annotated, Any, NamedTuple

from msgspec import Meta, Struct

from game.catalog.decks import MAX_DECK_SIZE
from game.play.campaign.journey import SHARD_REALMS, Journey
from game.rules.cards import Realm
from game.rules.state import OFFICIAL_RULES, HouseRules
from game.storage.claims import Claim
from game.storage.fight_slots import FightSlot
from game.storage.fight_slots import StoredFight as StoredFight
from game.storage.fight_slots import Unfinished as Unfinished
from game.storage.folder import DataFolder, Format
from game.storage.matches import discard
from game.storage.records import Label, from_version_1

SLOTS = (1, 2, 3)
_MOST_ENTRIES = 5000

Count = Annotated[int, Meta(ge=0, le=10**9)]
Ids = Annotated[tuple[Label, ...], Meta(max_length=_MOST_ENTRIES)]
Copies = Annotated[dict[Label, Annotated[int, Meta(ge=0, le=MAX_DECK_SIZE)]], Meta(max_length=_MOST_ENTRIES)]


class StoredJourney(Struct, frozen=True, omit_defaults=True):
    """Cards, maps and places are ids that are never checked here, so those of another release are kept."""

    home: Realm
    seed: int
    collection: Copies
    deck: Copies
    map: Label
    at: Label = ""
    cleared: Ids = ()
    conquered: Ids = ()
    told: Ids = ()
    offer: Ids = ()
    stalls: Annotated[dict[Label, Ids], Meta(max_length=_MOST_ENTRIES)] = {}
    coins: Count = 0
    vigour: Annotated[int, Meta(ge=0, le=900)] = 0
    wins: Count = 0
    losses: Count = 0
    fight: StoredFight | None = None
    rules: HouseRules = OFFICIAL_RULES
    seen: Ids = ()
    new: Ids = ()


def _from_version_1(data: Any) -> Any:
    if fight := data.get("fight"):
        fight["record"] = from_version_1(fight["record"], {"winner": None})
    return data


def _from_version_2(data: Any) -> Any:
    """Such a journey is under the Official rules, and has seen at least the cards that are still on offer."""
    wares = [card for stall in data.get("stalls", {}).values() for card in stall]
    return data | {"rules": {}, "seen": [*wares, *data.get("offer", ())]}


CAMPAIGN = Format(
    "aetherion-campaign", 3, StoredJourney, indented=False, migrations={1: _from_version_1, 2: _from_version_2}
)


class Glimpse(NamedTuple):
    """What the list of slots shows."""

    journey: Journey
    mid_fight: bool


class Slot(FightSlot):
    """A journey kept on disk as it is played."""

    def __init__(self, folder: DataFolder, number: int, claim: Claim, journey: Journey) -> None:
        super().__init__(folder, _name(number), claim)
        self.journey = journey

    @classmethod
    def begin(cls, folder: DataFolder, number: int, journey: Journey) -> "Slot | None":
        """None if the slot is in use."""
        return cls._begun(folder, _name(number), lambda claim: cls(folder, number, claim, journey))

    @classmethod
    def resume(cls, folder: DataFolder, number: int) -> "Slot | None":
        return cls._resumed(
            folder.claim(_name(number)),
            lambda: _load(folder, number),
            lambda claim, stored: cls(folder, number, claim, _journey(stored)),
        )

    def _write(self) -> bool:
        return self._folder.save_quickly(self._name, CAMPAIGN, _stored(self.journey, self._fight))


def keep_at_hand(folder: DataFolder) -> None:
    folder.keep_at_hand(CAMPAIGN, *map(_name, SLOTS))


def glimpse(folder: DataFolder, number: int) -> Glimpse | None:
    stored = _load(folder, number)
    return Glimpse(_journey(stored), stored.fight is not None) if stored else None


def is_taken(folder: DataFolder, number: int) -> bool:
    """Even by a file that cannot be opened, such as a newer release's."""
    return folder.saved_at(_name(number)) is not None


def erase(folder: DataFolder, number: int) -> bool:
    return discard(folder, _name(number))


def _name(number: int) -> str:
    return f"campaign/slot-{number}.json"


def _load(folder: DataFolder, number: int) -> StoredJourney | None:
    return folder.load_as(_name(number), CAMPAIGN, _checked)


def _checked(stored: StoredJourney) -> StoredJourney:
    if stored.home not in SHARD_REALMS:
        raise ValueError(f"no journey starts in the realm {stored.home}")
    if sum(stored.deck.values()) > MAX_DECK_SIZE:
        raise ValueError(f"its deck has more than the limit of {MAX_DECK_SIZE} cards")
    return stored


def _journey(stored: StoredJourney) -> Journey:
    return Journey(
        home=stored.home,
        seed=stored.seed,
        collection=Counter(stored.collection),
        deck=Counter(stored.deck),
        map_id=stored.map,
        at=stored.at,
        cleared=set(stored.cleared),
        conquered=list(stored.conquered),
        told=set(stored.told),
        offer=list(stored.offer),
        stalls={key: list(cards) for key, cards in stored.stalls.items()},
        coins=stored.coins,
        vigour=stored.vigour,
        wins=stored.wins,
        losses=stored.losses,
        rules=stored.rules,
        seen=set(stored.seen),
        new=set(stored.new),
    )


def _stored(journey: Journey, fight: StoredFight | None) -> StoredJourney:
    return StoredJourney(
        home=journey.home,
        seed=journey.seed,
        collection=dict(journey.collection),
        deck=dict(journey.deck),
        map=journey.map_id,
        at=journey.at,
        cleared=tuple(sorted(journey.cleared)),
        conquered=tuple(journey.conquered),
        told=tuple(sorted(journey.told)),
        offer=tuple(journey.offer),
        stalls={key: tuple(cards) for key, cards in journey.stalls.items()},
        coins=journey.coins,
        vigour=journey.vigour,
        wins=journey.wins,
        losses=journey.losses,
        fight=fight,
        rules=journey.rules,
        seen=tuple(sorted(journey.seen)),
        new=tuple(sorted(journey.new)),
    )
