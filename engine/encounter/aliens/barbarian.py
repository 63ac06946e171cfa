from engine.core.prompts import PickCards, Steps
from engine.encounter.cards import Card, flare, hand_of
from engine.encounter.conditions import ally, every, offense
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.hands import choose_and_discard, discard, give, still_in
from engine.encounter.happenings import BeforePayouts, Collected
from engine.encounter.idle import worthwhile
from engine.encounter.piles import show_cards
from engine.encounter.places import OFFENSE, Colour

barbarian = Alien("Barbarian", "green")


defense_lies_open = every(
    lambda game, me, _: game.side_of(me) == OFFENSE and game.won(me),
    worthwhile(lambda game, me, _: bool(game.hand(game.defense))),
)


@barbarian.power(BeforePayouts, when=every(offense, defense_lies_open), mandatory=True)
def loot(game: Game, me: Colour, _: BeforePayouts) -> Steps[None]:
    victim = game.defense
    hand = game.hand(victim)[:]
    if not hand:
        return
    show_cards(game, victim, hand, to=me)
    kept = yield PickCards(
        hand, 0, game.encounter.engaged[me], player=me, why="barbarian.loot", about={"other": victim}
    )
    give(game, victim, kept, me)
    yield from discard(game, victim, game.hand(victim))


@barbarian.super(BeforePayouts, when=every(ally, defense_lies_open))
def loot_as_ally(game: Game, me: Colour, payouts: BeforePayouts) -> Steps[None]:
    yield from loot(game, me, payouts) or ()


def spoils(game: Game, me: Colour, collected: Collected) -> list[Card]:
    return [card for card in still_in(game, hand_of(me), collected.cards) if card != flare(barbarian.name)]


@barbarian.wild(
    Collected, when=lambda game, me, collected: collected.player == me and bool(spoils(game, me, collected))
)
def spurn(game: Game, me: Colour, collected: Collected) -> Steps[None]:
    cards = spoils(game, me, collected)
    yield from choose_and_discard(game, me, cards, 1, len(cards), "barbarian.spurn")
