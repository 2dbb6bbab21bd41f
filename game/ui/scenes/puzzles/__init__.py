"""Choosing and solving puzzles."""
