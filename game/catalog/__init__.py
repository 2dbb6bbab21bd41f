"""The card language, card and deck files, and deck legality."""
