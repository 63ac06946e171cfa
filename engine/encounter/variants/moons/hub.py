"""Hub moons: they concern their occupant's deals."""

from collections.abc import Callable

from engine.core.prompts import Steps
from engine.encounter.conditions import main_player
from engine.encounter.game import Game
from engine.encounter.hands import at_random, choose_and_discard, draw, give, new_hand
from engine.encounter.happenings import DealMade, Happening, Penalties, TermsAgreed
from engine.encounter.offers import ExtraTerm
from engine.encounter.pieces import change_piece
from engine.encounter.places import WARP, Colour, Place
from engine.encounter.prompts import Move
from engine.encounter.queries import DealTerms
from engine.encounter.rewards import reward
from engine.encounter.ships import lose, movable, move_ships, send_home
from engine.encounter.variants.moons.moon import HUB, Moon
from engine.encounter.variants.moons.shared import take_unused_flare, unused_flares

card_deal = Moon("Card Deal", HUB)
deal_reward = Moon("Deal Reward", HUB)
discard_deal = Moon("Discard Deal", HUB)
renters_fee = Moon("Renter's Fee", HUB)
domestic_dispute = Moon("Domestic Dispute", HUB)
garbage_day = Moon("Garbage Day", HUB)
flare_up = Moon("Flare Up", HUB)
warp_out = Moon("Warp Out", HUB)
translation_lost = Moon("Translation Lost", HUB, new=True)

AFTER_THE_TERMS = 10
_FREE = "warp_out.term"
_Favour = Callable[[Game, Colour, int], Steps[None] | None]


def _term(moon: Moon, most: Callable[[Game, Colour], int], favour: _Favour, *, burden: bool = False) -> None:
    """Something that happens to either dealer: the other grants it, unless it is a `burden`."""
    key = f"{moon.slug}.term"

    @moon.standing(DealTerms, when=main_player)
    def allow(game: Game, me: Colour, terms: DealTerms) -> None:
        for dealer in (game.offense, game.defense):
            if count := most(game, dealer):
                terms.extras.append(ExtraTerm(key, dealer if burden else game.opponent(dealer), dealer, count))

    @moon.aftermath(DealMade)
    def carry_out(game: Game, made: DealMade) -> Steps[None]:
        for dealer in (game.offense, game.defense):
            if count := sum(terms.extras.get(f"{key}:{dealer}", 0) for terms in made.offer.values()):
                game.credit(moon.key)
                yield from favour(game, dealer, count) or ()


def _draw(game: Game, dealer: Colour, count: int) -> Steps[None]:
    yield from draw(game, dealer, count)


def _discard(game: Game, dealer: Colour, count: int) -> Steps[None]:
    yield from choose_and_discard(game, dealer, game.hand(dealer), count, count)


_term(card_deal, lambda game, dealer: 2, _draw)
_term(discard_deal, lambda game, dealer: 2, _discard, burden=True)
_term(garbage_day, lambda game, dealer: 1, lambda game, dealer, _: new_hand(game, dealer))
_term(
    flare_up, lambda game, _: min(1, len(unused_flares(game))), lambda game, dealer, _: take_unused_flare(game, dealer)
)


@deal_reward.trigger(DealMade, when=main_player, order=AFTER_THE_TERMS)
def take_reward(game: Game, me: Colour, _: DealMade) -> Steps[None]:
    yield from reward(game, me, 1)


def _tenants(game: Game, me: Colour, _: Happening) -> list[Colour]:
    moon = game.piece_of(me, renters_fee.key)
    return [c for c in game.colonists(moon.planet) if c != me and game.hand(c)] if moon and game.is_main(me) else []


@renters_fee.option(DealMade, when=lambda game, me, made: bool(_tenants(game, me, made)), order=AFTER_THE_TERMS)
def charge(game: Game, me: Colour, made: DealMade) -> None:
    for colour in _tenants(game, me, made):
        give(game, colour, at_random(game, colour, 1), me)


def _disputed(game: Game, me: Colour) -> list[Place]:
    failed = game.is_main(me) and game.encounter.result == "failed deal"
    return [planet for planet in game.settled(me) if game.count(game.opponent(me), planet)] if failed else []


@domestic_dispute.option(Penalties, when=lambda game, me, _: bool(_disputed(game, me)))
def quarrel(game: Game, me: Colour, _: Penalties) -> Steps[None]:
    yield from lose(game, game.opponent(me), dict.fromkeys(_disputed(game, me), 1))


def _freeable(game: Game, colour: Colour) -> int:
    return movable(game, colour, {WARP: game.in_warp(colour)}).get(WARP, 0)


@warp_out.standing(DealTerms, when=main_player)
def offer_a_way_out(game: Game, me: Colour, terms: DealTerms) -> None:
    moon, other = game.piece_of(me, warp_out.key), game.opponent(me)
    if moon and (most := min(2, _freeable(game, other))):
        terms.extras.append(ExtraTerm(_FREE, me, moon.planet, most, suffices=not game.colony(other, moon.planet)))


@warp_out.aftermath(DealMade)
def let_out(game: Game, made: DealMade) -> Steps[None]:
    moon = warp_out.piece(game)
    for giver, terms in made.offer.items() if moon else ():
        other = game.opponent(giver)
        if moon and (count := min(terms.extras.get(f"{_FREE}:{moon.planet}", 0), game.in_warp(other))):
            game.credit(warp_out.key)
            yield from move_ships(game, other, [Move(WARP, moon.planet, count)])


def _can_withdraw(game: Game, me: Colour, agreed: TermsAgreed) -> bool:
    moon = game.piece_of(me, translation_lost.key)
    return not agreed.fails and moon is not None and bool(game.havens(me, {moon.id: 1}))


@translation_lost.option(TermsAgreed, when=_can_withdraw)
def garble(game: Game, me: Colour, agreed: TermsAgreed) -> Steps[None]:
    moon, agreed.emptied = game.using.piece, True
    change_piece(game, moon, face_up=False)
    yield from send_home(game, me, {moon: 1})
