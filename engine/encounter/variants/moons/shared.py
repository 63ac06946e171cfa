"""What several moons do."""

from engine.core.prompts import PickPlace, Steps
from engine.encounter.cards import Card, flare, hand_of, kind_of
from engine.encounter.game import Game
from engine.encounter.happenings import ShipsLost
from engine.encounter.piles import add_card
from engine.encounter.places import DEFENSE, REMOVED, Colour, Place, Ships
from engine.encounter.prompts import Move
from engine.encounter.queries import Lineup, Totals
from engine.encounter.sheets import add_sheet, discard_sheet, draw_alien
from engine.encounter.ships import send_home, shift
from engine.encounter.state import Line, Sheet
from engine.encounter.windows import settle, window

WORTH_TIMES, WORTH_HALVED = 17, 18
"""At Totals: after the powers that set what a ship is worth, and before Anti-Matter and Virus."""
_REINFORCING = ("reinforcement:", "power:Reserve", "super:Reserve", "wild:Mirage")


def reinforcements(totals: Totals, colour: Colour) -> list[tuple[list[Line], Line]]:
    """Each reinforcement that a player has played, with the bonuses of the side that it went to."""
    tallies = totals.sides.values()
    return [(t.bonuses, n) for t in tallies for n in t.bonuses if n.player == colour and n.why.startswith(_REINFORCING)]


def boost_reinforcements(totals: Totals, colour: Colour, amount: int, why: str) -> None:
    for bonuses, _ in reinforcements(totals, colour) if amount else ():
        bonuses.append(Line(why, amount, colour))


def scale_allies(totals: Totals, times: int, over: int, why: str) -> None:
    for tally in totals.sides.values():
        for ally, worth in tally.allies.items():
            tally.allies[ally], tally.notes[ally] = worth * times // over, why


def unused_flares(game: Game) -> list[Card]:
    state = game.state
    aliens = sorted({*state.unused_aliens, *state.discarded_aliens, *game.holders})
    in_game = {card for pile in state.cards.values() for card in pile if kind_of(card) == "flare"}
    return [flare(a) for a in aliens if flare(a) not in in_game and any(e.card for e in game.catalog.aliens[a].effects)]


def take_unused_flare(game: Game, colour: Colour) -> None:
    if flares := unused_flares(game):
        card = game.state.shuffler.choice(flares)
        if (alien := card.removeprefix("flare ")) not in game.state.aliens_met:
            game.state.aliens_met.append(alien)
            game.reindex()
        add_card(game, card, hand_of(colour))


def own_sheets(game: Game, colour: Colour) -> list[Sheet]:
    """An alien that something else brought along goes with whatever brought it."""
    return [sheet for sheet in game.state.players[colour].sheets if not sheet.granted_by]


def gain_alien(game: Game, colour: Colour, alien: str) -> None:
    add_sheet(game, colour, Sheet(alien, face_down=game.value(Lineup()).face_down))


def replace_aliens(game: Game, sheets: list[tuple[Colour, Sheet]]) -> Steps[None]:
    """The old aliens rejoin the pool only after every draw."""
    state, given_up = game.state, []
    for colour, sheet in sheets:
        if any(sheet is held for held in state.players[colour].sheets) and (alien := draw_alien(game)):
            yield from discard_sheet(game, colour, sheet)
            gain_alien(game, colour, alien)
            given_up.append(sheet.alien)
    state.unused_aliens += [alien for alien in state.discarded_aliens if alien in given_up]
    state.discarded_aliens = [alien for alien in state.discarded_aliens if alien not in given_up]


def banish(game: Game, colour: Colour, place: Place) -> Steps[None]:
    """One ship leaves the game."""
    shift(game, colour, [Move(place, REMOVED)])
    yield from window(game, ShipsLost(colour, warped=0, removed=1))
    yield from settle(game)


def defending(game: Game) -> Ships:
    """The defense's ships at the target, from when the gate is aimed until the encounter is decided."""
    encounter = game.encounter
    fighting = game.defense and encounter.planet and (not encounter.result or encounter.winner != DEFENSE)
    return game.engaged_ships(game.defense) if fighting else {}


def leaders(game: Game) -> list[Colour]:
    lead = max(map(game.colonies_abroad, game.colours))
    return [colour for colour in game.priority() if lead and game.colonies_abroad(colour) == lead]


def evacuable(game: Game, colour: Colour) -> list[Place]:
    """The foreign colonies whose ships have somewhere else to go, bar one that is defending."""
    busy = game.encounter.planet if colour == game.defense and defending(game) else ""
    abroad = [planet for planet in game.settled(colour) if game.state.planets[planet] != colour and planet != busy]
    return abroad if len(game.havens(colour)) > 1 else []


def evacuate(game: Game, colour: Colour) -> Steps[None]:
    if planets := evacuable(game, colour):
        planet = yield PickPlace(planets, player=colour, why="moons.evacuate")
        yield from send_home(game, colour, game.colony(colour, planet))
