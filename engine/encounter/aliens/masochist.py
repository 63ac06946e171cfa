from engine.core.prompts import Steps
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.happenings import EncounterStarted, Retrieval, ShipsLost
from engine.encounter.phases.ending import score
from engine.encounter.places import REMOVED, WARP, Colour
from engine.encounter.prompts import Move
from engine.encounter.ships import can_retrieve, move_ships
from engine.encounter.windows import window

masochist = Alien("Masochist", "red", never_lost=True)


def _all_ships_lost(game: Game, colour: Colour) -> bool:
    return game.state.ships[colour].keys() <= {WARP, REMOVED}


@masochist.power(EncounterStarted, when=lambda game, me, _: _all_ships_lost(game, me), mandatory=True)
def win_by_losing(game: Game, me: Colour, _: EncounterStarted) -> Steps[None]:
    yield from score(game, [me])


def stand_ins(game: Game, me: Colour, retrieval: Retrieval) -> list[str]:
    if retrieval.player != game.offense or not retrieval.count or _all_ships_lost(game, game.offense):
        return []
    # Naming a player with nothing to retrieve still keeps the offense's ship in the warp.
    return [colour for colour in game.others(game.offense) if can_retrieve(game, colour) or game.in_warp(game.offense)]


@masochist.wild(Retrieval, targets=stand_ins)
def pass_the_retrieval(game: Game, me: Colour, retrieval: Retrieval) -> None:
    retrieval.player, retrieval.count = game.using.target, 1


def about_to_retrieve(game: Game, me: Colour, retrieval: Retrieval) -> bool:
    return me == game.offense == retrieval.player and retrieval.count > 0 and game.in_warp(me) > 0


@masochist.super(Retrieval, when=about_to_retrieve)
def scrap_a_ship(game: Game, me: Colour, retrieval: Retrieval) -> Steps[None]:
    if about_to_retrieve(game, me, retrieval):
        retrieval.count = 0
        yield from move_ships(game, me, [Move(WARP, REMOVED)])
        yield from window(game, ShipsLost(me, warped=0, removed=1))
