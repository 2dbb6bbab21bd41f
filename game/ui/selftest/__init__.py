"""`aetherion selftest`: proof that this copy of the game is whole and works on this computer."""
