from engine.core.prompts import Steps
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.happenings import Answering, Committing, PowerLost
from engine.encounter.phases.alliance import takes_allies
from engine.encounter.places import SIDES, Colour, as_side, total
from engine.encounter.prompts import PickShips
from engine.encounter.ships import move_ships

parasite = Alien("Parasite", "green")


def uninvited_sides(game: Game, me: Colour, answering: Answering) -> list[str]:
    return [s for s in SIDES if answering.player == me and s not in answering.sides and takes_allies(game, s)]


@parasite.power(Answering, targets=uninvited_sides)
def join_uninvited(game: Game, me: Colour, answering: Answering) -> None:
    answering.joins = as_side(game.using.target)


def weakened_hosts(game: Game, me: Colour, lost: PowerLost) -> list[str]:
    colonies = game.colonies(me).keys()
    return [planet for planet in game.home_planets(lost.player) if lost.player != me and colonies - {planet}]


@parasite.wild(PowerLost, when=lambda game, me, lost: bool(weakened_hosts(game, me, lost)))
def infest(game: Game, me: Colour, lost: PowerLost) -> Steps[None]:
    planets = weakened_hosts(game, me, lost)
    ships = {place: count for place, count in game.colonies(me).items() if planets != [place]}
    fleet = yield PickShips(me, ships, planets, 1, 1, player=me, why="parasite.infest", about={"other": lost.player})
    yield from move_ships(game, me, fleet.moves)


@parasite.super(Committing, when=lambda game, me, committing: committing.player == me and not game.is_main(me))
def swarm(game: Game, me: Colour, committing: Committing) -> None:
    committing.limit = total(game.colonies(me))
