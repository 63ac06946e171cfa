"""Axis, the classic moon that turns an attack round."""

from engine.core.prompts import PickPlace, Steps
from engine.encounter.aliens.order import FIRST, LAST
from engine.encounter.cards import is_attack, value_of
from engine.encounter.game import Game
from engine.encounter.hands import ensure_encounter_card
from engine.encounter.happenings import Interlude, Revealed
from engine.encounter.phases.ending import stack
from engine.encounter.phases.reveal import count_engaged
from engine.encounter.phases.steps import Step
from engine.encounter.pieces import remove_piece
from engine.encounter.places import GATE, GUARD, OFFENSE, SIDES, Colour
from engine.encounter.prompts import Move
from engine.encounter.queries import Welcome
from engine.encounter.ships import lose, send_fleet_home, send_home, shift
from engine.encounter.state import Encounter, Mark
from engine.encounter.variants.moons.moon import FULL, Moon

axis = Moon("Axis", FULL)
_TURNING, _TURNED = "axis.turning", "axis.turned"


def _is_odd(game: Game, me: Colour, _: Revealed) -> bool:
    attacks = sum(value_of(card) for card in map(game.card, SIDES) if is_attack(card))
    return game.at_planet and bool(game.home_planets(game.offense)) and attacks % 2 == 1


@axis.trigger(Revealed, when=_is_odd, order=LAST)
def turn_round(game: Game, me: Colour, _: Revealed) -> Steps[None]:
    """The encounter ends with no winner. The new one begins once its cards are discarded."""
    moon = game.using.piece
    count_engaged(game)
    game.encounter.result = "aborted"
    game.mark(_TURNING, me, secret=True)
    for colour, count in game.at(GATE).items():
        yield from lose(game, colour, {GATE: count})
    yield from send_home(game, me, game.colony(me, moon), avoid=moon)
    remove_piece(game, moon)
    game.skip_to(Step.DISCARD)


@axis.lasting(_TURNING, Interlude, order=FIRST)
def strike_back(game: Game, mark: Mark, _: Interlude) -> Steps[None]:
    leader, victim, planet = game.defense, game.offense, game.encounter.planet
    aims = game.home_planets(victim)[:]
    for colour in [victim] if aims else game.priority():
        yield from send_fleet_home(game, colour, GUARD, "home")
    if not aims:
        return
    yield from ensure_encounter_card(game, leader)
    aim = yield PickPlace(aims, player=leader, why="axis.aim", about={"other": victim})
    riders = {colour: game.colony(colour, planet) | game.colony(colour, GUARD) for colour in game.others(victim)}
    extra = Encounter(offense=leader, defense=victim, step=str(Step.AFTER_LAUNCH), phase="launch", extra=True)
    extra.aims, extra.planet = aims, aim
    extra.allies = {colour: OFFENSE for colour, ships in riders.items() if ships and colour != leader}
    extra.joined = dict(extra.allies)
    stack(game, extra)
    game.encounter = extra
    game.state.encounters_played += 1
    game.mark(_TURNED, leader, secret=True)
    game.tell("axis.turned", leader, other=victim, target=aim)
    for colour, ships in riders.items():
        shift(game, colour, [Move(place, GATE, count) for place, count in ships.items()], "launch")


@axis.lasting(_TURNED, Welcome)
def only_riders(game: Game, mark: Mark, welcome: Welcome) -> None:
    welcome.allowed &= welcome.side != OFFENSE
