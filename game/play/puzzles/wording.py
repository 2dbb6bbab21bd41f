"""A move in a player's words."""

from game.play.directions import spoken as spoken
