"""Planets that enter the game, change system or leave it."""

from engine.core.prompts import Steps
from engine.encounter.events import PLANET
from engine.encounter.game import Game
from engine.encounter.happenings import PlanetLeaving
from engine.encounter.pieces import change_piece, forget_aim, remove_piece, switch_powers, who_has_homes
from engine.encounter.places import WARP, Colour, Place, set_system
from engine.encounter.prompts import Move
from engine.encounter.ships import lose, shift
from engine.encounter.windows import settle, window


def set_planet(game: Game, planet: Place, system: Colour, *, first: bool = False) -> Steps[None]:
    """A new planet joins one end of a system's row; or an old one does, with its name, its ships and its pieces."""
    if planet in game.state.planets:
        yield from window(game, PlanetLeaving(planet, system))
    _place(game, planet, system, first)
    for piece in game.pieces_at(planet):
        change_piece(game, piece.id, system=system)
    yield from settle(game)


def remove_planet(game: Game, planet: Place) -> Steps[None]:
    """It leaves the game with its pieces, and every ship there is lost."""
    yield from window(game, PlanetLeaving(planet, ""))
    for colour in game.colonists(planet):
        if ships := game.colony(colour, planet):
            yield from lose(game, colour, ships, barred=planet)
    # A rescue may have put another player's ships there meanwhile.
    for place in (*(piece.id for piece in game.pieces_at(planet)), planet):
        for colour, count in game.at(place).items():
            shift(game, colour, [Move(place, WARP, count)], "stranded")
    for piece in game.pieces_at(planet):
        remove_piece(game, piece.id)
    forget_aim(game, planet)
    _place(game, planet, "", False)
    yield from settle(game)


def _place(game: Game, planet: Place, system: Colour, first: bool) -> None:
    powered, before = who_has_homes(game), game.state.planets.get(planet, "")
    set_system(game.state.planets, planet, system, first)
    game.index_planets()
    game.tell(PLANET, system, target=planet, source=before, count=int(first))
    switch_powers(game, powered)
