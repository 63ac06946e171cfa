from engine.core.prompts import PickOption, Steps
from engine.encounter.aliens.shared import hosts_who_snubbed
from engine.encounter.effects import Alien
from engine.encounter.fleets import members
from engine.encounter.game import Game
from engine.encounter.hands import draw, quake
from engine.encounter.happenings import EncounterStart, Invited, WrapUp
from engine.encounter.places import Colour, as_side
from engine.encounter.sheets import hand_over_flare
from engine.encounter.ships import choose_and_lose

animal = Alien("Animal", "yellow", expansion=True)


def party_poopers(game: Game, me: Colour, invited: Invited) -> list[Colour]:
    return [host for host in hosts_who_snubbed(game, me, invited) if game.losable(host)]


def _punish(game: Game, me: Colour, invited: Invited, count: int) -> Steps[None]:
    for host in party_poopers(game, me, invited):
        yield from choose_and_lose(game, host, count)


@animal.power(Invited, when=lambda game, me, invited: bool(party_poopers(game, me, invited)), mandatory=True)
def crash_the_party(game: Game, me: Colour, invited: Invited) -> Steps[None]:
    yield from _punish(game, me, invited, 1)


@animal.super_with(crash_the_party)
def wreck_the_party(game: Game, me: Colour, invited: Invited) -> Steps[None]:
    yield from _punish(game, me, invited, 2)


def on_the_winning_side(game: Game, me: Colour, _: WrapUp) -> bool:
    return game.encounter.winner is not None and me in members(game, game.encounter.winner)


@animal.power(WrapUp, when=on_the_winning_side, mandatory=True)
def celebrate(game: Game, me: Colour, _: WrapUp) -> Steps[None]:
    for guest in members(game, as_side(game.encounter.result)):
        if (yield PickOption(["draw a card"], optional=True, player=guest, why="animal.draw")):
            yield from draw(game, guest, 1)


@animal.wild(EncounterStart)
def bring_the_house_down(game: Game, me: Colour, _: EncounterStart) -> Steps[None]:
    game.tell("animal.quake", me)
    yield from quake(game)
    hand_over_flare(game)
