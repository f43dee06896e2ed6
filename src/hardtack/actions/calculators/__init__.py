"""Answers that need no campaign."""
