"""What card text can say. Each module adds its patterns to `basics.GRAMMAR`; `matching.py` explains them."""

from importlib import import_module

from game.catalog.language.grammar.basics import GRAMMAR

# Of two rules that match the same words the earlier wins, so the order is part of the grammar.
for _module in (
    "nouns", "targets", "counts", "conditions", "qualities", "tokens", "damage_verbs", "unit_verbs", "card_verbs",
    "making_verbs", "player_verbs", "subjects", "riders", "steps", "openings", "events", "triggers", "standings",
    "decrees", "passives",
):  # fmt: skip
    import_module(f"{__name__}.{_module}")

__all__ = ["GRAMMAR"]
