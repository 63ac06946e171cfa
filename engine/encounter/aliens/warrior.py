from engine.encounter.aliens.order import LATER
from engine.encounter.conditions import ally, both_attack, every, main_player, my_side_attacks
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.happenings import Happening, Interlude, Reinforcing, Revealed, WrapUp
from engine.encounter.idle import worthwhile
from engine.encounter.phases.ending import slip_in
from engine.encounter.places import Colour
from engine.encounter.queries import Totals
from engine.encounter.sheets import add_tokens, tokens_on
from engine.encounter.state import Line, Mark

warrior = Alien("Warrior", "green", tokens=True)
SEASONED = "warrior.seasoned"


def _experience(game: Game, me: Colour) -> int:
    return tokens_on(game, me, warrior.name)


@warrior.power((Revealed, Reinforcing), when=every(main_player, my_side_attacks), mandatory=True, times="encounter")
def use_experience(game: Game, me: Colour, _: Happening) -> None:
    game.mark(SEASONED, me)


@warrior.lasting(SEASONED, Totals, needs_power=True)
def add_experience(game: Game, mark: Mark, totals: Totals) -> None:
    totals.sides[game.side(mark.player)].bonuses.append(Line(mark.cause, _experience(game, mark.player), mark.player))


@warrior.standing(WrapUp, even_zapped=True, order=LATER)
def learn(game: Game, me: Colour, _: WrapUp) -> None:
    if game.is_main(me):
        lesson = 1 if game.won_or_dealt(me) else 2
        add_tokens(game, me, warrior.name, lesson + (game.options.planets == 4))


@warrior.super(
    Reinforcing, when=every(ally, worthwhile(every(both_attack, lambda game, me, _: _experience(game, me) > 0)))
)
def lend_experience(game: Game, me: Colour, _: Reinforcing) -> None:
    game.add_bonus(game.side(me), _experience(game, me), me)


def can_strike_back(game: Game, me: Colour, _: Interlude) -> bool:
    has_ships = bool(game.colonies(me) or game.in_warp(me))
    return me == game.defense and not game.encounter.extra and has_ships and game.holds_encounter_card(me)


@warrior.wild(Interlude, when=can_strike_back)
def strike_back(game: Game, me: Colour, _: Interlude) -> None:
    game.tell("warrior.strikes_back", me, other=game.offense)
    slip_in(game, me, game.offense)
