"""Launch: aiming the gate and filling it."""

from engine.core.prompts import Steps
from engine.encounter.game import Game
from engine.encounter.happenings import AfterLaunch, Aiming, Committing
from engine.encounter.phases.ending import abort, end_early
from engine.encounter.phases.resolution import land_gate
from engine.encounter.phases.suspension import back_to_destiny
from engine.encounter.places import GATE, OFFENSE, WARP, Ships
from engine.encounter.prompts import Fleet, PickShips
from engine.encounter.ships import move_ships
from engine.encounter.targets import current_aims
from engine.encounter.windows import window


def launch(game: Game) -> Steps[None]:
    aiming, committing = Aiming("launch"), Committing(game.offense, OFFENSE)
    game.encounter.aims = current_aims(game)
    if not game.encounter.aims:
        yield from back_to_destiny(game)
        return
    yield from window(game, aiming)
    if game.interrupted:
        return
    has_ships = game.colonies(game.offense) or game.count(game.offense, GATE) or game.in_warp(game.offense)
    if has_ships and not aiming.loaded:
        yield from window(game, committing)
    if (yield from _load_gate(game, committing, aiming)) and game.encounter.planet in game.state.pieces:
        yield from _meet_occupant(game)


def _meet_occupant(game: Game) -> Steps[None]:
    """Whoever holds the piece defends it, whatever destiny named. A vacant one is simply taken."""
    encounter = game.encounter
    named, encounter.defense = encounter.defense, game.occupant(encounter.planet)
    if not encounter.defense:
        yield from land_gate(game)
        end_early(game, "landed")
    elif encounter.defense != named:
        game.tell("defense", encounter.defense, other=game.offense)


def recolonise(game: Game) -> Steps[None]:
    if not game.encounter.aims:
        yield from back_to_destiny(game)
        return
    aiming = Aiming("recolonise")
    yield from window(game, aiming)
    if (yield from _load_gate(game, Committing(game.offense, OFFENSE), aiming)):
        yield from land_gate(game)
        end_early(game, "recolonised")


def committable(game: Game, committing: Committing) -> Ships:
    ships = game.unengaged(committing.player)
    if from_warp := min(committing.from_warp, game.in_warp(committing.player)):
        ships[WARP] = from_warp
    return ships


def _load_gate(game: Game, committing: Committing, aiming: Aiming) -> Steps[bool]:
    me, encounter = game.offense, game.encounter
    aboard, ships = game.count(me, GATE), committable(game, committing)
    if not aboard and not ships:
        yield from abort(game, "no ships")
        return False
    room = 0 if aiming.loaded or committing.later else max(0, committing.limit - aboard)
    about: dict[str, str | int] = {"later": 1} if committing.later else {}
    fleet: Fleet = yield PickShips(
        me, ships, [GATE], 0 if aboard else 1, room, aims=encounter.aims, player=me, why=aiming.prompt, about=about
    )
    if not (aboard or fleet.moves or committing.later):
        yield from abort(game, "no ships")  # None that it picked could move.
        return False
    encounter.planet = fleet.aim
    game.tell("aim", me, target=fleet.aim)
    yield from move_ships(game, me, fleet.moves, "launch")
    return True


def after_launch(game: Game) -> Steps[None]:
    yield from window(game, AfterLaunch())
