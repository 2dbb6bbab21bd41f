"""Paints the card illustrations, hero portraits and backdrops from recipes."""
