"""The table: the board, the dock and the panels that stand in for the board."""
