"""Reading a referee file from disk, for the command line and the window alike."""

import codecs
from pathlib import Path

from engine.core.names import BadInput
from engine.encounter.referee.document import MOST_CHARACTERS

_MOST_BYTES = 4 * (MOST_CHARACTERS + 1)
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",  # Before UTF-16's mark, with which it starts.
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def read_referee_file(path: Path) -> str:
    """A referee file's text, however an editor saved it; "-" is standard input. Raises BadInput."""
    piped = str(path) == "-"
    try:
        if path.is_dir():
            raise BadInput(f"{path} is a folder, not a referee file")
        with open(0 if piped else path, "rb", closefd=not piped) as file:
            data = file.read(_MOST_BYTES + 1)
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror or error}") from None
    if len(data) > _MOST_BYTES:
        raise BadInput(f"{path} is too large: a referee file holds up to {MOST_CHARACTERS:,} characters")
    for encoding in _encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text
    raise BadInput(f"{path} is not a text file; save it as plain text in UTF-8")


def _encodings(data: bytes) -> list[str]:
    if marked := [encoding for mark, encoding in _MARKS.items() if data.startswith(mark)]:
        return marked[:1]
    # With no mark, UTF-16 shows in the zero byte beside each plain letter.
    if data.count(0) * 3 > len(data):
        return ["utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"]
    return ["utf-8", "cp1252"]
