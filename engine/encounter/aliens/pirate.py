from engine.core.prompts import PickCards, PickNumber, PickOption, PickPlace, Steps
from engine.encounter.aliens.order import DivertOrder
from engine.encounter.aliens.shared import beaten_by_another, move_in, release
from engine.encounter.conditions import ally, every, won
from engine.encounter.effects import Alien
from engine.encounter.fleets import recount, ships_with
from engine.encounter.game import Game
from engine.encounter.hands import at_random, give
from engine.encounter.happenings import EncounterStart, ShipLoss
from engine.encounter.places import DEFENSE, Colour, Place, Ships, as_side, from_largest, on_sheet, total
from engine.encounter.rewards import RewardsDue, reward
from engine.encounter.ships import lose, send_home

pirate = Alien("Pirate", "yellow", brig="captives", expansion=True)
GREEDY = "pirate.greedy"
"""`number` is how many more captives the ships that were sent home have paid for."""
ASKED = "pirate.asked"
MOST_DROWNED = 4
PAY, REFUSE = "pay the ransom", "refuse to pay"


def brig_of(colour: Colour) -> Place:
    return on_sheet(colour, pirate.brig)


def _crew(game: Game, me: Colour) -> Ships:
    winner = game.encounter.winner
    return ships_with(game, me, winner) if winner and (me, winner) != (game.defense, DEFENSE) else {}


def can_board(game: Game, me: Colour, loss: ShipLoss) -> bool:
    credit = game.marked(GREEDY, me)
    return beaten_by_another(game, me, loss) and bool(_crew(game, me) or (credit and credit.number))


@pirate.power(ShipLoss, when=can_board, order=DivertOrder.CAPTURE)
def take_prisoners(game: Game, me: Colour, loss: ShipLoss) -> Steps[None]:
    greedy = game.marked(GREEDY, me)
    rate, credit = (2, greedy.number) if greedy else (1, 0)
    most = min(loss.count, credit + rate * total(_crew(game, me)))
    count = yield PickNumber(1, most, player=me, why="pirate.capture", about={"other": loss.player})
    escorts = max(0, -((credit - count) // rate))
    if greedy:
        greedy.number += rate * escorts - count
    loss.divert(count, to=brig_of(me))
    yield from send_home(game, me, from_largest(_crew(game, me), escorts), "home")
    recount(game, me, as_side(game.encounter.result))


@pirate.super_with(take_prisoners)
def take_them_in_pairs(game: Game, me: Colour, loss: ShipLoss) -> Steps[None]:
    game.mark(GREEDY, me)
    yield from take_prisoners(game, me, loss) or ()


def owners(game: Game, me: Colour, _: EncounterStart) -> list[Colour]:
    return list(game.at(brig_of(me)))


@pirate.power(EncounterStart, when=lambda game, me, start: bool(owners(game, me, start)), passive=True)
def walk_the_plank(game: Game, me: Colour, _: EncounterStart) -> Steps[None]:
    drowned = 0
    for colour, held in game.at(brig_of(me)).items():
        most = min(held, MOST_DROWNED - drowned)
        if count := (yield PickNumber(0, most, player=me, why="pirate.plank", about={"other": colour})):
            drowned += count
            yield from lose(game, colour, {brig_of(me): count})
    yield from reward(game, me, drowned)


def debtors(game: Game, me: Colour, start: EncounterStart) -> list[Colour]:
    asked = [mark.text for mark in game.encounter.marks if (mark.key, mark.player) == (ASKED, me)]
    return [colour for colour in owners(game, me, start) if colour not in (me, *asked)]


@pirate.power(EncounterStart, targets=debtors, passive=True, times="any")
def demand_a_ransom(game: Game, me: Colour, _: EncounterStart) -> Steps[None]:
    other = game.using.target
    game.mark(ASKED, me, text=other, secret=True)
    about: dict[str, str | int] = {"other": other}
    ships = yield PickNumber(1, game.count(other, brig_of(me)), player=me, why="pirate.ships", about=about)
    planets = [planet for planet in game.settled(other) if not game.colony(me, planet) and game.colonies(me)]
    planet = yield PickPlace(planets, optional=True, player=me, why="pirate.colony", about=about)
    count = yield PickNumber(0, len(game.hand(other)), player=me, why="pirate.cards", about=about)
    terms = {"other": me, "ships": ships, "count": count} | ({"place": planet} if planet else {})
    if (yield PickOption([REFUSE, PAY], player=other, why="pirate.ransom", about=terms)) == REFUSE:
        game.tell("pirate.refused", other, other=me)
        return
    cards = yield PickCards(game.hand(other)[:], count, count, player=other, why="promised", about={"other": me})
    give(game, other, cards, me)
    yield from release(game, other, brig_of(me), ships)
    if planet:
        yield from move_in(game, me, planet)


def has_a_share(game: Game, me: Colour, rewards: RewardsDue) -> bool:
    return rewards.for_outcome and me in rewards.due and bool(game.hand(game.main(game.side(me))))


@pirate.wild(RewardsDue, when=every(ally, won, has_a_share))
def rob_the_captain(game: Game, me: Colour, rewards: RewardsDue) -> Steps[None]:
    captain = game.main(game.side(me))
    most = min(rewards.due[me], len(game.hand(captain)))
    count = yield PickNumber(1, most, player=me, why="pirate.loot", about={"other": captain})
    give(game, captain, at_random(game, captain, count), me)
    rewards.due[me] -= count
