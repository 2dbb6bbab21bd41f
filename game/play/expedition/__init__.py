"""The Expedition: one run through three realms to the Veil, in which Health carries and a defeat is the end."""
