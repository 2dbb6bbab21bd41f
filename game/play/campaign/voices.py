"""What a boss says in the course of its fight."""

from typing import Final

from game.play.campaign.content import Voice
from game.rules.state import State

_PLAYER_IN_PERIL: Final = 10  # Health


def lines_due(voice: Voice, start: State, state: State, boss: int) -> list[str]:
    """Every line whose occasion holds now. Whoever shows them remembers which have been said."""
    if state.winner is not None:
        return []
    own, other = state.players[boss].hero, state.players[1 - boss].hero
    occasions = (
        (voice.displaced, start.world and state.world and state.world.card.id != start.world.card.id),
        (voice.wounded, own.health * 2 <= own.max_health),
        (voice.winning, other.health <= min(_PLAYER_IN_PERIL, own.health)),
    )
    return [line for line, holds in occasions if line and holds]
