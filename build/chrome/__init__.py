"""The interface's pictures: lit metal reliefs and cut gems, drawn in the screen's design units."""
