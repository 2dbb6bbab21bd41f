"""From the system's mouse, wheel and key events to what the player meant."""
