from engine.core.prompts import PickPlace, Steps
from engine.encounter.aliens.order import FIRST, DivertOrder, TotalOrder
from engine.encounter.conditions import main_player
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.happenings import Announced, BeforeInvitations, Defeat, ShipLoss
from engine.encounter.picking import Rooted, ShipsPicked
from engine.encounter.places import DEFENSE, WARP, Colour, Place, Ships, total, without
from engine.encounter.queries import Totals
from engine.encounter.ships import choose_and_lose
from engine.encounter.state import Mark

gorgon = Alien("Gorgon", "red", never_lost=True, expansion=True)
PETRIFIED = "gorgon.petrified"


def _under_my_gaze(game: Game, me: Colour, colour: Colour, place: Place) -> bool:
    planet = game.planet_of(place)
    return colour != me and bool(planet) and (planet in game.home_planets(me) or bool(game.colony(me, planet)))


def _stone(game: Game, me: Colour, picked: ShipsPicked) -> Ships:
    return {
        p: n for p, n in picked.ships.items() if _under_my_gaze(game, me, picked.player, p) and p not in picked.held
    }


@gorgon.power(
    ShipsPicked,
    when=lambda game, me, picked: picked.targets != [WARP] and bool(_stone(game, me, picked)),
    mandatory=True,
)
def petrify(game: Game, me: Colour, picked: ShipsPicked) -> Steps[None]:
    victim, colonies = picked.player, game.colonies(picked.player)
    stone = {
        place: min(count, colonies[place]) for place, count in _stone(game, me, picked).items() if place in colonies
    }
    picked.held += [place for place in colonies if _under_my_gaze(game, me, victim, place)]
    yield from choose_and_lose(game, victim, total(stone), least=0, among=stone, prompt="gorgon.shatter")


@gorgon.standing(Rooted)
def root(game: Game, me: Colour, rooted: Rooted) -> None:
    rooted.is_so |= _under_my_gaze(game, me, rooted.player, rooted.planet)


@gorgon.wild(BeforeInvitations, when=main_player)
def turn_to_stone(game: Game, me: Colour, _: BeforeInvitations) -> Steps[None]:
    planets = [planet for planet in game.state.planets if game.colonists(planet)]
    game.mark(
        PETRIFIED, me, text=(yield PickPlace(planets or list(game.state.planets), player=me, why="gorgon.planet"))
    )


@gorgon.lasting(PETRIFIED, ShipsPicked, order=FIRST)
def cannot_move(game: Game, mark: Mark, picked: ShipsPicked) -> None:
    if game.colony(picked.player, mark.text).keys() & picked.ships:
        picked.held += game.colony(picked.player, mark.text)
        game.tell("gorgon.held", picked.player, target=mark.text)


@gorgon.lasting(PETRIFIED, Rooted)
def rooted_in_stone(game: Game, mark: Mark, rooted: Rooted) -> None:
    rooted.is_so |= rooted.planet == mark.text


@gorgon.lasting(PETRIFIED, ShipLoss, order=DivertOrder.IMMUNE)
def cannot_be_lost(game: Game, mark: Mark, loss: ShipLoss) -> None:
    if not loss.doomed:
        loss.spare(game.colony(loss.player, mark.text))


@gorgon.lasting(PETRIFIED, Defeat, order=FIRST)
def take_no_part(game: Game, mark: Mark, defeat: Defeat) -> None:
    defeat.ships = without(defeat.ships, game.colony(defeat.player, mark.text))


@gorgon.lasting(PETRIFIED, Totals, order=TotalOrder.FIXED)
def cannot_defend(game: Game, mark: Mark, totals: Totals) -> None:
    if mark.text == game.encounter.planet:
        tally = totals.sides[DEFENSE]
        tally.ships, tally.notes[game.defense] = 0, mark.cause


def zap_is_aimed_at_me(game: Game, me: Colour, announced: Announced) -> bool:
    zapped = announced.use.happening
    return announced.use.card == "cosmic zap" and isinstance(zapped, Announced) and zapped.use.player == me


@gorgon.super(Announced, when=zap_is_aimed_at_me)
def stare_down(game: Game, me: Colour, announced: Announced) -> None:
    announced.use.cancel()
