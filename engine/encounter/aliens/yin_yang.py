from engine.core.prompts import PickNumber, Steps
from engine.encounter.aliens.order import FIRST, DivertOrder
from engine.encounter.aliens.shared import both_sides_invite, hosts_who_snubbed, join_both_sides
from engine.encounter.artifacts import GASSED
from engine.encounter.effects import Alien
from engine.encounter.fleets import counted
from engine.encounter.game import Game
from engine.encounter.happenings import Answering, Invited, Penalties, ShipLoss, ShipsLost
from engine.encounter.places import DEFENSE, OFFENSE, Colour, from_largest, total
from engine.encounter.rewards import RewardsDue
from engine.encounter.ships import choose_and_lose
from engine.encounter.state import Mark

yin_yang = Alien("Yin-Yang", "yellow", expansion=True)
BALANCING, TOKEN = "yin_yang.balancing", "yin_yang.token"


@yin_yang.power(Answering, when=both_sides_invite)
def balance(game: Game, me: Colour, _: Answering) -> Steps[None]:
    yield from join_both_sides(game, me)
    game.mark(BALANCING, me)


def _on_both_sides(game: Game, me: Colour) -> bool:
    return game.is_ally(me) and me in game.encounter.second_fleets


@yin_yang.lasting(BALANCING, ShipLoss, order=DivertOrder.SHELTER)
def shelter_the_defense(game: Game, mark: Mark, loss: ShipLoss) -> Steps[None]:
    if _on_both_sides(game, mark.player) and loss.casualties and loss.player == game.defense and game.lost(loss.player):
        defenders = {place: count for place, count in loss.ships.items() if place in game.engaged_ships(loss.player)}
        most = min(total(defenders), counted(game, mark.player, OFFENSE))
        count = yield PickNumber(0, most, player=loss.player, why="yin_yang.keep", about={"other": mark.player})
        loss.spare(from_largest(defenders, count))


@yin_yang.lasting(BALANCING, RewardsDue, order=FIRST)
def console_the_offense(game: Game, mark: Mark, rewards: RewardsDue) -> Steps[None]:
    """The ships are not the offense's, so what its own are worth does not matter."""
    offense = game.offense
    if rewards.for_outcome and _on_both_sides(game, mark.player) and game.lost(offense) and not game.marked(GASSED):
        most = counted(game, mark.player, DEFENSE)
        if count := (yield PickNumber(0, most, player=offense, why="yin_yang.take", about={"other": mark.player})):
            rewards.due[offense] = rewards.due.get(offense, 0) + count


def tokenless_hosts(game: Game, me: Colour, invited: Invited) -> list[Colour]:
    holders = [mark.player for mark in game.encounter.marks if (mark.key, mark.by) == (TOKEN, me)]
    return [host for host in hosts_who_snubbed(game, me, invited) if host not in holders]


@yin_yang.power(Invited, targets=tokenless_hosts, passive=True, times="any")
def give_a_token(game: Game, me: Colour, _: Invited) -> None:
    game.mark(TOKEN, game.using.target, by=me)


@yin_yang.lasting(TOKEN, Penalties, order=FIRST)
def share_the_loss(game: Game, mark: Mark, _: Penalties) -> Steps[None]:
    if game.has_power(mark.by, yin_yang.name):
        count = game.encounter.casualties.get(game.opponent(mark.player), 0)
        yield from choose_and_lose(game, mark.player, count, among=game.colonies(mark.player))


@yin_yang.wild(
    ShipsLost,
    when=lambda game, me, gone: gone.player == me and gone.warped > 0,
    targets=lambda game, me, _: [c for c in game.others(me) if game.losable(c)],
)
def blame(game: Game, me: Colour, gone: ShipsLost) -> Steps[None]:
    yield from choose_and_lose(game, game.using.target, gone.warped)


def my_half_is_lost(game: Game, me: Colour, loss: ShipLoss) -> bool:
    return loss.player == me and loss.casualties and loss.count > 0 and _on_both_sides(game, me)


@yin_yang.super(ShipLoss, when=my_half_is_lost, order=DivertOrder.SHELTER)
def stay_whole(game: Game, me: Colour, loss: ShipLoss) -> None:
    loss.divert(loss.ships)
