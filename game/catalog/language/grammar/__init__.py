"""What card text can say. Each module adds its patterns to `basics.GRAMMAR`; `matching.py` explains them."""

from game.catalog.language.grammar.basics import GRAMMAR

# Of two rules that match the same words the earlier wins, so the order is part of the grammar.
# isort: off
from game.catalog.language.grammar import (  # noqa: F401
    nouns, targets, counts, conditions, qualities, tokens, damage_verbs, unit_verbs, card_verbs, making_verbs,
    player_verbs, subjects, riders, steps, openings, events, triggers, standings, decrees, passives,
)  # fmt: skip

__all__ = ["GRAMMAR"]
