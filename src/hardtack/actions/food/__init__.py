"""Living off the land."""
