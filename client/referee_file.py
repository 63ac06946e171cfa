"""Reading a referee file from disk, for the command line and the window alike."""

from pathlib import Path

from client.text_file import read_text_file
from engine.encounter.referee.document import MOST_CHARACTERS


def read_referee_file(path: Path) -> str:
    """Raises BadInput."""
    return read_text_file(path, "referee file", MOST_CHARACTERS)
