"""Once both games are over, each host keeps the other's save too, so that a replay can follow a player across."""

import contextlib
import zlib
from pathlib import Path

from client.net.link.messages import LARGEST_KEEPSAKE, Keepsake
from client.saves.journal import MOST_BYTES
from client.saves.shelf import other_half
from client.saves.writer import write_whole


def wrap(save: bytes) -> Keepsake | None:
    packed = zlib.compress(save)
    return Keepsake(packed) if len(packed) <= LARGEST_KEEPSAKE else None


def keep(keepsake: Keepsake, beside: Path) -> None:
    """It is checked when it is watched. Without it, this table's own half still replays."""
    with contextlib.suppress(zlib.error, OSError):
        write_whole(other_half(beside), zlib.decompressobj().decompress(keepsake.save, MOST_BYTES))
