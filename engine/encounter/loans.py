"""One player's power standing in for another's until the encounter ends."""

from engine.core.prompts import Steps
from engine.encounter.game import SHELVED, Game
from engine.encounter.places import Colour
from engine.encounter.sheets import discard_sheet, pass_sheets

LOAN = "loan"
"""A mark of the lender's, whose `players` is the borrower."""
_LENT = "lent"


def could_borrow(game: Game, lender: Colour, borrower: Colour) -> bool:
    """Nobody holds two copies of one alien."""
    return not any(game.sheet(borrower, sheet.alien) for sheet in game.state.players[lender].sheets)


def lend(game: Game, lender: Colour, borrower: Colour) -> None:
    if not could_borrow(game, lender, borrower):
        return
    players = game.state.players
    game.mark(LOAN, lender, players=[borrower])
    # Secret, since either sheet may be face down.
    for key, colour in ((_LENT, lender), (SHELVED, borrower)):
        for sheet in players[colour].sheets:
            game.mark(key, colour, text=sheet.alien, secret=True)
    pass_sheets(game, lender, players[lender].sheets, borrower)


def parties(game: Game) -> tuple[Colour, Colour] | None:
    """The lender and the borrower, while there is a loan."""
    loan = game.marked(LOAN)
    return (loan.player, loan.players[0]) if loan else None


def end_loan(game: Game, lender: Colour, borrower: Colour) -> Steps[None]:
    """An alien that the borrower gained through the loan stays with it, in place of its own."""
    lent = {mark.text for mark in game.encounter.marks if mark.key == _LENT}
    held = game.state.players[borrower].sheets[:]
    own = [sheet for sheet in held if (borrower, sheet.alien) in game.shelved]
    gained = [sheet for sheet in held if sheet.granted_by in lent and sheet.alien not in lent]
    for sheet in gained:
        sheet.granted_by = ""
    game.unmark(LOAN, _LENT, SHELVED)
    pass_sheets(game, borrower, [sheet for sheet in held if sheet.alien in lent], lender)
    if gained:
        for sheet in own:
            yield from discard_sheet(game, borrower, sheet)
