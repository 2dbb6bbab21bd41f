"""The Draft's screens."""
