from engine.core.prompts import PickPlace, Steps
from engine.encounter.aliens.order import DivertOrder
from engine.encounter.conditions import every, main_player
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.happenings import AlliancesFormed, DealMade, ShipLoss
from engine.encounter.idle import worthwhile
from engine.encounter.offers import ExtraTerm
from engine.encounter.places import WARP, Colour
from engine.encounter.queries import DealTerms
from engine.encounter.ships import can_retrieve, choose_and_move, send_home

zombie = Alien("Zombie", "green")
RELEASE = "zombie.release"


def mine_and_bound_for_warp(game: Game, me: Colour, loss: ShipLoss) -> bool:
    return loss.player == me and loss.count > 0


@zombie.power(ShipLoss, when=mine_and_bound_for_warp, mandatory=True, order=DivertOrder.ZOMBIE)
def cheat_the_warp(game: Game, me: Colour, loss: ShipLoss) -> None:
    loss.divert(loss.ships)


@zombie.standing(DealTerms)
def bargain_with_the_dead(game: Game, me: Colour, terms: DealTerms) -> None:
    if game.is_main(me):
        terms.extras += [ExtraTerm(RELEASE, me, c, game.in_warp(c)) for c in game.colours if can_retrieve(game, c)]


@zombie.rule(DealMade)  # The promise holds even if the deal's own moves cost Zombie its power.
def release(game: Game, made: DealMade) -> Steps[None]:
    for colour in game.priority():
        promised = sum(terms.extras.get(f"{RELEASE}:{colour}", 0) for terms in made.offer.values())
        if count := min(promised, game.in_warp(colour)):
            yield from send_home(game, colour, {WARP: count})


@zombie.wild(ShipLoss, when=mine_and_bound_for_warp, order=DivertOrder.WILD_ZOMBIE)
def save_one(game: Game, me: Colour, loss: ShipLoss) -> Steps[None]:
    place = yield PickPlace(list(loss.ships), player=me, why="zombie.save")
    loss.divert({place: 1})


def allies_with_dead(game: Game, me: Colour) -> list[Colour]:
    return [ally for ally in game.allies(game.side(me)) if game.in_warp(ally)]


@zombie.super(
    AlliancesFormed, when=every(main_player, worthwhile(lambda game, me, _: bool(allies_with_dead(game, me))))
)
def raise_allies(game: Game, me: Colour, _: AlliancesFormed) -> Steps[None]:
    for ally in allies_with_dead(game, me):
        yield from choose_and_move(game, ally, {WARP: 1}, [game.station(ally)], 0, 1, "zombie.raise")
