"""The techs that are fired between encounters."""

from engine.core.prompts import PickCards, PickPlace, Steps
from engine.encounter.cards import DISCARD, hand_of
from engine.encounter.game import Game
from engine.encounter.hands import HAND_SIZE, choose_and_discard, discard, draw, forfeited, still_in
from engine.encounter.happenings import EncounterStart, Interlude
from engine.encounter.phases.ending import extra_encounter
from engine.encounter.piece import Piece
from engine.encounter.piles import move_cards
from engine.encounter.places import Colour, Place, planet
from engine.encounter.planets import remove_planet, set_planet
from engine.encounter.prompts import Move
from engine.encounter.ships import can_retrieve, choose_and_move, move_ships, retrieve
from engine.encounter.variants.advancements.cards import Tech, scrap

MOST_SLEEPERS = 4
TURBINE_CARDS = 4
MADE_PLANETS = range(6, 9)
"""The numbers of the planets that a Genesis Bomb makes."""

coldsleep = Tech("Coldsleep Ship", 9, "once")
scanners = Tech("Delta Scanners", 2, "once")
enigma = Tech("Enigma Device", 4, "once")
genesis = Tech("Genesis Bomb", 4, "secret")
infinity = Tech("Infinity Drive", 6, "once")
omega = Tech("Omega Missile", 8, "once")
turbines = Tech("Vacuum Turbines", 2, "once")
key = Tech("Warpspace Key", 3, "once")


def _unsettled(game: Game, me: Colour) -> list[Place]:
    abroad = [place for colour in game.others(me) for place in game.home_planets(colour)]
    return [place for place in abroad if not game.colony(me, place)]


@coldsleep.fires(EncounterStart, when=lambda game, me, _: bool(game.colonies(me) and _unsettled(game, me)))
def wake(game: Game, me: Colour, _: EncounterStart) -> Steps[None]:
    target = yield PickPlace(_unsettled(game, me), player=me, why="coldsleep_ship.planet")
    yield from choose_and_move(game, me, game.colonies(me), [target], 1, MOST_SLEEPERS, "coldsleep_ship.ships")


def _last_hope(game: Game, piece: Piece) -> Steps[None]:
    """With no colony to go home to, all its ships may land."""
    me = piece.owner
    among = [] if game.colonies(me) else _unsettled(game, me)
    if target := (yield PickPlace(among, optional=True, player=me, why="coldsleep_ship.planet")):
        game.credit(piece.key)
        yield from move_ships(game, me, [Move(piece.id, target, game.count(me, piece.id))])
        yield from scrap(game, piece.id)


coldsleep.completed = _last_hope


@scanners.fires(EncounterStart, when=lambda game, me, _: bool(game.zone(DISCARD)))
def scan(game: Game, me: Colour, _: EncounterStart) -> Steps[None]:
    cards = yield PickCards(sorted(set(game.zone(DISCARD))), player=me, why="delta_scanners.card")
    move_cards(game, cards, DISCARD, hand_of(me))


@enigma.fires(EncounterStart)
def level_hands(game: Game, me: Colour, _: EncounterStart) -> Steps[None]:
    yield from choose_and_discard(game, me, game.hand(me), 0, len(game.hand(me)), "enigma_device.discard")
    for colour in game.clockwise(me):
        if (surplus := len(game.hand(colour)) - HAND_SIZE) > 0:
            yield from discard(game, colour, (yield from forfeited(game, colour, surplus)))
        else:
            yield from draw(game, colour, -surplus)


def _new_names(game: Game, me: Colour) -> list[Place]:
    names = (planet(colour, number) for colour in game.clockwise(me) for number in MADE_PLANETS)
    return [name for name in names if name not in game.state.planets]


@genesis.fires(EncounterStart, when=lambda game, me, _: bool(_new_names(game, me)))
def create(game: Game, me: Colour, _: EncounterStart) -> Steps[None]:
    card, row, world = game.using.piece, game.home_planets(me), _new_names(game, me)[0]
    ends = list(dict.fromkeys(row[-1:] + row[:1]))
    beside = (yield PickPlace(ends, player=me, why="genesis_bomb.end")) if ends else ""
    yield from set_planet(game, world, me, first=beside in ends[1:])
    game.tell("genesis_bomb.made", me, target=world)
    settlers = game.count(me, card)
    yield from choose_and_move(game, me, game.colony(me, card), [world], 0, settlers, "genesis_bomb.settle")


@infinity.fires(Interlude, when=lambda game, me, _: game.holds_encounter_card(me))
def engage(game: Game, me: Colour, _: Interlude) -> None:
    extra_encounter(game, me)


@omega.fires(EncounterStart, when=lambda game, me, _: bool(game.state.planets))
def destroy(game: Game, me: Colour, _: EncounterStart) -> Steps[None]:
    target = yield PickPlace(list(game.state.planets), player=me, why="omega_missile.planet")
    game.tell("omega_missile.hit", me, target=target)
    yield from remove_planet(game, target)


@turbines.fires(EncounterStart)
def spin_up(game: Game, me: Colour, _: EncounterStart) -> Steps[None]:
    drawn = still_in(game, hand_of(me), (yield from draw(game, me, TURBINE_CARDS)))
    yield from choose_and_discard(game, me, drawn, 0, len(drawn), "vacuum_turbines.discard")


@key.fires(EncounterStart, when=lambda game, me, _: me == game.offense and can_retrieve(game, me))
def unlock(game: Game, me: Colour, _: EncounterStart) -> Steps[None]:
    yield from retrieve(game, me, game.warp_total(me))
