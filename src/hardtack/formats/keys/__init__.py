"""Reading a hex key from a spreadsheet, a note or plain text."""
