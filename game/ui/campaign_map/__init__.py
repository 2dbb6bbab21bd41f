"""The campaign's Tiled maps: reading them, drawing them and walking across them."""
