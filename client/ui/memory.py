"""Has the system take back the memory of large pictures that are no longer used."""

import ctypes
import sys

_LARGE_BYTES = 1 << 20
_KEPT_BYTES = 8 << 20
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3


def give_back_large_blocks() -> None:
    """Once glibc has freed a screenful, it puts all later ones in its heap, where the gaps grow to 70 MB in a game.

    A fixed threshold stops that. Other C libraries are left as they are.
    """
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_M_MMAP_THRESHOLD, _LARGE_BYTES)
        mallopt(_M_TRIM_THRESHOLD, _KEPT_BYTES)
