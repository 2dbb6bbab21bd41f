"""What a card should cost. Nothing here reads the cost that is printed on it."""
