"""The CPU player. It sees a match only through a `View`."""
