"""Who goes first."""

from typing import Literal

from game.play.match import Seat, Setup, toss
from game.rules.state import HouseRules

Order = Literal["coin", "first", "second"]


def seated(own: Seat, other: Seat, order: Order, seed: int, rules: HouseRules) -> Setup:
    """`order` is `own`'s."""
    if order == "coin":
        return toss(own, other, seed, rules)
    return Setup((own, other) if order == "first" else (other, own), seed, rules, tossed=False)


def seated_again(setup: Setup, order: Order, seed: int) -> Setup:
    """For a rematch. `order` is that of the person who faces a CPU, or else of Player 1."""
    own, other = sorted(setup.seats, key=lambda seat: (seat.level is not None, seat.name))
    return seated(own, other, order, seed, setup.rules)
