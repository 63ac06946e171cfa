from engine.core.prompts import PickOption, PickPlayers, Steps
from engine.encounter.cards import DISCARD, Card, hand_of
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.hands import draw, spent_encounter_cards, take_spent_card
from engine.encounter.happenings import BeforeSelection, CardsDiscarded
from engine.encounter.idle import worthwhile
from engine.encounter.piles import move_cards
from engine.encounter.places import Colour
from engine.encounter.ships import can_retrieve, retrieve

fido = Alien("Fido", "yellow", minor=True)
TAKE, LEAVE = "take the card", "leave the card"
DRAW, RETRIEVE = "draw a card", "retrieve a ship"


def _offer(game: Game, me: Colour, card: Card) -> Steps[None]:
    (friend,) = yield PickPlayers(game.others(me), player=me, why="fido.friend", about={"card": card})
    game.tell("fido.offer", me, other=friend, cards=[card])
    if (yield PickOption([TAKE, LEAVE], player=friend, why="fido.accept", about={"card": card, "other": me})) == TAKE:
        take_spent_card(game, friend, card)
        treats = [DRAW, RETRIEVE] if can_retrieve(game, me) else [DRAW]
        treat = yield PickOption(treats, optional=True, player=me, why="fido.treat")
        if treat == DRAW:
            yield from draw(game, me, 1)
        elif treat == RETRIEVE:
            yield from retrieve(game, me, 1)
        return
    game.tell("fido.refused", friend, cards=[card])
    if (yield PickOption([TAKE, LEAVE], player=me, why="fido.keep", about={"card": card})) == TAKE:
        take_spent_card(game, me, card)


@fido.power(CardsDiscarded, targets=lambda game, me, _: spent_encounter_cards(game))
def fetch(game: Game, me: Colour, _: CardsDiscarded) -> Steps[None]:
    yield from _offer(game, me, game.using.target)


@fido.super_with(fetch, when=worthwhile(lambda game, me, _: len(spent_encounter_cards(game)) > 1))
def fetch_both(game: Game, me: Colour, _: CardsDiscarded) -> Steps[None]:
    first = game.using.target
    rest = spent_encounter_cards(game)
    rest.remove(first)
    for card in (first, *rest):
        if card in spent_encounter_cards(game):  # The first treat may have reshuffled the discards.
            yield from _offer(game, me, card)


@fido.wild(BeforeSelection, when=lambda game, me, _: game.is_main(me) and bool(game.zone(DISCARD)))
def bring_top_discard(game: Game, me: Colour, _: BeforeSelection) -> Steps[None]:
    move_cards(game, game.zone(DISCARD)[-1:], DISCARD, hand_of(game.opponent(me)))
    yield from draw(game, me, 1)
