from engine.core.prompts import PickCards, Steps
from engine.encounter.cards import DISCARD, Zone, hand_of, is_encounter_card, private_zone
from engine.encounter.conditions import about_me, every, main_or_ally
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.hands import discard, draw
from engine.encounter.happenings import AlliancesFormed, NewHand, Window
from engine.encounter.piles import move_cards
from engine.encounter.places import Colour

cryo = Alien("Cryo", "yellow", stash="freezer", expansion=True)
FULL = 8


def freezer_of(colour: Colour) -> Zone:
    return private_zone(colour, cryo.stash)


def _freeze(game: Game, me: Colour) -> Steps[None]:
    cards = yield PickCards(game.hand(me)[:], player=me, why="cryo.freeze", about={"zone": hand_of(me)})
    move_cards(game, cards, hand_of(me), freezer_of(me))


@cryo.power(AlliancesFormed, when=every(main_or_ally, lambda game, me, _: bool(game.hand(me))))
def freeze(game: Game, me: Colour, _: AlliancesFormed) -> Steps[None]:
    yield from _freeze(game, me)
    yield from draw(game, me, 1)


def has_cards_to_swap(game: Game, me: Colour, _: AlliancesFormed) -> bool:
    return bool(game.hand_besides(me, cryo.name) and game.zone(freezer_of(me)))


@cryo.super_with(freeze, when=every(main_or_ally, has_cards_to_swap))
def swap_with_the_freezer(game: Game, me: Colour, _: AlliancesFormed) -> Steps[None]:
    stored = game.zone(freezer_of(me))[:]
    yield from _freeze(game, me)
    move_cards(game, (yield PickCards(stored, player=me, why="cryo.take")), freezer_of(me), hand_of(me))


def _thaw(game: Game, me: Colour) -> Steps[None]:
    yield from discard(game, me, game.hand(me))
    move_cards(game, game.zone(freezer_of(me)), freezer_of(me), hand_of(me))


@cryo.power(Window, when=lambda game, me, _: len(game.zone(freezer_of(me))) >= FULL, passive=True)
def thaw(game: Game, me: Colour, _: Window) -> Steps[None]:
    yield from _thaw(game, me)


@cryo.super(Window, when=lambda game, me, _: 0 < len(game.zone(freezer_of(me))) < FULL)
def thaw_early(game: Game, me: Colour, _: Window) -> Steps[None]:
    game.using.card_goes_to = DISCARD
    yield from _thaw(game, me)


@cryo.wild(NewHand, when=about_me)
def preserve(game: Game, me: Colour, renewal: NewHand) -> Steps[None]:
    cards = [game.using.card, *(card for card in game.hand(me) if not is_encounter_card(card))]
    renewal.keeps += yield PickCards(cards, 0, len(cards), player=me, why="cryo.keep")
