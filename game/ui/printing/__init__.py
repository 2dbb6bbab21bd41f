"""Cards for a real table: as pages to cut up, or as pictures."""
