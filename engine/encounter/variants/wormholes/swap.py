"""One player leaving a seat and another taking it."""

from copy import deepcopy

from engine.core.prompts import Steps
from engine.encounter.cards import Card, Zone, of_kind, private_zone, subject_of, watchers
from engine.encounter.game import Game
from engine.encounter.loans import end_loan, parties
from engine.encounter.piles import move_cards
from engine.encounter.places import ELSEWHERE, Colour
from engine.encounter.sheets import add_sheet, of_the_seat, see_off
from engine.encounter.state import Player
from engine.encounter.variants.wormholes.variant import Traveller

SEAT_CHANGED = "wormholes.seat changed"
"""`player`'s seat is empty. What the seat saw up to here is for the one who left; the rest is for the newcomer."""


def traveller(game: Game, colour: Colour, ships: int = 0) -> Traveller:
    """Who would leave that seat now, and with what. It changes nothing."""
    trial = Game(game.state.copy(), game.catalog)
    for _ in _settle_loan(trial, colour):
        raise AssertionError("ending a loan asks nothing before the cards are played")
    player, held = trial.state.players[colour], _private_cards(trial, colour)
    player.sheets = [sheet for sheet in player.sheets if sheet not in of_the_seat(trial, colour)]
    for sheet in player.sheets:
        sheet.zapped = False
    cards = {zone.partition("'s ")[2]: pile for zone, pile in held.items()}
    return Traveller(colour, player, cards, ships)


def swap(game: Game, newcomer: Traveller) -> Steps[None]:
    colour, state = newcomer.colour, game.state
    yield from _settle_loan(game, colour)
    for zone, pile in _private_cards(game, colour).items():
        move_cards(game, pile, zone, ELSEWHERE, why="jump")
    # What the seat's pieces gave stays, unless the newcomer is that very alien: nobody holds two copies.
    coming = [sheet.alien for sheet in newcomer.player.sheets]
    staying = [sheet for sheet in of_the_seat(game, colour) if sheet.alien not in coming]
    left, state.players[colour] = state.players[colour], Player(staying[:], newcomer.player.first_alien)
    left.sheets = [sheet for sheet in left.sheets if sheet not in staying]
    game.reindex()
    _lapse(game, colour, [sheet.alien for sheet in left.sheets])
    game.tell(SEAT_CHANGED, colour)
    for sheet in left.sheets:
        yield from see_off(game, colour, sheet)
    for name, pile in newcomer.cards.items():
        flares = dict.fromkeys(map(subject_of, of_kind(pile, "flare")))
        state.aliens_met += [alien for alien in flares if alien not in state.aliens_met]
        move_cards(game, pile, ELSEWHERE, private_zone(colour, name), why="jump")
    game.reindex()
    for sheet in deepcopy(newcomer.player.sheets):
        add_sheet(game, colour, sheet)
    state.players[colour].sheets.sort(key=lambda sheet: sheet in staying)


def _private_cards(game: Game, colour: Colour) -> dict[Zone, list[Card]]:
    """Less those that belong to the seat."""
    stashes = [piece.stash for piece in game.state.pieces.values() if piece.owner == colour]
    stashes += [game.catalog.aliens[sheet.alien].stash for sheet in of_the_seat(game, colour)]
    staying = [private_zone(colour, name) for name in stashes]
    mine = [zone for zone in sorted(game.state.cards) if watchers(zone) == (colour,) and zone not in staying]
    return {zone: pile for zone in mine if (pile := game.zone(zone))}


def _settle_loan(game: Game, colour: Colour) -> Steps[None]:
    if (loan := parties(game)) and colour in loan:
        yield from end_loan(game, *loan)


def _lapse(game: Game, colour: Colour, aliens: list[str]) -> None:
    """What the leaver's powers had yet to do ends, and so does whatever it had settled in secret."""
    causes = [f"{kind}:{alien}" for alien in aliens for kind in ("power", "super")]
    encounter = game.encounter
    encounter.marks[:] = [
        mark
        for mark in encounter.marks
        if (mark.by or mark.player) != colour
        or mark.key.startswith("wormholes.")
        or not (mark.secret or mark.cause in causes)
    ]
    encounter.locked = [locked for locked in encounter.locked if locked[0] != colour]
