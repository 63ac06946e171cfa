"""Spectrum Cosmos, a skirmish for two. It shares only `engine.core` with Cosmic Encounter."""
