from engine.core.prompts import PickCards, Steps
from engine.encounter.aliens.order import LAST, LATER
from engine.encounter.cards import DESTINY, DESTINY_DISCARD, Card
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.happenings import DestinyDraw, DestinyDrawn, FixingDefense
from engine.encounter.phases.destiny import set_defense
from engine.encounter.piles import shuffle_into
from engine.encounter.places import GATE, Colour
from engine.encounter.ships import send_fleet_home

coordinator = Alien("Coordinator", "yellow", not_with="Dictator", expansion=True)
CHOICES = 3


def about_to_draw(game: Game, me: Colour, draw: DestinyDraw) -> bool:
    return me == game.offense and not draw.card


# Later, so that a Dictator who arrives by wormhole has the first word.
@coordinator.power(DestinyDraw, when=about_to_draw, times="encounter", order=LATER)
def plan_ahead(game: Game, me: Colour, _: DestinyDraw) -> Steps[None]:
    if len(game.zone(DESTINY)) < CHOICES:
        shuffle_into(game, DESTINY_DISCARD, DESTINY)
    pile = game.zone(DESTINY)
    rest = pile[: -CHOICES - 1 : -1]
    (card,) = yield PickCards(rest[:], player=me, why="coordinator.draw")
    rest.remove(card)
    sunk: list[Card] = yield PickCards(rest[:], 0, len(rest), player=me, why="coordinator.bottom")
    if len(sunk) == 1:
        rest.remove(sunk[0])
    elif len(set(rest)) > 1:
        (first,) = yield PickCards(rest[:], player=me, why="coordinator.first")
        rest.sort(key=first.__eq__)
    under, over = (rest, []) if len(sunk) > 1 else (sunk, rest)
    # No seat can see into the pile, so a new order is no event.
    pile[:] = [*under, *pile[:-CHOICES], *over, card]


@coordinator.wild(DestinyDrawn, when=lambda game, me, drawn: me == game.offense and not drawn.redraw, order=LAST)
def think_again(game: Game, me: Colour, drawn: DestinyDrawn) -> None:
    drawn.redraw = True


def can_turn_the_tables(game: Game, me: Colour, fixing: FixingDefense) -> bool:
    drawn = fixing.names == me != game.offense and not fixing.fixed and not game.encounter.extra
    return drawn and game.holds_encounter_card(me) and bool(game.colonies(me) and game.home_planets(game.offense))


@coordinator.super(FixingDefense, when=can_turn_the_tables)
def turn_the_tables(game: Game, me: Colour, fixing: FixingDefense) -> Steps[None]:
    encounter, attacker = game.encounter, game.offense
    yield from send_fleet_home(game, attacker, GATE, "home")
    fixing.fixed, encounter.turn_of, encounter.offense = True, encounter.turn_of or attacker, me
    set_defense(game, attacker, game.home_planets(attacker))
