"""Changing the player's card files and pictures on their behalf."""
