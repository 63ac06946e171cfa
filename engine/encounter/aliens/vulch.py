from engine.core.prompts import PickCards, Steps
from engine.encounter.aliens.order import LAST
from engine.encounter.cards import Card, hand_of, of_kind
from engine.encounter.conditions import about_another, about_me
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.hands import discard, give, salvage, salvageable, still_in
from engine.encounter.happenings import BeforePayouts, Discarded, NewHand
from engine.encounter.idle import idle_plays_offered
from engine.encounter.piles import show_cards
from engine.encounter.places import Colour

vulch = Alien("Vulch", "green")


@vulch.power(
    Discarded,
    when=lambda game, me, gone: gone.player != me and bool(salvageable(game, gone, "artifact")),
    mandatory=True,
)
def scavenge(game: Game, me: Colour, discarded: Discarded) -> None:
    salvage(game, me, discarded, salvageable(game, discarded, "artifact"))


def _keep(game: Game, renewal: NewHand, cards: list[Card]) -> None:
    if cards:
        renewal.keeps += cards
        show_cards(game, renewal.player, cards)


# After every response, any of which may have brought it another artifact.
@vulch.standing(NewHand, order=LAST + 1)
def keep_artifacts(game: Game, me: Colour, renewal: NewHand) -> None:
    if renewal.player == me:
        _keep(game, renewal, of_kind(game.hand(me), "artifact"))


@vulch.super(Discarded, when=about_another, targets=lambda game, me, gone: salvageable(game, gone, "flare"))
def scavenge_flare(game: Game, me: Colour, discarded: Discarded) -> None:
    salvage(game, me, discarded, [game.using.target])


@vulch.super(NewHand, when=about_me)
def keep_flares(game: Game, me: Colour, renewal: NewHand) -> None:
    _keep(game, renewal, [game.using.card, *of_kind(game.hand(me), "flare")])


def can_pick_over(game: Game, me: Colour, _: BeforePayouts) -> bool:
    return game.won_or_dealt(me) and (bool(game.hand(game.opponent(me))) or idle_plays_offered(game))


@vulch.wild(BeforePayouts, when=can_pick_over)
def pick_over(game: Game, me: Colour, _: BeforePayouts) -> Steps[None]:
    rival = game.opponent(me)
    left = game.hand(rival)[:]
    while left := still_in(game, hand_of(rival), left):
        passed = yield PickCards(left[:], player=rival, why="vulch.pass", about={"other": me})
        show_cards(game, rival, passed, to=me)
        if (yield PickCards(passed[:], 0, 1, player=me, why="vulch.keep")):
            give(game, rival, passed, me)
            return
        left.remove(passed[0])
        yield from discard(game, rival, passed)
