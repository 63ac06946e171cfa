"""What a view puts on the board besides planets and ships."""

from client.ui.table.berths import Fixture
from engine.encounter.piece import WARP_WORLD
from engine.encounter.places import Place
from engine.encounter.variants.wormholes.variant import wormhole_in
from engine.encounter.view import View

PILE = "pile"
"""Cards that lie by a planet. The fixture's place is their zone."""
WORMHOLE = "wormhole"
"""One fixture stands for all the markers of a system."""


def warp_worlds_of(view: View) -> tuple[Place, ...]:
    return tuple(p.planet for p in view.pieces.values() if p.kind == WARP_WORLD and p.planet in view.planets)


def fixtures_of(view: View) -> tuple[Fixture, ...]:
    link = view.encounter.link
    markers = sorted(set(filter(None, link.markers))) if link else []
    found = [Fixture(wormhole_in(system), WORMHOLE, system) for system in markers]
    for piece in view.pieces.values():
        if (system := view.planets.get(piece.planet, piece.system)) and piece.kind != WARP_WORLD:
            found.append(Fixture(piece.id, piece.kind, system, piece.planet, piece.note * (piece.note in view.planets)))
    for zone in view.cards:
        if (planet := zone.partition(" by ")[2]) in view.planets:
            found.append(Fixture(zone, PILE, view.planets[planet], planet))
    return tuple(found)
