"""A GM's own picture as the ground of a map."""
