"""Reading cards/expedition/, and the cards that a run can hold."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, TypeVar

from game.catalog.card_files import CardSpec, Entry, build
from game.catalog.language.inflection import plural
from game.catalog.library import Library, built_in, read_card_files
from game.catalog.problems import CatalogError, one_of, quoted
from game.catalog.tables import checked, read_toml
from game.folders import CARDS
from game.play.campaign.content import campaign_content, folded_throughout
from game.play.campaign.journey import SHARD_REALMS
from game.play.expedition.tables import Champion, Event, Land, Road, Table, Theme, Tier, Upgrade
from game.play.expedition.upgrades import MARK, id_of, upgraded
from game.rules.cards import REALMS, Card, Realm

T = TypeVar("T", bound=Table)
FOLDER = CARDS / "expedition"
EFFECT_HEADING = "Ability (0): "
_CARD_FILES = ("followers", "powers", "treasures", "tricks")
_SMALLEST_TRIBE = 6


@dataclass
class Content:
    library: Library  # the built-in cards and the Expedition's own, without upgrades
    champions: dict[Realm, Champion]
    lands: dict[Realm, Land]
    road: Road
    tiers: list[Tier]
    themes: list[Theme]
    upgrades: list[Upgrade]
    events: dict[str, Event]
    treasures: list[Card]
    tricks: list[Card]
    rewards: list[Card]  # every card that a deck may hold
    _upgraded: dict[str, Entry | None] = field(default_factory=dict)

    def card(self, card_id: str) -> Card | None:
        """None if this release lacks the card, or its upgrade."""
        if MARK not in card_id:
            return self.library.find(card_id)
        entry = self._upgrade(card_id)
        return entry.card if entry else None

    def cards(self, ids: Iterable[str]) -> list[Card]:
        return [card for card_id in ids if (card := self.card(card_id))]

    def upgrades_of(self, card: Card, dice: Random) -> Iterator[Card]:
        """In a random order, and one at a time, since each has a text to be read."""
        for upgrade in [] if MARK in card.id else dice.sample(self.upgrades, len(self.upgrades)):
            if upgrade.spoils.casefold() not in card.script.keywords:
                yield from self.cards([id_of(card, upgrade)])

    def library_with(self, ids: Iterable[str], *extra: Entry) -> Library:
        """One that also has the upgraded cards among `ids`."""
        entries = [entry for card_id in sorted(set(ids)) if MARK in card_id and (entry := self._upgrade(card_id))]
        library, problems = self.library.beside([*entries, *extra]) if entries or extra else (self.library, [])
        if problems:
            raise CatalogError(*problems)
        return library

    def effect_card(self, text: str) -> Entry:
        """An event's effect, as a power that can be used. Raises ValueError."""
        return build(CardSpec("The Wayside", "relic", 0, text=EFFECT_HEADING + text, token=True), "effect")

    def _upgrade(self, card_id: str) -> Entry | None:
        if card_id not in self._upgraded:
            plain = self.library.find(card_id.partition(MARK)[0])
            upgrade = next((each for each in self.upgrades if plain and id_of(plain, each) == card_id), None)
            entry = upgraded(plain, upgrade) if plain and upgrade else None
            unfit = entry and (entry.card.refs or entry.card.conjurings) and self.library.beside([entry])[1]
            self._upgraded[card_id] = None if unfit else entry
        return self._upgraded[card_id]


@cache
def expedition_content() -> Content:
    return read_content(FOLDER)


def read_content(folder: Path) -> Content:
    """Raises CatalogError."""
    entries, problems = read_card_files(folder / f"{name}.toml" for name in _CARD_FILES)
    library, clashes = built_in().beside(entries)
    if problems or clashes:
        raise CatalogError(*problems, *clashes)
    rewards = sorted((card for card in built_in() if not card.token), key=lambda card: card.id)
    with _blaming(folder / "legs.toml"):
        road = _table(read_toml(folder / "legs.toml"), Road, library)
    content = Content(
        library,
        _by_realm(folder / "champions.toml", Champion, library, SHARD_REALMS),
        _by_realm(folder / "realms.toml", Land, library, REALMS),
        road,
        _listed(folder / "tiers.toml", "tier", Tier, library),
        _listed(folder / "themes.toml", "theme", Theme, library) + _tribes(rewards),
        _listed(folder / "upgrades.toml", "upgrade", Upgrade, library),
        _keyed(folder / "events.toml", Event, library),
        [entry.card for entry in entries if "Treasure" in entry.card.tribes],
        [entry.card for entry in entries if "Trick" in entry.card.tribes],
        rewards,
    )
    _check_references(folder, content)
    return content


def _check_references(folder: Path, content: Content) -> None:
    for realm, land in content.lands.items():
        with _blaming(folder / "realms.toml", realm):
            for deck in (*land.fights, land.elite, land.boss):
                campaign_content().deck(deck)
    for key, event in content.events.items():
        with _blaming(folder / "events.toml", key):
            for text in filter(None, (option.effect for option in event.option)):
                content.library_with((), content.effect_card(text))
    for upgrade in content.upgrades:
        fitting = [card for card in content.rewards if card.type in upgrade.types and card.cost + upgrade.cost >= 0]
        plainest = sorted(fitting, key=lambda card: len(card.text))[:3]
        if not any(content.card(id_of(card, upgrade)) for card in plainest):
            raise CatalogError(f"{folder / 'upgrades.toml'}: {quoted(upgrade.name)}: no card can take it")


def _tribes(cards: list[Card]) -> list[Theme]:
    sizes = Counter(tribe for card in cards for tribe in card.tribes)
    return [
        Theme(f"A Company of {plural(tribe)}", "", tribe=tribe)
        for tribe, size in sorted(sizes.items())
        if size >= _SMALLEST_TRIBE
    ]


@contextmanager
def _blaming(path: Path, key: str = "") -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        cause = str(error).removeprefix(f"{path}: ")
        raise CatalogError(f"{path}: {quoted(key)}: {cause}" if key else f"{path}: {cause}") from error


def _table(written: Any, shape: type[T], library: Library) -> T:
    if not isinstance(written, dict):
        raise ValueError("expected a table of keys")
    table = checked(folded_throughout(written), shape)
    for name in table.names():
        library.named(name)
    return table


def _keyed(path: Path, shape: type[T], library: Library) -> dict[str, T]:
    found = {}
    for key, written in read_toml(path).items():
        with _blaming(path, key):
            found[key] = _table(written, shape, library)
    if not found:
        raise CatalogError(f"{path}: is empty")
    return found


def _by_realm(path: Path, shape: type[T], library: Library, realms: tuple[Realm, ...]) -> dict[Realm, T]:
    found = _keyed(path, shape, library)
    if found.keys() != set(realms):
        raise CatalogError(f"{path}: expected one table for each of {one_of(realms)}")
    return {realm: found[realm] for realm in realms}


def _listed(path: Path, heading: str, shape: type[T], library: Library) -> list[T]:
    document, found = read_toml(path), []
    if list(document) != [heading] or not isinstance(document[heading], list) or not document[heading]:
        raise CatalogError(f"{path}: expected tables that each start with [[{heading}]]")
    for number, written in enumerate(document[heading], 1):
        with _blaming(path, f"{heading} {number}"):
            found.append(_table(written, shape, library))
    return found
