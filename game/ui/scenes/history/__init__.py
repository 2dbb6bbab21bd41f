"""Past matches: the list, watching one, and reviewing one."""
