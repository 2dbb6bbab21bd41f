"""The Draft: a deck picked one card in three, and played to seven wins or three losses."""
