"""A jump as the table sees it: the wormhole flaring, ships crossing, and a seat getting a new name."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import pygame
from pygame import Vector2

from client.net.link.status import Lineups, exchange
from client.table.connection import Connection
from client.ui.art import chrome
from client.ui.art.canvas import Canvas
from client.ui.art.palette import INK, mix
from client.ui.table.banner import Banner
from client.ui.table.layout import Layout
from client.ui.table.motion import Motion, ShipFlight, ease
from client.ui.table.playback import Playback, Seat
from engine.encounter.cards import watchers
from engine.encounter.events import CARDS, SHIPS, Event
from engine.encounter.places import ELSEWHERE, GATE, Colour
from engine.encounter.variants.wormholes.swap import SEAT_CHANGED
from engine.encounter.variants.wormholes.variant import is_wormhole

TEAL = "#30d8d0"
_BANNERS = {
    "wormholes.waiting": 1.2,
    "wormholes.called off": 1.8,
    "wormholes.left": 0.5,
    "wormholes.arrived": 1.8,
    "wormholes.finished": 2.4,
    "wormholes.severed": 2.4,
    "resumed": 1.3,
    "target gone": 2.0,
}


@dataclass
class Surge(Motion):
    """Rings that burst out of a wormhole, or fall into it."""

    at: Vector2
    colour: Colour
    inward: bool = False

    def paint(self, c: Canvas) -> None:
        swell = math.sin(math.pi * self.progress)
        chrome.glow(c, self.at.x, self.at.y, 520, TEAL, 0.8 * swell)
        chrome.burst(c, self.at.x, self.at.y, 620, self.colour, 255 * swell)
        for ring in range(4):
            if 0 < (t := self.progress * 1.6 - ring * 0.2) < 1:
                radius = 30 + 520 * (ease(1 - t) if self.inward else ease(t))
                ink = mix(TEAL if ring % 2 else self.colour, INK, 0.7 * radius / 550)
                thickness = max(1, round(c.scale * 9 * math.sin(math.pi * t)))
                pygame.draw.circle(c.surface, ink, c.to_pixel(*self.at), radius * c.scale, thickness)


class LinkedPlayback(Playback):
    def __init__(self, table: Connection, layout: Layout, play_sound: Callable[[str], None], lineups: Lineups) -> None:
        self._lineups = lineups
        self.traveller: Colour | None = None
        """Whose screen this is, if it goes along with them. It never shows their seat being emptied."""
        self.mouth = Vector2(layout.warp)
        """The wormhole that was last aimed at. Its marker leaves before the ships do."""
        super().__init__(table, layout, play_sound)

    def has_shown_all(self) -> bool:
        self._queue.extend(self._table.take_events())
        return self.caught_up

    def _empties_own_seat(self, event: Event) -> bool:
        packing = event.kind == CARDS and event.why == "jump" and watchers(event.source) == (self.traveller,)
        return packing or (event.kind == SEAT_CHANGED and event.player == self.traveller)

    def _apply(self, seen: dict[Seat, Event]) -> None:
        if self._empties_own_seat(seen[None]):
            return
        if is_wormhole(aim := self.views[None].encounter.planet) and (marker := self._layout.body(aim)):
            self.mouth = marker.centre
        super()._apply(seen)
        if seen[None].kind == SEAT_CHANGED:
            exchange(self._table.sitters, seen[None].player, self._lineups)

    def _animate(self, event: Event, seat: Seat, source: Vector2) -> float:
        kind, centre = event.kind, self._layout.warp
        if self._empties_own_seat(event):
            return 0.0
        if kind == SHIPS and ELSEWHERE in (event.source, event.target) and event.why == "jump":
            return self._cross(event, source)
        if kind in ("wormholes.left", "wormholes.arrived", "wormholes.opened"):
            places = {"wormholes.left": self.mouth, "wormholes.arrived": centre}
            at = places.get(kind) or self._layout.disc(event.target, "", "").centre
            self.motions.append(Surge(at, event.player, inward=kind == "wormholes.left", seconds=1.6))
            self._play_sound("hum" if kind == "wormholes.opened" else "zap")
        if kind in _BANNERS and (line := self.words[seat].log(event, self.views[seat])):
            self.banner = Banner(event.player, line.sentence)
            return _BANNERS[kind]
        return 1.0 if kind == "wormholes.opened" else super()._animate(event, seat, source)

    def _cross(self, event: Event, source: Vector2) -> float:
        leaving = event.target == ELSEWHERE
        start, end = (source, self.mouth) if leaving else (self._layout.warp, self._stack(GATE, event.player))
        self._play_sound("whoosh")
        for index in range(event.count):
            flight = ShipFlight(event.player, start, end, event.target, leaving, seconds=0.9, age=-0.1 * index)
            self.motions.append(flight)
        return 0.9 + 0.1 * event.count
