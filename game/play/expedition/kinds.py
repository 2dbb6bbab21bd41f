"""The Expedition's own kinds of card. Each is a token with a tribe, so a stored match still knows them."""

from game.rules.cards import Card

MASTERWORK = "Masterwork"
_TRINKETS = frozenset({"Power", "Treasure", "Boon", "Trick", "Curse"})


def is_upgraded(card: Card) -> bool:
    return card.token and MASTERWORK in card.tribes


def is_power(card: Card) -> bool:
    return card.token and card.type == "relic" and "Power" in card.tribes


def is_trinket(card: Card) -> bool:
    """A power or a treasure, good or bad: it lies beside the hero, and is never played."""
    return card.token and card.type == "relic" and not _TRINKETS.isdisjoint(card.tribes)
