"""Furred, feathered and finned things."""
