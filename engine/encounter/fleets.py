"""Everyone on a side, counting a player who has a second fleet there as well as its place on the other side.

To any other effect such a player is only on its first side. Each fleet shares the fate of its own side.
"""

from engine.encounter.game import Game
from engine.encounter.places import FLEETS, Colour, Ships, Side, total


def helpers(game: Game, side: Side) -> list[Colour]:
    """A side's allies, then those with a second fleet there."""
    return game.allies(side) + [colour for colour, other in game.encounter.second_fleets.items() if other == side]


def members(game: Game, side: Side) -> list[Colour]:
    return [game.main(side), *helpers(game, side)]


def every_ally(game: Game) -> list[Colour]:
    return [colour for colour in game.priority() if game.is_ally(colour) or colour in game.encounter.second_fleets]


def ships_with(game: Game, colour: Colour, side: Side) -> Ships:
    if game.side_of(colour) == side:
        return game.engaged_ships(colour)
    return game.colony(colour, FLEETS[side]) if game.encounter.second_fleets.get(colour) == side else {}


def counted(game: Game, colour: Colour, side: Side) -> int:
    """The ships that a player had on that side when the outcome was fixed."""
    return _counts(game, colour, side).get(colour, 0)


def recount(game: Game, colour: Colour, side: Side) -> None:
    """Winning ships that have left the encounter since then earn nothing."""
    _counts(game, colour, side)[colour] = total(ships_with(game, colour, side))


def _counts(game: Game, colour: Colour, side: Side) -> dict[Colour, int]:
    return game.encounter.engaged if game.side_of(colour) == side else game.encounter.second_engaged
