"""Fit what each strength of a card costs, and rewrite game/cpu/pricing/rates.py. Needs the `assets` extra.

It fits on half the built-in cards; `figures.py measure prices` reports on the other half.
"""

from collections.abc import Sequence
from pathlib import Path
from time import sleep
from zlib import crc32

import numpy as np
from scipy.optimize import lsq_linear

from game.catalog.library import built_in
from game.cpu.pricing import rates
from game.cpu.pricing.assay import Assay
from game.cpu.pricing.estimate import Price, estimate, own_discount, strengths
from game.cpu.worker import Worker
from game.rules.cards import CARD_TYPES, Card

# Printed cards vary too little to fix every rate, and the price of a card unlike any of them must still be sensible.
# So each rate is drawn towards what a point of worth costs in plain stats.
EXPECTED = {
    "unit": -0.6, "weapon": 0.4, "relic": 0.8, "world": 0.3, "stats": 0.45, "echo": 0.35, "guard": 0.08, "haste": 0.3,
    "stealth": 0.1, "on_play": 0.4, "on_death": 0.3, "triggers": 0.3, "auras": 0.35, "ability": 0.15,
    "weapon_damage": 0.3, "weapon_triggers": 0.25, "relic_text": 0.7, "world_text": 0.4,
}  # fmt: skip
PULL = 6.0


def halves() -> tuple[list[Card], list[Card]]:
    """Those to fit on, and those to report on. A new card moves no other from one half to the other."""
    cards = sorted((card for card in built_in() if not card.token), key=lambda card: crc32(card.id.encode()))
    first, second = ([card for card in cards if crc32(card.id.encode()) % 2 == half] for half in (0, 1))
    return first, second


def fitted(cards: Sequence[Card]) -> dict[str, float]:
    rows = np.array([[strengths(card).get(name, 0) for name in EXPECTED] for card in cards])
    costs = np.array([card.cost - own_discount(card) for card in cards])
    pulls = np.array([1 if name in CARD_TYPES else PULL for name in EXPECTED])
    lowest = [-np.inf if name in CARD_TYPES else 0 for name in EXPECTED]
    targets = np.concatenate([costs, pulls * list(EXPECTED.values())])
    found = lsq_linear(np.vstack([rows, np.diag(pulls)]), targets, (lowest, np.inf)).x
    return {name: round(float(rate), 3) for name, rate in zip(EXPECTED, found, strict=True)}


def write(aether_for: dict[str, float]) -> None:
    table = "".join(f'    "{name}": {rate},\n' for name, rate in aether_for.items())
    Path(rates.__file__).write_text(f'"""Written by build/fit_prices.py."""\n\nAETHER_FOR = {{\n{table}}}\n')


def simulated(card: Card, workers: Sequence[Worker]) -> Price:
    assay = Assay(card, *workers)
    while assay.running:
        assay.advance()
        sleep(0.02)
    return assay.price


def accuracy(cards: Sequence[Card], prices: Sequence[Price]) -> tuple[int, str, str, str]:
    """How many cards, the share within 1 Aether, the mean error, and the share inside the interval."""
    pairs = list(zip(cards, prices, strict=True))
    errors = np.array([abs(price.fair_cost - card.cost) for card, price in pairs])
    inside = np.mean([price.low <= card.cost <= price.high for card, price in pairs])
    return len(cards), f"{np.mean(errors <= 1):.0%}", f"{errors.mean():.2f}", f"{inside:.0%}"


def main() -> None:
    known = halves()[0]
    rates.AETHER_FOR = fitted(known)
    write(rates.AETHER_FOR)
    print("Fitted on {} cards: {} within 1 Aether, mean error {}".format(*accuracy(known, list(map(estimate, known)))))


if __name__ == "__main__":
    main()
