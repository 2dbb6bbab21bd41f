"""Sets: cards, their pictures and decks, passed round as one file."""
