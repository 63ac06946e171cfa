"""Destiny: who defends, and where."""

from engine.core.prompts import PickOption, PickPlace, PickPlayers, Steps
from engine.encounter import cards
from engine.encounter.cards import DESTINY, DESTINY_DISCARD, Card
from engine.encounter.game import Game
from engine.encounter.happenings import AfterDestiny, DestinyDraw, DestinyDrawn, FixingDefense
from engine.encounter.phases.ending import abort
from engine.encounter.phases.steps import Step
from engine.encounter.piles import move_cards, shuffle_into
from engine.encounter.places import GATE, Colour, Place
from engine.encounter.targets import targets_in
from engine.encounter.windows import window


def draw_destiny(game: Game) -> Steps[None]:
    """One draw. A redraw runs this step again."""
    refill_destiny(game)
    draw = DestinyDraw()
    yield from window(game, draw)
    card = game.encounter.destiny = draw.card or game.zone(DESTINY)[-1]
    move_cards(game, [card], DESTINY, DESTINY_DISCARD, why="destiny")
    if draw.card:
        game.state.shuffler.shuffle(game.zone(DESTINY))  # Whoever picked has been through the pile.
    drawn = DestinyDrawn(card, _named_by(game, card))
    game.tell("destiny", game.offense, cards=[card], other=drawn.names)
    yield from window(game, drawn)
    if drawn.redraw:
        game.skip_to(Step.DESTINY)
        return
    fixing = FixingDefense(drawn.names)
    yield from window(game, fixing)
    if fixing.fixed:
        return
    if drawn.names == game.offense:
        yield from own_colour(game)
    else:
        yield from _pick_system(game, [drawn.names] if drawn.names else game.priority())


def _pick_system(game: Game, systems: list[Colour]) -> Steps[None]:
    """The offense's own system offers only its pieces. With nothing to aim at, destiny is drawn again."""
    me = game.offense
    among = [s for s in systems if targets_in(game, s) or (s != me and game.home_planets(s))]
    if not among:
        if _worth_redrawing(game):
            game.skip_to(Step.DESTINY)
        else:
            yield from own_colour(game)
        return
    (system,) = yield PickPlayers(sorted(among, key=me.__eq__), player=me, why="wild destiny")
    if system == me:
        game.encounter.aims = targets_in(game, me)
    else:
        set_defense(game, system, game.home_planets(system))


def _worth_redrawing(game: Game) -> bool:
    """Whether there is still anything to attack outside the offense's own system."""
    return any(game.home_planets(system) or targets_in(game, system) for system in game.others(game.offense))


def refill_destiny(game: Game) -> None:
    if len(game.zone(DESTINY)) <= 1:
        shuffle_into(game, DESTINY_DISCARD, DESTINY)


def _named_by(game: Game, card: Card) -> Colour:
    # `max` keeps the first of equals, which is the nearest clockwise.
    others = game.others(game.offense)
    if card == cards.MOST_COLONIES:
        return max(others, key=game.colonies_abroad)
    if card == cards.MOST_CARDS:
        return max(others, key=lambda colour: len(game.hand(colour)))
    if card == cards.FEWEST_IN_WARP:
        return min(others, key=game.warp_total)
    return "" if card == cards.WILD else cards.subject_of(card)


def set_defense(game: Game, defense: Colour, aims: list[Place]) -> None:
    game.encounter.defense, game.encounter.aims = defense, [aim for aim in aims if aim not in game.warp_worlds]
    game.tell("defense", defense, other=game.offense)


def empty_home_planets(game: Game) -> list[Place]:
    """Where the offense could recolonise. With no defense set, these are the encounter's `aims`."""
    me = game.offense
    has_ships = game.colonies(me) or game.count(me, GATE)
    return [planet for planet in game.home_planets(me) if has_ships and not game.colonists(planet)]


def invaded_home_planets(game: Game) -> list[Place]:
    return [planet for planet in game.home_planets(game.offense) if game.colonists(planet).keys() - {game.offense}]


def own_colour(game: Game, may_redraw: bool = True) -> Steps[None]:
    me, invaded, empty = game.offense, invaded_home_planets(game), empty_home_planets(game)
    pieces = targets_in(game, me)
    options = ["redraw"] * ((may_redraw or not (invaded or empty or pieces)) and _worth_redrawing(game))
    options += ["drive out"] * bool(invaded) + ["recolonise"] * bool(empty) + ["another target"] * bool(pieces)
    if not options:
        yield from abort(game, "no target")
        return
    choice = yield PickOption(options, player=me, why="own colour")
    if choice == "redraw":
        game.skip_to(Step.DESTINY)
    elif choice == "recolonise":
        game.encounter.aims = empty
    elif choice == "another target":
        game.encounter.aims = pieces
    else:
        planet = yield PickPlace(invaded, player=me, why="drive out")
        rivals = [colour for colour in game.colonists(planet) if colour != me]
        (defense,) = yield PickPlayers(rivals, player=me, why="drive out whom", about={"place": planet})
        set_defense(game, defense, [planet])


def after_destiny(game: Game) -> Steps[None]:
    yield from window(game, AfterDestiny())
    if game.defense or any(aim not in game.state.planets for aim in game.encounter.aims):
        game.skip_to(Step.LAUNCH)
