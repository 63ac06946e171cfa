"""A bot's picture of an encounter, which it can change to ask "what if?".

It knows the powers that commonly decide an encounter, as a player would. It is an estimate, not the rules.
"""

from dataclasses import dataclass, field, replace
from typing import Self, TypeAlias

from engine.encounter.aliens import calculator, citadel, human, loser, mirror
from engine.encounter.cards import HIDDEN, MORPH, NEGOTIATE, Card, board_zone, is_attack, value_of
from engine.encounter.places import DEFENSE, FLEETS, OFFENSE, SIDES, WARP, Colour, Place, Side, other_side
from engine.encounter.state import Result
from engine.encounter.view import View

Odds: TypeAlias = dict[Card, float]


def tripled(value: int) -> int:
    return value * 3 if value <= 10 else -(-value // 3)


def mirrored(value: int) -> int:
    return int(f"{value:02}"[::-1]) if value >= 0 else value


@dataclass(frozen=True)
class Battle:
    mains: dict[Side, Colour]
    planet: Place
    fleets: dict[Side, dict[Colour, int]]
    powers: frozenset[tuple[Colour, str]]
    """Each power that is on, with its holder."""
    tokens: dict[Colour, int]
    in_warp: int
    cards: dict[Side, Card]
    """Those that the seat knows."""
    revealed: bool = False
    """The cards' values are final."""
    bonuses: dict[Side, int] = field(default_factory=dict)
    upset: bool = False
    equalized: bool = False
    mirrored: tuple[Side, ...] = ()
    forced: Result = ""

    def with_ships(self, colour: Colour, side: Side, count: int) -> Self:
        fleet = {c: n for c, n in (self.fleets[side] | {colour: count}).items() if n or c == self.mains[side]}
        return replace(self, fleets=self.fleets | {side: fleet})

    def with_bonus(self, side: Side, amount: int) -> Self:
        return replace(self, bonuses=self.bonuses | {side: self.bonuses.get(side, 0) + amount})

    def with_card(self, side: Side, card: Card) -> Self:
        return replace(self, cards=self.cards | {side: card})

    def swapped(self) -> Self:
        return replace(self, cards={other_side(side): card for side, card in self.cards.items()})

    def without_power(self, colour: Colour, alien: str) -> Self:
        return replace(self, powers=self.powers - {(colour, alien)})

    def led_by(self, side: Side, alien: str) -> bool:
        return (self.mains[side], alien) in self.powers

    def ships(self, side: Side) -> int:
        """The main player's own."""
        return self.fleets[side][self.mains[side]]

    def allies(self, side: Side) -> dict[Colour, int]:
        return {colour: count for colour, count in self.fleets[side].items() if colour != self.mains[side]}

    @property
    def low_wins(self) -> bool:
        return any(self.led_by(side, "Anti-Matter") for side in SIDES)

    def value(self, side: Side, card: Card) -> int:
        """An attack card's value after the changes that depend on it alone."""
        value = value_of(card)
        if self.revealed:
            return value
        value = mirrored(value) if side in self.mirrored else value
        return tripled(value) if (self.mains[side], "Tripler") in self.powers else value

    def total(self, side: Side) -> int:
        """Of a side whose card is known."""
        times, plus = self._formula(side)
        return times * self.value(side, self.cards[side]) + plus

    def result(self, offense: Card, defense: Card) -> Result:
        return next(result for result, chance in self.chances({offense: 1}, {defense: 1}).items() if chance)

    def chances(self, offense: Odds, defense: Odds) -> dict[Result, float]:
        """How likely each result is, given how likely each side is to play each card."""
        if self.forced:
            return {self.forced: 1}
        (times, plus), (their_times, their_plus) = self._formula(OFFENSE), self._formula(DEFENSE)
        sign = -1 if self.low_wins else 1
        equalized = self.equalized and not self.revealed

        def beats(first: int, second: int) -> bool:
            if equalized and first != second:
                first, second = (first - second, second) if first > second else (first, second - first)
            return sign * (times * first + plus - their_times * second - their_plus) > 0

        attacks, blocks = (
            [(card, self.value(side, card), chance) for card, chance in odds.items() if is_attack(card)]
            for side, odds in ((OFFENSE, offense), (DEFENSE, defense))
        )
        # A morph becomes whatever it faces.
        morphs, their_morphs = offense.get(MORPH, 0), defense.get(MORPH, 0)
        fights = [(first, second, p * q) for _, first, p in attacks for _, second, q in blocks]
        fights += [(first, self.value(DEFENSE, card), p * their_morphs) for card, first, p in attacks if their_morphs]
        fights += [(self.value(OFFENSE, card), second, morphs * q) for card, second, q in blocks if morphs]
        wins = dict.fromkeys(SIDES, 0.0)
        for first, second, chance in fights:
            wins[OFFENSE if beats(first, second) else DEFENSE] += chance
        talks, their_talks = offense.get(NEGOTIATE, 0), defense.get(NEGOTIATE, 0)
        for side, chance, against in ((OFFENSE, talks, blocks), (DEFENSE, their_talks, attacks)):
            wins[side if self.led_by(side, "Pacifist") else other_side(side)] += chance * sum(q for *_, q in against)
        chances: dict[Result, float] = {other_side(side) if self.upset else side: p for side, p in wins.items()}
        chances["deal"] = talks * (their_talks + their_morphs) + morphs * their_talks
        chances["both lose"] = morphs * their_morphs
        return chances

    def _formula(self, side: Side) -> tuple[int, int]:
        """A side's total is its card times the first number, plus the second."""
        main, fleet = self.mains[side], self.fleets[side]
        worth = {colour: count * (4 if (colour, "Macron") in self.powers else 1) for colour, count in fleet.items()}
        own = worth.pop(main) * (-1 if self.led_by(side, "Anti-Matter") else 1)
        plus = sum(worth.values()) * (-1 if self.low_wins else 1) + self.bonuses.get(side, 0)
        plus += 4 * any((colour, "Human") in self.powers for colour in fleet)
        plus += self.in_warp * self.led_by(side, "Warpish") + self.tokens[main] * self.led_by(side, "Warrior")
        return (own, plus) if self.led_by(side, "Virus") else (1, plus + own)


def battle_in(view: View, planet: Place = "") -> Battle:
    """The encounter as it stands, or as it would with the gate aimed at `planet`. It needs a defense."""
    encounter = view.encounter
    planet = planet or encounter.planet
    fleets = {side: view.at(FLEETS[side]) for side in SIDES}
    fleets[OFFENSE].setdefault(encounter.offense, 0)
    fleets[DEFENSE][encounter.defense] = view.count(encounter.defense, planet)
    known = {
        side: slot.counts_as or (slot.card if slot.card != HIDDEN else "") for side, slot in encounter.slots.items()
    }
    marks = {mark.key: mark for mark in encounter.marks}
    powers = _powers(view)
    manned = any(alien == "Citadel" and colour not in fleets[OFFENSE] for colour, alien in powers)
    looming = citadels(view, planet) if manned and len(encounter.slots) < len(SIDES) else 0
    return Battle(
        mains={side: encounter.main(side) for side in SIDES},
        planet=planet,
        fleets=fleets,
        powers=powers,
        tokens={c: sum(p.tokens or 0 for p in s.powers if p.alien == "Warrior") for c, s in view.players.items()},
        in_warp=sum(view.at(WARP).values()),
        cards={side: card for side, card in known.items() if card},
        revealed=any(slot.counts_as for slot in encounter.slots.values()),
        bonuses={DEFENSE: marks[citadel.ACTIVE].number if citadel.ACTIVE in marks else looming},
        upset=loser.UPSET in marks,
        equalized=calculator.EQUALIZING in marks,
        mirrored=tuple(
            side for side in SIDES if mirror.REVERSING in marks and marks[mirror.REVERSING].text in ("", side)
        ),
    )


def citadels(view: View, planet: Place) -> int:
    return sum(map(value_of, view.zone(board_zone("citadel", planet))))


def _powers(view: View) -> frozenset[tuple[Colour, str]]:
    """A seat counts on its own face-down power, which it can turn up in time."""
    return frozenset(
        (colour, power.alien)
        for colour, status in view.players.items()
        for power in status.powers
        if power.on
        or (power.face_down and colour == view.seat and status.home_colonies >= view.options.homes_for_power)
    )


def as_scored(battle: Battle, view: View) -> Battle:
    """Corrected to the totals and the leader on the table, once every mandatory power is in them."""
    encounter = view.encounter
    if not encounter.leading or len(battle.cards) < len(SIDES):
        return battle
    for side in encounter.totals:
        battle = battle.with_bonus(side, encounter.total(side) - battle.total(side))
    expected = battle.result(battle.cards[OFFENSE], battle.cards[DEFENSE])
    fixed = encounter.result or expected != encounter.leading or any(m.key == human.ZAPPED for m in encounter.marks)
    return replace(battle, forced=encounter.leading) if fixed else battle
