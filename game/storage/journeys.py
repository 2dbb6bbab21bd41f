"""The campaign's three save slots. A slot is one file, holding the journey and any fight in progress."""

from collections import Counter
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.catalog.decks import MAX_DECK_SIZE
from game.play.campaign.journey import SHARD_REALMS, Journey
from game.play.match import Match
from game.rules.cards import Realm
from game.storage.claims import Claim
from game.storage.folder import DataFolder, Format
from game.storage.matches import discard, keep_finished
from game.storage.records import MAX_ACTIONS, Label, MatchRecord, actions_of, match_from, record_of

SLOTS = (1, 2, 3)
_MOST_ENTRIES = 5000

Count = Annotated[int, Meta(ge=0, le=10**9)]
Ids = Annotated[tuple[Label, ...], Meta(max_length=_MOST_ENTRIES)]
Copies = Annotated[dict[Label, Annotated[int, Meta(ge=0, le=MAX_DECK_SIZE)]], Meta(max_length=_MOST_ENTRIES)]


class StoredFight(Struct, frozen=True):
    place: Label  # on the journey's map
    record: MatchRecord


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


CAMPAIGN = Format("aetherion-campaign", 1, StoredJourney, indented=False)


class Unfinished(NamedTuple):
    place_id: str
    match: Match


class Glimpse(NamedTuple):
    """What the list of slots shows."""

    journey: Journey
    mid_fight: bool


class Slot:
    """A journey kept on disk as it is played. Until it is closed, no other copy of the game opens it."""

    def __init__(self, folder: DataFolder, number: int, claim: Claim, journey: Journey) -> None:
        self.journey = journey
        self.safe = True  # whether the latest step is on disk
        self._folder = folder
        self._name = _name(number)
        self._claim = claim
        self._fight: StoredFight | None = None

    @classmethod
    def begin(cls, folder: DataFolder, number: int, journey: Journey) -> "Slot | None":
        """None if the slot is in use."""
        claim = folder.claim(_name(number))
        if not claim.granted or is_taken(folder, number):
            claim.release()
            return None
        slot = cls(folder, number, claim, journey)
        slot.save()
        return slot

    @classmethod
    def resume(cls, folder: DataFolder, number: int) -> "Slot | None":
        """None if the slot cannot be read, or is being played in another copy."""
        claim = folder.claim(_name(number))
        if not claim.granted or (stored := _load(folder, number)) is None:
            claim.release()
            return None
        slot = cls(folder, number, claim, _journey(stored))
        slot._fight = stored.fight
        return slot

    def save(self) -> None:
        self.safe = self._folder.save_quickly(self._name, CAMPAIGN, _stored(self.journey, self._fight))

    def close(self) -> None:
        if not self.safe:
            self.save()  # there may be room on the disk by now
        self._claim.release()

    def unfinished_fight(self) -> Unfinished | None:
        """One that no longer replays costs only itself, as a loss would."""
        if self._fight is None:
            return None
        try:
            return Unfinished(self._fight.place, match_from(self._fight.record))
        except ValueError as error:
            self._folder.notices.append(f"The fight in {self._name} cannot be continued ({error}). Begin it again.")
            self._fight = None
            return None

    def begin_fight(self, place_id: str, match: Match) -> None:
        self._fight = StoredFight(place_id, record_of(match))
        self.save()

    def save_fight(self, match: Match) -> None:
        if self._fight:
            record = replace(self._fight.record, actions=actions_of(match)[:MAX_ACTIONS])
            self._fight = replace(self._fight, record=record)
        self.save()

    def end_fight(self, match: Match) -> None:
        """Call it once the journey has the result: one write drops the fight and keeps the reward."""
        self._fight = None
        self.save()
        keep_finished(self._folder, match)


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
    )
