"""What the creatures met lately were doing."""

from hardtack.campaign.records import Shelf

DOINGS = Shelf("doings", list[int])
"""The marks of the last few, oldest first."""
REMEMBERED = 150
