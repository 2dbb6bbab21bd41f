"""A set of cards that can be looked up, and that can name each other."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from pathlib import Path

from msgspec.structs import replace

from game.catalog.card_files import TOKEN_MARK, CardSpec, Entry, read_card_file, spec_of_token
from game.catalog.linking import Linker, knowing_names, plurals_of
from game.catalog.problems import CatalogError, quoted, suggestion
from game.catalog.typed_text import name_key
from game.folders import CARDS
from game.rules.cards import Card


class Library:
    def __init__(self, entries: Iterable[Entry]) -> None:
        """Raises CatalogError if two cards clash, or one names a card that is not there."""
        self._by_id: dict[str, Entry] = {}
        self._by_name: dict[str, Entry] = {}
        problems = [problem for entry in knowing_names(entries) if (problem := self._add(entry))]
        if problems := problems + [problem for _, problem in self._link(self._by_id.values())]:
            raise CatalogError(*problems)

    def __iter__(self) -> Iterator[Card]:
        return (entry.card for entry in self._by_id.values())

    def __getitem__(self, card_id: str) -> Card:
        return self.find(card_id) or self._by_id[card_id].card

    def find(self, card_id: str) -> Card | None:
        if entry := self._by_id.get(card_id):
            return entry.card
        maker = self._by_id.get(card_id.rpartition(TOKEN_MARK)[0])
        return next((token for token in maker.card.described if token.id == card_id), None) if maker else None

    def named(self, name: str) -> Card:
        if entry := self._by_name.get(name_key(name)):
            return entry.card
        raise CatalogError(f"there is no card named {quoted(name)}{self._nearest(name)}")

    def spec(self, card: Card) -> CardSpec:
        """For a token described in another card's text, one that would make its like."""
        return spec_of_token(card) if card.described_by else self._by_id[card.id].spec

    def with_cards(self, entries: list[Entry]) -> "Library":
        """This library plus `entries`, which hide any card of the same name."""
        return Library(self._hidden_by(entries))

    def with_sound_cards(self, entries: list[Entry]) -> tuple["Library", list[str]]:
        """As `with_cards`, but one that does not fit is left out with its problem, and nothing is raised."""
        return Library(()).beside(self._hidden_by(entries))

    def claims(self, entry: Entry) -> bool:
        """Whether its name, or a plural of it, already means one of these cards."""
        name = name_key(entry.card.name)
        return name in self._by_name or not self._spoken_for.isdisjoint([name, *plurals_of(entry.spec)])

    @cached_property
    def _spoken_for(self) -> set[str]:
        return {name_key(effect.ref.name) for card in self for effect in card.makes}

    def _hidden_by(self, entries: list[Entry]) -> list[Entry]:
        names = {name_key(entry.card.name) for entry in entries}
        kept = [entry for name, entry in self._by_name.items() if name not in names]
        kept_ids = {entry.card.id for entry in kept}
        # A card that names others is built anew, so that it finds the new ones and this library is left as it is.
        rebuilt = [entry.rewritten(entry.spec) if entry.card.refs or entry.card.conjurings else entry for entry in kept]
        return [*rebuilt, *(self._fitted(entry, kept_ids) for entry in entries)]

    def beside(self, entries: Iterable[Entry]) -> tuple["Library", list[str]]:
        """This library's own cards, untouched, plus those `entries` that fit; and why each of the others does not."""
        wider = Library(())
        wider._by_id, wider._by_name = dict(self._by_id), dict(self._by_name)
        added, problems = [], []
        for entry in knowing_names(entries, self._by_id.values()):
            if problem := self._rivalry(entry) or wider._add(entry):
                problems.append(problem)
            else:
                added.append(entry)
        unlinked = list(wider._link(added))
        problems += [problem for _, problem in unlinked]
        return wider, problems + list(wider._drop([entry for entry, _ in unlinked], added))

    def _rivalry(self, entry: Entry) -> str | None:
        if name_key(entry.card.name) in self._by_name:
            return f"{entry.place}: a built-in card has that name; give yours another"
        if rival := self.find(entry.card.id):
            return f'{entry.place}: the id "{rival.id}" is that of the built-in card "{rival.name}"; give yours another'
        if taken := self._spoken_for.intersection([name_key(entry.card.name), *plurals_of(entry.spec)]):
            return (
                f"{entry.place}: {quoted(min(taken))} already means a built-in card; give yours another name or plural"
            )
        return None

    def _drop(self, broken: list[Entry], among: list[Entry]) -> Iterator[str]:
        """Takes them out, and with them every card that would make one."""
        makers = defaultdict(list)
        dropped = {entry.card: entry for entry in broken}
        for entry in among:
            for made in _named_by(entry.card) if entry.card not in dropped else ():
                makers[made].append(entry)
        waiting = list(dropped.values())
        while waiting:
            card = waiting.pop().card
            del self._by_id[card.id], self._by_name[name_key(card.name)]
            for maker in makers[card]:
                if maker.card not in dropped:
                    dropped[maker.card] = maker
                    waiting.append(maker)
                    yield f'{maker.place}: at "{card.name}": that card did not load'

    def _fitted(self, entry: Entry, kept_ids: set[str]) -> Entry:
        """A newcomer answers to the plural of the card it hides, and gives way if its id is that of one it does not."""
        hidden = self._by_name.get(name_key(entry.card.name))
        plural = entry.spec.plural or (hidden.spec.plural if hidden else None)
        card_id = f"{entry.card.id}+{entry.card.name}" if entry.card.id in kept_ids else entry.card.id
        spec = replace(entry.spec, id=card_id, plural=plural)
        return entry if spec == entry.spec else entry.rewritten(spec)

    def _add(self, entry: Entry) -> str | None:
        if earlier := self._by_name.get(name_key(entry.card.name)):
            return f"{entry.place}: that name is already used in {earlier.origin}"
        if earlier := self._by_id.get(entry.card.id):
            return f'{entry.place}: the id "{entry.card.id}" is already used by {earlier.place}'
        self._by_name[name_key(entry.card.name)] = self._by_id[entry.card.id] = entry
        return None

    def _link(self, entries: Iterable[Entry]) -> Iterator[tuple[Entry, str]]:
        linker = Linker(self._by_name)
        return ((entry, problem) for entry in entries for problem in linker.link(entry))

    def _nearest(self, name: str) -> str:
        return suggestion(name, (card.name for card in self))


def _named_by(card: Card) -> list[Card]:
    return [ref.card.described_by or ref.card for each in (card, *card.described) for ref in each.refs if not ref.token]


def read_card_files(paths: Iterable[Path]) -> tuple[list[Entry], list[str]]:
    entries, problems = [], []
    for path in paths:
        sound, broken = read_card_file(path)
        entries += sound
        problems += broken
    return entries, problems


def built_in_files() -> list[Path]:
    return sorted(CARDS.glob("*.toml"))


@cache
def built_in() -> Library:
    entries, problems = read_card_files(built_in_files())
    if problems:
        raise CatalogError(*problems)
    return Library(entries)
