"""Moving ships: the one primitive, and the ways of sending, retrieving and losing them that are built on it."""

from collections.abc import Sequence
from functools import partial

from engine.core.prompts import Steps
from engine.encounter.events import SHIPS
from engine.encounter.game import Game
from engine.encounter.happenings import Boarded, ColoniesFounded, ColonyLost, Retrieved, ShipLoss, ShipsLost, Vacated
from engine.encounter.pieces import switch_powers
from engine.encounter.places import (
    FLEETS,
    GATE,
    GONE,
    GUARD,
    REMOVED,
    WARP,
    Colour,
    Place,
    Ships,
    add,
    from_largest,
    total,
    transfer,
    without,
)
from engine.encounter.prompts import Fleet, Move, PickShips, moves_to
from engine.encounter.queries import Movable, Removal
from engine.encounter.special_ships import carry_along
from engine.encounter.windows import settle, window


def shift(game: Game, colour: Colour, moves: Sequence[Move], why: str = "") -> None:
    """Move ships as one action. What that triggers waits for `settle`."""
    ships, encounter = game.state.ships[colour], game.encounter
    had_homes = game.has_homes(colour)
    reached = {game.planet_of(move.target): None for move in moves}
    founded = [planet for planet in reached if planet and not game.colony(colour, planet)]
    held = game.settled(colour) if game.rulebook[ColonyLost] else []
    pieces = game.state.pieces
    aboard = ships.keys() & pieces.keys() if pieces else set()
    for index, move in enumerate(moves):
        transfer(ships, move.source, move.target, move.count)
        if WARP in (move.source, move.target):
            fresh = encounter.warped.get(colour, 0) + (move.count if move.target == WARP else 0)
            encounter.warped[colour] = min(fresh, ships.get(WARP, 0))
        if move.source in (GATE, GUARD) and move.target in game.state.planets:
            add(encounter.disembarked.setdefault(colour, {}), move.target, move.count)
        if game.listener:
            game.tell(SHIPS, colour, source=move.source, target=move.target, count=move.count, why=why)
        if game.has_special_ships:
            carry_along(game, colour, move, moves[index + 1 :])
    for place in founded:
        _found(game, colour, place)
    if held:
        game.aftermath += [ColonyLost(colour, planet) for planet in held if not game.colony(colour, planet)]
    if game.has_homes(colour) != had_homes:
        switch_powers(game, {colour: had_homes})
    changed = pieces and aboard ^ (ships.keys() & pieces.keys())
    for piece in pieces if changed else ():
        if piece in changed:
            game.aftermath.append(Boarded(colour, piece) if piece in ships else Vacated(colour, piece))


def _found(game: Game, colour: Colour, place: Place) -> None:
    if game.encounter.phase == "resolution":
        game.encounter.founded.append((colour, place))
    game.tell("colony", colour, target=place, count=game.foreign_colonies(colour))
    waiting = next((happening for happening in game.aftermath if isinstance(happening, ColoniesFounded)), None)
    if waiting:
        waiting.colonies.append((colour, place))
    else:
        game.aftermath.append(ColoniesFounded([(colour, place)]))


def move_ships(game: Game, colour: Colour, moves: Sequence[Move], why: str = "") -> Steps[None]:
    shift(game, colour, moves, why)
    yield from settle(game)


def choose_and_move(
    game: Game, colour: Colour, sources: Ships, targets: list[Place], least: int, most: int, why: str
) -> Steps[Fleet]:
    """Ask a player, with the prompt `why`, to move some of its own ships."""
    fleet: Fleet = yield PickShips(colour, sources, targets, least, most, player=colour, why=why)
    yield from move_ships(game, colour, fleet.moves)
    return fleet


def send_home(game: Game, colour: Colour, ships: Ships, why: str = "", avoid: Place = "") -> Steps[int]:
    """The owner spreads ships over the colonies that it keeps once they have left; returns how many got home.

    With no colony they go to the warp, which triggers nothing.
    """
    count = total(ships)
    targets = [place for place in game.havens(colour, ships) if place != avoid]
    if not count or not targets:
        stranded = {place: n for place, n in ships.items() if place not in (WARP, REMOVED)}
        yield from move_ships(game, colour, moves_to(WARP, stranded), "stranded")
        return 0
    # A ship that leaves a colony which survives may come straight back, so it need not be moved at all.
    staying = sum(n for place, n in ships.items() if place in targets)
    if not staying:
        fleet = yield PickShips(colour, ships, targets, count, count, player=colour, why="home")
        yield from move_ships(game, colour, fleet.moves, why)
        return count
    leaving = {place: n for place, n in ships.items() if place not in targets}
    if leaving:
        yield from send_home(game, colour, leaving, why, avoid)
    if len(targets) > 1:
        free = without(ships, leaving)
        fleet = yield PickShips(colour, free, targets, 0, staying, player=colour, why="regroup saved")
        yield from move_ships(game, colour, fleet.moves, why)
    return count


def send_fleet_home(game: Game, colour: Colour, place: Place, why: str = "") -> Steps[None]:
    if count := game.count(colour, place):
        yield from send_home(game, colour, {place: count}, why)


def dismiss(game: Game, ally: Colour, why: str = "") -> Steps[None]:
    """An ally stops being one and takes its ships home."""
    encounter = game.encounter
    for side in (encounter.allies.pop(ally, None), encounter.second_fleets.pop(ally, None)):
        if side:
            yield from send_fleet_home(game, ally, FLEETS[side], why)


def above_floor(game: Game, colour: Colour) -> int:
    """How many ships can leave the game, and still leave their owner enough to win with."""
    ships = game.state.ships[colour]
    return max(0, sum(count for place, count in ships.items() if not place.endswith(GONE)) - game.options.goal)


def can_retrieve(game: Game, colour: Colour) -> bool:
    return bool(game.colonies(colour) and _retrievable(game, colour))


def _retrievable(game: Game, colour: Colour) -> Ships:
    ships = {p: n for p, n in game.warp_ships(colour).items() if p == WARP or game.havens(colour) != [p]}
    return movable(game, colour, ships)


def movable(game: Game, colour: Colour, ships: Ships) -> Ships:
    return game.decide(Movable(colour, ships)).ships


def retrieve(
    game: Game,
    colour: Colour,
    most: int,
    *,
    least: int | None = None,
    prompt: str = "retrieve",
    why: str = "",
    optional: bool = False,
    about: dict[str, str | int] | None = None,
) -> Steps[int]:
    """From the warp to colonies: `most` ships if there are that many, or down to `least` as the player likes."""
    if not most or not can_retrieve(game, colour):
        return 0
    warp, homes = _retrievable(game, colour), game.havens(colour)
    least = min(most if least is None else least, game.in_warp(colour))  # Nobody has to weaken a colony.
    about = {"count": most, **(about or {})}
    fleet: Fleet = yield PickShips(colour, warp, homes, least, most, optional, player=colour, why=prompt, about=about)
    yield from move_ships(game, colour, fleet.moves, why)
    if fleet.moves:
        yield from window(game, Retrieved(colour, fleet.size))
    return fleet.size


def lose(
    game: Game, colour: Colour, ships: Ships, why: str = "", casualties: bool = False, barred: Place = ""
) -> Steps[ShipsLost]:
    """One loss of these very ships: removal, then rescues (though not to `barred`), then the move, then reactions."""
    removed = from_largest(ships, game.value(Removal(colour, total(ships), casualties)).removed)
    loss = ShipLoss(colour, without(ships, removed), casualties, doomed=bool(barred))
    if loss.ships:
        yield from window(game, loss)
    # A response in that window can cost ships too (a wild Void), so only what is still there can go.
    left = dict(game.state.ships[colour])
    moves = _still_there(left, [*moves_to(REMOVED, removed), *moves_to(WARP, loss.ships), *loss.landing])
    saved = {move.source: move.count for move in _still_there(left, moves_to("", loss.going_home))}
    lost = ShipsLost(
        colour,
        warped=sum(move.count for move in moves if move.target == WARP),
        removed=sum(move.count for move in moves if move.target == REMOVED),
        barred=game.encounter.planet if casualties and colour == game.defense else barred,
        powers=[sheet.alien for sheet in game.state.players[colour].sheets if game.is_on(colour, sheet)],
    )
    shift(game, colour, moves, why)
    yield from send_home(game, colour, saved, "saved", avoid=lost.barred)
    if lost.warped or lost.removed:
        yield from window(game, lost)
    yield from settle(game)
    return lost


def restore(game: Game, lost: ShipsLost) -> Steps[int]:
    """Send the ships of one loss home again; returns how many got there. It is not a retrieval."""
    colour, fresh = lost.player, game.encounter.warped
    lost.restored = True
    removed = min(lost.removed, game.count(colour, REMOVED))
    if not movable(game, colour, {WARP: 1}):
        return (yield from send_home(game, colour, {REMOVED: removed}, "saved", avoid=lost.barred))
    # Removed ships come back by way of the warp, so that their owner has one heap to place.
    shift(game, colour, [Move(REMOVED, WARP, removed)] if removed else [], "saved")
    count = min(lost.warped + removed, game.in_warp(colour))
    fresh[colour] = max(0, fresh.get(colour, 0) - count)
    return (yield from send_home(game, colour, {WARP: count}, "saved", avoid=lost.barred))


def _still_there(left: Ships, moves: Sequence[Move]) -> list[Move]:
    possible = []
    for move in moves:
        if count := min(move.count, left.get(move.source, 0)):
            add(left, move.source, -count)
            possible.append(Move(move.source, move.target, count))
    return possible


def choose_and_lose(
    game: Game,
    colour: Colour,
    count: int,
    *,
    least: int | None = None,
    among: Ships | None = None,
    also: Ships | None = None,
    picker: Colour = "",
    prompt: str = "lose",
    why: str = "",
) -> Steps[Ships]:
    """Lose `count` ships (or down to `least`), picked by their owner; returns those picked.

    They come from `among` if that is given. Otherwise they are any losable ships and those of `also`, then crews.
    """
    least = count if least is None else least
    about: dict[str, str | int] = {"other": colour} if picker else {}
    ask = partial(PickShips, colour, player=picker or colour, why=prompt, about=about)
    first = (also or {}) | game.losable(colour) if among is None else among
    ships: Ships = (yield ask(first, [WARP], least, count)).ships
    if among is None and (short := least - total(ships)) > 0:
        ships |= (yield ask(game.crews(colour), [WARP], short, short)).ships
    if ships:
        yield from lose(game, colour, ships, why)
    return ships
