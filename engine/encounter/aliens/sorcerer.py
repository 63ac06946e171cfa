from engine.core.prompts import Steps
from engine.encounter.cards import DISCARD, PLAYED, hand_of
from engine.encounter.conditions import ally, main_player
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.happenings import AfterSelection, BeforeSelection
from engine.encounter.loans import end_loan, lend, parties
from engine.encounter.piles import move_cards
from engine.encounter.places import DEFENSE, OFFENSE, SIDES, Colour, other_side
from engine.encounter.sheets import pass_sheets

sorcerer = Alien("Sorcerer", "green")


@sorcerer.power(AfterSelection, when=main_player)
def swap_cards(game: Game, me: Colour, _: AfterSelection) -> None:
    """Whoever knew a card still does, and nobody gets to look at the one that it is handed."""
    slots = game.encounter.slots
    slots[OFFENSE], slots[DEFENSE] = slots[DEFENSE], slots[OFFENSE]
    for side in SIDES:
        move_cards(game, [slots[side].card], PLAYED[other_side(side)], PLAYED[side])


@sorcerer.super(AfterSelection, when=ally)
def swap_cards_as_ally(game: Game, me: Colour, moment: AfterSelection) -> None:
    swap_cards(game, me, moment)


def could_swap_aliens(game: Game, me: Colour, _: BeforeSelection) -> bool:
    return game.holder(sorcerer.name) not in (game.offense, game.defense)


@sorcerer.wild(BeforeSelection, when=could_swap_aliens)
def swap_aliens(game: Game, me: Colour, _: BeforeSelection) -> Steps[None]:
    # What changes hands for good is each player's own alien, so a loan is undone first and made again after.
    loan = parties(game)
    if loan and not any(map(game.is_main, loan)):
        loan = None
    if loan:
        yield from end_loan(game, *loan)
    sheets = {colour: game.state.players[colour].sheets[:] for colour in (game.offense, game.defense)}
    for colour, own in sheets.items():
        pass_sheets(game, colour, own, game.opponent(colour))
    if loan:
        lend(game, *loan)
    holder = game.holder(sorcerer.name)
    game.using.card_goes_to = hand_of(holder) if holder else DISCARD
