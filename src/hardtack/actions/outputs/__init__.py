"""Taking a campaign out, as files or in print."""
