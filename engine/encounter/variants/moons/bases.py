"""Moon Bases: each counts as one more foreign colony, at a price."""

from engine.core.prompts import Steps
from engine.encounter.aliens.order import LAST
from engine.encounter.cards import hand_of, of_kind, value_of
from engine.encounter.conditions import about_me, every, offense
from engine.encounter.game import Game
from engine.encounter.hands import choose_and_discard
from engine.encounter.happenings import Committing, PhaseEnded, TurnOpening, Used
from engine.encounter.piece import WARP_WORLD, Piece
from engine.encounter.places import WARP, Colour, Place, without
from engine.encounter.prompts import Fleet, PickShips
from engine.encounter.queries import Barred, LegalCards, Movable, Score, TurnLength
from engine.encounter.ships import above_floor, choose_and_lose
from engine.encounter.variants.moons.moon import BASE, Moon, regrouped
from engine.encounter.variants.moons.shared import banish
from engine.encounter.view import VICTORY_BARS, View

_HAND_ALLOWED = 4
_WARP_OWED = 10


def _base(name: str, *, new: bool = False) -> Moon:
    moon = Moon(name, BASE, new=new)

    @moon.standing(Score, when=about_me)
    def count_as_colony(game: Game, me: Colour, score: Score) -> None:
        score.foreign += 1

    return moon


flush = _base("Flush")
warped = _base("Warped")
home_strong = _base("Home Strong")
four_is_enough = _base("4 Is Enough")
streamlined = _base("Streamlined")
power_pay = _base("Power Pay")
limits = _base("Limits")
tentative = _base("Tentative")
restraint = _base("Restraint", new=True)
careless = _base("Careless", new=True)


@flush.trigger(TurnOpening)
def drain(game: Game, me: Colour, _: TurnOpening) -> Steps[None]:
    yield from choose_and_lose(game, me, 1, among=game.colonies(me))


@warped.standing(Movable, when=about_me)
def trap(game: Game, me: Colour, movable: Movable) -> None:
    movable.ships = without(movable.ships, {WARP: movable.ships.get(WARP, 0)})


@home_strong.standing(Barred)
def bar_victory(game: Game, me: Colour, barred: Barred) -> None:
    if not all(game.colony(me, planet) for planet in game.home_planets(me)):
        barred.outright.append(me)


def _lacks_a_home(view: View, moon: Piece, colour: Colour, _: Place) -> bool:
    homes = {planet for planet, system in view.planets.items() if system == colour}
    homes -= {piece.planet for piece in view.pieces.values() if piece.kind == WARP_WORLD}
    return view.occupant(moon.id) == colour and not homes <= view.colonies(colour).keys()


VICTORY_BARS[home_strong.key] = _lacks_a_home


@four_is_enough.trigger(PhaseEnded, when=every(regrouped, lambda game, me, _: len(game.hand(me)) > _HAND_ALLOWED))
def cut_down(game: Game, me: Colour, _: PhaseEnded) -> Steps[None]:
    excess = len(game.hand(me)) - _HAND_ALLOWED
    yield from choose_and_discard(game, me, game.hand(me), excess, excess)


@streamlined.trigger(PhaseEnded, when=every(regrouped, lambda game, me, _: game.warp_total(me) < _WARP_OWED))
def top_up(game: Game, me: Colour, _: PhaseEnded) -> Steps[None]:
    yield from choose_and_lose(game, me, _WARP_OWED - game.warp_total(me), among=game.colonies(me))


def _must_pay(game: Game, me: Colour, used: Used) -> bool:
    return used.player == me and used.as_power and not game.is_resolving(power_pay.name)


@power_pay.trigger(Used, when=_must_pay)
def pay(game: Game, me: Colour, _: Used) -> Steps[None]:
    yield from choose_and_lose(game, me, 1)


@limits.standing(TurnLength, when=offense, order=LAST)
def cap(game: Game, me: Colour, length: TurnLength) -> None:
    length.most, length.strict = 1, True


@tentative.standing(
    Committing, when=lambda game, me, joining: joining.player == me and not game.is_main(me), order=LAST
)
def send_one(game: Game, me: Colour, committing: Committing) -> None:
    committing.limit = 1


@restraint.standing(LegalCards, when=about_me, order=1)
def hold_back_best(game: Game, me: Colour, legal: LegalCards) -> None:
    attacks = sorted(set(of_kind(game.hand(me), "attack")), key=value_of)
    if legal.zone == hand_of(me) and len(attacks) > 1:
        legal.cards = [card for card in legal.cards if card != attacks[-1]]


@careless.trigger(Used, when=lambda game, me, used: used.player == me and bool(used.use.card))
def mislay(game: Game, me: Colour, _: Used) -> Steps[None]:
    if not above_floor(game, me):
        yield from choose_and_lose(game, me, 1)
        return
    fleet: Fleet = yield PickShips(me, game.losable(me), [WARP], 1, 1, player=me, why="moons.banish")
    for place in fleet.ships:
        yield from banish(game, me, place)
