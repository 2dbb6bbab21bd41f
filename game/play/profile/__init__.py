"""What a player has done, and the achievements and prizes that it earns."""
