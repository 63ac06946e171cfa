"""Getting a journal onto the disk without making the game wait for it."""

import contextlib
import errno
import os
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path

from client.saves import journal
from client.saves.items import Item


def write_whole(path: Path, data: bytes) -> None:
    """The file has all of `data`, or else it is as it was."""
    # The rename below would put a file in place of a link, a pipe or a device.
    path = Path(os.path.realpath(path))
    if os.path.lexists(path) and not path.is_file():
        raise OSError(errno.EINVAL, "it is not an ordinary file")
    with contextlib.suppress(FileExistsError):  # Opening says better that a file stands where the folder should.
        path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.parent / f".{path.name}.{os.getpid()}.tmp"
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


class Writer:
    """The journal is also kept in memory, so a disk that recovers gets all that it missed."""

    def __init__(self, path: Path | None, data: bytes = b"", size: int = 0) -> None:
        """To go on with a file, give its whole records as `data`, and its `size`. Otherwise it is replaced."""
        self.path = path
        self.problem = ""
        """Why a write has failed, if one ever has."""
        self._data = bytearray(data or journal.head())
        self._safe = len(data)
        self._size = size
        self._thread = ThreadPoolExecutor(1, "save")
        self._last: Future[None] | None = None

    def append(self, items: Sequence[Item]) -> None:
        self._data += journal.record(items)
        if self.path:
            self._last = self._thread.submit(self._catch_up, self.path)

    def contents(self) -> bytes:
        return bytes(self._data)

    def up_to_date(self) -> bool:
        return self._safe == len(self._data)

    def flush(self) -> None:
        """Wait until everything is on the disk, trying once more if need be."""
        if self.path and self._last:
            wait([self._thread.submit(self._catch_up, self.path)])

    def _catch_up(self, path: Path) -> None:
        end = len(self._data)
        if end == self._safe:
            return
        try:
            if end > journal.MOST_BYTES:
                raise OSError(errno.EFBIG, "the game is too long to save")
            if self._safe and path.exists():
                self._extend(path, self._data[self._safe : end])
            else:
                write_whole(path, bytes(self._data[:end]))
            self._safe = self._size = end
        except OSError as error:
            self.problem = error.strerror or str(error)

    def _extend(self, path: Path, more: bytearray) -> None:
        with path.open("r+b", buffering=0) as file:
            if file.seek(0, os.SEEK_END) != self._size:
                raise OSError(errno.EBUSY, "another program has changed the file")
            try:
                if self._size > self._safe:
                    file.truncate(file.seek(self._safe))
                while more:
                    del more[: file.write(more)]
                os.fsync(file.fileno())
            finally:
                self._size = file.seek(0, os.SEEK_END)
