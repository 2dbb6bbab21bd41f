"""A match being played: its seats, its record, undo, previews and the log."""
