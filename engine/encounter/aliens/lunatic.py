from engine.core.prompts import Steps
from engine.encounter.aliens.order import FIRST
from engine.encounter.aliens.shared import both_sides_invite, join_both_sides
from engine.encounter.conditions import every
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.happenings import AlliancesFormed, Answering
from engine.encounter.idle import worthwhile
from engine.encounter.phases.alliance import commit, takes_allies
from engine.encounter.places import Colour, other_side
from engine.encounter.rewards import RewardsDue
from engine.encounter.ships import can_retrieve

lunatic = Alien("Lunatic", "yellow", expansion=True)


def can_defect(game: Game, me: Colour, _: AlliancesFormed) -> bool:
    return game.is_main(me) and takes_allies(game, other_side(game.side(me))) and bool(game.unengaged(me))


# First, so that it is an ally like any other by the time of a Force Field.
@lunatic.power(AlliancesFormed, when=can_defect, order=FIRST)
def fight_myself(game: Game, me: Colour, _: AlliancesFormed) -> Steps[None]:
    yield from commit(game, me, other_side(game.side(me)), least=1)


def has_rewards_coming(game: Game, me: Colour, rewards: RewardsDue) -> bool:
    return me in rewards.due and me not in rewards.doubled


@lunatic.wild(RewardsDue, when=every(has_rewards_coming, worthwhile(lambda game, me, _: can_retrieve(game, me))))
def have_it_both_ways(game: Game, me: Colour, rewards: RewardsDue) -> None:
    rewards.doubled.append(me)


@lunatic.super(Answering, when=both_sides_invite)
def join_both(game: Game, me: Colour, _: Answering) -> Steps[None]:
    yield from join_both_sides(game, me)
