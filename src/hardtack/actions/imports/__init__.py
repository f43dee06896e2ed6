"""Bringing a GM's files into a campaign."""
