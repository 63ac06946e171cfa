"""Paints the board: systems, warp, gate and every stack of ships."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect, Vector2

from client.ui.art import cards, chrome, devices, pieces
from client.ui.art.canvas import Canvas
from client.ui.art.palette import BRASS, INK, LIT, QUIET, TEXT, WARNING
from client.ui.art.text import text, width
from client.ui.art.vector import line, oval, path
from client.ui.controls import Spot, Topic
from client.ui.faces import face_of
from client.ui.table.board_pieces import BoardPieces, light_stack, paint_tethers
from client.ui.table.context import Context
from client.ui.table.effects_strip import paint_strips
from client.ui.table.labels import Labels
from client.ui.table.layout import BOARD, GATE_RADIUS, NUMBER_TRAY_WIDTH, STACK_SIZE, Layout, centred
from client.ui.table.plates import paint_plate
from client.ui.table.research.marked import paint_cannon_bonus, paint_special_ships
from client.ui.table.seating import MOST_IN_ORBIT, PLATE_SIZE, UPRIGHT_SIZE, as_drawn, numeral_room
from client.ui.table.ship_draft import ShipDraft
from client.ui.table.verdict import kicker_of
from engine.encounter.places import GATE, GUARD, REMOVED, SIDES, WARP, Colour, Place, Ships
from engine.encounter.variants.advancements.regroup_techs import MADE_PLANETS

_BERTHS = ((-25, -25), (25, -25), (-25, 25), (25, 25))
_ROMAN = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII")


def paint_backdrop(c: Canvas, layout: Layout) -> None:
    """All that changes only with the layout."""
    pieces.sky(c)
    in_orbit = [place for place in layout.planets if place not in layout.contents.warp_worlds]
    systems = {colour: [p for p in in_orbit if layout.systems[p] == colour] for colour in layout.colours}
    for colour, places in systems.items():
        centres = [layout.planets[place].centre for place in places]
        middle = sum(centres, Vector2()) / len(centres) if centres else layout.plate(colour)
        chrome.glow(c, middle.x, middle.y - 20, 470, colour, 0.17, 250)
        pieces.orbit(c, colour, [(centre.x, centre.y) for centre in centres[:MOST_IN_ORBIT]])
    pieces.warp(c, layout.warp.x, layout.warp.y, layout.warp_width)
    for place in layout.contents.warp_worlds:
        (x, y), radius = layout.planets[place]
        c.picture("warp.webp", x, y, radius * 5.4)
    paint_tethers(c, layout)
    for place in layout.planets:
        _paint_planet(c, layout, place)


def _paint_planet(c: Canvas, layout: Layout, place: Place) -> None:
    (x, y), radius = layout.planets[place]
    born_in, _, number = place.partition(" ")  # A planet keeps its face and its name in another system.
    index = int(number) - 1
    pieces.planet(c, born_in, index, x, y, radius)
    if int(number) in MADE_PLANETS:
        devices.newborn(c, x, y, radius)
    numeral = numeral_room(layout.planets[place])
    text(c, _ROMAN[index], *numeral.midright, 14, QUIET, "heading", "right", shadow=True)


@dataclass
class Board:
    """One painting of the board."""

    c: Canvas
    ctx: Context
    layout: Layout
    ships: dict[Colour, Ships]
    """As they are to be shown: with a draft's moves made, and without ships that are still in flight."""
    draft: ShipDraft | None
    press: Callable[[Hashable], None]
    tray_out: bool = False
    """Buttons lie over the warp, so its ships stand aside."""
    overlaid: Sequence[FRect] = ()
    """What else will lie on it, which names and marks keep clear of."""

    def paint(self) -> None:
        encounter = self.ctx.view.encounter
        aim = self.draft.aim if self.draft and self.draft.prompt.aims else encounter.planet
        self._warp()
        self._gate(aim)
        self._guard()
        for place in self.layout.planets:
            self._planet(place, aim)
        labels = Labels(self.c, self.layout, self.ships, self.overlaid)
        BoardPieces(self.c, self.ctx, self.layout, self.ships, aim, self.press, self.draft, labels).paint()
        paint_cannon_bonus(self.c, self.ctx.view, self.layout)
        for place in (*self.layout.planets, WARP, GATE, GUARD, REMOVED):
            self._stacks(place)
        self._special_ships()
        if self._at(REMOVED):
            x, y = self._centre(REMOVED)
            text(self.c, "Out of the game", x, y - 34, 16, TEXT, align="centre", shadow=True)
        self._played_cards()
        self._kickers()
        paint_strips(self.c, self.ctx, labels.taken)
        for colour, centre in self.layout.plates.items():
            paint_plate(self.c, self.ctx, colour, centre.x, centre.y)
        self._placed()

    def _at(self, place: Place) -> dict[Colour, int]:
        return {colour: ships[place] for colour, ships in self.ships.items() if place in ships}

    def _centre(self, place: Place) -> Vector2:
        encounter = self.ctx.view.encounter
        return self.layout.disc(place, encounter.offense, encounter.defense).centre

    def _spot(self, id: Hashable, rect: FRect, topic: Topic) -> bool:
        lit = id in self.ctx.lit
        self.ctx.controls.add(Spot(id, rect, partial(self.press, id), topic, "board" * lit, quiet=bool(self.ctx.lit)))
        return lit

    def _warp(self) -> None:
        c, (x, y) = self.c, self.layout.warp
        lost = sum(self._at(WARP).values())
        text(c, "THE WARP", x, y - 10, 18, TEXT, "heading", "centre")
        text(c, f"{lost or 'no'} ship{'s' * (lost != 1)}", x, y + 12, 15, QUIET, align="centre")
        rect = centred((x, y), (360, 210))
        if self._spot(("place", WARP), rect, Topic("term", "warp")):
            chrome.lit_frame(c, rect)

    def _gate(self, aim: Place) -> None:
        c, encounter, (x, y) = self.c, self.ctx.view.encounter, self._centre(GATE)
        open_now = (encounter.defense or aim) and not (encounter.result and not self._at(GATE))
        if not (open_now or self._at(GATE) or ("place", GATE) in self.ctx.lit):
            return
        if target := self.layout.body(aim):
            pieces.beam(c, (x, y), (target.centre.x, target.centre.y))
            for place in self.layout.between(Vector2(x, y), aim):
                _paint_planet(c, self.layout, place)
        lit = self._spot(("place", GATE), centred((x, y), (GATE_RADIUS * 2,) * 2), Topic("term", "gate"))
        pieces.gate(c, x, y, GATE_RADIUS, lit)
        label = f"TO {self.ctx.words.place(aim).upper()}" if aim else "THE GATE"
        if self.draft and GATE in self.draft.prompt.targets and self.draft.prompt.most:
            label += f" · {len(self.draft.placed)}/{self.draft.prompt.most}"
        self._tag_fleet(label, x, y, LIT, lit)

    def _guard(self) -> None:
        c, encounter, (x, y) = self.c, self.ctx.view.encounter, self._centre(GUARD)
        if not (self._at(GUARD) or ("place", GUARD) in self.ctx.lit):
            return
        chrome.glow(c, x, y, 130, encounter.defense, 0.5)
        shield = "M0 -78C28 -62 52 -60 72 -60C74 10 50 56 0 80C-50 56 -74 10 -72 -60C-52 -60 -28 -62 0 -78Z"
        c.shape(path(shield, INK, opacity=0.72) + path(shield, stroke=BRASS, width=3), x, y, 86)
        lit = self._spot(("place", GUARD), centred((x, y), (GATE_RADIUS * 2,) * 2), Topic("term", "ally"))
        if lit:
            chrome.lit_ring(c, x, y, GATE_RADIUS + 8)
        label = f"DEFENDING {self.ctx.words.place(encounter.planet).upper()}"
        self._tag_fleet(label, x, y, LIT if lit else encounter.defense, lit)

    def _tag_fleet(self, label: str, x: float, y: float, colour: str, filled: bool) -> None:
        """A long one stands aside for a tray, which lies between the two fleets."""
        if self.tray_out:
            clear = (NUMBER_TRAY_WIDTH + width(self.c, label, 15, "heading")) / 2 + 14
            x = min(x, BOARD.centerx - clear) if x < BOARD.centerx else max(x, BOARD.centerx + clear)
        chrome.tag(self.c, label, x, y + GATE_RADIUS + 14, colour, filled=filled, size=15)

    def _planet(self, place: Place, aim: Place) -> None:
        c, ctx, disc = self.c, self.ctx, self.layout.planets[place]
        (x, y), id = disc.centre, ("place", place)
        lit = self._spot(id, disc.rect, Topic("place", place))
        chosen = id in ctx.chosen or (place == aim and not ctx.view.encounter.result)
        if lit or chosen:
            chrome.lit_ring(c, x, y, disc.radius + 9, chosen)

    def _stacks(self, place: Place) -> None:
        c, here = self.c, self._at(place)
        if self._in_berths(place):
            self._berths(sum(here.values()))
            return
        mover = self.draft.prompt.owner if self.draft else self.ctx.view.seat
        for colour in sorted(here, key=lambda colour: colour == mover):  # On top, it has its whole hit area.
            at, upright = self._stack_at(place, colour), self.layout.upright(place, colour, list(here))
            area = centred(at, UPRIGHT_SIZE if upright else STACK_SIZE)
            if self._spot(("stack", place, colour), area, self._topic(place)):
                light_stack(c, at, upright)
            if upright:
                pieces.upright_stack(c, colour, here[colour], at.x, at.y)
            else:
                pieces.stack(c, colour, here[colour], at.x, at.y, self.layout.systems.get(place, colour) != colour)

    def _in_berths(self, place: Place) -> bool:
        here = self._at(place)
        return place == GATE and here.keys() <= {self.ctx.view.encounter.offense} and sum(here.values()) <= len(_BERTHS)

    def _stack_at(self, place: Place, colour: Colour) -> Vector2:
        here, encounter = list(self._at(place)), self.ctx.view.encounter
        if place == WARP and self.tray_out:
            return self.layout.above_tray(colour, here)
        return self.layout.stack(place, colour, here, encounter.offense, encounter.defense)

    def _topic(self, place: Place) -> Topic:
        return Topic("place", place) if place in self.layout.planets else Topic("term", place)

    def _placed(self) -> None:
        """How many ships the draft adds to each stack. A visitor's is above it, since others may be beside it."""
        if not self.draft:
            return
        owner = self.draft.prompt.owner
        for place in (*self.layout.planets, WARP, GATE, GUARD, REMOVED):
            here = list(self._at(place))
            if (placed := self.draft.placed_at(place)) and owner in here and not self._in_berths(place):
                offset = (50, -24) if self.layout.systems.get(place) == owner else (0, -30)
                at = self._stack_at(place, owner) + offset - (0, 10 * self.layout.upright(place, owner, here))
                self._spot(("placed", place), centred(at, (48, 48)), self._topic(place))
                chrome.tag(self.c, f"+{placed}", at.x, at.y, LIT, filled=True, size=16)

    def _special_ships(self) -> None:
        view, layout = self.ctx.view, self.layout
        furniture = [area for berth in layout.berths.values() for area in berth.areas]
        furniture += [centred(plate, PLATE_SIZE) for plate in layout.plates.values()]
        for colour in dict.fromkeys(piece.owner for piece in view.pieces.values() if piece.rides):
            for place in self.ships[colour]:
                if layout.body(place) or place in (WARP, GATE, GUARD, REMOVED):
                    here, at = list(self._at(place)), self._stack_at(place, colour)
                    if place == GATE and len(here) == 1:
                        at -= (24, 28)  # Clear of the four berths.
                    upright = layout.upright(place, colour, here)
                    clear_of = furniture + [disc.rect for other, disc in layout.planets.items() if other != place]
                    clear_of += [
                        as_drawn(self._stack_at(place, c), layout.upright(place, c, here)) for c in here if c != colour
                    ]
                    furniture += paint_special_ships(
                        self.c, self.ctx, place, colour, at, self.draft, self.press, clear_of, upright
                    )

    def _berths(self, count: int) -> None:
        """The offense alone in the gate is shown ship by ship, with a berth for each that may still join it."""
        c, draft, centre = self.c, self.draft, self._centre(GATE)
        offense = self.ctx.view.encounter.offense
        loading = draft is not None and GATE in draft.prompt.targets and draft.prompt.owner == offense
        free = draft.prompt.most - len(draft.placed) if draft and loading else 0
        for index, offset in enumerate(_BERTHS[: count + free]):
            x, y = centre + offset
            c.shape(path(oval(22), INK, LIT, 1.5, 0.85, "" if index < count else "5 4"), x, y, 26)
            pieces.ship(c, offense, x, y, 42 if index < count else 30, 20, 255 if index < count else 60)
        if count:
            id = ("placed", GATE) if draft and loading and draft.placed else ("stack", GATE, offense)
            if self._spot(id, centred(centre, (96, 96)), Topic("term", "gate")) and id[0] == "stack":
                for offset in _BERTHS[:count]:
                    x, y = centre + offset
                    c.shape(line(oval(24), LIT, 4), x, y, 28)

    def _kickers(self) -> None:
        encounter = self.ctx.view.encounter
        for side in SIDES:
            if kicker := kicker_of(self.ctx.view, side):
                at = self.layout.card_slot(side, encounter.offense, encounter.defense) - (0, 90)
                at.x += 26 if at.x > 960 else -26
                cards.card(self.c, face_of(kicker), at.x, at.y, 50, brief=True)
                chrome.tag(self.c, "KICKER", at.x, at.y + 26, encounter.main(side), filled=True)
                self.ctx.controls.add(Spot(("kicker", side), centred(at, (50, 70)), topic=Topic("card", kicker)))

    def _played_cards(self) -> None:
        encounter = self.ctx.view.encounter
        for side, slot in encounter.slots.items():
            if self.ctx.view.zone(f"played {side}"):
                at = self.layout.card_slot(side, encounter.offense, encounter.defense)
                card = slot.claim or slot.card
                cards.card(self.c, face_of(card), at.x, at.y, 76, dull=not slot.face_up, brief=True)
                pieces.ship(self.c, encounter.main(side), at.x + 26, at.y + 40, 30)
                self.ctx.controls.add(Spot(("played", side), centred(at, (76, 106)), topic=Topic("card", card)))
                if slot.claim:
                    chrome.tag(self.c, "CLAIM", at.x, at.y - 56, WARNING, filled=True)
