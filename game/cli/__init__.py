"""The `aetherion` command."""
