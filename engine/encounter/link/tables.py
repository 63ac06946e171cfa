"""Laying a table that will be linked, and checking what the other one sends."""

from engine.core.shuffle import Shuffler
from engine.encounter.cards import KICKERS, cosmic_deck, flare
from engine.encounter.catalog import catalog
from engine.encounter.link.ledger import End
from engine.encounter.new_game import new_state
from engine.encounter.options import Options
from engine.encounter.state import Link, State
from engine.encounter.variants.wormholes.variant import MARKERS, TEAM_GOAL, Traveller

_MOST_SHIPS = 40


class BadLink(Exception):
    """The other table sent something that no table playing these rules could have. The message says what."""


def seed_at(end: End, seed: int) -> int:
    """The two tables play different games, even when given one seed."""
    return seed if end == "A" else Shuffler.seeded(seed, "table B").below(1 << 63)


def linked_state(options: Options, seed: int, teams: bool = False) -> State:
    state = new_state(options, seed)
    # Every colour has as many destiny cards as any other, so this is a cut of that pile.
    markers = tuple(state.shuffler.choice(list(state.players)) for _ in range(MARKERS))
    state.link = Link(markers, TEAM_GOAL if teams else 0)
    return state


def check_traveller(traveller: Traveller, state: State, *, jumper: bool) -> None:
    aliens = catalog().aliens
    cards = {*cosmic_deck(), *KICKERS, *map(flare, aliens)}
    zones = {
        "hand",
        "cards aside",
        *(name for alien in aliens.values() for name in (alien.stash, alien.side_pile) if name),
    }
    if traveller.colour not in state.players:
        raise BadLink("a player of a colour that is not at this table")
    if not (1 <= traveller.ships <= _MOST_SHIPS if jumper else traveller.ships == 0):
        raise BadLink(f"a player with {traveller.ships} ships")
    if any(sheet.alien not in aliens for sheet in traveller.player.sheets):
        raise BadLink("an alien that this version does not have")
    if not all(name in zones and cards.issuperset(pile) for name, pile in traveller.cards.items()):
        raise BadLink("a card that this version does not have")
