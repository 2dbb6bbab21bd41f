"""What cards/campaign/ holds: the opponents' decks, the twists, the boons, the ladder and the story."""

from functools import cache
from pathlib import Path
from typing import Annotated, Any, TypeVar

from msgspec import Meta, Struct

from game.catalog.card_files import read_card_file
from game.catalog.decks import Deck, read_deck_file, starter_decks
from game.catalog.library import Library, built_in
from game.catalog.positions import PlacedSide, Position, set_up
from game.catalog.problems import CatalogError, quoted, suggestion
from game.catalog.tables import checked, folded_keys, read_toml
from game.catalog.typed_text import name_key
from game.folders import CARDS
from game.play.campaign.journey import SHARD_REALMS
from game.rules.cards import Card, Realm
from game.rules.limits import HERO_HEALTH, MAX_UNITS

T = TypeVar("T", bound=Struct)
FOLDER = CARDS / "campaign"

Health = Annotated[int, Meta(ge=-999, le=999)]
CardNames = Annotated[tuple[str, ...], Meta(max_length=30)]


class HeadStart(Struct, frozen=True, forbid_unknown_fields=True):
    """How one side's start differs from an ordinary match's."""

    health: Health = 0  # added to the usual
    relic: str | None = None
    weapon: str | None = None
    units: Annotated[tuple[str, ...], Meta(max_length=MAX_UNITS)] = ()
    hand: CardNames = ()
    deck: CardNames = ()  # shuffled in
    treasures: CardNames = ()  # Relics that take no slot
    fallen: CardNames = ()

    def __add__(self, other: "HeadStart") -> "HeadStart":
        return HeadStart(
            self.health + other.health,
            other.relic or self.relic,
            other.weapon or self.weapon,
            (self.units + other.units)[:MAX_UNITS],
            self.hand + other.hand,
            self.deck + other.deck,
            self.treasures + other.treasures,
            self.fallen + other.fallen,
        )

    @property
    def hero_health(self) -> int:
        return max(1, HERO_HEALTH + self.health)

    @property
    def card_names(self) -> list[str]:
        names = (self.relic, self.weapon, *self.treasures, *self.units, *self.hand, *self.deck)
        return [name for name in names if name]

    def placed(self) -> PlacedSide:
        return PlacedSide(
            health=self.hero_health,
            relic=self.relic,
            weapon=self.weapon,
            units=list(self.units),
            hand=list(self.hand),
            treasures=list(self.treasures),
            fallen=list(self.fallen),
        )


class Twist(Struct, frozen=True):
    name: str
    text: str
    opponent: HeadStart = HeadStart()
    player: HeadStart = HeadStart()


class Rung(Struct, frozen=True):
    """What opponents get while the player holds one number of shards."""

    duel: HeadStart = HeadStart()
    boss: HeadStart = HeadStart()
    ally: HeadStart = HeadStart()  # the player's, against a boss
    against: dict[Realm, Health] = {}  # more for a boss, by the player's starting realm


class Page(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    text: str
    realm: Realm = "veil"  # whose landscape is behind it
    portrait: str | None = None  # a portrait's name or a card's id, or empty for the realm's hero


class Champion(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    portrait: str  # a picture in assets/art/portraits


class Voice(Struct, frozen=True, forbid_unknown_fields=True):
    """A boss's lines."""

    entrance: str = ""
    displaced: str = ""  # its World has been replaced
    wounded: str = ""
    winning: str = ""


class Story(Struct, frozen=True):
    prologue: tuple[Page, ...]
    ending: tuple[Page, ...]
    champions: dict[Realm, Champion]  # who the player is, by starting realm
    voices: dict[Realm, Voice] = {}  # by the realm of the boss's deck


class Content(Struct, frozen=True):
    library: Library  # the built-in cards, and the campaign's tokens
    decks: dict[str, Deck]
    twists: dict[str, Twist]
    ladder: tuple[Rung, ...]
    story: Story
    boons: dict[Realm, Card] = {}  # what each shard gives

    def deck(self, deck_id: str) -> Deck:
        return _find(self.decks, deck_id, "deck")

    def twist(self, twist_id: str) -> Twist:
        return _find(self.twists, twist_id, "twist")


@cache
def campaign_content() -> Content:
    return read_content(FOLDER)


def read_content(folder: Path) -> Content:
    """Raises CatalogError."""
    tokens, problems = read_card_file(folder / "tokens.toml")
    boons, more_problems = read_card_file(folder / "boons.toml")
    if problems or more_problems:
        raise CatalogError(*problems, *more_problems)
    library = built_in().with_cards([*tokens, *boons])
    decks = {deck.id: _from(library, deck) for deck in starter_decks()}
    decks |= {path.stem: read_deck_file(path, library) for path in sorted((folder / "decks").glob("*.toml"))}
    twists = _read_tables(folder / "twists.toml", Twist, library)
    ladder, story = _read_ladder(folder / "ladder.toml", library), _read_story(folder / "story.toml")
    by_realm = _by_realm([library[entry.card.id] for entry in boons], folder / "boons.toml")
    return Content(library, decks, twists, ladder, story, by_realm)


def _by_realm(boons: list[Card], path: Path) -> dict[Realm, Card]:
    if sorted(card.realm for card in boons) != sorted(SHARD_REALMS) or any(card.type != "relic" for card in boons):
        raise CatalogError(f"{path}: expected one Relic for each of the ten realms")
    return {card.realm: card for card in boons}


def _from(library: Library, deck: Deck) -> Deck:
    return Deck(deck.id, deck.name, deck.realm, deck.advice, tuple(library[card.id] for card in deck.cards))


def _read_ladder(path: Path, library: Library) -> tuple[Rung, ...]:
    rungs = _read_tables(path, Rung, library)
    if not rungs or list(rungs) != [str(shards) for shards in range(len(rungs))]:
        raise CatalogError(f"{path}: expected the tables [0], [1], [2] and so on, one for each number of shards")
    return tuple(rungs.values())


def _read_story(path: Path) -> Story:
    document = read_toml(path)
    try:
        story = checked(folded_throughout(document), Story)
    except ValueError as error:
        raise CatalogError(f"{path}: {error}") from error
    if missing := [realm for realm in SHARD_REALMS if realm not in story.champions]:
        raise CatalogError(f"{path}: champions: the realm {missing[0]} has none")
    return story


def _read_tables(path: Path, shape: type[T], library: Library) -> dict[str, T]:
    found = {}
    for key, table in read_toml(path).items():
        try:
            found[key] = _checked_table(table, shape, library)
        except ValueError as error:
            raise CatalogError(f"{path}: {quoted(key)}: {error}") from error
    return found


def _checked_table(table: Any, shape: type[T], library: Library) -> T:
    if not isinstance(table, dict):
        raise ValueError("expected a table of keys")
    value = checked(folded_throughout(table), shape)
    for field in shape.__struct_fields__:
        if isinstance(start := getattr(value, field), HeadStart):
            set_up(Position(p1=start.placed()), library)
            for name in start.deck:
                library.named(name)
    return value


def folded_throughout(value: Any) -> Any:
    """Keys and realms may be in any letter case, at every depth."""
    if isinstance(value, dict):
        table = folded_keys(value)
        return {key: name_key(str(each)) if key == "realm" else folded_throughout(each) for key, each in table.items()}
    return [folded_throughout(each) for each in value] if isinstance(value, list) else value


def _find(known: dict[str, T], key: str, what: str) -> T:
    if key not in known:
        raise CatalogError(f"there is no {what} named {quoted(key)}{suggestion(key, known)}")
    return known[key]
