"""Views with more on the board than a usual game has."""

from msgspec.structs import replace

from client.table.connection import Sitter
from client.table.local import LocalTable
from client.table.plan import GamePlan
from engine.encounter.cards import HIDDEN
from engine.encounter.options import Options
from engine.encounter.piece import ANNEX, CREW, OUTPOST, Piece
from engine.encounter.state import FarTable, Link

BACKS = ("Quarter", "Half", "Full", "Blue", "Secret", "Hub", "Moon Base", "Cheesy", "New")


def empty_view(players):
    options = Options(players=players)
    sitters = {colour: Sitter(colour.title()) for colour in options.colours}
    return LocalTable(GamePlan(options, 1, sitters)).opening_view("red")


def crowd(view, rng, classic=False, huddle=False):
    """Put every kind of piece at random in the view; with `huddle`, all that can move is in one system."""
    colours = list(view.players)
    busy = rng.choice(colours)
    pieces = [Piece("macroscope", "macroscope", system=busy if huddle else rng.choice(colours), berth=CREW)]
    for number, colour in enumerate(colours, 1):
        pieces.append(Piece(f"dreadnaught {number}", "dreadnaught", system=busy if huddle else colour, berth=CREW))
        homes = [place for place, system in view.planets.items() if system == colour]
        rng.shuffle(homes)
        for index in range(2 if classic else min(2, len(homes))):
            up = rng.random() < 0.5
            moon = Piece(
                f"moon {number * 2 + index}", "moon", "Moon Shine" if up else HIDDEN, system=colour, face_up=up
            )
            by_planet = {} if classic else {"planet": homes[index], "back": rng.choice(BACKS)}
            pieces.append(replace(moon, berth=OUTPOST if classic else ANNEX, **by_planet))
        for kind in ("station", rng.choice(("city", "token")))[: 2 * bool(homes)]:
            pieces.append(Piece(f"{kind} {number}", kind, system=colour, planet=rng.choice(homes), owner=colour))
    view.pieces = {piece.id: piece for piece in pieces}
    for piece in pieces:
        if piece.berth and rng.random() < 0.7:
            view.ships[rng.choice(colours)][piece.id] = 1 if piece.berth == ANNEX else rng.randint(1, 4)
    markers = tuple(busy if huddle else rng.choice(colours) for _ in range(4))
    view.encounter = replace(view.encounter, link=Link(markers, far=FarTable("up")))
    return view


def move_planets(view, rng, count):
    """One system takes planets from another."""
    giver, taker = rng.sample(list(view.players), 2)
    for place in [place for place, system in view.planets.items() if system == giver][:count]:
        view.planets[place] = taker
    for place in [place for place, system in view.planets.items() if system == giver][: rng.choice((0, 2))]:
        del view.planets[place]
        for ships in view.ships.values():
            ships.pop(place, None)
