"""A run as its screens hold it, and who it meets."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from game.play.campaign.atlas import Place
from game.play.campaign.content import Champion, campaign_content
from game.play.expedition.content import Content
from game.play.expedition.route import Stop
from game.play.expedition.run import Run
from game.rules.cards import Card, Realm
from game.storage.expeditions import RunSlot
from game.ui.campaign_map.loading import load_campaign_map
from game.ui.maps import MapError
from game.ui.theme import look_of


class Party(NamedTuple):
    slot: RunSlot
    content: Content
    go_on: Callable[[], None]  # saves, and opens whatever is due next

    @property
    def run(self) -> Run:
        return self.slot.run

    @property
    def deck(self) -> Counter[Card]:
        return Counter(self.content.cards(self.run.deck))

    @property
    def trinkets(self) -> list[Card]:
        """The power, and then the treasures."""
        power = self.content.library.named(self.content.champions[self.run.champion].power)
        return [power, *self.content.cards(self.run.treasures)]


def champion_of(realm: Realm) -> Champion:
    return campaign_content().story.champions[realm]


def realm_name(realm: Realm) -> str:
    return "The Veil" if realm == "veil" else look_of(realm).name


def opponent_at(stop: Stop, realm: Realm) -> Place:
    """Whoever plays that deck on the realm's map, with their portrait and their lines."""
    return _resident(realm, lambda place: place.deck == stop.subject) or Place(
        "", "The Road", "duel", opponent="A Stranger"
    )


def trader_of(realm: Realm) -> Place:
    pedlar = Place(
        "",
        "A Roadside Stall",
        "trader",
        opponent="Old Mossfoot",
        portrait="old-mossfoot",
        intro="I go where the customers are going, and try to get there while they still can be.",
    )
    return _resident(realm, lambda place: place.kind == "trader") or pedlar


def _resident(realm: Realm, fits: Callable[[Place], bool]) -> Place | None:
    with suppress(MapError):  # the ground says what is wrong with a map
        return next(filter(fits, load_campaign_map(realm).places.values()), None)
    return None
