from engine.encounter.aliens.order import FIRST, LATER
from engine.encounter.conditions import ally, every, main_player
from engine.encounter.effects import Alien
from engine.encounter.fleets import helpers, members
from engine.encounter.game import Game
from engine.encounter.hands import at_random, give
from engine.encounter.happenings import AlliancesFormed, Happening, Landing, OutcomeKnown
from engine.encounter.idle import worthwhile
from engine.encounter.places import DEFENSE, OFFENSE, Colour, other_side
from engine.encounter.state import Mark

outlaw = Alien("Outlaw", "green", expansion=True)
HELD_UP = "outlaw.held_up"


def other_side_with_cards(game: Game, me: Colour, _: Happening) -> list[Colour]:
    return [colour for colour in members(game, other_side(game.side(me))) if colour != me and game.hand(colour)]


def _rob(game: Game, me: Colour, victim: Colour) -> None:
    give(game, victim, at_random(game, victim, 1), me)


# Later, once nobody else will join or leave.
@outlaw.power(
    AlliancesFormed,
    when=every(main_player, lambda game, me, formed: bool(other_side_with_cards(game, me, formed))),
    order=LATER,
)
def waylay(game: Game, me: Colour, formed: AlliancesFormed) -> None:
    for victim in other_side_with_cards(game, me, formed):
        _rob(game, me, victim)


@outlaw.wild(
    OutcomeKnown, when=every(ally, lambda game, me, _: game.won(game.opponent(me))), targets=other_side_with_cards
)
def pick_a_pocket(game: Game, me: Colour, _: OutcomeKnown) -> None:
    _rob(game, me, game.using.target)


def failed_to_defend(game: Game, me: Colour, _: OutcomeKnown) -> bool:
    return game.side_of(me) == DEFENSE and game.won(game.offense)


@outlaw.super(OutcomeKnown, when=every(failed_to_defend, worthwhile(lambda game, me, _: bool(helpers(game, OFFENSE)))))
def run_them_off(game: Game, me: Colour, _: OutcomeKnown) -> None:
    game.mark(HELD_UP, me)


@outlaw.lasting(HELD_UP, Landing, order=FIRST)
def send_the_allies_home(game: Game, mark: Mark, landing: Landing) -> None:
    landing.instead |= dict.fromkeys(helpers(game, OFFENSE), "")
