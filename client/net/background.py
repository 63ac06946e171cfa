"""A thread for sockets, so that no frame waits for one."""

import asyncio
import atexit
import contextlib
from collections.abc import Callable, Coroutine
from threading import Event, Thread
from typing import Any

_CLOSING_SECONDS = 5.0


class Background:
    def __init__(self, work: Coroutine[Any, Any, None]) -> None:
        """Once started, runs `work` until it ends or `stop` cancels it."""
        self._loop = asyncio.new_event_loop()
        self._task = self._loop.create_task(work)
        self._stopped = False
        self._released = Event()
        self._thread = Thread(target=self._run, name="network", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def call(self, action: Callable[[], object]) -> None:
        with contextlib.suppress(RuntimeError):  # The work has already ended.
            self._loop.call_soon_threadsafe(action)

    def stop(self) -> None:
        if not self._stopped:
            self._stopped = True
            self.call(self._task.cancel)

    def release(self) -> None:
        """The work holds nothing now that its successor could need, so `close` need not wait for the rest."""
        self._released.set()

    def close(self) -> None:
        """Stop, and wait for the work to end or `release`. Only the program's exit waits for slow peers."""
        self.stop()
        self._released.wait(_CLOSING_SECONDS)
        atexit.register(self._thread.join, _CLOSING_SECONDS)

    def _run(self) -> None:
        # The runner's exit ends whatever tasks the work has left behind.
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner, contextlib.suppress(asyncio.CancelledError):
            try:
                runner.get_loop().run_until_complete(self._task)
            finally:
                self.release()
