"""Measurements and long checks, each run as `python -m benchmarks.NAME`."""
