"""How well a card goes with a deck: what its text leans on, and what it gives other cards to lean on."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Final

from game.rules import abilities as a
from game.rules.cards import REALM_WORDS, Card
from game.rules.counts import Holding
from game.rules.descriptions import Kind, Target, Who
from game.rules.walking import parts, parts_of_type

_THEME_OF_EFFECT: Final[dict[type, str]] = {
    a.Burn: "burning", a.Freeze: "frozen", a.Void: "voided", a.Silence: "silenced", a.Heal: "healed",
    a.Armour: "gains_armour",
}  # fmt: skip
_OTHER_WORDS: Final = {
    "burned": "burning", "plays_weapon": "weapon", "weapon_attack": "weapon", "plays_relic": "relic",
    "plays_world": "world",
}  # fmt: skip
_SLOTS: Final = ("weapon", "relic", "world")
_THEMES: Final = frozenset([*_THEME_OF_EFFECT.values(), *_SLOTS, "uses_ability"])
_FIGHTERS: Final = ("self", "attacker", "defender")
_ENOUGH_IN_A_SLOT: Final = 2
_ENOUGH_OF_A_REALM: Final = 10
_ENOUGH: Final = 4


def is_supported(card: Card, deck: Sequence[Card]) -> bool:
    """Whether the deck has enough of all that the card's text leans on."""
    return all(sum(theme in _gives(each) for each in deck) >= _enough(theme) for theme in _needs(card))


def partners(card: Card, deck: Sequence[Card]) -> int:
    """How many of the deck's cards help this one, or are helped by it."""
    wants, gives = _wants(card), _gives(card)
    return sum(not (wants.isdisjoint(_gives(each)) and gives.isdisjoint(_wants(each))) for each in deck)


def _enough(theme: str) -> int:
    return _ENOUGH_IN_A_SLOT if theme in _SLOTS else _ENOUGH_OF_A_REALM if theme in REALM_WORDS.values() else _ENOUGH


@lru_cache(maxsize=1024)
def _needs(card: Card) -> frozenset[str]:
    """A card that Freezes and then hurts the Frozen needs no help."""
    return _wants(card) - frozenset(_effects(card))


@lru_cache(maxsize=1024)
def _gives(card: Card) -> frozenset[str]:
    kin = (tribe.casefold() for tribe in card.tribes)
    ability = ["uses_ability"] * bool(card.activated)
    return frozenset([card.type, REALM_WORDS[card.realm], *kin, *card.script.keywords, *_effects(card), *ability])


def _effects(card: Card) -> Iterator[str]:
    return (_THEME_OF_EFFECT[type(part)] for part in parts(card.script) if type(part) in _THEME_OF_EFFECT)


@lru_cache(maxsize=1024)
def _wants(card: Card) -> frozenset[str]:
    asked = frozenset(theme for part in parts(card.script) for theme in _asked_by(part) if theme)
    # No other card of the deck gives the defender Guard, or this unit Stealth.
    return asked - {each.who.keyword for each in parts_of_type(card.script, Target) if each.pick in _FIGHTERS}


def _asked_by(part: object) -> tuple[str | None, ...]:
    match part:
        case Who(side="enemy"):
            return (_theme(part.status),)
        case Who():
            return _theme(part.status), part.keyword, part.tribe and part.tribe.casefold()
        case Kind():
            return _theme(part.type), part.tribe and part.tribe.casefold()
        case a.Watch(moment=word) | Holding(what=word):
            return (_theme(word),)
        case a.GiveWeapon():
            return ("weapon",)
    return ()


def _theme(word: str | None) -> str | None:
    word = _OTHER_WORDS.get(word or "", word)
    return word if word in _THEMES else None
