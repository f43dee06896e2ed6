"""Stocking the land and writing its key."""
