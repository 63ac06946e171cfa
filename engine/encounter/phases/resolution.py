"""Resolution, from the outcome to discarding the encounter cards."""

from engine.core.prompts import PickCards, Steps
from engine.encounter.cards import NEGOTIATE, PLAYED, is_attack
from engine.encounter.fleets import counted, helpers, ships_with
from engine.encounter.game import Game
from engine.encounter.hands import at_random, discard, give, take_back
from engine.encounter.happenings import (
    BeforePayouts,
    CardsDiscarded,
    Collected,
    Compensation,
    Defeat,
    Discarding,
    Landing,
    OutcomeKnown,
    Penalties,
)
from engine.encounter.piles import show_cards
from engine.encounter.places import DEFENSE, GATE, GUARD, OFFENSE, SIDES, Colour
from engine.encounter.prompts import Move
from engine.encounter.queries import Payout
from engine.encounter.rewards import RewardsDue, pay_rewards
from engine.encounter.ships import lose, send_fleet_home, shift
from engine.encounter.targets import board
from engine.encounter.windows import settle, window


def outcome_known(game: Game) -> Steps[None]:
    yield from window(game, OutcomeKnown())


def casualties(game: Game) -> Steps[None]:
    for colour in game.priority():
        for side in SIDES:
            if game.encounter.winner != side and (ships := ships_with(game, colour, side)):
                defeat = Defeat(colour, ships)
                yield from window(game, defeat)
                lost = yield from lose(game, colour, defeat.ships, "defeat", casualties=True)
                if side == game.side_of(colour):
                    game.encounter.casualties[colour] = lost.warped


def penalties(game: Game) -> Steps[None]:
    yield from window(game, Penalties())


def land(game: Game) -> Steps[None]:
    if game.encounter.winner == OFFENSE:
        yield from land_gate(game)
    for place in (GATE, GUARD):
        for colour in game.at(place):
            yield from send_fleet_home(game, colour, place, "home")


def land_gate(game: Game) -> Steps[None]:
    """Whoever finds no room, or a target that has gone, goes home."""
    target, landing = game.encounter.planet, Landing()
    yield from window(game, landing)
    if game.at_planet:
        for colour, count in game.at(GATE).items():
            if planet := landing.instead.get(colour, target):
                shift(game, colour, [Move(GATE, planet, count)], "land")
        yield from settle(game)
    elif target in game.state.pieces:
        yield from board(game, target)
    for colour in game.at(GATE):
        yield from send_fleet_home(game, colour, GATE, "home")


def payouts(game: Game) -> Steps[None]:
    yield from window(game, BeforePayouts())
    for colour in (game.offense, game.defense):
        if game.lost(colour) and game.card_of(colour) == NEGOTIATE and is_attack(game.card_of(game.opponent(colour))):
            yield from compensate(game, colour, game.opponent(colour))
    rewards = RewardsDue(for_outcome=True)
    for ally in helpers(game, DEFENSE) if game.encounter.winner == DEFENSE else ():
        rewards.earn(game, ally, counted(game, ally, DEFENSE))
    yield from pay_rewards(game, rewards)


def compensate(game: Game, colour: Colour, payer: Colour) -> Steps[None]:
    due = game.decide(Payout(colour, game.encounter.casualties.get(colour, 0), compensation=True)).count
    if not due:
        return
    claim = Compensation(colour, payer, due)
    yield from window(game, claim)
    colour = claim.player
    if claim.picker and claim.count:
        hand = game.hand(claim.payer)[:]
        if claim.picker != claim.payer:
            show_cards(game, claim.payer, hand, to=claim.picker)
        why = "pay compensation" if claim.picker == claim.payer else "take compensation"
        other = colour if claim.picker == claim.payer else claim.payer
        cards = yield PickCards(hand, claim.count, claim.count, player=claim.picker, why=why, about={"other": other})
    else:
        cards = at_random(game, claim.payer, claim.count)
    give(game, claim.payer, cards, colour, "compensation")
    for player in game.others(colour):
        take_back(game, player)
    yield from window(game, Collected(colour, claim.payer, cards))


def discard_cards(game: Game) -> Steps[None]:
    yield from window(game, Discarding())
    for side in SIDES:
        if game.zone(PLAYED[side]):
            game.encounter.slots[side].discarded = True
            yield from discard(
                game, game.main(side), game.zone(PLAYED[side]), source=PLAYED[side], why="encounter card"
            )
    yield from window(game, CardsDiscarded())
