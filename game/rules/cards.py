"""A card's definition: printed once, shared by every copy in every match."""

from functools import cached_property
from pathlib import Path
from typing import Literal, Self, get_args

from game.rules.abilities import Ability, AddToHand, CostChange, Heading, KeywordAura, Script, StatAura, Summon
from game.rules.descriptions import CardRef, Conjured
from game.rules.walking import parts, parts_of_type

CardType = Literal["unit", "weapon", "relic", "world"]
Rarity = Literal["common", "uncommon", "rare", "legendary", "mythic"]
Realm = Literal["ember", "frost", "void", "storm", "stone", "shade", "wild", "tide", "dawn", "forge", "veil"]

CARD_TYPES: tuple[CardType, ...] = get_args(CardType)
RARITIES: tuple[Rarity, ...] = get_args(Rarity)
REALMS: tuple[Realm, ...] = get_args(Realm)

NO_TEXT = Script()


class Card:
    """Compared by identity. The script's parts are laid out flat because every action reads them."""

    def __init__(
        self,
        *,
        id: str,
        name: str,
        type: CardType,
        cost: int,
        realm: Realm = "veil",
        rarity: Rarity = "common",
        attack: int = 0,
        health: int = 0,
        durability: int = 0,
        text: str = "",
        script: Script = NO_TEXT,
        token: bool = False,
        flavor: str = "",
        art: str | None = None,
        tribes: tuple[str, ...] = (),
    ) -> None:
        self.id = id
        self.name = name
        self.type = type
        self.cost = cost
        self.realm = realm
        self.rarity = rarity
        self.attack = attack
        self.health = health
        self.durability = durability
        self.text = text
        self.script = script
        self.token = token
        self.flavor = flavor
        self.art = art
        self.tribes = tribes  # each in the singular
        self._answers_to = frozenset(word.casefold() for word in (*tribes, name, realm, rarity, "token" * token))
        self.custom = False  # written by a player, and perhaps with a picture of theirs
        self.picture: Path | None = None
        self.passives = script.passives
        self.on_play = _headed(script, "on_play")
        self.choice = self.on_play.choice if self.on_play else None
        self.activated = _headed(script, "ability")
        self.triggers = tuple((ability.watch, ability) for ability in script.abilities if ability.watch)
        self.moments = frozenset(watch.moment for watch, _ in self.triggers)
        self.speaks = bool(self.triggers or self.passives)
        self.keyword_auras = tuple(each for each in self.passives if isinstance(each, KeywordAura))
        self.stat_auras = tuple(each for each in self.passives if isinstance(each, StatAura))
        self.cost_changes = tuple(each for each in self.passives if isinstance(each, CostChange))

    def is_a(self, tribe: str) -> bool:
        """A description may also go by a card's name, realm or rarity, or call it a token."""
        return tribe.casefold() in self._answers_to

    @property
    def makes(self) -> list[Summon | AddToHand]:
        """The effects by which this card summons a named card or adds one to a hand."""
        return [part for part in parts(self.script) if isinstance(part, Summon | AddToHand)]

    @cached_property
    def refs(self) -> list[CardRef]:
        """Every card that the text names or describes."""
        return parts_of_type(self.script, CardRef)

    @cached_property
    def conjurings(self) -> list[Conjured]:
        return parts_of_type(self.script, Conjured)

    @property
    def can_make(self) -> list["Card"]:
        return [ref.card for ref in self.refs] + [card for each in self.conjurings for card in each.pool.cards]

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __repr__(self) -> str:
        return f"Card({self.name!r})"


def _headed(script: Script, heading: Heading) -> Ability | None:
    return next((ability for ability in script.abilities if ability.heading == heading), None)
