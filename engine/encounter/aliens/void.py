from engine.core.prompts import Steps
from engine.encounter.cards import DISCARD
from engine.encounter.conditions import ally, every, main_player, won
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.happenings import Announced, OutcomeKnown
from engine.encounter.places import Colour
from engine.encounter.queries import Removal
from engine.encounter.ships import above_floor, choose_and_lose
from engine.encounter.state import Mark

void = Alien("Void", "red", minor=True)
ERADICATING = "void.eradicating"


@void.power(OutcomeKnown, when=every(main_player, won), mandatory=True)
def eradicate(game: Game, me: Colour, _: OutcomeKnown) -> None:
    game.mark(ERADICATING, me)


@void.lasting(ERADICATING, Removal)
def remove_casualties(game: Game, mark: Mark, removal: Removal) -> None:
    if removal.casualties and (game.lost(removal.player) or removal.player in game.encounter.second_fleets):
        removal.removed = min(removal.count, above_floor(game, removal.player))


@void.super(OutcomeKnown, when=every(ally, won))
def eradicate_as_ally(game: Game, me: Colour, _: OutcomeKnown) -> None:
    game.mark(ERADICATING, me)


@void.wild(
    Announced, when=lambda game, me, announced: announced.use.effect.kind == "artifact" and bool(game.unengaged(me))
)
def swallow_artifact(game: Game, me: Colour, announced: Announced) -> Steps[None]:
    yield from choose_and_lose(game, me, 1, among=game.unengaged(me))
    announced.use.cancel(card_goes_to=DISCARD)
