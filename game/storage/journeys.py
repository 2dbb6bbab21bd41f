"""The campaign's three save slots. A slot is one file, holding the journey and any fight in progress."""

import time
from collections import Counter
from typing import Annotated, Any, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.catalog.decks import MAX_DECK_SIZE
from game.play.campaign.journey import SHARD_REALMS, Journey
from game.play.match import Match
from game.rules.cards import Realm
from game.storage.claims import Claim
from game.storage.folder import DataFolder, Format
from game.storage.matches import HISTORY, MATCH, UNCERTAIN, StoredMatch, discard, stamp, stored_match, stored_unfinished
from game.storage.records import MAX_ACTIONS, Label, MatchRecord, actions_of, from_version_1, record_of, replay_of

SLOTS = (1, 2, 3)
_MOST_ENTRIES = 5000

Count = Annotated[int, Meta(ge=0, le=10**9)]
Ids = Annotated[tuple[Label, ...], Meta(max_length=_MOST_ENTRIES)]
Copies = Annotated[dict[Label, Annotated[int, Meta(ge=0, le=MAX_DECK_SIZE)]], Meta(max_length=_MOST_ENTRIES)]


class StoredFight(Struct, frozen=True):
    place: Label  # on the journey's map
    record: MatchRecord
    stamp: Annotated[str, Meta(pattern=r"\A[0-9a-f-]{0,40}\Z")] = ""  # names its file in the history, once it is over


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


def _from_version_1(data: Any) -> Any:
    if fight := data.get("fight"):
        fight["record"] = from_version_1(fight["record"], {"winner": None})
    return data


CAMPAIGN = Format("aetherion-campaign", 2, StoredJourney, indented=False, migrations={1: _from_version_1})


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
        self._for_history: dict[str, StoredMatch] = {}  # fights that have left the slot and are not yet there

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
        """The history comes first, so that a fight is on disk in one place or the other at every moment."""
        for name, fight in list(self._for_history.items()):
            if self._folder.save_quickly(name, MATCH, fight):
                del self._for_history[name]
        saved = self._folder.save_quickly(self._name, CAMPAIGN, _stored(self.journey, self._fight))
        self.safe = saved and not self._for_history

    def make_safe(self) -> bool:
        """Whether the latest step is on disk, after another try if need be: there may be room by now."""
        if not self.safe:
            self.save()
        return self.safe

    def close(self) -> None:
        if not self.make_safe():
            self._folder.retry_at_exit(self.save, unless_changed=self._name)
        self._claim.release()

    def unfinished_fight(self) -> Unfinished | None:
        """It may be over and still to be settled, after a kill. One that no longer replays moves to the history."""
        if (fight := self._fight) is None:
            return None
        fight = replace(fight, stamp=fight.stamp or stamp())
        ended = self._folder.load(_in_history(fight.stamp), MATCH)
        match, problem, certain = replay_of(ended.record if ended else fight.record)
        if problem or match is None:
            self._folder.notices.append(
                f"Your fight cannot be continued. {problem} It is kept in History, and you can begin it again."
            )
            played = self._folder.saved_at(self._name) or time.time()
            self._retire(fight.stamp, ended or stored_unfinished(fight.record, played))
            return None
        if not certain:
            self._folder.notices.append(UNCERTAIN)
        self._fight = replace(fight, record=record_of(match))  # it goes on under today's rules
        self.save()
        return Unfinished(fight.place, match)

    def begin_fight(self, place_id: str, match: Match) -> None:
        self._fight = StoredFight(place_id, record_of(match), stamp())
        self.save()

    def save_fight(self, match: Match) -> None:
        if self._fight:
            record = replace(self._fight.record, actions=actions_of(match)[:MAX_ACTIONS])
            self._fight = replace(self._fight, record=record)
        self.save()

    def end_fight(self, match: Match) -> None:
        """Call it once the journey has the result: one write drops the fight and keeps the reward."""
        stored = stored_match(match)
        record = replace(stored.record, actions=stored.record.actions[:MAX_ACTIONS])
        self._retire((self._fight and self._fight.stamp) or stamp(), replace(stored, record=record))

    def _retire(self, fight_stamp: str, stored: StoredMatch) -> None:
        self._for_history[_in_history(fight_stamp)] = stored
        self._fight = None
        self.save()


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


def _in_history(fight_stamp: str) -> str:
    return f"{HISTORY}/{fight_stamp}.json"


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
