"""Half moons: a lasting edge for the occupant, doubled while it holds two or more of them."""

from engine.encounter.conditions import about_me
from engine.encounter.game import Game
from engine.encounter.happenings import Committing, Compensation, NewHand, Retrieval, Used
from engine.encounter.places import Colour
from engine.encounter.queries import DealLoss, FlareLimit, Score, Totals
from engine.encounter.rewards import RewardsDue
from engine.encounter.variants.moons.moon import HALF, MOON, Moon, face_of
from engine.encounter.variants.moons.shared import boost_reinforcements

failed_deal = Moon("Failed Deal -1/-2", HALF)
reinforce = Moon("Reinforce +2/+4", HALF)
new_hand = Moon("New Hand +1/+2", HALF)
rewards = Moon("Rewards +1/+2", HALF)
retrieval = Moon("Retrieval +1/+2", HALF)
gate = Moon("Gate +1/+2", HALF)
flare = Moon("Flare +1/+2", HALF)
compensation = Moon("Compensation +1/+2", HALF)
home = Moon("Home +1/+2", HALF, new=True)


def _edge(game: Game, me: Colour) -> int:
    held = [piece for piece in game.pieces(MOON) if piece.face_up and game.count(me, piece.id)]
    return min(2, sum(face_of(game, piece).type == HALF for piece in held))


@failed_deal.standing(DealLoss, when=lambda game, me, loss: loss.player == me and loss.count > 0, order=20)
def cushion(game: Game, me: Colour, loss: DealLoss) -> None:
    loss.count = max(0, loss.count - _edge(game, me))


@reinforce.standing(Totals)
def stiffen(game: Game, me: Colour, totals: Totals) -> None:
    boost_reinforcements(totals, me, 2 * _edge(game, me), reinforce.key)


@new_hand.standing(NewHand, when=about_me)
def draw_more(game: Game, me: Colour, renewal: NewHand) -> None:
    renewal.size += _edge(game, me)


@rewards.standing(RewardsDue, when=lambda game, me, due: due.due.get(me, 0) > 0, order=-20)
def earn_more(game: Game, me: Colour, due: RewardsDue) -> None:
    due.due[me] += _edge(game, me)


def _has_more_to_retrieve(game: Game, me: Colour, due: Retrieval) -> bool:
    return me == game.offense == due.player and 0 < due.count < game.in_warp(me)


@retrieval.standing(Retrieval, when=_has_more_to_retrieve, order=-5)
def retrieve_more(game: Game, me: Colour, due: Retrieval) -> None:
    due.count += _edge(game, me)


# After the moons that set everyone's limit, and before Macron.
@gate.standing(Committing, when=lambda game, me, committing: committing.player == me == game.offense, order=-8)
def send_more(game: Game, me: Colour, committing: Committing) -> None:
    committing.limit += _edge(game, me)


@flare.standing(FlareLimit, when=about_me)
def allow_more(game: Game, me: Colour, limit: FlareLimit) -> None:
    limit.count += _edge(game, me)


def _is_further_flare(game: Game, me: Colour, used: Used) -> bool:
    return [card for colour, card in game.encounter.flares if colour == me == used.player][1:].count(used.use.card) > 0


@flare.standing(Used, when=_is_further_flare)
def count_as_used(game: Game, me: Colour, _: Used) -> None:
    """The limit is asked for at every window, so only a flare beyond the first is a use of it."""


def _collects_as_main(game: Game, me: Colour, claim: Compensation) -> bool:
    return claim.player == me and game.is_main(me) and game.lost(me)


@compensation.standing(Compensation, when=_collects_as_main, order=-10)
def collect_more(game: Game, me: Colour, claim: Compensation) -> None:
    claim.count += _edge(game, me)


@home.standing(Score, when=about_me)
def count_as_home(game: Game, me: Colour, score: Score) -> None:
    score.home += _edge(game, me)
