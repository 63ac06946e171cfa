"""Paints what lies among the planets: pieces with their ships, wormholes, and cards that were left by a planet."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace
from pygame import FRect, Vector2

from client.ui.art import chrome, craft, pieces
from client.ui.art.canvas import Canvas, square
from client.ui.art.palette import BRASS, INK, LIT, QUIET, TEXT, solid
from client.ui.art.text import text
from client.ui.art.vector import line, oval, path, star
from client.ui.controls import Spot, Topic
from client.ui.table.berths import NAMED, Berth, Fixture
from client.ui.table.context import Context
from client.ui.table.effects_strip import colour_of
from client.ui.table.fixtures import PILE, WORMHOLE
from client.ui.table.labels import Labels
from client.ui.table.layout import BOARD, Layout
from client.ui.table.piece_art import paint_piece
from client.ui.table.ship_draft import ShipDraft
from client.wording.pieces import is_known, piece_title
from engine.encounter.cards import HIDDEN, value_of
from engine.encounter.piece import ANNEX, Piece
from engine.encounter.places import Colour, Place, Ships

_LIT_STACK = path("M-13 -21H14A21 21 0 0 1 14 21H-13A21 21 0 0 1 -13 -21Z", INK, LIT, 2.5)
_LIT_UPRIGHT = path("M-18 -11A18 18 0 0 1 18 -11V13A15 15 0 0 1 3 28H-3A15 15 0 0 1 -18 13Z", INK, LIT, 2.5)


def light_stack(c: Canvas, at: Vector2, upright: bool = False) -> None:
    chrome.glow(c, at.x, at.y, 40 if upright else 60, LIT, 0.6, 50 if upright else 40)
    c.shape(_LIT_UPRIGHT if upright else _LIT_STACK, at.x, at.y, 44)


def paint_tethers(c: Canvas, layout: Layout) -> None:
    """Tie everything to its planet, or to the nearest planet of its system. Paint them before the planets."""
    for place, fixture in layout.fixtures.items():
        at = Vector2(layout.berths[place].body.center)
        if not fixture.planet:
            chrome.glow(c, at.x, at.y, 96, fixture.system, 0.6, 66)
        homes = [fixture.planet] if fixture.planet else [p for p, s in layout.systems.items() if s == fixture.system]
        ends = sorted((layout.planets[home].centre for home in homes if home in layout.planets), key=at.distance_to)[:1]
        if fixture.touches:
            ends.append(layout.planets[fixture.touches].centre)
        for end in ends:
            across, down = (round(n) for n in end - at)
            style = (2, 0.8, "") if fixture.planet else (2, 0.7, "3 7")
            body = partial(line, f"M0 0L{across} {down}", solid(fixture.system), *style)
            box = square(3).union(square(3).move(across, down))
            c.figure(("tether", fixture.system, across, down, style), at.x, at.y, box, body)


@dataclass
class BoardPieces:
    """One painting of them."""

    c: Canvas
    ctx: Context
    layout: Layout
    ships: dict[Colour, Ships]
    aim: Place
    press: Callable[[Hashable], None]
    draft: ShipDraft | None
    labels: Labels

    def paint(self) -> None:
        for place, fixture in self.layout.fixtures.items():
            berth = self.layout.berths[place]
            if fixture.kind == PILE:
                self._pile(fixture, berth)
            elif fixture.kind == WORMHOLE:
                self._wormhole(fixture, berth)
            elif place in self.ctx.under_way:
                self._spot(("place", place), berth.body, None)
            else:
                self._piece(self.ctx.view.pieces[place], berth)
        self._name_the_rest()

    def _name_the_rest(self) -> None:
        """Stations and the like take what room the other names have left."""
        for place, berth in self.layout.berths.items():
            piece = self.ctx.view.pieces.get(place)
            if piece and is_known(piece) and piece.kind not in NAMED and place not in self.ctx.under_way:
                self.labels.offer(berth, piece_title(self.ctx.words, piece), piece.owner or BRASS)

    def _spot(self, id: Hashable, rect: FRect, topic: Topic | None, region: str = "") -> bool:
        lit = id in self.ctx.lit
        region = "board" if lit else region
        self.ctx.controls.add(Spot(id, rect, partial(self.press, id), topic, region, quiet=lit))
        return lit

    def _ring(self, place: Place, body: FRect) -> None:
        id = ("place", place)
        chosen = id in self.ctx.chosen or (place == self.aim and not self.ctx.view.encounter.result)
        if not chosen and id not in self.ctx.lit:
            return
        if body.width > body.height * 1.3:
            chrome.lit_frame(self.c, body.inflate(8, 4), chosen)
        else:
            chrome.lit_ring(self.c, *body.center, min(body.size) / 2 + 3, chosen)

    def _pile(self, fixture: Fixture, berth: Berth) -> None:
        (x, y), zone = berth.body.center, fixture.place
        chrome.icon(self.c, "shield", x, y - 12, 22, BRASS)
        chrome.tag(self.c, f"+{sum(map(value_of, self.ctx.view.zone(zone)))}", x, y + 10, BRASS, filled=True)
        topic = Topic("place", fixture.planet)
        self.ctx.controls.add(Spot(("zone", zone), berth.body, partial(self.ctx.open_zone, zone), topic))

    def _wormhole(self, fixture: Fixture, berth: Berth) -> None:
        link, body = self.ctx.view.encounter.link, berth.body
        assert link
        is_open, count = link.far.status == "up", link.markers.count(fixture.system)
        craft.wormhole(self.c, *body.center, body.height / 2 - 2, is_open)
        self._spot(("place", fixture.place), body, Topic("term", WORMHOLE))
        self._ring(fixture.place, body)
        self.labels.paint(berth, "Wormhole" if is_open else "Closed", fixture.system if is_open else QUIET)
        if count > 1:
            chrome.tag(self.c, f"×{count}", body.right - 14, body.bottom - 12, BRASS, filled=True)

    def _piece(self, piece: Piece, berth: Berth) -> None:
        c, ctx, body, topic = self.c, self.ctx, berth.body, Topic("place", piece.id)
        colour, count = next(((k, ships[piece.id]) for k, ships in self.ships.items() if piece.id in ships), ("", 0))
        stack, place = ("stack", piece.id, colour), ("place", piece.id)
        usable = piece.id in ctx.usable
        # A tab of ships covers the foot of a piece that has no other room for it.
        paint_piece(
            c,
            piece,
            replace(ctx.view, ships=self.ships),
            body.move(0, -6) if count and piece.berth != ANNEX and not berth.crew else body,
        )
        # Where the piece and its ships are one hit area, it stands for whichever can be acted on.
        alone = stack if count and not berth.crew and (stack in ctx.lit or place not in ctx.lit) else place
        self._spot(alone, body, topic, "pieces" * usable)
        self._ring(piece.id, body)
        at = self.layout.stack(piece.id, colour, [], "", "")
        if berth.crew and count:
            self._spot(stack, berth.crew, topic, "pieces" * usable)
        elif berth.crew:
            text(c, "Empty", at.x, at.y, 15, QUIET, align="centre", shadow=True)
        if count and piece.berth == ANNEX:
            self._lone_ship(colour, body, stack in ctx.lit)
        elif count:
            if stack in ctx.lit:
                light_stack(c, at)
            pieces.stack(c, colour, count, at.x, at.y)
        if self.draft and (placed := self.draft.placed_at(piece.id)):
            chrome.tag(c, f"+{placed}", at.x + 40, at.y - 22, LIT, filled=True, size=16)
        if piece.tokens:
            chrome.tag(c, str(piece.tokens), body.right - 8, body.top + 10, BRASS, filled=True)
        if berth.crew:
            craft.pennant(c, piece.id.rpartition(" ")[2], *body.center, body.width, body.centerx > BOARD.centerx)
        self._status(piece, berth, usable and not ctx.lit & {stack, place})
        if piece.kind in NAMED and piece.face != HIDDEN:
            working = piece.face_up and not piece.spent and count
            ink = (TEXT if working else QUIET) if piece.face else piece.system or TEXT
            self.labels.paint(berth, piece_title(ctx.words, piece), ink)

    def _status(self, piece: Piece, berth: Berth, usable: bool) -> None:
        """What it waits to do, what it is doing in this encounter, or a spark if a click on it would do something."""
        ctx, encounter, body = self.ctx, self.ctx.view.encounter, berth.body
        doing = [
            (mark, said[0]) for mark in encounter.marks if piece.id in mark.players and (said := ctx.words.mark(mark))
        ]
        if piece.id in ctx.queued:
            chrome.tag(self.c, "READY", *self.labels.room_for_tag(berth, "READY").center, LIT, filled=True)
        elif doing:
            mark, label = doing[-1]
            chrome.tag(
                self.c, label, *self.labels.room_for_tag(berth, label).center, colour_of(mark, ctx.view), filled=True
            )
        elif usable:
            self.c.shape(path(star(4, 9, 3), LIT, INK, 1), body.left + 7, body.top + 9, 10)

    def _lone_ship(self, colour: Colour, body: FRect, lit: bool) -> None:
        x, y = body.centerx + 15, body.centery + 11
        if lit:
            chrome.glow(self.c, x, y, 40, LIT, 0.6)
        self.c.shape(path(oval(14), INK, LIT if lit else solid(colour), 2.5 if lit else 1.4), x, y, 18)
        pieces.ship(self.c, colour, x, y, 26)
