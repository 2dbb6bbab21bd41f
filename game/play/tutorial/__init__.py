"""Guided matches that teach the game."""
