"""The search for a strong deck."""
