"""Saved games: their format, and reading, writing and listing them. No pygame. docs/saves.md describes the file."""
