"""Aetherion, a card game of ten colliding realms."""
