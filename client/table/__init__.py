"""A running game: its seats, clocks and bots. No pygame."""
