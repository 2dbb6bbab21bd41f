"""Choosing and following lessons."""
