"""The parts of figures.py."""
