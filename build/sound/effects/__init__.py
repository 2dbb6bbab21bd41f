"""Sound effects: layers, the recipes that stack them, and the mixdown."""
