"""What wins, traders and shrines give. A card always comes in as many copies as a deck may hold."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from game.catalog.decks import copies_allowed
from game.catalog.library import Library
from game.play.campaign.atlas import Kind, Place
from game.play.campaign.journey import VEIL, Journey
from game.play.campaign.suiting import is_supported, partners
from game.rules.cards import Card, Rarity

COINS: dict[Kind, int] = {"duel": 10, "puzzle": 15, "boss": 30}
COINS_FOR_A_REMATCH = 0
PRICES: dict[Rarity, int] = {"common": 15, "uncommon": 20, "rare": 30, "legendary": 60, "mythic": 80}
SHRINE_HEALTH = 2

_PLAIN: tuple[Rarity, ...] = ("common", "uncommon")
_FINE: tuple[Rarity, ...] = ("uncommon", "rare")
_GREAT: tuple[Rarity, ...] = ("legendary", "mythic")
_OFFERS: dict[Kind, tuple[tuple[Rarity, ...], ...]] = {
    "duel": (_PLAIN, _FINE, _PLAIN),
    "puzzle": (("rare",), ("rare",), _FINE),
    "boss": (("mythic",), ("legendary",), ("rare",)),
    "shrine": (_GREAT, _GREAT, _GREAT),
    "trader": (_PLAIN, _FINE, _FINE, ("rare",), _GREAT),
}


class Prize(Struct, frozen=True):
    coins: int
    cards: bool = False
    shard: bool = False


def prize_at(journey: Journey, place: Place) -> Prize:
    if journey.has_cleared(place):
        return Prize(COINS_FOR_A_REMATCH)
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
        return f"You need {short} more coins. New fights and puzzles pay them, and the trader will wait."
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
    journey.new.add(card.id)


def _pick(journey: Journey, place: Place, library: Library) -> list[str]:
    """Different cards that the player lacks. The first is of the place's realm, where one suits."""
    dice, deck = journey.dice(journey.key_of(place)), list(journey.deck_cards(library).elements())
    lacking = [card for card in library if copies_gained(journey, card)]
    supported = {card for card in lacking if is_supported(card, deck)}

    def one_of(rarities: Sequence[Rarity], realm: str | None) -> Card:
        wishes: list[Callable[[Card], bool]] = [
            lambda card: card.id not in journey.seen,
            lambda card: card in supported,
            lambda card: card.rarity in rarities,
            lambda card: (card.rarity in _GREAT) == (rarities[0] in _GREAT),
            lambda card: card.realm == realm,
        ]
        cards = _best_fitting(lacking, wishes)
        return dice.choices(cards, [1 + partners(card, deck) for card in cards])[0]

    picked: list[str] = []
    for rarities in _OFFERS.get(place.kind, ())[: len(lacking)]:
        lacking.remove(card := one_of(rarities, None if picked else place.reward or journey.map_id))
        picked.append(card.id)
    journey.seen.update(picked)
    return picked


def _best_fitting(cards: list[Card], wishes: Sequence[Callable[[Card], bool]]) -> list[Card]:
    """Each wish in turn narrows the cards, unless it would leave none."""
    for wish in wishes:
        cards = list(filter(wish, cards)) or cards
    return cards


def _known(ids: Sequence[str], library: Library) -> list[Card]:
    cards = {card.id: card for card in library}
    return [cards[card_id] for card_id in ids if card_id in cards]
