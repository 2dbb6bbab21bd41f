"""A card with an upgrade is a card of its own, so the table, the CPU and stored matches need know nothing of it."""

from collections.abc import Iterable

from game.catalog.card_files import CardSpec, Entry, build
from game.play.expedition.kinds import MASTERWORK
from game.play.expedition.tables import Upgrade
from game.rules.cards import Card

MARK = "^"  # between the card's id and the upgrade's
_LONGEST_TEXT = 150


def id_of(card: Card, upgrade: Upgrade) -> str:
    return f"{card.id}{MARK}{upgrade.name.lower()}"


def gains(card: Card, better: Card, upgrades: Iterable[Upgrade]) -> str:
    """What the upgrade that made `better` adds, in few words."""
    upgrade = next(each for each in upgrades if id_of(card, each) == better.id)
    parts = (
        f"Costs {-upgrade.cost} less." * (upgrade.cost < 0),
        f"Costs {upgrade.cost} more." * (upgrade.cost > 0),
        f"{upgrade.attack:+}/{upgrade.health:+}." * bool(upgrade.attack or upgrade.health),
        upgrade.text,
    )
    return " ".join(filter(None, parts))


def upgraded(card: Card, upgrade: Upgrade) -> Entry | None:
    """None if the card cannot take it, or has what it gives."""
    if card.type not in upgrade.types or card.cost + upgrade.cost < 0 or card.is_a("Curse"):
        return None
    is_a_keyword = ":" not in upgrade.text
    text = f"{upgrade.text} {card.text}" if is_a_keyword else f"{card.text} {upgrade.text}"
    if upgrade.text and (upgrade.text in card.text or len(text) > _LONGEST_TEXT):
        return None
    spec = CardSpec(
        f"{upgrade.name} {card.name.removeprefix('The ')}",
        card.type,
        card.cost + upgrade.cost,
        card.realm,
        card.rarity,
        attack=max(0, card.attack + upgrade.attack) if card.type in ("unit", "weapon") else None,
        health=max(1, card.health + upgrade.health) if card.type == "unit" else None,
        durability=max(1, card.durability + upgrade.health) if card.type == "weapon" else None,
        text=text.strip(),
        id=id_of(card, upgrade),
        token=True,  # or "a random unit" could be this one
        flavor=card.flavor,
        art=card.art or card.id,
        tribe=", ".join((*card.tribes, MASTERWORK)),
    )
    try:
        entry = build(spec, "an upgrade", [ref.name for ref in card.refs if not ref.token])
    except ValueError:
        return None
    return None if entry.warnings else entry
