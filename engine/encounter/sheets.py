"""Alien sheets entering the game, changing hands and leaving it."""

from collections.abc import Callable

from engine.core.prompts import Steps
from engine.encounter.cards import DISCARD, hand_of, private_zone
from engine.encounter.game import Game
from engine.encounter.hands import discard
from engine.encounter.happenings import SheetLeaving
from engine.encounter.piles import move_cards
from engine.encounter.places import WARP, Colour, on_sheet
from engine.encounter.prompts import Move
from engine.encounter.queries import Query
from engine.encounter.ships import shift
from engine.encounter.state import Sheet
from engine.encounter.windows import window


class AlienPool(Query):
    """The aliens that can be dealt or drawn in this game."""

    aliens: list[str]


def clashes(game: Game, alien: str, others: list[str]) -> bool:
    aliens = game.catalog.aliens
    return any(aliens[alien].not_with == other or aliens[other].not_with == alien for other in others)


def free_aliens(game: Game, taken: list[str]) -> list[str]:
    """The unused aliens that could sit at a table with those `taken`."""
    aliens = game.catalog.aliens
    barred = {*taken, *(aliens[other].not_with for other in taken)}
    return [alien for alien in game.state.unused_aliens if alien not in barred and aliens[alien].not_with not in taken]


def draw_alien(game: Game, fits: Callable[[str], bool] = lambda alien: True) -> str | None:
    """A random unused alien that has no setup and is not barred by one in play; None if there is none."""
    state = game.state
    for _ in range(2):
        fit = [alien for alien in free_aliens(game, list(game.holders)) if not game.catalog.aliens[alien].setup]
        if fit := list(filter(fits, fit)):
            alien = state.shuffler.choice(fit)
            state.unused_aliens.remove(alien)
            return alien
        state.unused_aliens += state.discarded_aliens
        state.discarded_aliens = []
    return None


def add_sheet(game: Game, colour: Colour, sheet: Sheet) -> None:
    game.state.players[colour].sheets.append(sheet)
    if sheet.alien not in game.state.aliens_met:
        game.state.aliens_met.append(sheet.alien)
    game.reindex()
    if not sheet.face_down:
        game.tell("alien", colour, text=sheet.alien)


def with_its_train(sheets: list[Sheet], first: Sheet) -> list[Sheet]:
    """That sheet, and the aliens that it has brought along."""
    return [first, *(s for other in sheets if other.granted_by == first.alien for s in with_its_train(sheets, other))]


def of_the_seat(game: Game, colour: Colour) -> list[Sheet]:
    """The powers that a player has from pieces."""
    sheets = game.state.players[colour].sheets
    return [s for first in sheets if first.granted_by in game.state.pieces for s in with_its_train(sheets, first)]


def face_down_sheets(game: Game, colour: Colour) -> list[Sheet]:
    return [sheet for sheet in game.state.players[colour].sheets if sheet.face_down]


def turn_up(game: Game, colour: Colour) -> None:
    for sheet in face_down_sheets(game, colour):
        sheet.face_down = False
        game.tell("alien", colour, text=sheet.alien)


def discard_sheet(game: Game, colour: Colour, sheet: Sheet) -> Steps[None]:
    """A sheet leaves the game, with its tokens, its cards and any alien that it brought along."""
    sheets = game.state.players[colour].sheets
    for granted in [other for other in sheets if other.granted_by == sheet.alien]:
        yield from discard_sheet(game, colour, granted)
    yield from see_off(game, colour, sheet)
    sheets[:] = [other for other in sheets if other is not sheet]
    if sheet.alien not in game.state.unused_aliens + game.state.discarded_aliens:
        game.state.discarded_aliens.append(sheet.alien)
    game.reindex()
    if not sheet.face_down:
        game.tell("alien gone", colour, text=sheet.alien)
    if stash := game.catalog.aliens[sheet.alien].stash:
        zone = private_zone(colour, stash)
        yield from discard(game, colour, game.zone(zone), source=zone)


def see_off(game: Game, colour: Colour, sheet: Sheet) -> Steps[None]:
    """Whatever a sheet leaves behind at this table is cleared away."""
    yield from window(game, SheetLeaving(colour, sheet))
    _move_captives(game, colour, sheet, "")


def pass_sheets(game: Game, giver: Colour, sheets: list[Sheet], taker: Colour) -> None:
    """Hand sheets over with their tokens and cards."""
    players = game.state.players
    sheets = sheets[:]
    players[giver].sheets = [mine for mine in players[giver].sheets if all(mine is not sheet for sheet in sheets)]
    players[taker].sheets += sheets
    game.reindex()
    for sheet in sheets:
        _move_captives(game, giver, sheet, taker)
        if stash := game.catalog.aliens[sheet.alien].stash:
            move_cards(
                game, game.zone(private_zone(giver, stash)), private_zone(giver, stash), private_zone(taker, stash)
            )
        if not sheet.face_down:
            game.tell("alien", taker, text=sheet.alien)


def _move_captives(game: Game, holder: Colour, sheet: Sheet, taker: Colour) -> None:
    """With no taker, to the warp."""
    if brig := game.catalog.aliens[sheet.alien].brig:
        for colour, count in game.at(on_sheet(holder, brig)).items():
            shift(game, colour, [Move(on_sheet(holder, brig), on_sheet(taker, brig) if taker else WARP, count)])


def hand_over_flare(game: Game) -> None:
    """The flare that is resolving goes to the player with its alien, or else to the discards."""
    holder = game.holder(game.using.effect.name)
    game.using.card_goes_to = hand_of(holder) if holder else DISCARD


def tokens_on(game: Game, colour: Colour, alien: str) -> int:
    sheet = game.sheet(colour, alien)
    return sheet.tokens if sheet else 0


def add_tokens(game: Game, colour: Colour, alien: str, count: int) -> None:
    if sheet := game.sheet(colour, alien):
        sheet.tokens = max(0, sheet.tokens + count)
        game.tell("tokens", colour, text=alien, count=sheet.tokens)
