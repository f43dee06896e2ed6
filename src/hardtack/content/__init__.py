"""The TOML files that hold the rules and the game content, and their loaders."""
