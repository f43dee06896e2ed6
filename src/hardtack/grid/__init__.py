"""Hexes, their numbers, and routes across them."""
