"""Laying the table."""

from collections.abc import Iterable

from msgspec.structs import replace

from engine.core.names import BadInput, match_name
from engine.core.shuffle import Shuffler
from engine.encounter.cards import DECK, DESTINY, cosmic_deck, destiny_deck
from engine.encounter.catalog import catalog
from engine.encounter.game import Game
from engine.encounter.options import ALERTS, POOLS, Options
from engine.encounter.phases.steps import Step
from engine.encounter.places import Colour, planet
from engine.encounter.queries import Layout
from engine.encounter.settings import Setting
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
    variants = with_those_brought(match_name(name, catalog().variants, "variant") for name in options.variants)
    banned = sorted({match_name(name, catalog().aliens, "alien") for name in options.banned})
    if both := next((name for name in aliens if name in banned), None):
        raise BadInput(f"{both} is both given to a player and banned")
    alerts = sorted({match_name(name, ALERTS, "alert level") for name in options.alerts}, key=ALERTS.index)
    options = replace(options, aliens=aliens, variants=tuple(variants), banned=tuple(banned), alerts=tuple(alerts))
    options = replace(options, pool=match_name(options.pool, POOLS, "pool"), settings=_checked_settings(options))
    for name in variants:
        if objection := catalog().variants[name].objection(options):
            raise BadInput(objection)
    _check_enough_aliens(Game(_lay_table(options, 0), catalog()))
    return options


def with_those_brought(variants: Iterable[str]) -> list[str]:
    """These variants and those that they switch on, sorted."""
    return sorted({name for v in variants for name in (v, *with_those_brought(catalog().variants[v].brings))})


def settings_of(variants: Iterable[str]) -> dict[str, Setting]:
    return {name: setting for v in variants for name, setting in catalog().variants[v].settings.items()}


def _checked_settings(options: Options) -> dict[str, int | str]:
    """Every setting of the variants, so that a saved game keeps its values even if a default changes."""
    settings = settings_of(options.variants)
    given: dict[str, int | str] = {}
    for typed, value in options.settings.items():
        name = match_name(typed, settings_of(catalog().variants), "setting")
        if name not in settings:
            variant = next(v.name for v in catalog().variants.values() if name in v.settings)
            raise BadInput(f"{name} is a setting of the variant {variant!r}, which is off")
        if name in given:
            raise BadInput(f"the setting {name} is given twice")
        given[name] = settings[name].read(value)
    return {name: given.get(name, setting.default) for name, setting in settings.items()}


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


def layout_of(options: Options, colours: list[Colour]) -> Layout:
    return Game(_lay_table(options, 0, colours), catalog()).value(Layout())


def _lay_table(options: Options, seed: int, colours: list[Colour] | None = None) -> State:
    shuffler = Shuffler.seeded(seed, "table")
    colours = colours or options.colours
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
    pool = [alien for alien in catalog().aliens.values() if options.pool == "all" or not alien.expansion]
    allowed = [a.name for a in pool if a.alert in options.alerts and a.name not in options.banned]
    game = Game(state, catalog())
    state.unused_aliens = game.value(AlienPool(allowed)).aliens
    layout = game.value(Layout())
    state.counters = {colour: dict.fromkeys(layout.counters, 0) for colour in colours if layout.counters}
    state.pieces = {piece.id: piece for piece in layout.pieces}
    state.cards[DECK] += layout.cards
    return state
