"""Fitting newcomers in among cards that have their names: `Wolf` becomes `Wolf II`, also where the others summon it."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import count
from typing import NamedTuple

from msgspec.structs import replace

from game.catalog.card_files import MAX_CARD_NAME_LENGTH, CardSpec, Entry
from game.catalog.library import built_in
from game.catalog.linking import Linker, knowing_names
from game.catalog.problems import quoted
from game.catalog.typed_text import name_key, tidy
from game.rules.cards import Card
from game.rules.descriptions import CardRef, Kind, Who
from game.rules.walking import parts

_NUMERALS = ("II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")

Alike = Callable[[CardSpec, CardSpec], bool]
"""Whether a newcomer may be left out in favour of the card that has its name."""


class Settled(NamedTuple):
    entry: Entry
    old_name: str = ""  # if it has a new one
    is_twin: bool = False  # of a card that is there already
    problem: str = ""


def same_card(one: CardSpec, other: CardSpec) -> bool:
    """Ids and pictures aside."""
    first, second = (
        replace(each, id=None, art=None, tribe=each.tribe or None, text=tidy(each.text).rstrip("."))
        for each in (one, other)
    )
    return first == second


def settle(entries: list[Entry], others: Iterable[CardSpec], alike: Alike = same_card) -> list[Settled]:
    """One for each entry, among the built-in cards and `others`. Ids are left as they are."""
    library = built_in()
    held = {name_key(spec.name): spec for spec in (*others, *map(library.spec, library))}
    entries = knowing_names(entries)
    rivals = {
        entry.card: held.get(key)
        for entry in entries
        if (key := name_key(entry.card.name)) in held or library.claims(entry)
    }
    if not rivals:
        return [Settled(entry) for entry in entries]
    linker = Linker({name_key(entry.card.name): entry for entry in entries})
    for entry in entries:
        list(linker.link(entry))  # only those that name each other matter here
    specs = {entry.card: entry.spec for entry in entries}
    twins = {card for card, rival in rivals.items() if rival and alike(specs[card], rival)}
    twins = _still_twins(twins, entries, rivals.keys() - twins)
    taken = held.keys() | {name_key(entry.card.name) for entry in entries}
    names = {}
    for card in (card for card in rivals if card not in twins):
        names[card] = next(name for name in _numbered(card.name) if name_key(name) not in taken)
        taken.add(name_key(names[card]))
    words = (part.tribe for entry in entries for part in parts(entry.card.script) if isinstance(part, Who | Kind))
    tribes = {name_key(word) for word in words if word}
    return [
        Settled(entry, is_twin=True) if entry.card in twins else _renamed(entry, names, tribes) for entry in entries
    ]


def _still_twins(twins: set[Card], entries: list[Entry], renamed: set[Card]) -> set[Card]:
    """The same words make another card once what they summon is another."""
    makers: dict[Card, list[Card]] = {}
    for entry in entries:
        for _, made in _mentions(entry.card):
            makers.setdefault(made, []).append(entry.card)
    waiting = list(renamed)
    while waiting:
        changed = twins.intersection(makers.get(waiting.pop(), ()))
        twins = twins - changed if changed else twins
        waiting += changed
    return twins


def _mentions(card: Card) -> list[tuple[str, Card]]:
    return [(ref.name, ref.card) for ref in _naming(card) if hasattr(ref, "card")]


def _naming(card: Card) -> list[CardRef]:
    return [ref for each in (card, *card.described) for ref in each.refs if not ref.token]


def _numbered(name: str) -> Iterator[str]:
    for number in count(2):
        ending = f" {_NUMERALS[number - 2] if number - 2 < len(_NUMERALS) else f'X{number}'}"
        yield name[: MAX_CARD_NAME_LENGTH - len(ending)].rstrip() + ending


def _renamed(entry: Entry, names: dict[Card, str], tribes: set[str]) -> Settled:
    """If a text speaks of "your Wolves", a Wolf that is renamed keeps that name as a tribe."""
    card, changes = entry.card, {written: names[made] for written, made in _mentions(entry.card) if made in names}
    if card in names:
        tribe = ", ".join(filter(None, [entry.spec.tribe, card.name * (name_key(card.name) in tribes)]))
        spec = replace(entry.spec, name=names[card], plural=None, tribe=tribe or None)
        entry = _reread(entry, replace(spec, text=_not_naming_itself(entry)))
    for written, name in changes.items():
        entry = _with_mentions_changed(entry, written, name)
        if _times_named(entry, written):
            return Settled(entry, problem=f"the name {quoted(written)} is taken, and its text has no room for another")
    return Settled(entry, card.name * (card in names))


def _with_mentions_changed(entry: Entry, written: str, name: str) -> Entry:
    """Each place is tried, since a card may be called Guard, or its name be part of a longer one."""
    places = re.finditer(rf"(?<!\w){re.escape(written)}(?!\w)", entry.card.text, re.IGNORECASE)
    for place in reversed(list(places)):
        text = entry.card.text[: place.start()] + name + entry.card.text[place.end() :]
        with suppress(ValueError):
            changed = _reread(entry, replace(entry.spec, text=text), name)
            entry = changed if _times_named(changed, name) > _times_named(entry, name) else entry
    return entry


def _reread(entry: Entry, spec: CardSpec, *more_names: str) -> Entry:
    """As the library would: names are given only if the text cannot be read without them. Raises ValueError."""
    names = [*more_names, *(ref.name for ref in _naming(entry.card))]
    with suppress(ValueError):
        plain = entry.rewritten(spec)
        if len(_naming(plain.card)) == len(_naming(entry.card)) and all(
            ref.name in names for ref in _naming(plain.card)
        ):
            return plain
    return entry.rewritten(spec, names)


def _not_naming_itself(entry: Entry) -> str:
    """A text may call its own card by name, and the printed one says "this unit" instead."""
    return entry.card.text if name_key(entry.card.name) in name_key(entry.spec.text) else entry.spec.text


def _times_named(entry: Entry, name: str) -> int:
    return sum(name_key(ref.name) == name_key(name) for ref in _naming(entry.card))


def free_id(wanted: str, taken: set[str]) -> str:
    """It joins `taken`."""
    endings = (f"-{number}" * (number > 1) for number in count(1))
    ids = (wanted[: MAX_CARD_NAME_LENGTH - len(ending)] + ending for ending in endings)
    taken.add(found := next(each for each in ids if each not in taken))
    return found
