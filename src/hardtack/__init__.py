"""A game master's companion for wilderness travel."""
