"""Reading a file that a person typed, however their editor saved it."""

import codecs
from pathlib import Path

from engine.core.names import BadInput

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",  # Before UTF-16's mark, with which it starts.
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def read_text_file(path: Path, what: str, most_characters: int) -> str:
    """A path of "-" is standard input. Raises BadInput, which calls the file a `what`."""
    piped, most_bytes = str(path) == "-", 4 * (most_characters + 1)
    try:
        if path.is_dir():
            raise BadInput(f"{path} is a folder, not a {what}")
        with open(0 if piped else path, "rb", closefd=not piped) as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror or error}") from None
    if len(data) > most_bytes:
        raise BadInput(f"{path} is too large: a {what} holds up to {most_characters:,} characters")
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
