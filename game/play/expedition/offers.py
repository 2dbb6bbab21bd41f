"""What a run is offered: bundles of cards, treasures, upgrades and a trader's wares."""

from collections.abc import Sequence
from itertools import islice
from random import Random

from game.play.campaign.suiting import is_supported
from game.play.expedition.content import Content
from game.play.expedition.kinds import MASTERWORK, is_upgraded
from game.play.expedition.run import Offer, Run, Task
from game.play.expedition.tables import Theme
from game.play.expedition.upgrades import MARK
from game.rules.cards import RARITIES, Card, Rarity

CHOICES = 3
BUNDLE_SIZE = 3
CARD_PRICES: dict[Rarity, int] = {"common": 15, "uncommon": 20, "rare": 30, "legendary": 45, "mythic": 55}
UPGRADED_PRICE = 20  # on top
TREASURE_PRICE = 75
REMOVAL_PRICE = 25

_ENOUGH_FOR_A_THEME = 4
_RARITY_WEIGHTS = ((6, 6, 3, 1, 0.5), (3, 5, 5, 3, 2), (1, 3, 5, 6, 5))  # from common to mythic, as the road goes on


def bundles(run: Run, content: Content, *, fine: bool = False) -> Task:
    """The first builds on what the deck has. In a `fine` one, a card of each comes upgraded."""
    dice, deck = run.dice("bundles"), content.cards(run.deck)
    pools = {theme: _pool(theme, deck, content) for theme in content.themes}
    themes = [theme for theme, pool in pools.items() if len(pool) >= BUNDLE_SIZE]
    leanings = [(_held(theme, deck) / len(pools[theme]) ** 0.5) ** 3 + 0.001 for theme in themes]
    favourite = dice.choices(themes, leanings)[0]
    others = [theme for theme in themes if theme is not favourite]
    offers = []
    for theme in (favourite, *dice.sample(others, min(CHOICES - 1, len(others)))):
        cards = _drawn(pools[theme], BUNDLE_SIZE, run.leg_index + fine, dice)
        if fine:
            cards[0] = _improved(cards[0], content, dice)
        about = theme.about or f"Your deck has {_held(theme, deck) or 'none'} so far."
        offers.append(Offer(tuple(card.id for card in sorted(cards, key=lambda c: c.cost)), theme.name, about))
    return Task("bundle", tuple(offers))


def treasures(run: Run, content: Content, rarity: Rarity = "rare", first: str = "") -> Task:
    ids = [first] * bool(first and first not in run.treasures)
    ids += [each for each in _suitable(run, content, rarity) if each != first]
    return Task("treasure", tuple(Offer((each,)) for each in ids[:CHOICES]))


def wares(run: Run, content: Content) -> Task:
    dice, deck = run.dice("wares"), content.cards(run.deck)
    pool = [card for card in content.rewards if card.type != "world" and is_supported(card, deck)]
    cards = _drawn(pool, 4, run.leg_index + 1, dice)
    cards[2:] = [_improved(card, content, dice) for card in cards[2:]]
    offers = [Offer((card.id,), price=CARD_PRICES[card.rarity] + UPGRADED_PRICE * is_upgraded(card)) for card in cards]
    offers += [Offer((each,), price=TREASURE_PRICE) for each in _suitable(run, content, "rare")[:2]]
    return Task("trader", (*offers, Offer((), price=REMOVAL_PRICE)))


def upgrades_for(run: Run, card: Card, content: Content) -> list[Card]:
    return list(islice(content.upgrades_of(card, run.dice(f"upgrade/{card.id}")), CHOICES))


def _suitable(run: Run, content: Content, rarity: Rarity) -> list[str]:
    """Shuffled, without those that the run has or that would do nothing for its deck."""
    deck = content.cards(run.deck)
    idle = {name for theme in content.themes if _held(theme, deck) < _ENOUGH_FOR_A_THEME for name in theme.treasures}
    if not any(map(is_upgraded, deck)):
        idle |= {card.name for card in content.treasures if MASTERWORK in card.text}
    found = run.dice("treasures").sample(content.treasures, len(content.treasures))
    return [
        card.id for card in found if card.rarity == rarity and card.id not in run.treasures and card.name not in idle
    ]


def _pool(theme: Theme, deck: list[Card], content: Content) -> list[Card]:
    """Without the cards whose text would be idle in that deck, or the legends that it has."""
    legends = {card.id.partition(MARK)[0] for card in deck if card.rarity in ("legendary", "mythic")}
    fitting = [card for card in content.rewards if theme.fits(card)]
    helpers = deck + fitting if theme.tribe or theme.treasures else deck  # such a theme is a plan to build on
    return [card for card in fitting if card.id not in legends and is_supported(card, helpers)]


def _held(theme: Theme, deck: Sequence[Card]) -> int:
    return sum(map(theme.fits, deck))


def _drawn(pool: Sequence[Card], count: int, depth: int, dice: Random) -> list[Card]:
    weights = _RARITY_WEIGHTS[min(depth, len(_RARITY_WEIGHTS) - 1)]
    left, drawn = list(pool), list[Card]()
    while left and len(drawn) < count:
        drawn += dice.choices(left, [weights[RARITIES.index(card.rarity)] for card in left])
        # A second Relic could not be played while the first stands.
        left = [card for card in left if card is not drawn[-1] and not card.type == drawn[-1].type == "relic"]
    return drawn


def _improved(card: Card, content: Content, dice: Random) -> Card:
    return next(content.upgrades_of(card, dice), card)
