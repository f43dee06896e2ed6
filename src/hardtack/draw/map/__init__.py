"""The map as a whole, as files, and as a page's tiles."""
