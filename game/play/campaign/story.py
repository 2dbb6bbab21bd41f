"""Which part of the story is due."""

from msgspec import Struct

from game.play.campaign.atlas import RealmMap
from game.play.campaign.content import Page, Story
from game.play.campaign.journey import VEIL, Journey
from game.rules.cards import REALMS, Realm


class Beat(Struct, frozen=True):
    key: str  # what `Journey.told` remembers it by
    pages: tuple[Page, ...]


def realm_of(land: RealmMap) -> Realm:
    """The overworld borrows the Veil's look."""
    return next((realm for realm in REALMS if realm == land.id), VEIL)


def beats_reached(journey: Journey, land: RealmMap, story: Story) -> list[Beat]:
    def told_by_the_map(part: str, text: str) -> list[Beat]:
        return [Beat(f"{land.id}/{part}", (Page(land.name, text, realm_of(land)),))] if text else []

    beats = [Beat("prologue", story.prologue), *told_by_the_map("intro", land.intro)]
    if land.id in journey.conquered:
        beats += told_by_the_map("outro", land.outro)
    if journey.finished:
        beats.append(Beat("ending", story.ending))
    return beats


def beat_due(journey: Journey, land: RealmMap, story: Story) -> Beat | None:
    reached = beats_reached(journey, land, story)
    return next((beat for beat in reached if beat.pages and beat.key not in journey.told), None)
