"""The party, its standing orders, the phases of a day and the planner."""
