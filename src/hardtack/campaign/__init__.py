"""The campaign file, its journal and undo, and the players' view."""
