"""Measuring the card set by self-play."""
