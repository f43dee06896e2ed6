"""Fast Forage: one roll for the whole party in place of everyone's checks, and the odds behind it."""
