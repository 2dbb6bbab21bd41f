"""What card text is worth before it has happened. The unit is about one point of Attack or Health."""
