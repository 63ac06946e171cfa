"""Who sits where and under which options, while a table is being laid."""

import contextlib
from copy import deepcopy

from msgspec.structs import replace

from client.settings import SeatChoice, TableChoices
from client.table.connection import Sitter
from client.table.plan import GamePlan
from engine.bots.levels import DEFAULT_LEVEL, LEVELS
from engine.core.names import BadInput, plain
from engine.encounter.catalog import catalog
from engine.encounter.new_game import checked, settings_of, with_those_brought
from engine.encounter.options import ALERTS, POOLS, Options
from engine.encounter.places import COLOURS, Colour
from engine.encounter.settings import Setting
from engine.encounter.state import State

FEWEST_SEATS = 3

_USUALLY_WITH = {"macroscope": ("kickers",)}
"""These come on with it too, but can be switched off again."""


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
        self.variants = set(with_those_brought(set(options.variants) & set(catalog().variants)))
        self.pool = options.pool if options.pool in POOLS else POOLS[0]
        self.settings: dict[str, int | str] = {}
        """Kept while their variant is off, in case it is switched on again."""
        for name, setting in settings_of(catalog().variants).items():
            with contextlib.suppress(KeyError, BadInput):
                self.settings[name] = setting.read(options.settings[name])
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

    def switch(self, variant: str) -> None:
        """What it needs comes on with it, and what cannot be played with it, or without it, goes off."""
        if variant in self.variants:
            going = {variant}
        else:
            coming = with_those_brought([variant, *_USUALLY_WITH.get(variant, ())])
            going = {other for other in self.variants if any(self._clash(new, other) for new in coming)}
            self.variants.update(coming)
        self.variants = {name for name in self.variants if going.isdisjoint(with_those_brought([name]))}

    def _clash(self, *pair: str) -> bool:
        def refused(names: tuple[str, ...]) -> bool:
            options = replace(self.options(), variants=tuple(with_those_brought(names)))
            return any(catalog().variants[name].objection(options) for name in names)

        return refused(pair) and not any(refused((name,)) for name in pair)

    def value_of(self, setting: Setting) -> int | str:
        return self.settings.get(setting.name, setting.default)

    def options(self) -> Options:
        if self.position:
            return self.position.options
        return Options(
            players=len(self.seats),
            variants=tuple(sorted(self.variants)),
            planets=self.planets,
            banned=tuple(sorted(self.banned)),
            alerts=tuple(alert for alert in ALERTS if alert in self.alerts),
            pool=self.pool,
            settings={name: self.value_of(setting) for name, setting in settings_of(sorted(self.variants)).items()},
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
