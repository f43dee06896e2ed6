"""Markdown notes for Obsidian."""
