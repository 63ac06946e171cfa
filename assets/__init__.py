"""Fonts, art, sounds and wording: data only."""
