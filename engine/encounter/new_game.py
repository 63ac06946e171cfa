"""Laying the table."""

from msgspec.structs import replace

from engine.core.names import BadInput, match_name
from engine.core.shuffle import Shuffler
from engine.encounter.cards import DECK, DESTINY, cosmic_deck, destiny_deck
from engine.encounter.catalog import catalog
from engine.encounter.game import Game
from engine.encounter.options import ALERTS, Options
from engine.encounter.phases.steps import Step
from engine.encounter.places import planet
from engine.encounter.sheets import AlienPool, free_aliens
from engine.encounter.state import Encounter, Player, State

SHIPS_A_PLANET = 4


def checked(options: Options) -> Options:
    """The options with every name spelt properly. Raises BadInput if no game can be played with them."""
    if not 3 <= options.players <= 5:
        raise BadInput(f"a game has 3 to 5 players, not {options.players}")
    if options.planets not in (4, 5):
        raise BadInput(f"a system has 4 or 5 planets, not {options.planets}")
    if len(options.aliens) > options.players:
        raise BadInput(f"{len(options.aliens)} aliens were named for {options.players} players")
    aliens = tuple(name and match_name(name, catalog().aliens, "alien") for name in options.aliens)
    if twice := next((name for name in aliens if name and aliens.count(name) > 1), None):
        raise BadInput(f"{twice} is named twice, and there is only one of each alien")
    variants = sorted({match_name(name, catalog().variants, "variant") for name in options.variants})
    banned = sorted({match_name(name, catalog().aliens, "alien") for name in options.banned})
    if both := next((name for name in aliens if name in banned), None):
        raise BadInput(f"{both} is both given to a player and banned")
    alerts = sorted({match_name(name, ALERTS, "alert level") for name in options.alerts}, key=ALERTS.index)
    options = replace(options, aliens=aliens, variants=tuple(variants), banned=tuple(banned), alerts=tuple(alerts))
    _check_enough_aliens(Game(_lay_table(options, 0), catalog()))
    return options


def _check_enough_aliens(game: Game) -> None:
    seated = [alien for alien in game.options.aliens if alien]
    while len(seated) < game.options.players:
        if not (free := free_aliens(game, seated)):
            raise BadInput(
                f"too few aliens are left: the bans, alert levels and variants allow {len(seated)} "
                f"for {game.options.players} players"
            )
        seated.append(free[0])


def new_state(options: Options, seed: int) -> State:
    return _lay_table(checked(options), seed)


def _lay_table(options: Options, seed: int) -> State:
    shuffler = Shuffler.seeded(seed, "table")
    colours = options.colours
    planets = {planet(colour, number + 1): colour for colour in colours for number in range(options.planets)}
    destiny = destiny_deck(colours)
    shuffler.shuffle(destiny)
    state = State(
        options=options,
        shuffler=shuffler,
        players={colour: Player() for colour in colours},
        planets=planets,
        ships={c: {place: SHIPS_A_PLANET for place, system in planets.items() if system == c} for c in colours},
        cards={DECK: cosmic_deck(), DESTINY: destiny},
        encounters=[Encounter(offense=shuffler.choice(colours), step=str(Step.CHOOSE_ALIENS))],
    )
    allowed = [a.name for a in catalog().aliens.values() if a.alert in options.alerts and a.name not in options.banned]
    state.unused_aliens = Game(state, catalog()).value(AlienPool(allowed)).aliens
    return state
