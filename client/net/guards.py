"""The limits that make one connection's misbehaviour cost only that connection."""

from collections.abc import Callable
from time import monotonic

FIRST_DELAY, LONGEST_DELAY = 0.5, 6.0
FORGIVEN_SECONDS = 60.0


class Allowance:
    """So many a second, with room for a burst."""

    def __init__(self, rate: float, burst: int, clock: Callable[[], float] = monotonic) -> None:
        self._rate, self._burst, self._clock = rate, burst, clock
        self._left, self._at = float(burst), clock()

    def spend(self) -> bool:
        now = self._clock()
        self.add((now - self._at) * self._rate)
        self._at = now
        allowed = self._left >= 1
        self._left -= allowed
        return allowed

    def add(self, more: float) -> None:
        self._left = min(self._burst, self._left + more)


class Guesses:
    """Each wrong code from an address puts off that address's next verdict, right or wrong, by twice as long."""

    def __init__(self, clock: Callable[[], float] = monotonic) -> None:
        self._clock = clock
        self._wrong: dict[str, tuple[float, float]] = {}
        """By address: the last delay, and when it ends."""

    def wait(self, address: str) -> float:
        return max(0.0, self._wrong[address][1] - self._clock()) if address in self._wrong else 0.0

    def was_wrong(self, address: str) -> None:
        now = self._clock()
        self._wrong = {who: last for who, last in self._wrong.items() if now < last[1] + FORGIVEN_SECONDS}
        delay = min(LONGEST_DELAY, 2 * self._wrong[address][0]) if address in self._wrong else FIRST_DELAY
        self._wrong[address] = (delay, now + delay)
