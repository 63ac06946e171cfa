"""Minor aliens that deal in cards, rewards, destiny and favours."""

from engine.bots.situation import Situation
from engine.bots.tactics.book import action, always, answer
from engine.bots.tactics.common import (
    NEVER,
    hand_worth,
    junk,
)
from engine.bots.tactics.turn import (
    fit_to_attack,
    give_up_cheapest,
    joining,
    softness,
    take_dearest,
)
from engine.bots.worth import UNKNOWN_CARD, WIN
from engine.core.prompts import PickCards, PickNumber, PickOption
from engine.encounter.aliens import (
    cryo,
    patriot,
    sniveler,
    voyager,
    whirligig,
)
from engine.encounter.cards import (
    Card,
    encounter_cards,
    subject_of,
    value_of,
)
from engine.encounter.places import DEFENSE
from engine.encounter.prompts import Action

answer("cloak.pass", "patriot.card", "whirligig.card", "quartermaster.cards", "quartermaster.issue")(give_up_cheapest)
answer("cryo.take", "mouth.keep", "scavenger.take", "scavenger.steal", "scavenger.keep", "voyager.stow")(take_dearest)
answer("cryo.keep", "voyager.fetch")(lambda s, prompt: prompt.among[:])
answer("animal.draw", "sting.cards")(lambda s, prompt: prompt.among[0])
always(0.1, "bulwark.choose_the_discards", "bulwark.choose_the_payment", "coordinator.plan_ahead", "scavenger.scavenge")
always(0.15, "cryo.preserve", "lunatic.have_it_both_ways", "mouth.snap_up", "neighbor.borrow_a_cup", "outlaw.waylay")
always(0.2, "pirate.rob_the_captain", "quartermaster.pool_the_stores", "scavenger.sift", "vox.draw_eleven")
always(0.4, "lightning.draw_three")
always(WIN, "sniveler.beg_to_win")


def _has_junk(s: Situation) -> bool:
    return bool(junk(s, s.hand)) and len(encounter_cards(s.hand)) > 1


action("outlaw.pick_a_pocket", "scavenger.rummage")(lambda s, victim: 0.2 + 0.01 * s.threat(victim.target))
action("sting.pay_another")(lambda s, other: 0.02 * (s.threat(s.about("player")) - s.threat(other.target)))
action("animal.bring_the_house_down")(lambda s, _: 8 * UNKNOWN_CARD - hand_worth(s, s.me) - 0.2)
action("cloak.pass_to_the_left", "whirligig.shuffle_two", "quartermaster.issue_from_stock")(
    lambda s, _: 0.04 * _has_junk(s)
)
action("patriot.offer_a_favour")(lambda s, _: 0.04 * (_has_junk(s) and s.prompt.why == "AlliancesFormed"))
action("patriot.claim_a_medal")(lambda s, prize: UNKNOWN_CARD if prize.target == patriot.CARD else s.worth.ship)
answer("patriot.whom")(
    lambda s, prompt: [s.opponent if s.is_main and s.opponent in prompt.among else s.leader(prompt.among)]
)
answer("patriot.offer")(lambda s, _: patriot.ACCEPT)


@answer("quartermaster.rewards")
def order_ships(s: Situation, prompt: PickNumber) -> int:
    """The cards will be Quartermaster's leavings, so ships come first."""
    return prompt.most if s.worth.ship > 0 else prompt.least


answer("quartermaster.fee")(lambda s, prompt: prompt.among[0])


def _frozen(s: Situation) -> list[Card]:
    return s.view.zone(cryo.freezer_of(s.me))


action("cryo.freeze")(lambda s, _: 0.1 * (len(encounter_cards(s.hand)) > 1 or not s.is_main or len(s.hand) > 1))


@answer("cryo.freeze")
def pick_for_later(s: Situation, prompt: PickCards) -> list[Card]:
    return s.cheapest(prompt.among)[:1]


action("cryo.swap_with_the_freezer")(lambda s, _: max(map(s.worth.card, _frozen(s))) - 0.05)


@action("cryo.thaw", "cryo.thaw_early")
def thaw(s: Situation, _: Action) -> float:
    playable = bool(encounter_cards(_frozen(s)))
    return (s.worth.cards(_frozen(s)) - hand_worth(s, s.me)) * playable


def _cached(s: Situation) -> list[Card]:
    return s.view.zone(voyager.cache_of(s.me))


@action("voyager.stow_away")
def stow_away(s: Situation, _: Action) -> float:
    """The best card is hidden from compensation, and fetched once that is over."""
    return 0.02 * (s.is_main and s.prompt.why == "OutcomeKnown" and s.encounter.result == s.side)


action("voyager.fetch_back")(lambda s, _: 0.1 * (s.encounter.phase != "resolution" or s.prompt.why == "WrapUp"))


def _whirling(s: Situation, mine: list[Card]) -> dict[str, float]:
    theirs = s.hand_size(s.opponent)
    whole = len(mine) + theirs
    average = (s.worth.cards(mine) + UNKNOWN_CARD * theirs) / max(1, whole)
    shares = {whirligig.EVEN: whole - whole // 2, whirligig.AS_IS: len(mine), whirligig.SWITCHED: theirs}
    return {split: share * average - s.worth.cards(mine) for split, share in shares.items()}


@action("whirligig.swirl", "whirligig.peek_and_swirl")
def swirl(s: Situation, way: Action) -> float:
    return max(_whirling(s, [card for card in s.hand if card != way.card]).values()) - 0.05


answer("whirligig.split")(lambda s, prompt: max(prompt.among, key=_whirling(s, s.hand).__getitem__))


def _prospect(s: Situation, card: Card) -> float:
    named = subject_of(card)
    if named == "wild":
        return max(softness(s, colour) for colour in s.rivals) + 0.1
    return NEVER / 2 if named == s.me else softness(s, named) if named in s.rivals else -4


answer("coordinator.draw", "coordinator.first")(
    lambda s, prompt: [max(prompt.among, key=lambda card: _prospect(s, card))]
)
answer("coordinator.bottom")(lambda s, prompt: [card for card in prompt.among if subject_of(card) == s.me])


@action("coordinator.think_again")
def think_again(s: Situation, _: Action) -> float:
    named = s.about("names")
    average = sum(max(-8, softness(s, colour)) for colour in s.rivals) / len(s.rivals)
    return 0.05 * (average - softness(s, named) - 1) if named in s.rivals else 0


action("coordinator.turn_the_tables")(lambda s, _: 0.6 * fit_to_attack(s))
action("sniveler.beg_to_join")(lambda s, host: joining(s, s.encounter.side_of(host.target) or DEFENSE))


@action("sniveler.whine")
def whine(s: Situation, about: Action) -> float:
    return {sniveler.FEW_COLONIES: 1, sniveler.SHIPS_GONE: s.worth.ship * s.in_warp(), sniveler.POOR_CARDS: 0.15}[
        about.target
    ]


answer("sniveler.kind")(lambda s, prompt: sniveler.AT_LEAST if sniveler.AT_LEAST in prompt.among else prompt.among[0])
answer("sniveler.card")(lambda s, prompt: [min(prompt.among, key=lambda card: abs(value_of(card) - 14))])
answer("sniveler.gift")(lambda s, prompt: s.cheapest(prompt.among)[: len(prompt.among) > 1])
answer("sniveler.give_up")(lambda s, prompt: min(prompt.among, key=lambda planet: s.view.count(s.me, planet)))
answer("sniveler.attack")(lambda s, prompt: [max(prompt.among, key=lambda colour: softness(s, colour))])


@answer("sniveler.ships", "sniveler.colony", "sniveler.invite", "sniveler.share")
def hear_the_whining(s: Situation, prompt: PickOption) -> str:
    other = s.about("other")
    if prompt.why == "sniveler.ships":
        agrees = s.number("count") - s.in_warp() > 1
    elif prompt.why == "sniveler.colony":
        agrees = s.view.players[s.me].foreign_colonies > 0 and s.worth.needs(other) > 1
    elif prompt.why == "sniveler.invite":
        agrees = s.side == DEFENSE or not s.view.would_win(other, s.encounter.planet)
    else:
        agrees = True  # A shared win is worth more than the risk of none.
    return sniveler.AGREE if agrees else sniveler.REFUSE
