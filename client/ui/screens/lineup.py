"""Who sits where and under which options, while a table is being laid."""

from copy import deepcopy

from msgspec.structs import replace

from client.settings import SeatChoice, TableChoices
from client.table.connection import Sitter
from client.table.plan import GamePlan
from engine.bots.levels import DEFAULT_LEVEL, LEVELS
from engine.core.names import BadInput, plain
from engine.encounter.catalog import catalog
from engine.encounter.new_game import checked
from engine.encounter.options import ALERTS, Options
from engine.encounter.places import COLOURS, Colour
from engine.encounter.state import State

FEWEST_SEATS = 3


class Lineup:
    def __init__(self, remembered: TableChoices, shared: bool, position: State | None = None) -> None:
        """Starts from the last choices, with one person or, if `shared`, at least two.

        A position brings its own colours and options, and its offense is the person.
        """
        self.position = position
        self.deal_seconds = remembered.deal_seconds
        # The file may come from a version with other aliens, variants or bots, which no control here could remove.
        options = remembered.options
        self.planets = 4 if options.planets == 4 else 5
        self.variants = set(options.variants) & set(catalog().variants)
        self.banned = set(options.banned) & set(catalog().aliens)
        self.alerts = set(options.alerts) & set(ALERTS)
        self.seats = [s if s.bot in ("", *LEVELS) else SeatChoice(s.name) for s in deepcopy(remembered.seats)]
        if position:
            offense = position.encounters[-1].offense
            self.seats = [SeatChoice(bot="" if colour == offense else DEFAULT_LEVEL) for colour in position.players]
        else:
            people_first = sorted(self.seats, key=lambda seat: bool(seat.bot))
            for index, seat in enumerate(people_first):
                if index <= shared:
                    seat.bot = ""
                elif not shared:
                    seat.bot = seat.bot or DEFAULT_LEVEL

    @property
    def colours(self) -> list[Colour]:
        return list(self.position.players if self.position else COLOURS[: len(self.seats)])

    @property
    def people(self) -> int:
        return sum(not seat.bot for seat in self.seats)

    def options(self) -> Options:
        if self.position:
            return self.position.options
        return Options(
            players=len(self.seats),
            variants=tuple(sorted(self.variants)),
            planets=self.planets,
            banned=tuple(sorted(self.banned)),
            alerts=tuple(alert for alert in ALERTS if alert in self.alerts),
        )

    def sitters(self) -> dict[Colour, Sitter]:
        return {
            colour: Sitter(seat.name if plain(seat.name) and not seat.bot else colour.title(), seat.bot)
            for colour, seat in zip(self.colours, self.seats, strict=True)
        }

    def plan(self, seed: int) -> GamePlan:
        """Raises BadInput if no game can be played this way."""
        sitters = self.sitters()
        names = [plain(sitter.name) for sitter in sitters.values()]
        for colour, sitter in sitters.items():
            if plain(sitter.name) in {"you", *COLOURS} - {colour}:
                raise BadInput(f"{colour.title()} needs another name: “{sitter.name}” would be confusing in the log")
            if names.count(plain(sitter.name)) > 1:
                raise BadInput(f"two players are called {sitter.name}")
        options = self.options() if self.position else checked(self.options())
        return GamePlan(options, seed, sitters, self.deal_seconds, self.position)

    def to_remember(self, before: TableChoices) -> TableChoices:
        if self.position:
            return replace(before, deal_seconds=self.deal_seconds)
        return TableChoices(seats=deepcopy(self.seats), deal_seconds=self.deal_seconds, options=self.options())
