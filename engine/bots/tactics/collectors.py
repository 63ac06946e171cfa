"""Aliens that draw, take, give, keep or look at cards."""

from engine.bots.placement import sensible_fleet
from engine.bots.situation import Situation
from engine.bots.tactics.artifacts import stopping
from engine.bots.tactics.book import action, always, answer, dread
from engine.bots.tactics.common import FLARE, JUNK, NEVER, hand_worth, hurting, junk, sacrifice
from engine.bots.tactics.planning import card_choices
from engine.bots.tactics.turn import give_up_cheapest, take_dearest, take_rewards
from engine.bots.worth import SPITE, UNKNOWN_CARD, WIN
from engine.core.prompts import PickCards, PickNumber, PickOption, PickPlayers
from engine.encounter.aliens import fido, miser, mutant
from engine.encounter.cards import DISCARD, NEGOTIATE, Card, encounter_cards, is_attack, kind_of, of_kind, value_of
from engine.encounter.places import OFFENSE, Colour
from engine.encounter.prompts import Action, Fleet, PickShips

always(UNKNOWN_CARD, "chosen.draw_one", "remora.draw_too", "remora.feed_on_flare", "miser.save_up")
always(0.2, "chosen.keep_blessings", "clone.keep_artifact", "clone.double_compensation", "reserve.enlist")
always(0.2, "hacker.choose_payment", "mite.scavenge", "mutant.absorb", "remora.feed_on_colonies", "vulch.pick_over")
always(0.3, "barbarian.loot_as_ally", "hacker.pay_nothing", "vulch.scavenge_flare", "vulch.keep_flares")
always(0.3, "mutant.regenerate", "hate.rage_for_free")
# The bot remembers nothing that it is shown, so a look ranks below everything else.
always(0.01, "mind.read")
always(0.02, "mind.read_both")
action("mind.watch", "will.scout")(lambda s, _: 0.02 * (len(of_kind(s.hand, "flare")) == 1))
always(0.01, "miser.play_from_hoard")

answer("hate.discard", "trader.give", "vulch.pass")(give_up_cheapest)
answer("miser.aside")(take_dearest)
answer("remora.feed")(take_rewards)


def _keeping(s: Situation, card: Card) -> float:
    """A weak card is worth having only to an offense that could not go on without one."""
    needed = s.me == s.encounter.offense and s.encounter.number == 1 and not encounter_cards(s.hand)
    return s.worth.card(card) - JUNK + 0.3 * (needed and s.encounter.result in (OFFENSE, "deal"))


@answer("barbarian.loot", "chosen.keep", "mite.keep")
def keep_the_good_ones(s: Situation, prompt: PickCards) -> list[Card]:
    best = take_dearest(s, prompt)
    return [card for index, card in enumerate(best) if index < prompt.least or _keeping(s, card) > 0]


@answer("barbarian.spurn", "hacker.give", "mutant.shed")
def get_rid_of_junk(s: Situation, prompt: PickCards) -> list[Card]:
    return junk(s, prompt.among)[: prompt.most] or give_up_cheapest(s, prompt)


@action("barbarian.spurn", "hacker.give_back")
def shed_junk(s: Situation, _: Action) -> float:
    """The cards just collected lie last in the hand."""
    return 0.05 if junk(s, s.hand[-1:]) and len(encounter_cards(s.hand)) > 2 else NEVER


@action("mutant.shed_and_regenerate")
def shed_and_regenerate(s: Situation, _: Action) -> float:
    return 0.4 if junk(s, s.hand) and len(s.hand) < 10 else NEVER


@dread("barbarian.loot", "barbarian.loot_as_ally")
def being_looted(s: Situation, player: Colour) -> float:
    return hand_worth(s, s.me) - 0.3 if s.me == s.encounter.defense else 0


@dread("vulch.pick_over", "oracle.mix_hands", "mite.bluster", "mite.scavenge")
def losing_cards(s: Situation, player: Colour) -> float:
    return 0.5 * hand_worth(s, s.me) - 0.2 if s.is_main and player == s.opponent else 0


action("clone.keep_card")(lambda s, _: _keeping(s, s.encounter.slots[s.side].card))
action("filch.pocket")(lambda s, take: _keeping(s, take.target))
action("filch.pocket_from_anywhere")(lambda s, take: _keeping(s, take.target) - FLARE)


@answer("clone.compensation")
def take_all(s: Situation, prompt: PickNumber) -> int:
    return prompt.most


@action("filch.snatch")
def snatch(s: Situation, _: Action) -> float:
    welcome = s.undecided and s.encounter.side_of(s.about("player")) == s.encounter.side_of(s.me)
    return NEVER if welcome else stopping(s) + 0.2 - s.worth.card(NEGOTIATE)


@action("anti_matter.cancel_wild", "anti_matter.cancel_flare", "healer.shrug_off_zap")
def cancel_for_free(s: Situation, _: Action) -> float:
    hostile = s.undecided and s.encounter.side_of(s.me) and s.about("player") == s.opponent
    return stopping(s) + 0.05 * bool(hostile) - FLARE


action("void.swallow_artifact")(lambda s, _: stopping(s) - sacrifice(s, 1) - FLARE)


@action("fido.fetch", "fido.fetch_both")
def fetch(s: Situation, offer: Action) -> float:
    """Nobody refuses a strong card, so it offers the weak ones, and is paid if they are taken."""
    cards = [slot.card for slot in s.encounter.slots.values()] if offer.card else [offer.target]
    return sum(UNKNOWN_CARD - 2 * SPITE * s.worth.card(card) for card in cards) - FLARE * bool(offer.card)


@answer("fido.friend")
def pick_friend(s: Situation, prompt: PickPlayers) -> list[Colour]:
    return [min(prompt.among, key=lambda colour: s.threat(colour) + s.whim(0.3))]


@answer("fido.accept", "fido.keep")
def take_or_leave(s: Situation, prompt: PickOption) -> str:
    return fido.TAKE if _keeping(s, s.about("card")) > 0 else fido.LEAVE


@answer("fido.treat")
def pick_treat(s: Situation, prompt: PickOption) -> str:
    return fido.RETRIEVE if fido.RETRIEVE in prompt.among and s.worth.ship > UNKNOWN_CARD else fido.DRAW


action("fido.bring_top_discard")(lambda s, _: UNKNOWN_CARD - s.worth.cards(s.view.zone(DISCARD)[-1:]) - FLARE)
action("hacker.hack")(lambda s, hack: 0.3 + 0.02 * s.hand_size(hack.target) + 0.02 * s.threat(hack.target))
dread("hacker.hack")(lambda s, _: s.worth.cards(s.cheapest(s.hand)[-2:]) * (s.about("target") == s.me))


@answer("hate.show")
def show_the_rarest(s: Situation, prompt: PickCards) -> list[Card]:
    """The card is kept, so it picks the one that is hardest to match."""
    rarity = {"morph": 45, "kicker": 20, "reinforcement": 16, "flare": 14, "artifact": 13, "negotiate": 7}
    return [max(prompt.among, key=lambda card: value_of(card) if is_attack(card) else rarity.get(kind_of(card), 16))]


@answer("hate.match")
def match_or_bleed(s: Situation, prompt: PickCards) -> list[Card]:
    card = s.cheapest(prompt.among)[0]
    # Hate picks the ships, and will end a foreign colony if it can.
    exposed = any(n <= 3 and s.view.planets[planet] != s.me for planet, n in s.view.colonies(s.me).items())
    return [card] if exposed or s.worth.card(card) < 5 * s.worth.ship else []


dread("hate.rage", "hate.rage_for_free")(lambda s, _: 0.35 * (len(s.hand) < 4))
action("hate.disarm")(lambda s, _: 0.1 + 1 / (1 + s.hand_size(s.opponent)))


def _sacrificing(s: Situation, ships: int) -> float:
    # Cards are worth less the more it holds.
    return sum(0.2 - 0.014 * (len(s.hand) + drawn) for drawn in range(2 * ships)) - sacrifice(s, ships)


action("kamikaze.sacrifice")(lambda s, _: _sacrificing(s, 1))


@answer("kamikaze.sacrifice")
def pick_sacrifice(s: Situation, prompt: PickShips) -> Fleet:
    return sensible_fleet(prompt, s.view, max(range(1, 5), key=lambda ships: _sacrificing(s, ships)))


def _hoard(s: Situation) -> list[Card]:
    return s.view.zone(miser.hoard_of(s.me))


@answer("miser.setup")
def hoard_the_better_hand(s: Situation, prompt: PickOption) -> str:
    return miser.SWAP if hand_worth(s, s.me) > s.worth.cards(_hoard(s)) else miser.KEEP


@action("miser.choose_from_hoard")
def choose_from_hoard(s: Situation, _: Action) -> float:
    held, hoarded = s.playable(s.battle), s.playable(s.battle, _hoard(s))
    if not held or not hoarded:
        return bool(hoarded)
    return max(card_choices(s, hoarded).values()) - max(card_choices(s, held).values())


@action("miser.renew_hoard")
def renew_hoard(s: Situation, _: Action) -> float:
    return 6 * UNKNOWN_CARD - s.worth.cards(_hoard(s))


always(0.25, "miser.set_aside")


@answer("mite.demand")
def discard_or_concede(s: Situation, prompt: PickOption) -> str:
    lost = hand_worth(s, s.me) * s.number("count") / max(1, len(s.hand))
    conceding = s.worth.landings({s.encounter.offense: s.encounter.planet})
    return "concede" if conceding > -WIN / 2 and conceding > s.prospects - 0.6 * lost else "discard down"


@answer("mutant.source")
def pick_source(s: Situation, prompt: PickOption) -> str:
    """Robbing the opponent also weakens it, unless that would earn it a fresh hand."""
    if s.opponent in prompt.among and (s.hand_size(s.opponent) > 2 or s.opponent == s.encounter.offense):
        return s.opponent
    rivals = [source for source in prompt.among if source != mutant.FROM_DECK and s.hand_size(source) > 3]
    return s.leader(rivals) if rivals else mutant.FROM_DECK


action("observer.thank_allies")(lambda s, _: 0.02 * all(s.threat(a) < s.threat(s.me) for a in s.battle.allies(s.side)))
action("oracle.mix_hands")(lambda s, _: _swapping(s, s.opponent) / 2 - FLARE)


def _gift(s: Situation, taker: Colour) -> Card:
    """Junk for a rival; for its own main player, an attack that it can spare."""
    if len(encounter_cards(s.hand)) < 2 and s.is_main:
        return next(iter(junk(s, s.hand)), "") if len(s.hand) == 1 else ""
    if s.is_main or s.encounter.side_of(taker) != s.side:
        return next(iter(junk(s, s.hand) or [card for card in s.hand if card == NEGOTIATE]), "")
    best = s.cheapest(filter(is_attack, s.hand))[-1:]
    helps = best and s.gain(s.battle.with_card(s.side, best[0])) > 1.5 * s.worth.card(best[0])
    return best[0] if helps else ""


@action("philanthropist.donate")
def donate(s: Situation, gift: Action) -> float:
    return (0.2 if s.encounter.side_of(gift.target) == s.side else 0.1) if _gift(s, gift.target) else NEVER


@answer("philanthropist.gift")
def pick_gift(s: Situation, prompt: PickCards) -> list[Card]:
    return [_gift(s, s.about("other")) or s.cheapest(prompt.among)[0]]


always(0.4, "philanthropist.insist")


def _swapping(s: Situation, other: Colour) -> float:
    """A hand that is too short may hold no encounter card, which ends an offense's turn."""
    risk = 0.6 * (s.me == s.encounter.offense and s.hand_size(other) < 3)
    return hand_worth(s, other) - hand_worth(s, s.me) - risk


action("trader.trade")(lambda s, _: _swapping(s, s.opponent))
action("trader.trade_with_anyone")(lambda s, trade: _swapping(s, trade.target) + s.worth.card(trade.card) - FLARE)
always(0.1, "trader.trade_one")


@dread("trader.trade", "trader.trade_with_anyone")
def being_traded_with(s: Situation, player: Colour) -> float:
    mine = s.about("target") == s.me or (s.is_main and not s.about("target"))
    return -_swapping(s, player) if mine else 0


@answer("vulch.keep")
def keep_or_go_on(s: Situation, prompt: PickCards) -> list[Card]:
    """Every card that it passes over is discarded, so it keeps only a fine one, or the last."""
    card = prompt.among[0]
    return [card] if s.worth.card(card) > (JUNK if s.hand_size(s.opponent) <= 1 else 0.3) else []


@action("healer.heal", "healer.heal_for_a_fee")
def heal(s: Situation, healing: Action) -> float:
    patient, ships = s.about("player"), s.number("warped") + s.number("removed")
    cards = ships if healing.card else 1
    return cards * UNKNOWN_CARD - 0.7 * ships * hurting(s, patient) - 0.15 * (s.worth.needs(patient) <= 1)
