"""The Workshop: making cards, and trying them out."""
