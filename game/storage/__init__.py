"""What the player keeps between runs: versioned, and written atomically."""
