"""Makes the game's textures and sounds ahead of time, from seeds, so that the game itself never needs numpy."""
