"""What wins, traders and shrines give. A card always comes in as many copies as a deck may hold."""

from collections.abc import Collection, Sequence
from random import Random

from msgspec import Struct

from game.catalog.decks import copies_allowed
from game.catalog.library import Library
from game.play.campaign.atlas import Kind, Place
from game.play.campaign.journey import VEIL, Journey
from game.rules.cards import REALMS, Card, Rarity

COINS: dict[Kind, int] = {"duel": 10, "puzzle": 15, "boss": 30}
COINS_FOR_A_REMATCH = 5
PRICES: dict[Rarity, int] = {"common": 15, "uncommon": 20, "rare": 30, "legendary": 60, "mythic": 80}
SHRINE_HEALTH = 2

_PLAIN: tuple[Rarity, ...] = ("common", "uncommon")
_FINE: tuple[Rarity, ...] = ("uncommon", "rare")
_GREAT: tuple[Rarity, ...] = ("legendary", "mythic")
_OFFERS: dict[Kind, tuple[tuple[Rarity, ...], ...]] = {
    "duel": (_PLAIN, _FINE, _PLAIN),
    "puzzle": (("rare",), ("rare",), _FINE),
    "boss": (("mythic",), ("legendary",), _GREAT),
    "shrine": (_GREAT, _GREAT, _GREAT),
    "trader": (_PLAIN, _FINE, _FINE, ("rare",), _GREAT),
}
_FROM_THE_REALM = 2  # of an offer's cards; the rest come from anywhere


class Prize(Struct, frozen=True):
    coins: int
    cards: bool = False
    shard: bool = False


def prize_at(journey: Journey, place: Place) -> Prize:
    if journey.has_cleared(place):
        return Prize(0 if place.kind == "puzzle" else COINS_FOR_A_REMATCH)
    shard = place.kind == "boss" and journey.map_id not in (*journey.conquered, VEIL)
    return Prize(COINS.get(place.kind, 0), cards=True, shard=shard)


def clear(journey: Journey, place: Place, library: Library) -> Prize:
    """A fight is won or a puzzle solved. The first time leaves a choice of cards in `journey.offer`."""
    prize = prize_at(journey, place)
    journey.coins += prize.coins
    journey.cleared.add(journey.key_of(place))
    if place.kind == "boss" and journey.map_id not in journey.conquered:
        journey.conquered.append(journey.map_id)
    if prize.cards:
        journey.offer = _pick(journey, place, library)
    return prize


def offered(journey: Journey, library: Library) -> list[Card]:
    return _known(journey.offer, library)


def take(journey: Journey, card: Card) -> None:
    if card.id not in journey.offer:
        raise ValueError(f"{card.name} is not on offer")
    journey.offer = []
    _collect(journey, card)


def copies_gained(journey: Journey, card: Card) -> int:
    return max(0, copies_allowed(card) - journey.collection[card.id])


# Shrines give one blessing each


def bless_with_health(journey: Journey, shrine: Place) -> None:
    _use(journey, shrine)
    journey.vigour += SHRINE_HEALTH


def bless_with_cards(journey: Journey, shrine: Place, library: Library) -> None:
    _use(journey, shrine)
    journey.offer = _pick(journey, shrine, library)


def _use(journey: Journey, shrine: Place) -> None:
    if journey.has_cleared(shrine):
        raise ValueError("This shrine has given its blessing")
    journey.cleared.add(journey.key_of(shrine))


# Traders lay out their wares at the first visit


def wares(journey: Journey, trader: Place, library: Library) -> list[Card]:
    key = journey.key_of(trader)
    if key not in journey.stalls:
        journey.stalls[key] = _pick(journey, trader, library)
    return _known(journey.stalls[key], library)


def obstacle_to_buying(journey: Journey, card: Card) -> str | None:
    if not copies_gained(journey, card):
        return f"You have {card.name} already."
    if (short := PRICES[card.rarity] - journey.coins) > 0:
        return f"You need {short} more coins. Any fight you have won pays {COINS_FOR_A_REMATCH} to win again."
    return None


def buy(journey: Journey, trader: Place, card: Card) -> None:
    stall = journey.stalls.get(journey.key_of(trader), [])
    if obstacle := obstacle_to_buying(journey, card) if card.id in stall else f"{card.name} is not for sale here.":
        raise ValueError(obstacle)
    journey.coins -= PRICES[card.rarity]
    journey.cleared.add(journey.key_of(trader))
    _collect(journey, card)


def _collect(journey: Journey, card: Card) -> None:
    journey.collection[card.id] += copies_gained(journey, card)


def _pick(journey: Journey, place: Place, library: Library) -> list[str]:
    """Different cards, none of which the player has in full."""
    dice, picked = journey.dice(journey.key_of(place)), []
    wanted = [card for card in library if journey.collection.get(card.id, 0) < copies_allowed(card)]
    for index, rarities in enumerate(_OFFERS.get(place.kind, ())):
        realms = (place.reward or journey.map_id,) if index < _FROM_THE_REALM else REALMS
        if wanted:
            wanted.remove(card := _nearest(wanted, rarities, realms, dice))
            picked.append(card.id)
    return picked


def _nearest(cards: Sequence[Card], rarities: Collection[Rarity], realms: Collection[str], dice: Random) -> Card:
    """When a realm has run out, as the player's own soon does, the rarity still holds."""
    rare_enough = [card for card in cards if card.rarity in rarities]
    return dice.choice([card for card in rare_enough if card.realm in realms] or rare_enough or cards)


def _known(ids: Sequence[str], library: Library) -> list[Card]:
    cards = {card.id: card for card in library}
    return [cards[card_id] for card_id in ids if card_id in cards]
