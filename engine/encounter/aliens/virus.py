from engine.encounter.aliens.order import TotalOrder
from engine.encounter.conditions import every, main_player, my_side_attacks
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.happenings import Happening, Reinforcing, Revealed
from engine.encounter.places import Colour
from engine.encounter.queries import Tally, Totals
from engine.encounter.state import Line, Mark

virus = Alien("Virus", "red")
MULTIPLYING = "virus.multiplying"
WITH_ALLIES = "virus.with_allies"
FLEETS_MULTIPLY = "virus.fleets_multiply"


def _multiply(tally: Tally, mark: Mark, first: int, second: int) -> None:
    """The two numbers are already in the total as a sum; one more line makes up their product."""
    detail = f"{first} × {second}, not {first} + {second}"
    tally.bonuses.append(Line(mark.cause, first * second - first - second, mark.player, detail))


@virus.power((Revealed, Reinforcing), when=every(main_player, my_side_attacks), mandatory=True, times="encounter")
def multiply(game: Game, me: Colour, _: Happening) -> None:
    game.mark(MULTIPLYING, me)


@virus.lasting(MULTIPLYING, Totals, order=TotalOrder.PRODUCT, needs_power=True)
def card_times_ships(game: Game, mark: Mark, totals: Totals) -> None:
    tally = totals.sides[game.side(mark.player)]
    _multiply(tally, mark, tally.card, tally.ships)


@virus.super_with(multiply)
def multiply_with_allies(game: Game, me: Colour, _: Happening) -> None:
    game.mark(WITH_ALLIES, me)


@virus.lasting(WITH_ALLIES, Totals, order=TotalOrder.PRODUCT, needs_power=True)
def card_times_all_ships(game: Game, mark: Mark, totals: Totals) -> None:
    tally = totals.sides[game.side(mark.player)]
    _multiply(tally, mark, tally.card, tally.ships + sum(tally.allies.values()))


@virus.wild(Reinforcing, when=main_player)
def multiply_fleets(game: Game, me: Colour, _: Reinforcing) -> None:
    game.mark(FLEETS_MULTIPLY, me)


@virus.lasting(FLEETS_MULTIPLY, Totals, order=TotalOrder.PRODUCT)
def ships_times_allies(game: Game, mark: Mark, totals: Totals) -> None:
    tally = totals.sides[game.side(mark.player)]
    _multiply(tally, mark, tally.ships, sum(tally.allies.values()))
