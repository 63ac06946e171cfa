from engine.core.prompts import PickNumber, PickOption, Steps
from engine.encounter.aliens.order import FIRST
from engine.encounter.conditions import about_me, every, main_or_ally
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.happenings import Answering, BeforeSelection, Penalties
from engine.encounter.idle import worthwhile
from engine.encounter.phases.ending import abort, end_early
from engine.encounter.phases.resolution import land_gate
from engine.encounter.places import GUARD, Colour, without
from engine.encounter.queries import DealLoss
from engine.encounter.ships import choose_and_lose, send_fleet_home
from engine.encounter.state import Mark

skeptic = Alien("Skeptic", "yellow", expansion=True)
CONTESTED, STAKED = "skeptic.contested", "skeptic.staked"
CONTEST, CONCEDE = "fight on", "give up the fight"
MOST_STAKED = 20


def _challenge(game: Game, me: Colour, stake: int) -> Steps[None]:
    """With no stake, losses are doubled."""
    rival = game.opponent(me)
    about: dict[str, str | int] = {"other": me, "stake": stake}
    if (yield PickOption([CONTEST, CONCEDE], player=rival, why="skeptic.doubt", about=about)) == CONTEST:
        game.tell("skeptic.contested", rival, other=me)
        game.mark(STAKED if stake else CONTESTED, me, players=[me, rival], number=stake)
    elif rival == game.offense:
        yield from abort(game, "conceded")
    else:
        game.tell("skeptic.conceded", rival, other=game.offense)
        for colour in game.at(GUARD):
            yield from send_fleet_home(game, colour, GUARD, "home")
        yield from land_gate(game)
        end_early(game, "conceded")


@skeptic.power(BeforeSelection, when=main_or_ally)
def doubt(game: Game, me: Colour, _: BeforeSelection) -> Steps[None]:
    yield from _challenge(game, me, 0)


@skeptic.super_with(doubt)
def raise_the_stakes(game: Game, me: Colour, _: BeforeSelection) -> Steps[None]:
    yield from _challenge(game, me, (yield PickNumber(1, MOST_STAKED, player=me, why="skeptic.stake")))


@skeptic.lasting(CONTESTED, Penalties)
@skeptic.lasting(STAKED, Penalties)
def pay_up(game: Game, mark: Mark, _: Penalties) -> Steps[None]:
    for colour in (colour for colour in game.priority() if colour in mark.players):
        no_deal = game.encounter.result == "failed deal" and game.is_main(colour)
        if no_deal or game.lost(colour):
            count = mark.number or (
                max(0, game.value(DealLoss(colour)).count) if no_deal else game.encounter.engaged.get(colour, 0)
            )
            outside = without(game.losable(colour), game.engaged_ships(colour) if mark.number else {})
            yield from choose_and_lose(game, colour, count, among=outside)


def others_are_still_to_answer(game: Game, me: Colour, answering: Answering) -> bool:
    later = game.non_main()[game.non_main().index(me) + 1 :]
    return any(colour in guests for guests in game.encounter.invited.values() for colour in later)


@skeptic.wild(
    Answering,
    when=every(about_me, lambda game, me, answering: bool(answering.sides), worthwhile(others_are_still_to_answer)),
    order=FIRST,
)
def wait_and_see(game: Game, me: Colour, answering: Answering) -> None:
    answering.waits = True
