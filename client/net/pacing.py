"""How long the host waits for a screen to show what has happened, before beats and clocks run on."""

TRAVEL_SECONDS = 0.5
PATIENT = (1.0, 8.0)
"""The seconds allowed for each event that shows, and in all."""
BRISK = (0.2, 1.0)
"""The same for a screen that keeps missing those. It is waited for fully again once it is in time."""
MOST_MISSES = 2


class Screen:
    def __init__(self) -> None:
        self._sent = 0
        self._away = False
        self._unseen: int | None = None
        """How many events that show are awaited. None if nothing is."""
        self._waited = 0.0
        self._misses = 0

    @property
    def behind(self) -> bool:
        return self._unseen is not None

    def sent(self, count: int, showing: int) -> None:
        """It has now been given `count` events, of whose new ones `showing` take time to show."""
        self._sent = count
        if not self._away:
            self._unseen = (self._unseen or 0) + showing

    def seen(self, count: int, away: bool) -> None:
        self._away = away
        if away or count >= self._sent:
            self._misses *= away or not self.behind
            self._unseen, self._waited = None, 0.0

    def elapse(self, seconds: float) -> None:
        if self._unseen is None:
            return
        self._waited += seconds
        each, most = BRISK if self._misses >= MOST_MISSES else PATIENT
        if self._waited >= min(most, TRAVEL_SECONDS + each * self._unseen):
            self._misses += 1
            self._unseen, self._waited = None, 0.0
