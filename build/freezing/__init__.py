"""Turning the installed game into a download, and checking the result."""
