"""Lessons, tips and the record of the player. Nothing here needs pygame."""
