"""The choice of encounter cards, as a game of two players who do not know each other's hands."""

from functools import lru_cache
from operator import mul
from typing import NamedTuple, TypeAlias

from engine.bots.battle import Footing, changed_value, equalize
from engine.bots.expert.counting import ENCOUNTER_CARDS
from engine.encounter.cards import MORPH, NEGOTIATE, Card, is_attack
from engine.encounter.places import OFFENSE, SIDES, Side, other_side

Mix: TypeAlias = list[float]
"""A number for each of ENCOUNTER_CARDS."""
TALK, COPY = ENCOUNTER_CARDS.index(NEGOTIATE), ENCOUNTER_CARDS.index(MORPH)
_STANDS = (0.72, 0.75, 0.81, 0.88, 0.9, 0.95, 0.97, 0.98, 0.99)
"""How often a lead outlasts the reinforcements and flares, by how much it would take to turn it."""
_WHIM = 0.12
"""How often a player's choice is not the one that its interests suggest."""
_ROUNDS = 4


class Player(NamedTuple):
    """A main player, as the table sees it. Its worths are against losing."""

    holdings: Mix
    new_hand: Mix | None
    """What it would hold instead, if it can still turn out to have no encounter card."""
    keeps: Mix
    win: float
    deal: float
    compensation: float


def _offense_wins(footing: Footing, offense: Card, defense: Card) -> float | None:
    """None if neither side does."""
    offense, defense = defense if offense == MORPH else offense, offense if defense == MORPH else defense
    if not is_attack(offense) and not is_attack(defense):
        return None
    if NEGOTIATE in (offense, defense):
        chance = float(footing.pacifists[0] if offense == NEGOTIATE else not footing.pacifists[1])
    else:
        first, second = changed_value(offense, *footing.changes[0]), changed_value(defense, *footing.changes[1])
        first, second = equalize(first, second) if footing.equalized else (first, second)
        margin = footing.times[0] * first + footing.lead - footing.times[1] * second
        stands = _STANDS[min(len(_STANDS) - 1, margin - 1 if margin > 0 else -margin)]
        chance = stands if margin > 0 else 1 - stands
    return 1 - chance if footing.upset else chance


def row(footing: Footing, swaps: float, side: Side, card: Card) -> Mix:
    """A card's chance of winning against each of ENCOUNTER_CARDS, if the two are swapped that often."""

    def wins(mine: Card, theirs: Card) -> float:
        chance = _offense_wins(footing, mine, theirs) if side == OFFENSE else _offense_wins(footing, theirs, mine)
        return 0 if chance is None else chance if side == OFFENSE else 1 - chance

    if swaps:
        return [(1 - swaps) * wins(card, other) + swaps * wins(other, card) for other in ENCOUNTER_CARDS]
    return [wins(card, other) for other in ENCOUNTER_CARDS]


@lru_cache(maxsize=1024)
def _matrix(footing: Footing, swaps: float, side: Side) -> dict[Card, Mix]:
    return {card: row(footing, swaps, side, card) for card in ENCOUNTER_CARDS}


def dealing(card: Card, against: Mix) -> float:
    return against[TALK] + against[COPY] if card == NEGOTIATE else against[TALK] if card == MORPH else 0


def only(card: Card) -> Mix:
    return [float(other == card) for other in ENCOUNTER_CARDS]


def blend(first: Mix, second: Mix, share: float) -> Mix:
    """`share` is the second's."""
    return [one + (other - one) * share for one, other in zip(first, second, strict=True)]


class Duel:
    def __init__(self, footing: Footing, swaps: float, players: dict[Side, Player], guesses: dict[Side, Mix]) -> None:
        """`guesses` is what each side would be thought to play by someone who gave it no more thought."""
        self.footing, self._swaps, self._players, self.guesses = footing, swaps, players, guesses
        self._first: dict[Side, Mix] = {}

    def winning(self, side: Side, card: Card, against: Mix) -> float:
        chances = _matrix(self.footing, self._swaps, side).get(card) or row(self.footing, self._swaps, side, card)
        return sum(map(mul, chances, against))  # type: ignore[no-any-return]

    def first_thought(self, side: Side) -> Mix:
        """What a side plays if it answers the plain guess at the other's card, as most players do."""
        if side not in self._first:
            self._first[side] = self.reply(side, self.guesses[other_side(side)])
        return self._first[side]

    def settled(self, side: Side) -> Mix:
        """What it plays once each side has allowed for the other's thinking: a few rounds of fictitious play."""
        mixes = {each: self.first_thought(each) for each in SIDES}
        for done in range(_ROUNDS):
            mixes = {s: blend(mixes[s], self.reply(s, mixes[other_side(s)]), 1 / (done + 3)) for s in SIDES}
        return mixes[side]

    def reply(self, side: Side, against: Mix) -> Mix:
        """A player plays the best card that it holds, so each is played if it is held and no better one is."""
        player, rows = self._players[side], _matrix(self.footing, self._swaps, side).values()
        wins = [sum(map(mul, chances, against)) for chances in rows]
        worth = [player.win * chance - kept for chance, kept in zip(wins, player.keeps, strict=True)]
        talks = dealing(NEGOTIATE, against)
        worth[TALK] += player.deal * talks + player.compensation * (1 - talks - wins[TALK])
        worth[COPY] += player.deal * against[TALK]
        if self.footing.upset:  # An attack must be played.
            worth[TALK] = worth[COPY] = min(worth) - 1
        order = sorted(range(len(worth)), key=worth.__getitem__, reverse=True)
        played, none = _best_held(order, player.holdings)
        if player.new_hand and none > 0.02:
            played = [own + none * new for own, new in zip(played, _best_held(order, player.new_hand)[0], strict=True)]
        whole = sum(played)
        return [chance / whole for chance in played] if whole else self.guesses[side]


def _best_held(order: list[int], holdings: Mix) -> tuple[Mix, float]:
    """How likely each card is to be played, and how likely it is that none is held."""
    played, none = [0.0] * len(holdings), 1.0
    for index in order:
        played[index] = none * holdings[index]
        none -= played[index]
    whim = _WHIM * (1 - none) / (sum(holdings) or 1)
    return [(1 - _WHIM) * chance + whim * held for chance, held in zip(played, holdings, strict=True)], none
