"""Which part of the story is due."""

from msgspec import Struct

from game.play.campaign.atlas import OVERWORLD, RealmMap
from game.play.campaign.content import Page, Story
from game.play.campaign.journey import VEIL, Journey
from game.rules.cards import REALMS, Realm


class Beat(Struct, frozen=True):
    key: str  # what `Journey.told` remembers it by
    pages: tuple[Page, ...]
    shard: Realm | None = None  # the one that it celebrates


def realm_of(land: RealmMap) -> Realm:
    """The overworld borrows the Veil's look."""
    return next((realm for realm in REALMS if realm == land.id), VEIL)


def beats_reached(journey: Journey, land: RealmMap, story: Story) -> list[Beat]:
    """Those that belong on this map, in order."""
    realm, beats = realm_of(land), []
    if land.id == OVERWORLD:
        beats.append(Beat("prologue", story.prologue))
    if land.intro:
        beats.append(Beat(f"{land.id}/intro", (Page(land.name, land.intro, realm),)))
    if land.outro and realm in journey.conquered:
        shard = None if realm == VEIL else realm
        title = f"The Shard of {land.name}" if shard else land.name
        beats.append(Beat(f"{land.id}/outro", (Page(title, land.outro, realm),), shard))
    if journey.finished and realm == VEIL:
        beats.append(Beat("ending", (*story.ending, _last_page(journey, story))))
    return beats


def beat_due(journey: Journey, land: RealmMap, story: Story) -> Beat | None:
    reached = beats_reached(journey, land, story)
    return next((beat for beat in reached if beat.pages and beat.key not in journey.told), None)


def _last_page(journey: Journey, story: Story) -> Page:
    fights, cards = journey.wins + journey.losses, journey.collection.total()
    text = f"You came home after {fights} fights, having won {journey.wins}, with {cards} cards in your pack."
    return Page("The End", f"{text}\nThank you for playing.", journey.home, story.champions[journey.home].portrait)
