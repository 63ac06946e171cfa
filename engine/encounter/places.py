"""Seats, sides and the places where ships lie."""

from typing import Literal, TypeAlias

Colour: TypeAlias = str
Place: TypeAlias = str
Ships: TypeAlias = dict[Place, int]
"""Some ships of one colour, by where they are. Never holds a zero."""
Side: TypeAlias = Literal["offense", "defense"]

COLOURS = ("red", "blue", "green", "yellow", "purple")

OFFENSE: Side = "offense"
DEFENSE: Side = "defense"
SIDES = (OFFENSE, DEFENSE)

WARP = "warp"
GATE = "gate"
GUARD = "guard"
"""Beside the target planet, where defensive allies wait."""
REMOVED = "removed"
REMOTES = "remotes"
GONE = (REMOVED, REMOTES)
"""How the names end of the places whose ships are out of the game."""
FLEETS: dict[Side, Place] = {OFFENSE: GATE, DEFENSE: GUARD}
FROZEN: dict[Place, Place] = {GATE: "frozen gate", GUARD: "frozen guard"}
"""Where the fleets of a suspended encounter wait, out of every effect's reach."""
ELSEWHERE = ""
"""Where a ship or a card comes from when it enters this table's game, and goes when it leaves."""


def planet(system: Colour, number: int) -> Place:
    return f"{system} {number}"


def set_system(planets: dict[Place, Colour], place: Place, system: Colour, first: bool = False) -> None:
    """Put a planet at one end of a system's row, or with no system take it away."""
    planets.pop(place, None)
    if system:
        others = planets.copy()
        planets.clear()
        planets.update({place: system} | others if first else others | {place: system})


def on_sheet(holder: Colour, name: str) -> Place:
    """Where an alien keeps other players' ships."""
    return f"{holder}'s {name}"


def keeper_of(place: Place) -> Colour:
    """Empty for a place that is on nobody's sheet."""
    holder, on_a_sheet, _ = place.partition("'s ")
    return holder if on_a_sheet else ""


def other_side(side: Side) -> Side:
    return DEFENSE if side == OFFENSE else OFFENSE


def as_side(name: str) -> Side:
    return SIDES[SIDES.index(name)]


def transfer(ships: Ships, source: Place, target: Place, count: int) -> None:
    if source != ELSEWHERE:
        add(ships, source, -count)
    if target != ELSEWHERE:
        add(ships, target, count)


def total(ships: Ships) -> int:
    return sum(ships.values())


def add(ships: Ships, place: Place, count: int) -> None:
    if left := ships.get(place, 0) + count:
        ships[place] = left
    else:
        ships.pop(place, None)


def without(ships: Ships, leaving: Ships) -> Ships:
    return {place: count - leaving.get(place, 0) for place, count in ships.items() if count > leaving.get(place, 0)}


def from_largest(ships: Ships, count: int) -> Ships:
    """Up to `count` ships, each taken from the then largest stack; the first listed on a tie."""
    left = dict(ships)
    taken: Ships = {}
    for _ in range(min(count, total(ships))):
        place = max(left, key=left.__getitem__)
        add(left, place, -1)
        add(taken, place, 1)
    return taken
