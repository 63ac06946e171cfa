"""Which ships to move, and where, when it only has to be sensible. The window's one-click placing uses this too."""

from collections import Counter
from collections.abc import Iterable

from engine.bots.battle import citadels
from engine.encounter.piece import ANNEX, SLOT
from engine.encounter.places import GATE, GUARD, WARP, Colour, Place, Ships, add
from engine.encounter.prompts import Fleet, Move, PickShips
from engine.encounter.view import View

LAST_SHIP = 10.0
"""Taking a ship costs at least this much when it ends a colony."""
_HOLDING = 6.0
"""And this much when it leaves a piece vacant."""
_INVESTED = 2.5


def sensible_fleet(prompt: PickShips, view: View, count: int | None = None) -> Fleet:
    """A legal answer that moves `count` ships, or the nearest number allowed.

    Without a count, every ship that can come back to a planet does, and otherwise as few move as must.
    Ships leave the largest stacks and join the weakest. Another player's ships are picked to hurt.
    """
    if count is None:
        returning = sum(n for place, n in prompt.sources.items() if place not in (*view.planets, *view.pieces))
        count = returning if all(target in view.planets or target in view.pieces for target in prompt.targets) else 0
        count = max(count, prompt.least)
    if count <= 0 and prompt.optional:
        return Fleet()
    owner, left = prompt.owner, dict(prompt.sources)
    ships = dict(view.ships[owner])
    fighters = list(prompt.special.values()) if prompt.targets in ([GATE], [GUARD]) else []
    pick = min if owner == prompt.player else max
    moves: Counter[tuple[Place, Place]] = Counter()
    for _ in range(max(prompt.least, min(count, prompt.most))):
        movable = [place for place in left if prompt.targets != [place]]
        if not movable:
            break
        source = pick(movable, key=lambda place: cost_of_taking(view, owner, ships, place))
        if wanted := [place for place in fighters if place in movable and ships[place] > 1]:
            source = wanted[0]
            fighters.remove(source)
        target = max((t for t in prompt.targets if t != source), key=lambda place: _need(view, owner, ships, place))
        add(left, source, -1)
        add(ships, source, -1)
        add(ships, target, 1)
        moves[source, target] += 1
    aim = max(prompt.aims, key=lambda place: appeal(view, owner, place), default="")
    fleet = Fleet(tuple(Move(source, target, n) for (source, target), n in moves.items()), aim)
    # Special ships are kept out of one's own losses and slots, and are the first to go anywhere else.
    idle = WARP in prompt.targets or all(target in view.pieces for target in prompt.targets)
    return fleet if idle and owner == prompt.player else with_special_ships(prompt, fleet, prompt.special)


def with_special_ships(prompt: PickShips, fleet: Fleet, ships: Iterable[Place]) -> Fleet:
    """The same moves, with as many of these special ships among them as leave from where those lie."""
    berths = [move for move in fleet.moves for _ in range(move.count)]
    special = []
    for ship in ships:
        if move := next((move for move in berths if move.source == prompt.special[ship]), None):
            berths.remove(move)
            special.append((ship, move.target))
    return Fleet(fleet.moves, fleet.aim, tuple(special))


def cost_of_taking(view: View, owner: Colour, ships: Ships, place: Place) -> float:
    """How much `owner`, whose ships lie as in `ships`, would miss one of those at `place`."""
    if piece := view.pieces.get(place):
        if piece.berth == ANNEX and piece.planet not in ships:
            return 1 + cost_of_taking(view, owner, ships, piece.planet)
        if piece.berth == SLOT:
            return _INVESTED
        return _HOLDING if ships.get(place, 1) == 1 else 1
    if place not in view.planets:
        return -1 if place == WARP else 0
    there, at_home = ships.get(place, 1), view.planets[place] == owner
    if there > 1:
        defending = place == view.encounter.planet and owner == view.encounter.defense and not view.encounter.result
        # Home planets are attacked far more often than foreign colonies, so they keep the larger stacks.
        return (5 if defending else 0) + (4 if at_home else 2.5) / there
    if not at_home:
        return 3 * LAST_SHIP
    homes = sum(view.planets.get(held) == owner for held in ships)
    return 2 * LAST_SHIP if homes == view.options.homes_for_power else LAST_SHIP


def spare_ships(view: View, colour: Colour, keep: int = 1) -> int:
    """How many ships can leave while each home colony keeps `keep` and each foreign colony keeps one."""
    return sum(
        max(0, there - (keep if view.planets[place] == colour else 1)) for place, there in view.colonies(colour).items()
    )


def appeal(view: View, colour: Colour, planet: Place) -> float:
    """How good a target a planet is: a new colony above all, then a weak defense."""
    if planet in view.pieces:
        return 5 - sum(view.at(planet).values())
    defense = view.encounter.defense
    defenders = view.colonies(defense).get(planet, 0) if defense else 0
    gain = 20 if view.would_score(colour, planet) else 0 if view.count(colour, planet) else 10
    # One defender is hardly harder than none, and its owner loses a colony.
    return (
        gain
        - (defenders or 1.5)
        - min(8, citadels(view, planet))
        + 0.2 * len(view.at(planet).keys() - {colour, defense})
    )


def _need(view: View, owner: Colour, ships: Ships, place: Place) -> float:
    if place not in view.planets:
        return -LAST_SHIP
    there, at_home = ships.get(place, 0), view.planets[place] == owner
    if not there:
        return LAST_SHIP if at_home else 2 * LAST_SHIP
    return -there if at_home else -there * 1.5
