"""Cards that come and go: spreadsheets and sets."""
