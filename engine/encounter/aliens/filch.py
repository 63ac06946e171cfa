from engine.core.prompts import Steps
from engine.encounter.cards import NEGOTIATE, Card, hand_of
from engine.encounter.conditions import main_player
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.hands import discard, spent_encounter_cards, take_spent_card
from engine.encounter.happenings import Announced, CardsDiscarded
from engine.encounter.places import SIDES, Colour, Side

filch = Alien("Filch", "green")


def rival_sides(game: Game, me: Colour) -> list[Side]:
    return [side for side in SIDES if game.main(side) != me]


def rival_cards(game: Game, me: Colour, _: CardsDiscarded) -> list[Card]:
    return spent_encounter_cards(game, rival_sides(game, me))


@filch.power(CardsDiscarded, when=main_player, targets=rival_cards)
def pocket(game: Game, me: Colour, _: CardsDiscarded) -> None:
    take_spent_card(game, me, game.using.target, rival_sides(game, me))


@filch.super(CardsDiscarded, targets=rival_cards)
def pocket_from_anywhere(game: Game, me: Colour, discarded: CardsDiscarded) -> None:
    pocket(game, me, discarded)


def can_snatch(game: Game, me: Colour, announced: Announced) -> bool:
    use = announced.use
    return use.player != me and use.effect.kind in ("artifact", "wild", "super") and NEGOTIATE in game.hand(me)


@filch.wild(Announced, when=can_snatch)
def snatch(game: Game, me: Colour, announced: Announced) -> Steps[None]:
    announced.use.cancel(card_goes_to=hand_of(me))
    yield from discard(game, me, [NEGOTIATE])
