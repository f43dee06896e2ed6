"""Who is in the party, what it carries, and its orders."""
