"""Inputs that come from no seat. They are given, and recorded, like any answer."""

OUTSIDE = "outside"
"""In place of a player: who is asked when the rules need word from beyond the table."""
HALT = "halt"
"""In place of a player: who may answer at any moment, unasked, with the winners of a game decided elsewhere."""
