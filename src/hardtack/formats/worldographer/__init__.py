"""Worldographer's maps."""
