"""From an empty table to the first turn."""

from engine.core.prompts import PickOption, Prompt, Steps, Together
from engine.encounter.cards import DECK, flare, hand_of
from engine.encounter.game import Game
from engine.encounter.hands import HAND_SIZE, deal
from engine.encounter.happenings import ChoosingAliens, GameStart
from engine.encounter.piles import move_cards
from engine.encounter.places import Colour
from engine.encounter.queries import Lineup
from engine.encounter.sheets import add_sheet, free_aliens
from engine.encounter.state import Sheet
from engine.encounter.windows import window


def choose_aliens(game: Game) -> Steps[None]:
    """Each player is dealt two flares and secretly picks one of those aliens."""
    state = game.state
    lineup = game.value(Lineup())
    state.shuffler.shuffle(state.unused_aliens)
    chosen = {colour: alien for colour, alien in zip(game.colours, game.options.aliens, strict=False) if alien}
    yield from window(game, ChoosingAliens(chosen))
    offered = _deal_aliens(game, chosen, lineup.choices)
    prompts: list[Prompt] = [PickOption(sorted(pair), player=colour, why="alien") for colour, pair in offered.items()]
    chosen |= yield Together(prompts)
    dealt = [alien for aliens in offered.values() for alien in aliens]
    _add_flares(game, [chosen[colour] for colour in game.colours], dealt, lineup.flares)
    for colour in game.colours:
        alien = state.players[colour].first_alien = chosen[colour]
        if alien in state.unused_aliens:
            state.unused_aliens.remove(alien)
        add_sheet(game, colour, Sheet(alien, face_down=lineup.face_down and not game.catalog.aliens[alien].setup))
    for colour in game.colours:
        deal(game, hand_of(colour), HAND_SIZE, why="setup")


def _deal_aliens(game: Game, chosen: dict[Colour, str], choices: int) -> dict[Colour, list[str]]:
    taken = list(chosen.values())
    offered: dict[Colour, list[str]] = {colour: [] for colour in game.colours if colour not in chosen}
    # One round at a time, so that a small pool still gives everyone an alien.
    for colour in list(offered) * choices:
        if not (free := free_aliens(game, taken)):
            break
        taken.append(free[0])
        offered[colour].append(free[0])
    return offered


def _add_flares(game: Game, chosen: list[str], dealt: list[str], count: int) -> None:
    """The flares of the aliens in play, then of those passed over if there is room for them all, then any."""
    passed_over = dealt if len({*chosen, *dealt}) <= count else []
    # Sorted, so that nothing in the deck depends on which of its two aliens a player took.
    aliens = sorted(list(dict.fromkeys([*chosen, *passed_over, *game.state.unused_aliens]))[:count])
    game.state.aliens_met += aliens
    move_cards(game, [flare(alien) for alien in aliens], "", DECK, why="setup")
    game.state.shuffler.shuffle(game.zone(DECK))


def prepare_aliens(game: Game) -> Steps[None]:
    yield from window(game, GameStart())
