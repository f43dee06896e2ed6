"""Hardtack's benchmarks: `python -m benchmarks --help`. docs/speed.md has the figures and the method."""
