"""Bots for Spectrum Cosmos."""
