from engine.core.prompts import PickCards, PickOption, Steps
from engine.encounter.cards import (
    Card,
    aside_of,
    attack,
    encounter_cards,
    hand_of,
    is_attack,
    is_encounter_card,
    value_of,
)
from engine.encounter.conditions import every, main_player
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.hands import discard, draw
from engine.encounter.happenings import BeforeSelection, Drew, Reinforcing
from engine.encounter.idle import worthwhile
from engine.encounter.phases.reveal import replace_card
from engine.encounter.piles import move_cards
from engine.encounter.places import Colour

chosen = Alien("Chosen", "green")
REPLACE, ADD = "replace my card", "add to my card"


@chosen.power(Reinforcing, when=main_player, times="encounter")
def pray(game: Game, me: Colour, _: Reinforcing) -> Steps[None]:
    aside = aside_of(me)
    yield from draw(game, me, 3, to=aside)
    for card in (yield PickCards(encounter_cards(game.zone(aside)), 0, 1, player=me, why="chosen.card")):
        mine = game.card_of(me)
        ways = [ADD, REPLACE] if is_attack(card) and is_attack(mine) else [REPLACE]
        if (yield PickOption(ways, player=me, why="chosen.way", about={"card": card})) == ADD:
            game.tell("chosen.added", me, cards=[card])
            game.change_card(game.side(me), attack(value_of(mine) + value_of(card)))
        else:
            _replace(game, me, card)
    yield from discard(game, me, game.zone(aside), source=aside)


def _replace(game: Game, me: Colour, card: Card) -> None:
    """The old card joins the drawn ones, to be discarded with them."""
    replace_card(game, game.side(me), card, aside_of(me), aside_of(me), "chosen.replaced")


def blessings(game: Game, me: Colour) -> list[Card]:
    return [card for card in game.zone(aside_of(me)) if not is_encounter_card(card)]


def drew_for_a_prayer(game: Game, me: Colour, drew: Drew) -> bool:
    return drew.player == me and game.encounter.phase == "reveal" and bool(game.zone(aside_of(me)))


@chosen.super(Drew, when=every(drew_for_a_prayer, worthwhile(lambda game, me, _: bool(blessings(game, me)))))
def keep_blessings(game: Game, me: Colour, _: Drew) -> Steps[None]:
    cards = blessings(game, me)
    kept = yield PickCards(cards, 1, len(cards), player=me, why="chosen.keep")
    move_cards(game, kept, aside_of(me), hand_of(me))


@chosen.wild(BeforeSelection, when=main_player)
def draw_one(game: Game, me: Colour, _: BeforeSelection) -> Steps[None]:
    yield from draw(game, me, 1)
