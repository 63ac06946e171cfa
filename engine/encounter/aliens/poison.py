from engine.core.prompts import Steps
from engine.encounter.aliens.order import FIRST, LAST, OutcomeOrder
from engine.encounter.aliens.shared import at_planet, one_from_each
from engine.encounter.cards import DESTINY, HAZARD, destiny, value_of
from engine.encounter.conditions import both_attack, every, main_player, offense
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.happenings import AfterLaunch, DestinyDraw, DestinyDrawn, Reinforcing
from engine.encounter.idle import worthwhile
from engine.encounter.places import DEFENSE, OFFENSE, Colour
from engine.encounter.queries import Outcome
from engine.encounter.ships import lose
from engine.encounter.state import Mark
from engine.encounter.totals import outcome

poison = Alien("Poison", "red", expansion=True)
STRICKEN = "poison.stricken"
RANGE, SUPER_RANGE = 2, 3


@poison.standing(DestinyDraw, order=FIRST)
def mark_the_hazards(game: Game, me: Colour, _: DestinyDraw) -> None:
    """The warnings mean nothing to anyone else, so the cards bear them only once there is a Poison to read them."""
    pile = game.zone(DESTINY)
    for card in map(destiny, game.colours):
        copies = [index for index, other in enumerate(pile) if other == card]
        if copies and not any(card + HAZARD in cards for cards in game.state.cards.values()):
            pile[game.state.shuffler.choice(copies)] += HAZARD


def _trespassers(game: Game, me: Colour) -> list[Colour]:
    return [colour for colour in game.others(me) if one_from_each(game, colour, game.home_planets(me))]


@poison.power(
    DestinyDrawn,
    when=lambda game, me, drawn: drawn.card.endswith(HAZARD) and bool(_trespassers(game, me)),
    mandatory=True,
)
def seep(game: Game, me: Colour, _: DestinyDrawn) -> Steps[None]:
    for colour in _trespassers(game, me):
        yield from lose(game, colour, one_from_each(game, colour, game.home_planets(me)))


def _gap(game: Game) -> int:
    return abs(value_of(game.card(OFFENSE)) - value_of(game.card(DEFENSE)))


could_strike = every(
    main_player,
    both_attack,
    lambda game, me, _: not game.marked(STRICKEN),
    worthwhile(lambda game, me, _: outcome(game).result != game.side(me)),
)


# Last, when the cards can change no more.
@poison.power(Reinforcing, when=every(could_strike, lambda game, me, _: _gap(game) <= RANGE), order=LAST)
def strike(game: Game, me: Colour, _: Reinforcing) -> None:
    game.mark(STRICKEN, me)


@poison.super_with(
    strike,
    when=every(
        could_strike, lambda game, me, _: _gap(game) <= SUPER_RANGE, worthwhile(lambda game, me, _: _gap(game) > RANGE)
    ),
)
def strike_from_afar(game: Game, me: Colour, _: Reinforcing) -> None:
    game.mark(STRICKEN, me)


@poison.lasting(STRICKEN, Outcome, order=OutcomeOrder.POISON)
def win_outright(game: Game, mark: Mark, decided: Outcome) -> None:
    decided.result, decided.by_totals = game.side(mark.player), False


@poison.wild(
    AfterLaunch,
    when=every(offense, at_planet),
    targets=lambda game, me, _: [c for c in game.colonists(game.encounter.planet) if c != me],
)
def taint(game: Game, me: Colour, _: AfterLaunch) -> Steps[None]:
    victim = game.using.target
    yield from lose(game, victim, one_from_each(game, victim, [game.encounter.planet]))
