"""The turn, as a list of named steps. No step names an alien or a variant."""
