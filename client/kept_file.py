"""A small, versioned JSON file of the player's. One that cannot be used is never written over."""

import contextlib
import os
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct

S = TypeVar("S", bound=Struct)
LARGEST = 1_000_000


class Unusable(Exception):
    """The message follows the file's name: "is damaged"."""


class _Header(Struct):
    format: int


def read_kept(path: Path, kind: type[S], newest_format: int) -> S | None:
    """None if there is no such file. Raises Unusable."""
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST + 1).removeprefix(b"\xef\xbb\xbf")
        if len(data) > LARGEST:
            raise Unusable(f"is damaged (it is larger than {LARGEST:,} bytes)")
        if msgspec.json.decode(data, type=_Header).format > newest_format:
            raise Unusable("comes from a newer version of Cosmic Table")
        return msgspec.json.decode(data, type=kind)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise Unusable(f"cannot be read ({error.strerror})") from None
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Unusable(f"is damaged ({error})") from None


def write_kept(path: Path, content: Struct) -> None:
    """All of it or nothing. Raises OSError."""
    draft = path.with_suffix(f".{os.getpid()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(msgspec.json.format(msgspec.json.encode(content)) + b"\n")
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise
