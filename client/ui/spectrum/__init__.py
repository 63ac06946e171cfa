"""Spectrum Cosmos in the window."""
