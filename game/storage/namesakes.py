"""A player's card whose name or id a later built-in card has since taken. It keeps its place in their decks."""

from functools import cache

from msgspec.structs import replace

from game.catalog.card_files import Entry
from game.catalog.library import built_in
from game.catalog.name_clashes import settle
from game.catalog.typed_text import name_key
from game.folders import CARDS


@cache
def later_ids() -> frozenset[str]:
    """The built-in cards that were not in the first release."""
    return frozenset((CARDS / "later-ids.txt").read_text(encoding="utf-8").split())


def players_id(card_id: str) -> str:
    return f"{card_id}+yours"


def making_room(entries: list[Entry]) -> tuple[list[Entry], list[str]]:
    """The cards, and a line for each that is renamed. Their files stay as they are."""
    later = {name_key(built_in()[each].name) for each in later_ids()}
    if not any(name_key(each.card.name) in later or each.card.id in later_ids() for each in entries):
        return entries, []
    first = {name_key(card.name) for card in built_in()} - later
    refused = [each for each in entries if name_key(each.card.name) in first]  # as they always were
    settled = settle([each for each in entries if name_key(each.card.name) not in first], (), lambda *_: False)
    lines = [
        f'{each.entry.origin}: a built-in card is now called "{each.old_name}", so yours is "{each.entry.card.name}"'
        for each in settled
        if each.old_name
    ]
    return [*(_under_a_free_id(each.entry) for each in settled), *refused], lines


def _under_a_free_id(entry: Entry) -> Entry:
    is_taken = entry.card.id in later_ids()
    return entry.rewritten(replace(entry.spec, id=players_id(entry.card.id))) if is_taken else entry
