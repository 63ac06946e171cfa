"""The cards that every deck has and that are played in windows: the eight artifacts and the reinforcements."""

from engine.core.prompts import PickPlayers, Steps
from engine.encounter import conditions
from engine.encounter.cards import ARTIFACTS, DISCARD, HAND_KINDS, NEGOTIATE, is_attack, of_kind, value_of
from engine.encounter.effects import PlayedCard
from engine.encounter.fleets import every_ally
from engine.encounter.game import Game
from engine.encounter.hands import choose_and_discard
from engine.encounter.happenings import (
    AlliancesFormed,
    Announced,
    BeforePayouts,
    EncounterStart,
    Happening,
    OutcomeKnown,
    Reinforcing,
    TermsAgreed,
)
from engine.encounter.places import SIDES, Colour, as_side
from engine.encounter.queries import CountsAs, Payout
from engine.encounter.ships import choose_and_lose, dismiss, retrieve
from engine.encounter.state import Mark
from engine.encounter.windows import zap

_artifacts = [PlayedCard("artifact", card.title(), card) for card in ARTIFACTS]
card_zap, cosmic_zap, emotion_control, force_field, ionic_gas, mobius_tubes, plague, quash = _artifacts
_reinforcements = [PlayedCard("reinforcement", f"+{value}", f"reinforcement +{value}") for value in (2, 3, 5)]
CARDS = (*_artifacts, *_reinforcements)

CALMED = "emotion_control.calmed"
GASSED = "ionic_gas.gassed"
LAST = 1000


@card_zap.play(Announced, when=lambda game, me, announced: announced.use.effect.kind in ("artifact", "wild", "super"))
def stop_card(game: Game, me: Colour, announced: Announced) -> None:
    announced.use.cancel(card_goes_to=DISCARD)


@cosmic_zap.play(Announced, when=lambda game, me, announced: announced.use.sheet is not None)
def stop_power(game: Game, me: Colour, announced: Announced) -> Steps[None]:
    yield from zap(game, announced.use)


@emotion_control.play(Reinforcing)
def calm(game: Game, me: Colour, _: Reinforcing) -> None:
    game.mark(CALMED, me)


@emotion_control.lasting(CALMED, CountsAs)
def attacks_negotiate(game: Game, mark: Mark, counts_as: CountsAs) -> None:
    if is_attack(counts_as.card):
        counts_as.card = NEGOTIATE


@force_field.play(AlliancesFormed, when=lambda game, me, _: bool(every_ally(game)))
def eject(game: Game, me: Colour, _: AlliancesFormed) -> Steps[None]:
    allies = every_ally(game)
    ejected = yield PickPlayers(allies, 1, len(allies), player=me, why="force_field.allies")
    for ally in allies:
        if ally in ejected:
            yield from dismiss(game, ally)


@ionic_gas.play((OutcomeKnown, BeforePayouts), when=lambda game, me, _: game.encounter.winner is not None)
def gas(game: Game, me: Colour, _: Happening) -> None:
    game.mark(GASSED, me)


@ionic_gas.lasting(GASSED, Payout, order=LAST)
def pay_nothing(game: Game, mark: Mark, payout: Payout) -> None:
    payout.count = 0


@mobius_tubes.play(EncounterStart, when=conditions.offense)
def empty_warp(game: Game, me: Colour, _: EncounterStart) -> Steps[None]:
    for colour in game.priority():
        yield from retrieve(game, colour, game.in_warp(colour))


@plague.play(EncounterStart, targets=lambda game, me, _: [*game.others(me), me])
def infect(game: Game, me: Colour, _: EncounterStart) -> Steps[None]:
    victim = game.using.target
    yield from choose_and_lose(game, victim, 3)
    for kind in HAND_KINDS:
        yield from choose_and_discard(game, victim, of_kind(game.hand(victim), kind), 1, 1, "plague.discard")


@quash.play(TermsAgreed, when=lambda game, me, agreed: not agreed.fails)
def break_deal(game: Game, me: Colour, agreed: TermsAgreed) -> None:
    agreed.fails = True


def own_side_first(game: Game, me: Colour, _: Happening) -> list[str]:
    """Either side can be reinforced, but only from within the encounter."""
    side = game.side_of(me)
    return sorted(SIDES, key=lambda other: other != side) if side else []


def reinforce(game: Game, me: Colour, _: Reinforcing) -> None:
    game.add_bonus(as_side(game.using.target), value_of(game.using.card), me)


for _reinforcement in _reinforcements:
    _reinforcement.slug = "reinforcement"
    _reinforcement.play(Reinforcing, targets=own_side_first)(reinforce)
