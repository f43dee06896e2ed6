"""The plan of a settlement or castle."""
