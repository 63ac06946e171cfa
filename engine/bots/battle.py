"""A bot's picture of an encounter, which it can change to ask "what if?".

It knows the powers that commonly decide an encounter, as a player would. It is an estimate, not the rules.
"""

from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from typing import NamedTuple, Self, TypeAlias

from msgspec import structs

from engine.bots.foreseen import Perk, Scale, exchanges_cards, flat_bonuses, multipliers, perks, scales
from engine.encounter.aliens import calculator, citadel, human, loser, mirror
from engine.encounter.cards import HIDDEN, MORPH, NEGOTIATE, Card, board_zone, is_attack, value_of
from engine.encounter.places import DEFENSE, FLEETS, OFFENSE, SIDES, WARP, Colour, Place, Side, other_side
from engine.encounter.state import Result
from engine.encounter.view import View

Odds: TypeAlias = dict[Card, float]
Changes: TypeAlias = tuple[bool, bool, bool]
"""Whether a card is still to be mirrored, to be tripled, and to be exchanged if it is a 40 or a 04."""
_Listed: TypeAlias = tuple[tuple[Card, float], ...]


def tripled(value: int) -> int:
    return value * 3 if value <= 10 else -(-value // 3)


def mirrored(value: int) -> int:
    return int(f"{value:02}"[::-1]) if value >= 0 else value


class Footing(NamedTuple):
    """All that decides which of two cards wins. Each pair has the offense's first."""

    times: tuple[int, int]
    lead: int
    """The offense's, apart from the cards. It and `times` are negated when the low total wins."""
    changes: tuple[Changes, Changes]
    pacifists: tuple[bool, bool]
    equalized: bool
    upset: bool


def equalize(first: int, second: int) -> tuple[int, int]:
    return (first - second, second) if first > second else (first, second - first if second > first else second)


@cache
def changed_value(card: Card, mirror: bool, triple: bool, exchange: bool) -> int:
    value = {4: 40, 40: 4}.get(value_of(card), value_of(card)) if exchange else value_of(card)
    value = mirrored(value) if mirror else value
    return tripled(value) if triple else value


@lru_cache(maxsize=256)
def _attacks(odds: _Listed, changes: Changes) -> list[tuple[Card, int, float]]:
    return [(card, changed_value(card, *changes), chance) for card, chance in odds if is_attack(card)]


@lru_cache(maxsize=512)
def _chances(footing: Footing, offense: _Listed, defense: _Listed) -> dict[Result, float]:
    """Weighing a choice asks the same few questions over and over, hence the cache."""
    (times, their_times), lead, (changes, their_changes) = footing.times, footing.lead, footing.changes
    attacks, blocks = _attacks(offense, changes), _attacks(defense, their_changes)
    (morphs, talks), (their_morphs, their_talks) = (
        (odds.get(MORPH, 0), odds.get(NEGOTIATE, 0)) for odds in (dict(offense), dict(defense))
    )
    fights = [(first, second, p * q) for _, first, p in attacks for _, second, q in blocks]
    # A morph becomes whatever it faces.
    if their_morphs:
        fights += [(first, changed_value(card, *their_changes), p * their_morphs) for card, first, p in attacks]
    if morphs:
        fights += [(changed_value(card, *changes), second, morphs * q) for card, second, q in blocks]
    if footing.equalized:
        fights = [(*equalize(first, second), chance) for first, second, chance in fights]
    won = held = 0.0
    for first, second, chance in fights:
        if times * first + lead > their_times * second:
            won += chance
        else:
            held += chance
    wins = {OFFENSE: won, DEFENSE: held}
    for side, chance, against, pacifist in zip(
        SIDES, (talks, their_talks), (blocks, attacks), footing.pacifists, strict=True
    ):
        if chance:
            wins[side if pacifist else other_side(side)] += chance * sum([q for _, _, q in against])
    chances: dict[Result, float] = {other_side(side) if footing.upset else side: p for side, p in wins.items()}
    chances["deal"] = talks * (their_talks + their_morphs) + morphs * their_talks
    chances["both lose"] = morphs * their_morphs
    return chances


@dataclass(slots=True)
class Battle:
    """Never changed in place. It is not frozen only because that triples the cost of a copy."""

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
    kickers: dict[Side, int] = field(default_factory=dict)
    perks: tuple[Perk, ...] = ()
    scales: tuple[Scale, ...] = ()
    exchanged: bool = False
    _footing: Footing | None = field(default=None, init=False, compare=False, repr=False)

    def with_ships(self, colour: Colour, side: Side, count: int) -> Self:
        fleet = {c: n for c, n in (self.fleets[side] | {colour: count}).items() if n or c == self.mains[side]}
        return replace(self, fleets=self.fleets | {side: fleet})

    def with_bonus(self, side: Side, amount: int) -> Self:
        return replace(self, bonuses=self.bonuses | {side: self.bonuses.get(side, 0) + amount})

    def with_kicker(self, side: Side, times: int) -> Self:
        return replace(self, kickers=self.kickers | {side: times})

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

    def at_risk(self, side: Side) -> dict[Colour, int]:
        """The ships that a side would lose."""
        main, fleet = self.mains[side], self.fleets[side]
        if (main, "Observer") in self.powers:
            return {main: fleet[main]}
        return {colour: count for colour, count in fleet.items() if (colour, "Observer") not in self.powers}

    def toll(self, losers: Side) -> int:
        """How many times dearer than usual a defeat is, in ships."""
        winner = self.mains[other_side(losers)]
        return 2 if (winner, "Void") in self.powers or (winner, "Cudgel") in self.powers else 1

    @property
    def low_wins(self) -> bool:
        return self.led_by(OFFENSE, "Anti-Matter") or self.led_by(DEFENSE, "Anti-Matter")

    def value(self, side: Side, card: Card) -> int:
        """An attack card's value after the changes that depend on it alone."""
        return changed_value(card, *self.changes_cards(side))

    def total(self, side: Side) -> int:
        """Of a side whose card is known."""
        times, plus = self.formula(side)
        return times * self.value(side, self.cards[side]) + plus

    def result(self, offense: Card, defense: Card) -> Result:
        return next(result for result, chance in self.chances({offense: 1}, {defense: 1}).items() if chance)

    def chances(self, offense: Odds, defense: Odds) -> dict[Result, float]:
        """How likely each result is, given how likely each side is to play each card."""
        if self.forced:
            return {self.forced: 1}
        return _chances(self.footing(), tuple(offense.items()), tuple(defense.items())).copy()

    def footing(self) -> Footing:
        if self._footing is None:
            (times, plus), (their_times, their_plus) = self.formula(OFFENSE), self.formula(DEFENSE)
            sign = -1 if self.low_wins else 1
            self._footing = Footing(
                (sign * times, sign * their_times),
                sign * (plus - their_plus),
                (self.changes_cards(OFFENSE), self.changes_cards(DEFENSE)),
                (self.led_by(OFFENSE, "Pacifist"), self.led_by(DEFENSE, "Pacifist")),
                self.equalized and not self.revealed,
                self.upset,
            )
        return self._footing

    def changes_cards(self, side: Side) -> Changes:
        if self.revealed:
            return False, False, False
        return side in self.mirrored, self.led_by(side, "Tripler"), self.exchanged

    def formula(self, side: Side) -> tuple[int, int]:
        """A side's total is its card times the first number, plus the second."""
        main, fleet = self.mains[side], self.fleets[side]
        powers, own, allied, human = self.powers, 0, 0, False
        for colour, count in fleet.items():
            worth = count * (4 if (colour, "Macron") in powers else 1)
            if self.scales and colour != main:
                worth = self._scaled(worth)
            own, allied = (worth, allied) if colour == main else (own, allied + worth)
            human |= (colour, "Human") in powers
        own *= -1 if (main, "Anti-Matter") in powers else 1
        plus = allied * (-1 if self.low_wins else 1) + self.bonuses.get(side, 0) + 4 * human
        plus += self.in_warp * ((main, "Warpish") in powers) + self.tokens[main] * ((main, "Warrior") in powers)
        plus += self._perks_for(side) if self.perks else 0
        kicker = self.kickers.get(side, 1)
        return (own * kicker, plus) if (main, "Virus") in powers else (kicker, plus + own)

    def _scaled(self, worth: int) -> int:
        for holder, times in self.scales:
            if not holder or any(holder in self.allies(side) for side in SIDES):
                worth = int(worth * times)
        return worth

    def _perks_for(self, side: Side) -> int:
        allies = self.allies(side)
        holders = {"any": [*self.fleets[side]], "ally": [*allies], "alone": [self.mains[side]] * (not allies)}
        # After the reveal the table's totals show which of the optional ones were used.
        wanted = self.low_wins == self.upset and not self.revealed
        return sum([p.amount for p in self.perks if p.holder in holders[p.role] and (p.bound or wanted)])


def battle_in(view: View, planet: Place = "") -> Battle:
    """The encounter as it stands, or as it would with the gate aimed at `planet`. It needs a defense."""
    encounter = view.encounter
    planet = planet or encounter.planet
    if planet in view.pieces and not encounter.planet:
        encounter = structs.replace(encounter, defense=view.occupant(planet))
    fleets = {side: view.at(FLEETS[side]) for side in SIDES}
    fleets[OFFENSE].setdefault(encounter.offense, 0)
    fleets[DEFENSE][encounter.defense] = view.count(encounter.defense, planet)
    if view.pieces and planet in view.planets:
        fleets[DEFENSE][encounter.defense] = view.colonies(encounter.defense).get(planet, 0)
    known = {
        side: slot.counts_as or (slot.card if slot.card != HIDDEN else "") for side, slot in encounter.slots.items()
    }
    marks = {mark.key: mark for mark in encounter.marks}
    powers = _powers(view)
    manned = any(alien == "Citadel" and colour not in fleets[OFFENSE] for colour, alien in powers)
    looming = citadels(view, planet) if manned and len(encounter.slots) < len(SIDES) else 0
    bonuses = flat_bonuses(view) if view.options.variants else {}
    bonuses[DEFENSE] = bonuses.get(DEFENSE, 0) + (marks[citadel.ACTIVE].number if citadel.ACTIVE in marks else looming)
    return Battle(
        mains={side: encounter.main(side) for side in SIDES},
        planet=planet,
        fleets=fleets,
        powers=powers,
        tokens={c: sum(p.tokens or 0 for p in s.powers if p.alien == "Warrior") for c, s in view.players.items()},
        in_warp=sum(view.at(WARP).values()),
        cards={side: card for side, card in known.items() if card},
        revealed=any(slot.counts_as for slot in encounter.slots.values()),
        bonuses=bonuses,
        kickers=multipliers(view) if marks else {},
        perks=tuple(perks(view, planet, encounter.defense)) if view.pieces else (),
        scales=tuple(scales(view)) if view.pieces else (),
        exchanged=bool(view.pieces) and exchanges_cards(view),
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
