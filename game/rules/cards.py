"""A card's definition: printed once, shared by every copy in every match."""

from functools import cached_property
from pathlib import Path
from typing import Literal, Self, TypeVar, get_args

from game.rules import abilities as a
from game.rules.abilities import Ability, AddToHand, CostChange, Heading, Passive, Script, Summon
from game.rules.counts import Excess
from game.rules.descriptions import ANY_CARD, USED_UP, CardRef, Conjured
from game.rules.walking import parts, parts_of_type

CardType = Literal["unit", "weapon", "relic", "world"]
Rarity = Literal["common", "uncommon", "rare", "legendary", "mythic"]
Realm = Literal["ember", "frost", "void", "storm", "stone", "shade", "wild", "tide", "dawn", "forge", "veil"]

CARD_TYPES: tuple[CardType, ...] = get_args(CardType)
RARITIES: tuple[Rarity, ...] = get_args(Rarity)
REALMS: tuple[Realm, ...] = get_args(Realm)
REALM_WORDS: dict[Realm, str] = {
    "ember": "cinderreach", "frost": "rimeholt", "void": "hollow", "storm": "skyrend", "stone": "bastion",
    "shade": "duskmire", "wild": "verdance", "tide": "mirrorsea", "dawn": "solmere", "forge": "brasshaven",
    "veil": "veilborn",
}  # fmt: skip
"""The name by which players know each realm, as card text says it: "a Rimeholt card"."""

NO_TEXT = Script()
T = TypeVar("T")


class Card:
    """Compared by identity. The script's parts are laid out flat because every action reads them."""

    # With this many attributes, only slots are quick to read.
    __slots__ = (
        "__dict__", "_answers_to", "ability_auras", "activated", "adjusts", "art", "attack", "bans", "choice", "cost",
        "cost_changes", "custom", "described", "described_by", "durability", "entry_traits", "fickle", "flavor",
        "has_auras", "health", "hears_itself_arrive", "id", "intricate", "keyword_auras", "moments", "name",
        "on_discard", "on_draw", "on_play", "own_costs", "passives", "picture", "rarity", "realm", "redraft_of",
        "requires", "script", "speaks", "stat_auras", "text", "token", "trait_auras", "tribes", "triggers", "twices",
        "type", "uniform_cost_changes", "weapon_auras",
    )  # fmt: skip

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
        words = (*tribes, name, realm, REALM_WORDS[realm], rarity, "token" * token)
        self._answers_to = frozenset(word.casefold() for word in words)
        self.custom = False  # written by a player, and perhaps with a picture of theirs
        self.picture: Path | None = None
        self.redraft_of: Card | None = None  # while it is edited: an earlier draft, whose picture it goes on showing
        self.described: tuple[Card, ...] = ()  # the tokens that its text describes, and theirs
        self.described_by: Card | None = None
        self.passives = script.passives
        self.on_play = _headed(script, "on_play")
        self.choice = self.on_play.choice if self.on_play else None
        self.activated = _headed(script, "ability")
        self.triggers = tuple((ability.watch, ability) for ability in script.abilities if ability.watch)
        self.moments = frozenset(watch.moment for watch, _ in self.triggers)
        self.hears_itself_arrive = any(
            watch.subject.pick == "self" and watch.moment in ("enters", "equips") for watch, _ in self.triggers
        )
        self.on_draw = tuple(ability for ability in script.abilities if ability.heading == "on_draw")
        self.on_discard = tuple(ability for ability in script.abilities if ability.heading == "on_discard")
        self.requires = script.requires
        self.keyword_auras = self._passives(a.KeywordAura)
        self.stat_auras = self._passives(a.StatAura)
        self.trait_auras = tuple(aura for aura in self._passives(a.TraitAura) if aura.trait not in USED_UP)
        self.entry_traits = frozenset(aura.trait for aura in self._passives(a.TraitAura) if aura.trait in USED_UP)
        self.ability_auras = self._passives(a.AbilityAura)
        self.weapon_auras = self._passives(a.WeaponAura)
        self.cost_changes = self._passives(CostChange)
        self.uniform_cost_changes = tuple(filter(is_uniform, self.cost_changes))
        self.own_costs = self._passives(a.OwnCost)
        self.adjusts = self._passives(a.Adjust)
        self.twices = self._passives(a.Twice)
        self.bans = self._passives(a.Ban)
        self.has_auras = any(isinstance(each, _AURAS) for each in self.passives)
        self.fickle = any(map(_is_fickle, self.passives))
        self.intricate = (  # see State.intricate
            self.fickle
            or not all(isinstance(each, _SIMPLE) for each in self.passives)
            or any(map(_is_subtle, parts(script.abilities)))
            or (self.activated is not None and type != "unit")
        )
        self.speaks = bool(self.triggers or self.passives or self.intricate)

    def _passives(self, kind: type[T]) -> tuple[T, ...]:
        return tuple(each for each in self.passives if isinstance(each, kind))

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


_AURAS = (a.StatAura, a.KeywordAura, a.TraitAura, a.AbilityAura, a.WeaponAura)
_SIMPLE = (a.StatAura, a.KeywordAura, CostChange, a.OwnCost)
_SUBTLE_MOMENTS = ("survives", "has_attacked", "kills", "leaves", "weapon_breaks")
_STEADY_STATUSES = (None, "burning", "frozen", "voided", "silenced")


def is_uniform(change: CostChange) -> bool:
    """Whether it is the same for every card of a type."""
    return change.kind == ANY_CARD and not change.first and not change.floor


def _is_subtle(part: object) -> bool:
    """Whether it needs more of a trigger's moment than whom it is about."""
    if isinstance(part, a.Watch):
        return (
            part != a.Watch(part.moment, part.subject)
            or part.moment in _SUBTLE_MOMENTS
            or part.subject.pick == "adjacent"
        )
    if isinstance(part, a.Ability):
        return part.heading == "on_death" and any(each.pick == "adjacent" for each in parts_of_type(part, a.Target))
    if isinstance(part, a.Target):
        return part.pick in ("dealer", "victim", "beside_subject", "beside_defender")
    return isinstance(part, Excess)


def _is_fickle(passive: Passive) -> bool:
    """Whether what it gives can change in any step, and not only as cards, keywords and statuses come and go."""
    if isinstance(passive, a.Adjust | a.Twice | a.Ban | a.OwnCost):  # looked up when needed, or only in a hand
        return False
    if passive.condition or passive.times:
        return True
    if isinstance(passive, CostChange):
        return not is_uniform(passive)
    if isinstance(passive, a.WeaponAura):
        return False
    target, who = passive.target, passive.target.who
    if target.plus or target.pick in ("most", "least") or (isinstance(passive, a.KeywordAura) and who.keyword):
        return True
    return bool(who.stats or who.versus or who.heading or who.without or who.status not in _STEADY_STATUSES)


def _headed(script: Script, heading: Heading) -> Ability | None:
    return next((ability for ability in script.abilities if ability.heading == heading), None)
