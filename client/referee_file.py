"""Reading a referee file from disk, for the command line and the window alike."""

import codecs
from pathlib import Path

from engine.core.names import BadInput

LARGEST = 200_000


def read_referee_file(path: Path) -> str:
    """Its text, from UTF-8 or from the UTF-16 that some Windows tools write. Raises BadInput."""
    try:
        if path.is_dir():
            raise BadInput(f"{path} is a folder, not a referee file")
        with path.open("rb") as file:
            data = file.read(LARGEST + 1)
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror}") from None
    if len(data) > LARGEST:
        raise BadInput(f"{path} is too large to be a referee file")
    try:
        return data.decode("utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig")
    except UnicodeError:
        raise BadInput(f"{path} is not text in UTF-8") from None
