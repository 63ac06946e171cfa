"""The whole game between two turns, as plain data."""

from msgspec import Struct
from msgspec.structs import replace

from engine.core.shuffle import Shuffler
from engine.spectrum.cards import DECK, Card
from engine.spectrum.events import EVERY_SEAT
from engine.spectrum.setup import SEATS, Seat, Setup
from engine.spectrum.view import Side, Unit, View


class State(Struct):
    board: View
    """All that any seat knows. Only events change it."""
    decks: dict[Seat, list[Card]]
    shuffler: Shuffler

    @property
    def players(self) -> tuple[Seat, ...]:
        return SEATS


def new_state(setup: Setup, seed: int) -> State:
    shuffler = Shuffler.seeded(seed, "spectrum")
    decks = {seat: list(DECK) for seat in SEATS}
    for deck in decks.values():
        shuffler.shuffle(deck)
    setup = replace(setup, west=setup.west or shuffler.choice(SEATS))
    units: dict[str, Unit] = {}
    for seat in SEATS:
        for index, profile in enumerate(setup.roster(seat).profiles):
            for copy in range(1, profile.count + 1):
                id, name = f"{seat} {index + 1}.{copy}", f"{profile.name} {copy}" if profile.count > 1 else profile.name
                units[id] = Unit(id=id, owner=seat, name=name, profile=index, wounds=profile.wounds)
    sides = {seat: Side(deck=len(DECK)) for seat in SEATS}
    return State(View(seat=EVERY_SEAT, setup=setup, units=units, sides=sides, active=setup.west), decks, shuffler)
