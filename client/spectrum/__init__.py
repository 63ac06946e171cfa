"""Spectrum Cosmos away from the window: its files, its table and its wording."""
