"""Positions with a goal: their files, and the search that proves them."""
