"""Making campaigns, keeping them safe, and choosing their rules."""
