"""The window and everything in it. Lengths are design units of a 1920x1080 screen unless they say pixels."""
