"""A script in house style: the one wording that a card shows, and that reads back as the same script."""
