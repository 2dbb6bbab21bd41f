"""Building, testing and sharing decks."""
