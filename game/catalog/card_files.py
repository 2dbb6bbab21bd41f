"""Card files: `[[card]]` tables with the keys below."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from game.catalog.language.inflection import singular, titled
from game.catalog.language.words import MAX_NUMBER, MAX_TEXT_LENGTH
from game.catalog.problems import CatalogError, quoted
from game.catalog.readings import reading_of
from game.catalog.tables import about, checked, parse_toml
from game.catalog.typed_text import read_text, slug, tidy
from game.rules.cards import Card, CardType, Rarity, Realm
from game.rules.limits import MAX_AETHER

MAX_CARDS_IN_FILE = 2000
MAX_CARD_NAME_LENGTH = 60
TOKEN_MARK = "~"  # between its maker's id and its own number, in the id of a token that a text describes

Name = Annotated[str, Meta(max_length=MAX_CARD_NAME_LENGTH)]
Natural = Annotated[int, Meta(ge=0, le=MAX_NUMBER)]
Positive = Annotated[int, Meta(ge=1, le=MAX_NUMBER)]

_STATS_OF: dict[CardType, tuple[str, ...]] = {
    "unit": ("attack", "health"),
    "weapon": ("attack", "durability"),
    "relic": (),
    "world": (),
}


class CardSpec(Struct, frozen=True):
    """A card as it is written down."""

    name: Name
    type: CardType
    cost: Natural
    realm: Realm = "veil"
    rarity: Rarity = "common"
    attack: Natural | None = None
    health: Positive | None = None
    durability: Positive | None = None
    text: str = ""
    id: Name | None = None
    token: bool = False
    plural: Name | None = None
    flavor: Annotated[str, Meta(max_length=MAX_TEXT_LENGTH)] = ""
    art: Annotated[str, Meta(max_length=200)] | None = None
    tribe: Name | None = None

    def as_table(self) -> dict[str, Any]:
        return {key: value for key, value in msgspec.structs.asdict(self).items() if value is not None}


class Entry(Struct, frozen=True):
    """A card, with how and where it was written."""

    spec: CardSpec
    card: Card
    origin: str
    warnings: tuple[str, ...] = ()
    doubt: str = ""  # what is wrong with its text, if a name in it turns out to be no card's

    @property
    def place(self) -> str:
        return f'{self.origin}: card "{self.card.name}"'

    def rewritten(self, spec: CardSpec, names: Collection[str] = ()) -> "Entry":
        """Built anew, with the same owner and picture. Raises ValueError."""
        entry = build(spec, self.origin, names)
        entry.card.custom, entry.card.picture = self.card.custom, self.card.picture
        return entry


def build(spec: CardSpec, origin: str, names: Collection[str] = ()) -> Entry:
    """Raises ValueError. `names` are cards that the text may name, whatever words they hold."""
    name = " ".join(spec.name.split())
    card_id = spec.id or slug(name)
    if not slug(name):
        raise ValueError("a name needs a letter or a digit")
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in name):
        raise ValueError("a name cannot hold control characters")
    for stat in ("attack", "health", "durability"):
        needed = stat in _STATS_OF[spec.type]
        if needed != (getattr(spec, stat) is not None):
            raise ValueError(f'a {spec.type} needs "{stat}"' if needed else f'a {spec.type} has no "{stat}"')
    reading = reading_of(spec.text, spec.type, name, names)
    card = Card(
        id=card_id,
        name=name,
        type=spec.type,
        cost=spec.cost,
        realm=spec.realm,
        rarity=spec.rarity,
        attack=spec.attack or 0,
        health=spec.health or 0,
        durability=spec.durability or 0,
        script=reading.script,
        text=reading.text,
        token=spec.token,
        flavor=spec.flavor,
        art=spec.art,
        tribes=tuple(dict.fromkeys([*tribes_in(spec.tribe or ""), *reading.tribes])),
    )
    card.described = tuple(_describe_tokens(card, card, [], reading.token_texts))
    return Entry(msgspec.structs.replace(spec, id=card_id), card, origin, reading.warnings, reading.doubt)


def tribes_in(written: str) -> list[str]:
    """Each in the singular."""
    return [singular(titled(tidy(each))) for each in re.split("[,/;]", written) if tidy(each)]


def _describe_tokens(card: Card, maker: Card, made: list[Card], texts: Sequence[str]) -> Iterator[Card]:
    """Gives each token that the text describes a card. It is of every tribe that its name has a word for."""
    for ref in card.refs:
        if (token := ref.token) is None:
            continue
        is_a_unit = token.type == "unit"
        name, _, tribe = ref.name.removesuffix(")").partition(" (")
        named_for = [word for word in name.split()[-2:] if word.istitle() and is_a_unit and word != name]
        ref.card = Card(
            id=f"{maker.id}{TOKEN_MARK}{len(made) + 1}",
            name=name[:MAX_CARD_NAME_LENGTH],
            type=token.type,
            cost=min((token.attack + token.health) // 2, MAX_AETHER),
            realm=maker.realm,
            attack=token.attack,
            health=token.health * is_a_unit,
            durability=token.health * (not is_a_unit),
            text=texts[len(made)],
            script=token.script,
            token=True,
            tribes=(tribe,) if tribe else tuple(named_for),
        )
        ref.card.described_by = maker
        made.append(ref.card)
        yield ref.card
        yield from _describe_tokens(ref.card, maker, made, texts)


def spec_of_token(token: Card) -> CardSpec:
    return CardSpec(
        token.name, token.type, token.cost, token.realm, token.rarity, token.attack, token.health or None,
        token.durability or None, token.text, token=True,
    )  # fmt: skip


def read_tables(tables: list[Any], origin: str, *, strict: bool = False) -> tuple[list[Entry], list[str]]:
    """The cards that are sound, and a problem for each that is not. `strict` is as for `checked`."""
    if len(tables) > MAX_CARDS_IN_FILE:
        return [], [f"{origin}: has more than the limit of {MAX_CARDS_IN_FILE} cards"]
    entries, problems = [], []
    for number, table in enumerate(tables, 1):
        if not isinstance(table, dict):
            problems.append(f"{origin}: card {number}: expected a table of keys")
            continue
        try:
            entries.append(build(checked(table, CardSpec, strict=strict), origin))
        except ValueError as error:
            name = next((value for key, value in table.items() if key.strip().lower() == "name"), None)
            label = quoted(name) if isinstance(name, str) and name.strip() else number
            problems.append(f"{origin}: card {label}: {error}")
    return entries, problems


def read_card_file(path: Path) -> tuple[list[Entry], list[str]]:
    try:
        return parse_card_file(read_text(path), str(path))
    except CatalogError as error:
        return [], list(error.problems)


def parse_card_file(text: str, origin: str) -> tuple[list[Entry], list[str]]:
    """Raises CatalogError if it is not TOML."""
    with about(origin):
        document = parse_toml(text)
    tables = document.pop("card", None)
    strays = [f"{origin}: {quoted(key)} does not belong here; each card starts with [[card]]" for key in document]
    if not tables:
        return [], strays or [f"{origin}: holds no cards; each card starts with [[card]]"]
    entries, problems = read_tables(tables if isinstance(tables, list) else [tables], origin)
    return entries, strays + problems
