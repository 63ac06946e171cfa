from engine.core.prompts import PickCards, PickNumber, PickOption, PickPlace, PickPlayers, Steps
from engine.encounter.aliens.order import LAST
from engine.encounter.aliens.shared import release, stop_being_allies
from engine.encounter.cards import hand_of
from engine.encounter.conditions import ally, every, main_player, won
from engine.encounter.effects import Alien
from engine.encounter.fleets import helpers, ships_with
from engine.encounter.game import Game
from engine.encounter.hands import draw, give
from engine.encounter.happenings import AlliancesFormed, BeforePayouts, Reinforcing, Window
from engine.encounter.phases.reveal import must_deal
from engine.encounter.piles import show_cards
from engine.encounter.places import Colour, from_largest, on_sheet, other_side, total
from engine.encounter.prompts import Move
from engine.encounter.ships import can_retrieve, lose, move_ships, retrieve

patriot = Alien("Patriot", "yellow", brig="hostages", expansion=True)
ACCEPT, REFUSE = "accept the card", "refuse the card"
CARD, SHIP = "draw a card", "free a ship"


@patriot.power(Window, when=lambda game, me, _: bool(game.hand(me)), times="encounter")
def offer_a_favour(game: Game, me: Colour, _: Window) -> Steps[None]:
    cards = yield PickCards(game.hand(me)[:], player=me, why="patriot.card", about={"zone": hand_of(me)})
    (other,) = yield PickPlayers(game.others(me), player=me, why="patriot.whom", about={"card": cards[0]})
    show_cards(game, me, cards, to=other)
    options = [ACCEPT] + [REFUSE] * bool(game.colonies(other))
    if (yield PickOption(options, player=other, why="patriot.offer", about={"other": me, "card": cards[0]})) == ACCEPT:
        give(game, me, cards, other)
    else:
        place = yield PickPlace(list(game.colonies(other)), player=other, why="patriot.hostage")
        yield from move_ships(game, other, [Move(place, on_sheet(me, patriot.brig))])


def holds_hostages(game: Game, me: Colour, _: AlliancesFormed) -> bool:
    return game.count(game.opponent(me), on_sheet(me, patriot.brig)) > 0


@patriot.power(AlliancesFormed, when=every(main_player, holds_hostages), order=LAST + 1)
def force_talks(game: Game, me: Colour, _: AlliancesFormed) -> Steps[None]:
    yield from release(game, game.opponent(me), on_sheet(me, patriot.brig))
    must_deal(game)


@patriot.wild(
    BeforePayouts, when=every(ally, won), targets=lambda game, me, _: [CARD] + [SHIP] * can_retrieve(game, me)
)
def claim_a_medal(game: Game, me: Colour, _: BeforePayouts) -> Steps[None]:
    if game.using.target == CARD:
        yield from draw(game, me, 1)
    else:
        yield from retrieve(game, me, 1)


def _traitors(game: Game, me: Colour) -> dict[Colour, int]:
    side = other_side(game.side(me))
    return {c: count for c in helpers(game, side) if c != me and (count := total(ships_with(game, c, side)))}


@patriot.super(Reinforcing, when=every(ally, lambda game, me, _: bool(game.engaged(me) and _traitors(game, me))))
def purge(game: Game, me: Colour, _: Reinforcing) -> Steps[None]:
    side, fleets = other_side(game.side(me)), _traitors(game, me)
    left = min(game.engaged(me), total(fleets))
    for colour in list(fleets):
        most = min(left, fleets.pop(colour))
        count = yield PickNumber(
            max(0, left - total(fleets)), most, player=me, why="patriot.purge", about={"other": colour}
        )
        left -= count
        if ships := from_largest(ships_with(game, colour, side), count):
            yield from lose(game, colour, ships)
    yield from stop_being_allies(game, side)
