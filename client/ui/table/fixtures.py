"""What a view puts on the board besides planets and ships."""

from pygame import FRect

from client.ui.art.fonts import measure
from client.ui.table.berths import Fixture
from client.ui.table.seating import effects_row
from client.wording.pieces import face_text, in_force
from engine.encounter.piece import WARP_WORLD, Piece
from engine.encounter.places import Place
from engine.encounter.requests import open_calls
from engine.encounter.variants.wormholes.variant import wormhole_in
from engine.encounter.view import View

PILE = "pile"
"""Cards that lie by a planet. The fixture's place is their zone."""
WORMHOLE = "wormhole"
"""One fixture stands for all the markers of a system."""
TAG_GAP = 5
_BESIDE_THE_CALL = 186


def table_effects_of(view: View) -> list[Piece]:
    """Those that are named by a tag. A rule that people judge has a banner instead."""
    on_the_banner = {rule.key for rule in open_calls(view)}
    return [piece for piece in in_force(view) if piece.key not in on_the_banner]


def effect_rows_of(view: View) -> list[tuple[FRect, list[Piece]]]:
    """As many rows as it takes to name them all, from the foot of the board up."""
    rows: list[tuple[FRect, list[Piece]]] = [(effects_row(0), [])]
    if open_calls(view):
        rows.append((effects_row(1).move_to(top=effects_row(1).top - 6, width=_BESIDE_THE_CALL), []))
    used = 0.0
    for piece in table_effects_of(view):
        # Tags are widest in the smallest window, whose letters of 12 pixels are 18 in design coordinates.
        across = measure(face_text(piece.key).title, "heading", 12) * 1.5 + 20
        if used + across > rows[-1][0].width:
            rows.append((effects_row(0).move_to(bottom=rows[-1][0].top), []))
            used = 0
        rows[-1][1].append(piece)
        used += across + TAG_GAP
    return rows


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
