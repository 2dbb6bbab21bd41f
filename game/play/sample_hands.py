"""What a deck deals, turn by turn, if nothing is played."""

from collections.abc import Sequence
from itertools import takewhile
from math import comb

from msgspec.structs import replace

from game.rules.actions import END_TURN
from game.rules.cards import Card
from game.rules.engine import apply, new_match
from game.rules.events import CardDrawn, TurnStarted
from game.rules.legal import legal_actions
from game.rules.state import HouseRules

LAST_TURN = 5
FEWEST_CARDS = 10  # a deck of so many lasts until then


class SampleHand:
    """The core deals it, so it follows the rules. It starts before the first turn's draw."""

    def __init__(self, deck: Sequence[Card], seat: int, seed: int, rules: HouseRules) -> None:
        self.turn = 0
        self._deck = deck
        state, events = new_match((deck, deck), seed, replace(rules, mulligan=False))
        by_id = {card.id: card for card in deck}
        dealing = takewhile(lambda event: not isinstance(event, TurnStarted), events)
        self._hands = {0: [by_id[each.card] for each in dealing if isinstance(each, CardDrawn) and each.seat == seat]}
        while state.winner is None and LAST_TURN not in self._hands:
            player = state.players[seat]
            self._hands.setdefault(player.turns, [piece.card for piece in player.hand])
            actions = legal_actions(state)
            apply(state, END_TURN if END_TURN in actions else actions[0])

    @property
    def cards(self) -> list[Card]:
        return self._hands[min(self.turn, max(self._hands))]

    def chance_of_a_play(self, turn: int) -> float:
        """Over every shuffle: that the cards seen by that turn include one which its Aether pays for."""
        seen, too_dear = min(len(self._deck), len(self._hands[0]) + turn), sum(card.cost > turn for card in self._deck)
        return 1 - comb(too_dear, seen) / comb(len(self._deck), seen)
