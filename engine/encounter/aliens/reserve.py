from engine.core.prompts import Steps
from engine.encounter.artifacts import own_side_first
from engine.encounter.cards import NEGOTIATE, Card, of_kind, value_of
from engine.encounter.conditions import about_another, every, main_or_ally
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.hands import choose_and_discard, discard, salvage, salvageable
from engine.encounter.happenings import Announced, Discarded, Reinforcing
from engine.encounter.places import Colour, as_side

reserve = Alien("Reserve", "green")
HIGHEST, SUPER_HIGHEST = 6, 9


def reserves(game: Game, me: Colour, highest: int) -> list[Card]:
    return [card for card in of_kind(game.hand(me), "attack") if value_of(card) <= highest]


def _send_in(game: Game, me: Colour, highest: int) -> Steps[None]:
    # The card is picked only now, so that a zapped one is never seen.
    side = as_side(game.using.target)
    (card,) = yield from choose_and_discard(game, me, reserves(game, me, highest), 1, 1, "reserve.card")
    game.add_bonus(side, value_of(card), me)


@reserve.power(
    Reinforcing, needs=lambda game, me, _: bool(reserves(game, me, HIGHEST)), targets=own_side_first, times="any"
)
def call_up(game: Game, me: Colour, _: Reinforcing) -> Steps[None]:
    yield from _send_in(game, me, HIGHEST)


@reserve.super_with(call_up, needs=lambda game, me, _: bool(reserves(game, me, SUPER_HIGHEST)))
def call_up_veteran(game: Game, me: Colour, _: Reinforcing) -> Steps[None]:
    yield from _send_in(game, me, SUPER_HIGHEST)


def can_turn_back(game: Game, me: Colour, announced: Announced) -> bool:
    return announced.use.player != me and announced.use.effect.kind == "reinforcement"


@reserve.power(Announced, when=every(main_or_ally, can_turn_back), needs=lambda game, me, _: NEGOTIATE in game.hand(me))
def turn_back(game: Game, me: Colour, announced: Announced) -> Steps[None]:
    announced.use.cancel()
    yield from discard(game, me, [NEGOTIATE])


@reserve.wild(Discarded, when=about_another, targets=lambda game, me, gone: salvageable(game, gone, "reinforcement"))
def enlist(game: Game, me: Colour, discarded: Discarded) -> None:
    salvage(game, me, discarded, [game.using.target])
