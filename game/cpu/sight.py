"""The cards that a position shows."""

from game.rules.cards import Card
from game.rules.state import State


def cards_in_play(state: State) -> list[Card]:
    cards = [state.world.card] if state.world else []
    for player in state.players:
        cards += [unit.card for unit in player.units]
        cards += [piece.card for piece in (player.weapon, player.relic, player.power, *player.treasures) if piece]
    return cards


def cards_in_sight(state: State) -> list[Card]:
    """Those in play or in a hand, where a view has blanks for the hidden ones."""
    return cards_in_play(state) + [piece.card for player in state.players for piece in player.hand]
