"""Party files: spreadsheets, TOML, and the characters of Foundry and D&D Beyond."""
