"""The sky cities that one moon turns out to be. Each works for everyone with a colony on its planet."""

from engine.core.prompts import Steps
from engine.encounter.artifacts import card_zap, stop_card
from engine.encounter.cards import ARTIFACTS, DISCARD, hand_of
from engine.encounter.conditions import about_me, ally, every, main_player
from engine.encounter.effects import Effect
from engine.encounter.faces import Face, colonists
from engine.encounter.game import Game
from engine.encounter.hands import choose_and_discard
from engine.encounter.happenings import (
    Announced,
    Compensation,
    DealMade,
    NewHand,
    OutcomeKnown,
    Reinforcing,
    Retrieval,
)
from engine.encounter.piece import Piece
from engine.encounter.piles import move_cards
from engine.encounter.places import Colour
from engine.encounter.queries import DealLoss, Totals
from engine.encounter.rewards import reward
from engine.encounter.variants.moons.hub import AFTER_THE_TERMS
from engine.encounter.variants.moons.shared import boost_reinforcements

SKY_CITY = "sky city"
big_sky_laser = Face(SKY_CITY, "Big Sky Laser")
exhortation = Face(SKY_CITY, "Exhortation")
golden_city = Face(SKY_CITY, "Golden City")
hand_additor = Face(SKY_CITY, "Hand Additor")
icy_optimization = Face(SKY_CITY, "Icy Optimization")
recycler = Face(SKY_CITY, "Recycler")
warp_harvester = Face(SKY_CITY, "Warp Harvester")
zaptimizer = Face(SKY_CITY, "Zaptimizer")
CITIES = (big_sky_laser, exhortation, golden_city, hand_additor, icy_optimization, recycler, warp_harvester, zaptimizer)


def affected(game: Game, city: Piece) -> list[Colour]:
    """Exhortation works on those who have no colony there."""
    inside = colonists(game, city)
    return [colour for colour in game.priority() if colour not in inside] if city.key == exhortation.key else inside


@big_sky_laser.action(Reinforcing, when=main_player, passive=True)
def fire(game: Game, me: Colour, _: Reinforcing) -> None:
    game.add_bonus(game.side(me), 3 * len(colonists(game, game.state.pieces[game.using.piece])), me)


@exhortation.standing(DealLoss, when=lambda game, me, loss: loss.player == me and loss.count >= 0, order=5)
def lose_more(game: Game, me: Colour, loss: DealLoss) -> None:
    loss.count += 3


@exhortation.standing(Compensation, when=lambda game, me, claim: claim.payer == me, order=-10)
def pay_more(game: Game, me: Colour, claim: Compensation) -> None:
    claim.count += 2


@golden_city.action(DealMade, when=main_player, mandatory=True, passive=True, order=AFTER_THE_TERMS)
def prosper(game: Game, me: Colour, _: DealMade) -> Steps[None]:
    yield from reward(game, me, 2)


@hand_additor.standing(NewHand, when=about_me)
def draw_more(game: Game, me: Colour, renewal: NewHand) -> None:
    renewal.size += 2


def _could_trim(game: Game, me: Colour, retrieval: Retrieval) -> bool:
    return me == game.offense == retrieval.player and retrieval.count > 0 and bool(game.hand(me))


@icy_optimization.action(Retrieval, when=_could_trim, passive=True)
def trim(game: Game, me: Colour, retrieval: Retrieval) -> Steps[None]:
    retrieval.count = 0
    yield from choose_and_discard(game, me, game.hand(me), 1, 1)


@recycler.action(OutcomeKnown, when=every(ally, lambda game, me, _: bool(game.zone(DISCARD))), passive=True)
def recycle(game: Game, me: Colour, _: OutcomeKnown) -> None:
    move_cards(game, [game.state.shuffler.choice(game.zone(DISCARD))], DISCARD, hand_of(me))


@warp_harvester.standing(Totals, when=ally)
def harvest(game: Game, me: Colour, totals: Totals) -> None:
    boost_reinforcements(totals, me, game.warp_total(me), warp_harvester.key)


def _could_zap(game: Game, me: Colour, announced: Announced) -> bool:
    as_printed = card_zap.effects[0].when
    return game.piece_of(me, zaptimizer.key) is not None and bool(as_printed and as_printed(game, me, announced))


def _zap(game: Game, me: Colour, announced: Announced) -> None:
    game.credit(zaptimizer.key)
    stop_card(game, me, announced)


zaptimizer.effects += [
    Effect("artifact", card_zap.name, "zaptimizer.zap", (Announced,), _zap, card, when=_could_zap, times="any")
    for card in ARTIFACTS
    if card != card_zap.card
]
