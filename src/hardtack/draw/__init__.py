"""The map and the printed book."""
