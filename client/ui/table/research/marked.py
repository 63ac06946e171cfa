"""Paints special ships beside the stacks that they are counted in, and what a Lunar Cannon adds."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from pygame import FRect, Vector2

from client.ui.art import chrome, devices
from client.ui.art.canvas import HEIGHT, WIDTH, Canvas
from client.ui.art.text import text
from client.ui.controls import Spot, Topic
from client.ui.table.context import Context
from client.ui.table.layout import BOARD, Layout, centred
from client.ui.table.ship_draft import ShipDraft
from engine.encounter.piece import Piece, special_ships
from engine.encounter.places import Colour, Place
from engine.encounter.variants.advancements.slots import flagship, salvage_vessel
from engine.encounter.variants.advancements.token_techs import CANNON_BONUS, prometheus
from engine.encounter.variants.advancements.variant import CANNON, MARKER
from engine.encounter.view import View

_BESIDE = ((-30, -38), (16, -42), (46, -28), (52, 0), (-54, 0), (-54, -28), (-30, 38), (30, 38))
_BY_UPRIGHT = ((0, -44), (0, 44), (-36, 0), (36, 0), (-36, 44), (36, 44), (-36, -44), (36, -44))
_SHIP = (40, 40)
_SCREEN = FRect(0, BOARD.top, WIDTH, HEIGHT - BOARD.top)


def paint_ship(c: Canvas, view: View, ship: Piece, at: Vector2, lit: bool = False) -> None:
    aboard = [ship, *(piece for piece in view.pieces.values() if piece.rides == ship.id)]
    marker = next((piece for piece in aboard if piece.kind == MARKER), None)
    slots = [view.pieces.get(face.slot_of(ship.owner)) for face in (flagship, salvage_vessel)] if marker else []
    signs = (*(slot.face for slot in slots if slot and not slot.spent), prometheus.name)
    devices.special_ship(c, ship.owner, at.x, at.y, signs, not (marker and marker.spent), lit)


def paint_special_ships(
    c: Canvas,
    ctx: Context,
    place: Place,
    colour: Colour,
    at: Vector2,
    draft: ShipDraft | None,
    press: Callable[[Hashable], None],
    clear_of: Sequence[FRect] = (),
    upright: bool = False,
) -> list[FRect]:
    """Those of one stack, which is centred on `at`. They lie where they hide least. Returns where."""
    places = special_ships(ctx.view.pieces, colour) | (draft.special_places() if draft else {})
    here = [ship for ship, lies in places.items() if lies == place and ctx.view.pieces[ship].owner == colour]
    taken, offsets = list(clear_of), _BY_UPRIGHT if upright else _BESIDE

    def hidden(box: FRect) -> float:
        return sum(part.width * part.height for part in map(box.clip, taken)) + 1e6 * (not _SCREEN.contains(box))

    for ship in here:
        taken.append(min((centred(at + offset, _SHIP) for offset in offsets), key=hidden))
        id, spot = ("place", ship), Vector2(taken[-1].center)
        lit = id in ctx.lit
        ctx.controls.add(Spot(id, taken[-1], partial(press, id), Topic("place", ship), "board" * lit))
        paint_ship(c, ctx.view, ctx.view.pieces[ship], spot, lit)
        if id in ctx.chosen:
            chrome.lit_ring(c, spot.x, spot.y, 27, chosen=True)
    return taken[len(clear_of) :]


def paint_cannon_bonus(c: Canvas, view: View, layout: Layout) -> None:
    """By the cannon, where no ship can hide it. Its tethers show the planets that it covers."""
    for token in view.pieces.values():
        if token.kind == CANNON and (berth := layout.berths.get(token.id)):
            x, y = (berth.label or berth.body.move(0, 32)).center
            text(c, f"+{CANNON_BONUS}", x, y, 19, token.owner, "heading", "centre", shadow=True)
