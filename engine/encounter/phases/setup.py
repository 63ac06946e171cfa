"""From an empty table to the first turn."""

from engine.core.prompts import PickOption, Prompt, Steps, Together
from engine.encounter.cards import DECK, flare, hand_of
from engine.encounter.game import Game
from engine.encounter.hands import HAND_SIZE, deal
from engine.encounter.happenings import GameStart
from engine.encounter.piles import move_cards
from engine.encounter.places import Colour
from engine.encounter.queries import Lineup
from engine.encounter.sheets import add_sheet, clashes
from engine.encounter.state import Sheet
from engine.encounter.windows import window


def choose_aliens(game: Game) -> Steps[None]:
    """Each player is dealt two flares and secretly picks one of those aliens."""
    state = game.state
    lineup = game.value(Lineup())
    offered = _deal_aliens(game, lineup.choices)
    prompts: list[Prompt] = [PickOption(aliens, player=colour, why="alien") for colour, aliens in offered.items()]
    chosen: dict[Colour, str] = yield Together(prompts)
    dealt = [alien for aliens in offered.values() for alien in aliens]
    flares = list(dict.fromkeys([*(chosen[c] for c in game.colours), *dealt, *state.unused_aliens]))[: lineup.flares]
    state.aliens_met += sorted(flares)
    move_cards(game, [flare(alien) for alien in flares], "", DECK, why="setup")
    state.shuffler.shuffle(game.zone(DECK))
    for colour in game.colours:
        alien = state.players[colour].first_alien = chosen[colour]
        if alien in state.unused_aliens:
            state.unused_aliens.remove(alien)
        add_sheet(game, colour, Sheet(alien, face_down=lineup.face_down and not game.catalog.aliens[alien].setup))
    for colour in game.colours:
        deal(game, hand_of(colour), HAND_SIZE, why="setup")


def _deal_aliens(game: Game, choices: int) -> dict[Colour, list[str]]:
    state = game.state
    state.shuffler.shuffle(state.unused_aliens)
    given = dict(zip(game.colours, game.options.aliens, strict=False))
    dealt = [alien for alien in given.values() if alien]
    offered: dict[Colour, list[str]] = {colour: [given[colour]] if given.get(colour) else [] for colour in game.colours}
    # One round at a time, so that a small pool still gives everyone an alien.
    for colour in [colour for colour in game.colours if not offered[colour]] * choices:
        alien = next((a for a in state.unused_aliens if a not in dealt and not clashes(game, a, dealt)), None)
        if alien:
            dealt.append(alien)
            offered[colour].append(alien)
    return offered


def prepare_aliens(game: Game) -> Steps[None]:
    yield from window(game, GameStart())
