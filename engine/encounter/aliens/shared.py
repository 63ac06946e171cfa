"""Steps and conditions that more than one alien uses."""

from engine.core.prompts import Steps
from engine.encounter.fleets import helpers, ships_with
from engine.encounter.game import Game
from engine.encounter.happenings import Answering, Happening, ShipLoss
from engine.encounter.phases.alliance import commit, guests
from engine.encounter.places import FLEETS, SIDES, WARP, Colour, Place, Ships, Side, from_largest
from engine.encounter.prompts import Fleet, PickShips
from engine.encounter.ships import choose_and_move, dismiss, move_ships, send_home


def at_planet(game: Game, me: Colour, _: Happening) -> bool:
    return game.at_planet


def paid_willingly(game: Game, colour: Colour) -> bool:
    """Whether the ships that a player is losing are the price of its own power or flare."""
    return bool(game.uses) and game.using.player == colour and game.using.effect.kind != "artifact"


def pick_some(owner: Colour, ships: Ships, count: int, picker: Colour, why: str) -> Steps[Ships]:
    """Which `count` of some ships go to the warp. Nothing moves yet."""
    fleet: Fleet = yield PickShips(owner, dict(ships), [WARP], count, count, player=picker, why=why)
    return fleet.ships


def one_from_each(game: Game, colour: Colour, planets: list[Place]) -> Ships:
    """One ship of each colony that a player has on those planets."""
    return {place: 1 for planet in planets for place in from_largest(game.colony(colour, planet), 1)}


def ships_in_system(game: Game, colour: Colour, system: Colour) -> Ships:
    """On its planets and its pieces, and in the slots of the player whose home it is."""
    pieces = [piece.id for piece in game.state.pieces.values() if system and (piece.system or piece.owner) == system]
    places = [*(game.home_planets(system) if system else ()), *pieces]
    return {place: count for place in places if (count := game.count(colour, place))}


def release(game: Game, colour: Colour, brig: Place, most: int = 99) -> Steps[None]:
    """Captives go home."""
    yield from send_home(game, colour, from_largest(game.colony(colour, brig), most), "released")


def beaten_by_another(game: Game, me: Colour, loss: ShipLoss) -> bool:
    """The ships are those of a player who lost, and not of a winner who is dragged down with it."""
    on_losing_side = game.lost(loss.player) or loss.player in game.encounter.second_fleets
    return loss.casualties and loss.count > 0 and loss.player != me and on_losing_side


def move_in(game: Game, colour: Colour, planet: Place) -> Steps[None]:
    """A colony that an effect grants takes 1 to 4 ships."""
    ships = {place: count for place, count in game.unengaged(colour).items() if game.planet_of(place) != planet}
    fleet: Fleet = yield PickShips(colour, ships, [planet], 1, 4, player=colour, why="settle", about={"place": planet})
    yield from move_ships(game, colour, fleet.moves)


def recruit(game: Game, colour: Colour, side: Side, most: int, why: str) -> Steps[None]:
    """A player who is already on a side may send it up to `most` more ships."""
    yield from choose_and_move(game, colour, game.unengaged(colour), [FLEETS[side]], 0, most, why)


def stop_being_allies(game: Game, side: Side) -> Steps[None]:
    """For those with no ships left on that side."""
    for colour in helpers(game, side):
        if not ships_with(game, colour, side):
            encounter = game.encounter
            if game.side_of(colour) != side:
                del encounter.second_fleets[colour]
            elif colour in encounter.second_fleets:
                encounter.allies[colour] = encounter.joined[colour] = encounter.second_fleets.pop(colour)
            else:
                yield from dismiss(game, colour)


def hosts_who_snubbed(game: Game, me: Colour, _: Happening) -> list[Colour]:
    """The main players who could have invited this player and did not."""
    invited = {} if game.is_main(me) else game.encounter.invited
    return [game.main(side) for side, asked in invited.items() if me not in asked and me in guests(game, side)]


def both_sides_invite(game: Game, me: Colour, answering: Answering) -> bool:
    return answering.player == me and len(answering.sides) == len(SIDES) and not (answering.joins or game.is_ally(me))


def join_both_sides(game: Game, me: Colour) -> Steps[None]:
    for side in SIDES:
        if game.colonies(me):
            yield from commit(game, me, side, least=1)
