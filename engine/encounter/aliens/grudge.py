from engine.core.prompts import Steps
from engine.encounter.aliens.order import LAST
from engine.encounter.conditions import every
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.happenings import AlliancesFormed, OutcomeKnown, Penalties
from engine.encounter.idle import worthwhile
from engine.encounter.places import Colour, total
from engine.encounter.queries import Payout
from engine.encounter.ships import choose_and_lose, send_fleet_home
from engine.encounter.state import Mark

grudge = Alien("Grudge", "red", minor=True)
MARKED = "grudge.marked"
SPITED = "grudge.spited"
MILD, HARSH = 1, 4


def _refusers(game: Game, me: Colour) -> list[Colour]:
    side, encounter = game.side(me), game.encounter
    return [colour for colour in encounter.invited.get(side, ()) if encounter.joined.get(colour) != side]


@grudge.power(AlliancesFormed, when=lambda game, me, _: game.is_main(me) and bool(_refusers(game, me)), mandatory=True)
def bear_a_grudge(game: Game, me: Colour, _: AlliancesFormed) -> None:
    refusers = _refusers(game, me)
    for colour in refusers:
        game.mark(MARKED, colour, by=me)
    game.tell("grudge.marked", me, players=refusers)


def _can_pay(game: Game, colour: Colour) -> int:
    """Ships that fought for the other side cannot pay, even once they are home again."""
    return max(0, total(game.colonies(colour)) - total(game.encounter.disembarked.get(colour, {})))


def _debtors(game: Game, me: Colour) -> list[Colour]:
    # The marks follow a sheet that changes hands, so only those of a rival Grudge are left out.
    twin = game.opponent(me) if game.sheet(game.opponent(me), grudge.name) else None
    marked = [mark.player for mark in game.encounter.marks if mark.key == MARKED and mark.by != twin]
    return [colour for colour in game.priority() if colour in marked and _can_pay(game, colour)]


def has_debtors(game: Game, me: Colour, _: Penalties) -> bool:
    return game.is_main(me) and bool(_debtors(game, me))


def _collect(game: Game, me: Colour, count: int) -> Steps[None]:
    for colour in _debtors(game, me):
        yield from choose_and_lose(game, colour, min(count, _can_pay(game, colour)))


@grudge.power(Penalties, when=has_debtors, mandatory=True, passive=True)
def take_revenge(game: Game, me: Colour, _: Penalties) -> Steps[None]:
    yield from _collect(game, me, MILD if game.won_or_dealt(me) else HARSH)


@grudge.super_with(take_revenge, when=every(has_debtors, worthwhile(lambda game, me, _: game.won_or_dealt(me))))
def show_no_mercy(game: Game, me: Colour, _: Penalties) -> Steps[None]:
    yield from _collect(game, me, HARSH)


def _winning_allies(game: Game) -> list[Colour]:
    return [colour for colour in game.non_main() if game.won(colour) and game.engaged(colour)]


def beaten(game: Game, me: Colour, _: OutcomeKnown) -> bool:
    return game.is_main(me) and game.won(game.opponent(me))


@grudge.wild(OutcomeKnown, when=every(beaten, worthwhile(lambda game, me, _: bool(_winning_allies(game)))))
def spite(game: Game, me: Colour, _: OutcomeKnown) -> Steps[None]:
    allies = _winning_allies(game)
    game.mark(SPITED, me, players=allies)
    for ally in allies:
        yield from send_fleet_home(game, ally, game.station(ally))


@grudge.lasting(SPITED, Payout, order=LAST)
def deny_rewards(game: Game, mark: Mark, payout: Payout) -> None:
    if payout.player in mark.players:
        payout.count = 0
