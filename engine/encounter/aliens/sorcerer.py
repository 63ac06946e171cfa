from engine.core.prompts import PickOption, Steps
from engine.encounter.cards import DISCARD, PLAYED, hand_of
from engine.encounter.conditions import ally, main_player
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.happenings import AfterSelection, BeforeSelection
from engine.encounter.loans import end_loan, lend, parties
from engine.encounter.piles import move_cards
from engine.encounter.places import DEFENSE, OFFENSE, SIDES, Colour, other_side
from engine.encounter.sheets import of_the_seat, pass_sheets, with_its_train
from engine.encounter.state import Sheet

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


def _one_power(game: Game, me: Colour, colour: Colour) -> Steps[list[Sheet]]:
    """A power that a piece gave is a separate one, so the flare's player picks."""
    held, extra = game.state.players[colour].sheets, of_the_seat(game, colour)
    powers = {sheet.alien: with_its_train(held, sheet) for sheet in extra if sheet.granted_by in game.state.pieces}
    if own := [sheet for sheet in held if sheet not in extra]:
        powers = {"own alien": own} | powers
    if not powers:
        return []
    return powers[(yield PickOption(list(powers), player=me, why="sorcerer.power", about={"other": colour}))]


@sorcerer.wild(BeforeSelection, when=could_swap_aliens)
def swap_aliens(game: Game, me: Colour, _: BeforeSelection) -> Steps[None]:
    # What changes hands for good is each player's own alien, so a loan is undone first and made again after.
    loan = parties(game)
    if loan and not any(map(game.is_main, loan)):
        loan = None
    if loan:
        yield from end_loan(game, *loan)
    sheets = {}
    for colour in (game.offense, game.defense):
        sheets[colour] = yield from _one_power(game, me, colour)
    for colour, own in sheets.items():
        pass_sheets(game, colour, own, game.opponent(colour))
    if loan:
        lend(game, *loan)
    holder = game.holder(sorcerer.name)
    game.using.card_goes_to = hand_of(holder) if holder else DISCARD
