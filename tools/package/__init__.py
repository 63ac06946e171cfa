"""Makes the download, and tries it as a player would."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TITLE = "Cosmic Table"
MOST_BYTES = 70_000_000
