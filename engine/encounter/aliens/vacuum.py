from engine.core.prompts import PickNumber, PickPlayers, Steps
from engine.encounter.cards import is_attack
from engine.encounter.effects import Alien, Use
from engine.encounter.game import Game
from engine.encounter.happenings import Reinforcing, ShipsLost
from engine.encounter.idle import worthwhile
from engine.encounter.places import SIDES, Colour, total
from engine.encounter.ships import can_retrieve, choose_and_lose, retrieve
from engine.encounter.windows import use_effect

vacuum = Alien("Vacuum", "green")


def _victims(game: Game, me: Colour) -> list[Colour]:
    return [colour for colour in game.others(me) if game.colonies(colour)]


def my_ships_warped(game: Game, me: Colour, lost: ShipsLost) -> bool:
    if game.twin_is_acting(me, vacuum.name):
        return False
    return lost.player == me and lost.warped > 0 and bool(_victims(game, me))


def _share_out(game: Game, me: Colour, count: int) -> Steps[dict[Colour, int]]:
    among = _victims(game, me)
    picked = yield PickPlayers(among, 0, count, player=me, why="vacuum.victims", about={"count": count})
    victims = [colour for colour in among if colour in picked]
    shares = dict.fromkeys(victims, 1)
    for victim in victims:
        most = min(1 + count - sum(shares.values()), total(game.colonies(victim)))
        shares[victim] = yield PickNumber(1, most, player=me, why="vacuum.count", about={"other": victim})
    for victim, share in shares.items():
        game.tell("vacuum.dragged", me, other=victim, count=share)
    return shares


@vacuum.power(ShipsLost, when=my_ships_warped, mandatory=True)
def drag_along(game: Game, me: Colour, lost: ShipsLost) -> Steps[None]:
    for victim, count in (yield from _share_out(game, me, lost.warped)).items():
        yield from choose_and_lose(game, victim, count)


@vacuum.rule(ShipsLost)
def last_gasp(game: Game, lost: ShipsLost) -> Steps[None]:
    """The power still answers the very loss that switches it off."""
    me = lost.player
    if vacuum.name in lost.powers and not game.has_power(me, vacuum.name) and my_ships_warped(game, me, lost):
        yield from use_effect(game, Use(vacuum.effect_of(drag_along), me, lost, sheet=game.sheet(me, vacuum.name)))


@vacuum.super_with(drag_along)
def pick_the_ships(game: Game, me: Colour, lost: ShipsLost) -> Steps[None]:
    for victim, count in (yield from _share_out(game, me, lost.warped)).items():
        yield from choose_and_lose(game, victim, count, picker=me, prompt="vacuum.ships")


def _other_attacks(game: Game, me: Colour) -> int:
    return sum(is_attack(game.card(side)) for side in SIDES if game.main(side) != me)


@vacuum.wild(Reinforcing, when=worthwhile(lambda game, me, _: can_retrieve(game, me) and _other_attacks(game, me) > 0))
def draw_back(game: Game, me: Colour, _: Reinforcing) -> Steps[None]:
    yield from retrieve(game, me, _other_attacks(game, me))
