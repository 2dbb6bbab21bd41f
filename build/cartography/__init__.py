"""Paints the campaign's tilesets, and lays their tiles from the shapes drawn on each map."""
