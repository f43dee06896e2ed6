"""The land, and making it."""
