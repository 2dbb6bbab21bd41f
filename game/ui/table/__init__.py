"""The match screen. The core resolves at once; this trails it, moved only by events."""
