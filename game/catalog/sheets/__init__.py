"""Cards in spreadsheets: .csv, .xlsx and pasted cells."""
