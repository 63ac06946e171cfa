from engine.core.prompts import PickPlayers, Steps
from engine.encounter.cards import is_attack
from engine.encounter.conditions import every
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.happenings import BeforePayouts, Penalties
from engine.encounter.idle import idle_plays_offered, worthwhile
from engine.encounter.places import OFFENSE, Colour, Place, other_side
from engine.encounter.ships import choose_and_lose, lose

cudgel = Alien("Cudgel", "green")


def won_by_force(game: Game, me: Colour, _: Penalties) -> bool:
    return game.is_main(me) and game.won(me) and is_attack(game.card_of(me))


def can_do_harm(game: Game, me: Colour, _: Penalties) -> bool:
    return game.encounter.engaged[me] > 0 and bool(game.colonies(game.opponent(me)))


@cudgel.power(Penalties, when=every(won_by_force, worthwhile(can_do_harm)), mandatory=True)
def smash(game: Game, me: Colour, _: Penalties) -> Steps[None]:
    yield from choose_and_lose(game, game.opponent(me), game.encounter.engaged[me])


def _rival_allies(game: Game, me: Colour) -> list[Colour]:
    return [ally for ally in game.allies(other_side(game.side(me))) if game.colonies(ally)]


def can_harm_allies(game: Game, me: Colour, _: Penalties) -> bool:
    return game.encounter.engaged[me] > 0 and bool(_rival_allies(game, me))


@cudgel.super_with(smash, when=every(won_by_force, worthwhile(can_harm_allies)))
def smash_allies(game: Game, me: Colour, _: Penalties) -> Steps[None]:
    allies, count = _rival_allies(game, me), game.encounter.engaged[me]
    hit = yield PickPlayers(allies, 1, len(allies), player=me, why="cudgel.allies", about={"count": count})
    for victim in [game.opponent(me), *(ally for ally in allies if ally in hit)]:
        yield from choose_and_lose(game, victim, count)


def _neighbours(game: Game, me: Colour, planet: Place) -> dict[Colour, int]:
    """The other ships on a planet, less those that came there from the gate."""
    allied = game.encounter.disembarked
    strangers = {
        colour: count - (allied.get(colour, {}).get(planet, 0) if game.encounter.joined.get(colour) == OFFENSE else 0)
        for colour, count in game.at(planet).items()
    }
    return {colour: count for colour, count in strangers.items() if colour != me and count > 0}


def new_colonies(game: Game, me: Colour, _: BeforePayouts) -> list[str]:
    founded = dict.fromkeys(planet for colour, planet in game.encounter.founded if colour == me == game.offense)
    return [planet for planet in founded if _neighbours(game, me, planet) or idle_plays_offered(game)]


@cudgel.wild(BeforePayouts, targets=new_colonies)
def clear_the_planet(game: Game, me: Colour, _: BeforePayouts) -> Steps[None]:
    planet = game.using.target
    for colour, count in _neighbours(game, me, planet).items():
        yield from lose(game, colour, {planet: count})
