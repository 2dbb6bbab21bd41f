"""Which rules these are. Every record of a match names those that it was played under."""

from typing import Final

RULES_VERSION: Final = 1
"""Raise it when an action that could already be recorded comes to do something else.

A new card, effect, action or house rule changes no earlier match, and needs no new version.
"""
