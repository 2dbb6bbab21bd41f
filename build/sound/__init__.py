"""Makes the sound effects and the music."""
