"""Secret moons: they do nothing until their occupant turns them up, and last from then on."""

from engine.core.prompts import PickCards, Steps
from engine.encounter.cards import DECK, hand_of
from engine.encounter.conditions import about_me, ally, both_attack, every
from engine.encounter.game import Game
from engine.encounter.happenings import PowerLost, Retrieval, Revealed, TurnOpening
from engine.encounter.phases.resolution import compensate
from engine.encounter.piles import move_cards
from engine.encounter.places import DEFENSE, Colour
from engine.encounter.queries import Payout, Score, Totals
from engine.encounter.rewards import RewardsDue
from engine.encounter.state import Line
from engine.encounter.variants.moons.moon import SECRET, Moon, occupied
from engine.encounter.variants.moons.shared import (
    WORTH_HALVED,
    WORTH_TIMES,
    scale_allies,
    take_unused_flare,
    unused_flares,
)

moon_solidarity = Moon("Moon Solidarity", SECRET)
jubba_cloak = Moon("Jubba Cloak", SECRET)
strengthen_allies = Moon("Strengthen Allies", SECRET)
weaken_allies = Moon("Weaken Allies", SECRET)
hubris = Moon("Hubris", SECRET)
the_spoils = Moon("The Spoils", SECRET)
stack = Moon("Stack", SECRET)
payback = Moon("Payback", SECRET)
biofuel = Moon("Biofuel", SECRET, new=True)


@moon_solidarity.standing(Totals, when=ally)
def stand_together(game: Game, me: Colour, totals: Totals) -> None:
    totals.sides[game.side(me)].bonuses.append(Line(moon_solidarity.key, len(occupied(game)), me))


def _between_allies(game: Game, me: Colour, payout: Payout) -> bool:
    return game.is_ally(me) and game.is_ally(payout.player)


@strengthen_allies.standing(Totals, when=ally, order=WORTH_TIMES)
def fight_as_two(game: Game, me: Colour, totals: Totals) -> None:
    scale_allies(totals, 2, 1, strengthen_allies.key)


@strengthen_allies.standing(Payout, when=_between_allies)
def collect_as_two(game: Game, me: Colour, payout: Payout) -> None:
    payout.count *= 2


@weaken_allies.standing(Totals, when=ally, order=WORTH_HALVED)
def fight_as_half(game: Game, me: Colour, totals: Totals) -> None:
    scale_allies(totals, 1, 2, weaken_allies.key)


@weaken_allies.standing(Payout, when=_between_allies, order=1)
def collect_as_half(game: Game, me: Colour, payout: Payout) -> None:
    payout.count //= 2


@hubris.standing(Score, when=about_me)
def keep_power(game: Game, me: Colour, score: Score) -> None:
    score.keeps_power = True


def _rewarded_as_ally(game: Game, me: Colour, due: RewardsDue) -> bool:
    return due.for_outcome and game.encounter.allies.get(me) == DEFENSE and bool(due.due.get(me))


@the_spoils.standing(RewardsDue, when=_rewarded_as_ally, order=-15)
def double_rewards(game: Game, me: Colour, due: RewardsDue) -> None:
    due.due[me] *= 2


def _has_cards(game: Game, me: Colour, _: TurnOpening) -> bool:
    return bool(game.hand(me))


@stack.option(TurnOpening, when=_has_cards)
def put_on_deck(game: Game, me: Colour, _: TurnOpening) -> Steps[None]:
    cards = yield PickCards(game.hand(me)[:], player=me, why="stack.card")
    move_cards(game, cards, hand_of(me), DECK, why="stack")


def _payers(game: Game, me: Colour, due: RewardsDue) -> list[Colour]:
    beaten = due.for_outcome and game.is_ally(me) and game.lost(me)
    owed = beaten and game.value(Payout(me, game.encounter.casualties.get(me, 0))).count
    return [colour for colour in (game.opponent(me), game.main(game.side(me))) if game.hand(colour)] if owed else []


@payback.option(RewardsDue, targets=_payers, order=-30)
def collect(game: Game, me: Colour, _: RewardsDue) -> Steps[None]:
    yield from compensate(game, me, game.using.target)


def _could_refuel(game: Game, me: Colour, retrieval: Retrieval) -> bool:
    return me == game.offense == retrieval.player and retrieval.count > 0 and bool(unused_flares(game))


@biofuel.option(Retrieval, when=_could_refuel)
def refuel(game: Game, me: Colour, retrieval: Retrieval) -> None:
    retrieval.count = 0
    take_unused_flare(game, me)


jubba_cloak.as_bluff()
for _moon in (moon_solidarity, strengthen_allies, weaken_allies):
    _moon.revealed_at_will(Revealed, every(ally, both_attack))
hubris.revealed_at_will(PowerLost, about_me)
the_spoils.revealed_at_will(RewardsDue, _rewarded_as_ally)
stack.revealed_at_will(TurnOpening, lambda game, me, _: me == game.offense and bool(game.hand(me)))
payback.revealed_at_will(RewardsDue, lambda game, me, due: bool(_payers(game, me, due)))
biofuel.revealed_at_will(Retrieval, _could_refuel)
