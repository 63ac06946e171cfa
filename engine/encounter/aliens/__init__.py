"""One file an alien: its power, its wild flare and its super flare."""
