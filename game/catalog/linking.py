"""Joining a card's text to the cards that it names, describes or conjures."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache

from game.catalog.card_files import CardSpec, Entry
from game.catalog.language.inflection import plural, singular
from game.catalog.language.naming import names_in
from game.catalog.problems import MOST_SUGGESTIONS, quoted, suggestion
from game.catalog.typed_text import name_key, tidy
from game.rules.abilities import Summon, Transform
from game.rules.cards import Card
from game.rules.descriptions import CardRef, Conjured, Kind, Named, Who
from game.rules.walking import parts, parts_of_type

_PLURAL_ENDINGS = (("", "s"), ("", "es"), ("y", "ies"), ("fe?", "ves"))


def plurals_of(spec: CardSpec) -> Sequence[str]:
    return [name_key(spec.plural)] if spec.plural else _regular_plurals(spec.name)


@lru_cache(maxsize=4096)
def _regular_plurals(name: str) -> tuple[str, ...]:
    """Every library that adds one card to another asks this of them all."""
    return tuple(re.sub(f"{ending}$", plural, name_key(name)) for ending, plural in _PLURAL_ENDINGS)


def knowing_names(entries: Iterable[Entry], others: Iterable[Entry] = ()) -> list[Entry]:
    """A text is read before the other cards are known. One that turns out to name "Salt and Pepper" is read again."""
    entries = list(entries)
    known = {key for each in (*entries, *others) for key in (name_key(each.card.name), *plurals_of(each.spec))}

    def read_again(entry: Entry) -> Entry:
        names = [name for name in names_in(tidy(entry.spec.text)) if name_key(name) in known]
        missed = {name_key(name) for name in names} - {name_key(ref.name) for ref in entry.card.refs if not ref.token}
        try:
            return entry.rewritten(entry.spec, names) if missed else entry
        except ValueError:
            return entry

    return [read_again(entry) for entry in entries]


class Linker:
    def __init__(self, by_name: Mapping[str, Entry]) -> None:
        self._cards = {name: entry.card for name, entry in by_name.items()}
        self._plurals = {each: entry.card for entry in by_name.values() for each in plurals_of(entry.spec)}
        self._described = _by_name(token for card in self._cards.values() for token in card.described)
        self._misses = 0

    def link(self, entry: Entry) -> Iterator[str]:
        """Yields its problems."""
        own = _by_name(entry.card.described)
        for card in (entry.card, *entry.card.described):
            for ref, count, needs_a_unit in _uses(card) if card.refs else ():
                key = name_key(ref.name)
                lookups = (self._plurals, self._cards) if count > 1 else (self._cards, self._plurals)
                found = (
                    ref.card
                    if ref.token
                    else own.get(key) or lookups[0].get(key) or lookups[1].get(key) or self._described.get(key)
                )
                if found is None:
                    yield f"{entry.place}: {entry.doubt or self._unknown(ref.name)}"
                elif needs_a_unit and found.type != "unit":
                    yield f'{entry.place}: at "{ref.name}": that is a {found.type}; only a unit can be summoned'
                else:
                    ref.card = found
            for conjured in card.conjurings:
                conjured.pool.cards = self._pool(conjured, entry.card)

    def _unknown(self, name: str) -> str:
        self._misses += 1
        advice = (
            suggestion(name, (card.name for card in self._cards.values())) if self._misses <= MOST_SUGGESTIONS else ""
        )
        example = f'; or describe one here, as in "a 2/2 {singular(name)}"' * (
            not advice and name.replace(" ", "").isalpha()
        )
        return f"at {quoted(name)}: expected the name of a card{advice}{example}"

    def _pool(self, conjured: Conjured, maker: Card) -> tuple[Card, ...]:
        """Only a player's card conjures a player's cards, and only by tribe, so installing one changes no other."""
        takes_custom = maker.custom and conjured.kind.tribe is not None
        fitting = [
            card for card in self._cards.values() if conjured.kind.fits(card) and (takes_custom or not card.custom)
        ]
        return tuple(sorted([card for card in fitting if not card.token] or fitting, key=lambda card: card.id))


def unknown_tribes(card: Card, among: Iterable[Card]) -> list[str]:
    """Those that its text speaks of, and that no card has."""
    spoken_of = {each.tribe for each in parts(card.script) if isinstance(each, Who | Kind) and each.tribe}
    everyone = [each for maker in (card, *among) for each in (maker, *maker.described)] if spoken_of else []
    return sorted(tribe for tribe in spoken_of if not any(each.is_a(tribe) for each in everyone))


def _by_name(tokens: Iterable[Card]) -> dict[str, Card]:
    """The first of a name wins."""
    return {name_key(name): token for token in reversed(list(tokens)) for name in (plural(token.name), token.name)}


def _uses(card: Card) -> Iterator[tuple[CardRef, int, bool]]:
    """Each reference, how many it is for, and whether it must be to a unit."""
    shapes = [id(each.into) for each in parts_of_type(card.script, Transform)]
    yield from ((each.ref, each.count, isinstance(each, Summon)) for each in card.makes)
    yield from ((each.ref, each.count, id(each) in shapes) for each in parts_of_type(card.script, Named))
