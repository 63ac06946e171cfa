"""The file as bytes: a head, then checksummed MessagePack records that are only ever appended."""

import struct
from collections.abc import Sequence
from typing import Any
from zlib import crc32

import msgpack
import msgspec

from engine.core.names import BadInput

MAGIC = b"COSMIC-SAVE\n"
FORMAT = 1
MOST_BYTES = 256 << 20
MOST_RECORD_BYTES = 1 << 20
MOST_ITEMS = 4096
"""In one array or map."""
MOST_DEPTH = 32

_VERSION = struct.Struct(">I")
_SIZE_AND_SUM = struct.Struct(">II")
_SUM_BYTES = 4


class BadSave(BadInput):
    """A file cannot be used as a saved game. The reader puts the file's name before the message."""


def damaged(cause: str) -> BadSave:
    return BadSave(f"is damaged ({cause})")


def _sealed(data: bytes) -> bytes:
    return data + crc32(data).to_bytes(_SUM_BYTES, "big")


def head(version: int = FORMAT) -> bytes:
    return _sealed(MAGIC + _VERSION.pack(version))


def record(items: Sequence[object]) -> bytes:
    return framed(msgspec.msgpack.encode(items))


def framed(payload: bytes) -> bytes:
    # The length has a checksum of its own, or damage to it would pass for a write that was cut short.
    return _sealed(_SIZE_AND_SUM.pack(len(payload), crc32(payload))) + payload


def split(data: bytes) -> tuple[list[memoryview], int]:
    """The whole records' payloads, and the offset at which they end. Anything after that is an unfinished write."""
    _check_head(data)
    written = len(data.rstrip(b"\0"))  # After a power cut, a file can end in zeros where its last write should be.
    payloads: list[memoryview] = []
    end = len(head())
    while (start := end + _SIZE_AND_SUM.size + _SUM_BYTES) <= written:
        size, checksum = _SIZE_AND_SUM.unpack_from(data, end)
        if data[end:start] != _sealed(data[end : start - _SUM_BYTES]):
            raise damaged(f"the length of record {len(payloads) + 1} fails its checksum")
        if size > MOST_RECORD_BYTES:
            raise damaged(f"record {len(payloads) + 1} is larger than {MOST_RECORD_BYTES >> 20} MiB")
        payload = memoryview(data)[start : start + size]
        if len(payload) < size or crc32(payload) != checksum:
            if start + size > written:
                break
            raise damaged(f"record {len(payloads) + 1} fails its checksum")
        payloads.append(payload)
        end = start + size
    return payloads, end


def _check_head(data: bytes) -> None:
    if not data:
        raise BadSave("is empty")
    if not MAGIC.startswith(data[: len(MAGIC)]):
        raise BadSave("is not a Cosmic Table saved game")
    if len(data) < len(head()):
        raise damaged("it ends before the game begins")
    (version,) = _VERSION.unpack_from(data, len(MAGIC))
    if not data.startswith(head(version)) or not version:
        raise damaged("its format number is not valid")
    if version > FORMAT:
        raise BadSave(f"comes from a newer version of Cosmic Table (format {version}; this one reads up to {FORMAT})")


def unpack(payload: memoryview) -> Any:
    try:
        value = msgpack.unpackb(payload, max_array_len=MOST_ITEMS, max_map_len=MOST_ITEMS, max_ext_len=0)
    except msgpack.StackError:
        raise _too_deep() from None
    except (ValueError, TypeError) as error:
        raise damaged(f"a record cannot be decoded: {str(error) or 'it is not MessagePack'}") from None
    level = [value]
    for _ in range(MOST_DEPTH + 1):
        containers = [item for item in level if isinstance(item, list | dict)]
        if not containers:
            return value
        level = [inner for item in containers for inner in (item.values() if isinstance(item, dict) else item)]
    raise _too_deep()


def _too_deep() -> BadSave:
    return damaged(f"a record is nested more than {MOST_DEPTH} deep")
