"""Music: the scores, and what turns a score into a loop."""
