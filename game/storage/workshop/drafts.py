"""A card as it stands in the editor: it has every field, whether or not they make a card that loads."""

from contextlib import suppress
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import asdict, replace

from game.catalog.card_files import MAX_CARD_NAME_LENGTH, CardSpec, tribes_in
from game.catalog.parser import MAX_TEXT_LENGTH
from game.catalog.tables import checked
from game.catalog.typed_text import printable, slug, tidy
from game.rules.abilities import Script
from game.rules.cards import NO_TEXT, Card, CardType, Rarity, Realm

UNNAMED = "New Card"
STAT_KEYS: dict[CardType, tuple[str, ...]] = {
    "unit": ("attack", "health"),
    "weapon": ("attack", "durability"),
    "relic": (),
    "world": (),
}
_REQUIRED = {"name": UNNAMED, "type": "unit", "cost": 2}


class Draft(Struct, frozen=True):
    """It keeps the stats that its type has no use for, so that changing the type and back loses nothing."""

    name: str = UNNAMED
    id: str = ""
    type: CardType = "unit"
    realm: Realm = "veil"
    rarity: Rarity = "common"
    cost: int = 2
    attack: int = 2
    health: int = 2
    durability: int = 2
    tribe: str = ""
    token: bool = False
    plural: str = ""
    text: str = ""
    flavor: str = ""
    art: str = ""

    @classmethod
    def read(cls, table: dict[str, Any]) -> "Draft":
        """A value that is missing or unusable gets its default."""
        return cls(**sound_values(table))

    @property
    def card_id(self) -> str:
        return self.id or slug(self.name)

    def table(self) -> dict[str, Any]:
        """The keys that a file needs for it."""
        needed = {*_REQUIRED, *STAT_KEYS[self.type]}
        unused = {key for keys in STAT_KEYS.values() for key in keys} - needed
        return {
            key: value
            for key, value in asdict(self).items()
            if key in needed or (key not in unused and value != getattr(BLANK, key))
        }

    def spec(self) -> CardSpec:
        return CardSpec(**self.table())

    def changed_as(self, before: "Draft", after: "Draft") -> "Draft":
        """This draft, with the fields in which `after` differs from `before`."""
        return replace(self, **{key: value for key, value in asdict(after).items() if value != getattr(before, key)})

    def sketch(self, script: Script = NO_TEXT) -> Card:
        """A card to look at, not to play: the cards that it names are not linked."""
        card = Card(
            id=self.card_id,
            name=printable(self.name, MAX_CARD_NAME_LENGTH),
            type=self.type,
            cost=self.cost,
            realm=self.realm,
            rarity=self.rarity,
            text=tidy(self.text)[:MAX_TEXT_LENGTH],
            script=script,
            token=self.token,
            flavor=self.flavor,
            art=self.art or None,
            tribes=tuple(tribes_in(self.tribe)),
            **{key: getattr(self, key) for key in STAT_KEYS[self.type]},
        )
        card.custom = True
        return card


BLANK = Draft()
KEYS = Draft.__struct_fields__


class Flaw(NamedTuple):
    """What stops a card from loading although its draft may be sound."""

    cause: str
    mendable: bool  # by saving the draft, which never takes out a key that it does not know


def flaw_in(table: dict[str, Any]) -> Flaw | None:
    try:
        spec = checked(table, CardSpec)
    except ValueError as error:
        return Flaw(str(error), all(key.strip().lower() in KEYS for key in table))
    for key in ("attack", "health", "durability"):
        if (needed := key in STAT_KEYS[spec.type]) == (getattr(spec, key) is None):
            return Flaw(f'a {spec.type} {"needs" if needed else "has no"} "{key}"', True)
    return None


def sound_values(table: dict[str, Any]) -> dict[str, Any]:
    """Those that a card file may hold, as the loader reads them."""
    known = {name: value for key, value in table.items() if (name := key.strip().lower()) in KEYS}
    with suppress(ValueError):
        return _as_loaded(known)
    values: dict[str, Any] = {}
    for key, value in known.items():
        with suppress(ValueError):
            values |= _as_loaded({key: value})
    return values


def _as_loaded(table: dict[str, Any]) -> dict[str, Any]:
    spec = checked(_REQUIRED | table, CardSpec)
    return {key: getattr(spec, key) for key in table}
