"""Messages as bytes: a length, then MessagePack, checked against limits and types before anything acts on it."""

import asyncio
import contextlib
import ssl
from typing import Any, NamedTuple

import msgpack
import msgspec

from client.net.messages import Message

VERSION = 2
MOST_BACKLOG = 1 << 20
"""Bytes waiting for the other end to read them."""
SILENCE_SECONDS = 10.0
PING_SECONDS = 2.0
_LENGTH_BYTES = 4


class Limits(NamedTuple):
    size: int
    items: int
    """In one array or map."""
    depth: int


FROM_GUEST = Limits(size=8 << 10, items=256, depth=8)
FROM_HOST = Limits(size=512 << 10, items=1024, depth=16)


class BadMessage(Exception):
    """The other end broke the protocol. The message says how."""


class Refused(Exception):
    """Trying again will not help. The message is fit to show."""


LOST = (OSError, EOFError)
"""The ways in which a connection ends, time-outs and TLS failures among them."""


def encode(message: Message) -> bytes:
    return msgspec.msgpack.encode(message)


def framed(payload: bytes) -> bytes:
    return len(payload).to_bytes(_LENGTH_BYTES, "big") + payload


def decode(payload: bytes, kinds: Any, limits: Limits) -> Any:
    """A message of one of `kinds`. Raises BadMessage, and nothing else, whatever the bytes."""
    try:
        value = msgpack.unpackb(payload, max_array_len=limits.items, max_map_len=limits.items, max_ext_len=0)
        _check_depth(value, limits.depth)
        return msgspec.convert(value, kinds, builtin_types=(bytes,))
    except msgpack.StackError:
        raise _too_deep(limits.depth) from None
    except (ValueError, TypeError, msgspec.ValidationError) as error:
        raise BadMessage(f"a malformed message ({ascii(str(error))[1:-1][:120] or 'not MessagePack'})") from None


def _check_depth(value: Any, most: int) -> None:
    level = [value]
    for _ in range(most + 1):
        containers = [item for item in level if isinstance(item, (list, dict))]
        if not containers:
            return
        level = [inner for item in containers for inner in (item.values() if isinstance(item, dict) else item)]
    raise _too_deep(most)


def _too_deep(most: int) -> BadMessage:
    return BadMessage(f"a message nested more than {most} deep")


class Channel:
    """One connection. Sending never waits: an end that falls too far behind is cut off."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, limits: Limits) -> None:
        self.reader, self.writer, self.limits = reader, writer, limits
        self._socket = writer.transport
        """Stays the plain transport after TLS starts."""

    async def encrypt(self, context: ssl.SSLContext) -> ssl.SSLObject:
        # If the other end goes just as the handshake ends, asyncio carries on with None for a transport.
        with contextlib.suppress(AttributeError):
            await self.writer.start_tls(context)
            if isinstance(tls := self.writer.get_extra_info("ssl_object"), ssl.SSLObject):
                return tls
        self.cut()
        raise ConnectionResetError

    async def receive(self, kinds: Any) -> Any:
        async with asyncio.timeout(SILENCE_SECONDS):
            size = int.from_bytes(await self.reader.readexactly(_LENGTH_BYTES), "big")
            if size > self.limits.size:
                raise BadMessage(f"a message of {size} bytes, where the limit is {self.limits.size}")
            return decode(await self.reader.readexactly(size), kinds, self.limits)

    def send(self, message: Message) -> None:
        if self.backlog() > MOST_BACKLOG:
            self.cut()
        if not self._socket.is_closing():
            self.writer.write(framed(encode(message)))  # In one write, or the second part waits for an ACK.

    def backlog(self) -> int:
        return 0 if self._socket.is_closing() else self.writer.transport.get_write_buffer_size()

    def cut(self) -> None:
        self._socket.abort()
