"""Where the table waits for people who hide their hands from each other. Only public events decide it."""

from client.table.stepwise import shows
from engine.encounter import happenings
from engine.encounter.events import WINDOW, Event

_SECONDS = {
    happenings.EncounterStart.__name__: 0.8,
    happenings.CuttingShort.__name__: 0.8,
    happenings.AlliancesFormed.__name__: 0.8,
    happenings.BeforeSelection.__name__: 0.6,
    happenings.AfterSelection.__name__: 0.6,
    happenings.Reinforcing.__name__: 1.3,
    happenings.TermsAgreed.__name__: 1.0,
    happenings.BeforePayouts.__name__: 0.7,
}
_CARD_SECONDS = 1.2
_POWER_SECONDS = (1.1, 0.8, 0.6, 0.4)
"""Each further use of a power in an encounter gets less, so that a table of busy aliens still moves."""
QUIET_SECONDS = 8.0
"""The most that the beats of an encounter add up to while no card is played."""
_RESERVED = {why: _SECONDS[why] for why in (happenings.Reinforcing.__name__, happenings.TermsAgreed.__name__)}
"""Of that time, what is kept for the decisive moments."""


class Beats:
    def __init__(self, length: float = 1.0) -> None:
        self.length = length
        """Multiplies every beat."""
        self._news = True
        self._spent = 0.0
        self._powers = 0
        self._card_announced = False

    def after(self, event: Event) -> float:
        """Hear the next event; the seconds to wait after it. Windows with nothing between them share one beat."""
        if event.kind == "encounter":
            self._powers, self._spent = 0, 0.0
        elif event.kind == "use":
            self._card_announced = bool(event.cards)
            self._spent *= not event.cards
        self._news |= shows(event)
        if event.kind != WINDOW or not self._news:
            return 0
        seconds = self._announcement() if event.why == happenings.Announced.__name__ else _SECONDS.get(event.why, 0)
        kept = 0 if event.why in _RESERVED else max(_RESERVED.values())
        seconds = max(0, min(seconds, round(QUIET_SECONDS - kept - self._spent, 2)))
        self._spent += seconds
        self._news = not seconds
        return seconds * self.length

    def _announcement(self) -> float:
        if self._card_announced:
            return _CARD_SECONDS
        self._powers += 1
        return _POWER_SECONDS[min(self._powers, len(_POWER_SECONDS)) - 1]
