"""Turning baked pictures and text into surfaces at the window's real resolution."""
