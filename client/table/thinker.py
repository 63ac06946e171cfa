"""A second process in which bots think, since a thread that thinks takes its time out of the window's frames."""

import logging
import multiprocessing
from collections.abc import Callable
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from threading import Lock
from typing import Any, TypeVar

from client.table.child import serve_parent

T = TypeVar("T")
GLANCE_SECONDS, GLANCES = 0.05, 80
"""The wait for an answer is counted in glances, so that a computer that has slept does not blame the worker."""
MOST_LOSSES = 3


class WorkerLost(Exception):
    """It died or hung, and the job with it."""


class Thinker:
    """Until it is `wanted` and its worker has started, and after too many losses, a job runs where it is given."""

    def __init__(self) -> None:
        self.wanted = False
        self.ready = False
        self.worker: BaseProcess | None = None
        self._pipe: Connection | None = None
        self._losses = 0
        self._proven = False
        self._turn = Lock()

    def run(self, job: Callable[..., T], *args: Any) -> T:
        """It waits, so call it on a thread. The worker keeps nothing between jobs: it gets copies of `args`."""
        with self._turn:
            try:
                if pipe := self._connected():
                    pipe.send((job, args))
                    if not any(pipe.poll(GLANCE_SECONDS) for _ in range(GLANCES)):
                        raise TimeoutError("it does not answer")
                    done, result = pipe.recv()
            except (OSError, EOFError) as cause:
                logging.getLogger(__name__).warning("The bots' process was lost (%r)", cause)
                self._losses += 1
                self._dismiss()
                raise WorkerLost from cause
            except BaseException:
                self._dismiss()  # Or the next job would be given this one's result.
                raise
        if not pipe:
            return job(*args)
        if not done:
            raise RuntimeError(result)
        if not self._proven:
            self._proven = True
            logging.getLogger(__name__).info("The bots' process has answered")
        return result  # type: ignore[no-any-return]

    def close(self) -> None:
        self.wanted = False
        if worker := self.worker:
            worker.kill()
        with self._turn:
            self._dismiss()

    def _connected(self) -> Connection | None:
        if self.ready or not self.wanted or self._losses >= MOST_LOSSES:
            return self._pipe
        try:
            if self._pipe is None:
                self._start()
            elif self._pipe.poll():
                self.ready = self._pipe.recv()
        except (OSError, EOFError):  # No job is lost with a worker that never began.
            self._losses += 1
            self._dismiss()
        return self._pipe if self.ready else None

    def _start(self) -> None:
        # Spawned on every platform: a fork would copy the window and its threads.
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        with theirs:
            worker = context.Process(target=_serve, args=(theirs,), name="thinker", daemon=True)
            worker.start()
        self.worker = worker

    def _dismiss(self) -> None:
        worker, pipe, self.worker, self._pipe, self.ready = self.worker, self._pipe, None, None, False
        if worker:
            worker.kill()
            worker.join()
        if pipe:
            pipe.close()


def _serve(pipe: Connection) -> None:
    serve_parent()
    import engine.bots.levels  # noqa: F401  # The bots are loaded before the wait for the first job begins.

    try:
        pipe.send(True)
        while True:
            job, args = pipe.recv()
            try:
                reply = True, job(*args)
            except Exception as failure:
                reply = False, repr(failure)
            pipe.send(reply)
    except (OSError, EOFError):
        return


thinker = Thinker()
"""The one for the whole program. A window asks for it."""
