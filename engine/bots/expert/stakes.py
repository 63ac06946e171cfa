"""What things are worth to an expert: how much they change its chance of winning the game.

A player's standing is the log of its odds against the others. The weights began as a regression of who won on the
positions of bot games. Worths come out in the casual bot's unit, about one colony, so that its tactics still apply.
"""

import math
from collections.abc import Collection, Iterable
from functools import cache, cached_property

from engine.bots.battle import Battle
from engine.bots.expert.aliens import promise
from engine.bots.expert.counting import Count
from engine.bots.foreseen import moon_type
from engine.bots.tactics.moons import usual_worth
from engine.bots.worth import WIN, Worth
from engine.encounter.cards import HIDDEN, Card, is_encounter_card, kind_of, subject_of, value_of
from engine.encounter.places import DEFENSE, OFFENSE, REMOVED, SIDES, WARP, Colour, Place, Side, total
from engine.encounter.state import Result
from engine.encounter.variants.moons.full import omega_base
from engine.encounter.variants.moons.moon import BASE, MOON
from engine.encounter.view import View

COLONY = 0.35
"""The standing that is one unit of worth."""
AVERAGE_CARD = 0.13
_BY_NEEDS = (1.9, 1.35, 0.95, 0.52, 0.24, 0.0, -0.2, -0.4, -0.6)
_BY_WAIT = (0.25, 0.2, 0.14, 0.07, 0.0)
_CLOSING_BY_WAIT = (0.78, 0.54, 0.28, 0.11, 0.0)
"""By how many turns come before a player's own; the second is for one who needs only one more colony."""
_HOME, _POWER, _SHARING, _BIAS = 0.05, 0.36, 0.75, 0.37
_ATTACKS = ((8, 0.0), (12, 0.07), (15, 0.17), (20, 0.42), (30, 0.85), (40, 1.05))
_OTHERS = {"cosmic zap": 0.3, "card zap": 0.36, "emotion control": 0.55, "force field": 0.35, "morph": 0.25}
_NEW_HAND = 0.9
_PIECE = 0.15
"""Holding a piece that scores nothing, less the ships that it ties up."""
_MARTYR = 0.3
"""What Masochist gains by losing a ship."""


def attack_worth(strength: float) -> float:
    below, floor = _ATTACKS[0]
    for above, ceiling in _ATTACKS[1:]:
        if strength <= above:
            return max(0.002 * strength, floor + (ceiling - floor) * (strength - below) / (above - below))
        below, floor = above, ceiling
    return floor


@cache
def plain_worth(card: Card) -> float:
    """To a player of whom nothing else is known."""
    kind = kind_of(card)
    if kind == "attack":
        return attack_worth(value_of(card))
    if kind == "reinforcement":
        return 0.1 + 0.05 * value_of(card)
    return _OTHERS.get(card, {"negotiate": 0.04, "artifact": 0.12}.get(kind, 0.17))


def _renewal(encounter_cards: float) -> float:
    """How near a hand is to being thrown in for a new one."""
    return 0.85 * math.pow(0.55, encounter_cards)


class Stakes(Worth):
    def __init__(self, view: View, me: Colour, count: Count) -> None:
        super().__init__(view, me)
        self._count = count
        self._needs = {colour: max(1, view.needs(colour)) for colour in view.players}
        self._averages: dict[Colour, float] = {}
        self._results: dict[tuple[object, ...], float] = {}

    # Cards

    def _card(self, card: Card) -> float:
        """Good cards are kept for the last colony, and those that a new hand would sweep away are spent."""
        endgame = {1: 1.5, 2: 1.25}.get(self._needs[self._me], 1)
        soon_gone = 1 - 0.8 * _renewal(self._towards_a_new_hand[0])
        return self._held(card) * endgame * (1 if is_encounter_card(card) else soon_gone)

    def _held(self, card: Card) -> float:
        kind, aliens = kind_of(card), self._aliens
        if "Masochist" in aliens:
            return 0.2 * plain_worth(card)
        if kind == "attack":
            value = value_of(card)
            strength = 2 * value if "Virus" in aliens else self._strength(value)
            strength = max(strength, 18 - 2 * value) if "Sorcerer" in aliens else strength
            return attack_worth(strength) * (0.6 if strength > value else 1)
        if kind == "negotiate" and "Pacifist" in aliens:
            return 0.4
        return plain_worth(card) * (2 if kind == "flare" and subject_of(card) in aliens else 1)

    def hand(self, cards: dict[Card, float]) -> float:
        """A whole hand, were it the seat's. Weak encounter cards count against it, as they put off a new one."""
        worths = [(is_encounter_card(card), copies, copies * self._held(card)) for card, copies in cards.items()]
        playable = sum([copies for played, copies, _ in worths if played])
        swept = sum([worth for played, _, worth in worths if not played])
        return sum([worth for _, _, worth in worths]) + _renewal(playable) * (_NEW_HAND - swept)

    def drawing(self, count: float, each: float = AVERAGE_CARD) -> float:
        """Cards taken unseen, two in three of which are encounter cards."""
        playable, fresh_start = self._towards_a_new_hand
        return count * each + (_renewal(playable + 2 * count / 3) - _renewal(playable)) * fresh_start

    @cached_property
    def _towards_a_new_hand(self) -> tuple[int, float]:
        hand = self._view.hand(self._me)
        others = [self._held(card) for card in hand if not is_encounter_card(card)]
        return len(hand) - len(others), _NEW_HAND - sum(others)

    def average_card(self, colour: Colour) -> float:
        if colour not in self._averages:
            hand = self._count.hand(colour)
            self._averages[colour] = sum([plain_worth(card) * copies for card, copies in hand.items()]) / (
                sum(hand.values()) or 1
            )
        return self._averages[colour]

    # Ships

    @cached_property
    def _powers(self) -> dict[Colour, set[str]]:
        return {c: {p.alien for p in status.powers if p.on} for c, status in self._view.players.items()}

    def _gone(self, colour: Colour) -> int:
        return self._view.count(colour, WARP) + self._view.count(colour, REMOVED)

    @cached_property
    def _ship_worths(self) -> dict[Colour, float]:
        """What one of its own ships is worth to each player."""
        worths = {}
        for colour, powers in self._powers.items():
            gone = self._gone(colour)
            worths[colour] = 0.01 if "Zombie" in powers else (0.075 + 0.005 * gone) * (1 - 0.6 * ("Warpish" in powers))
            if "Masochist" in powers:
                worths[colour] = -_MARTYR if colour == self._me else 0.04 - 0.025 * gone
        return worths

    @cached_property
    def ship(self) -> float:
        return self._ship_worths[self._me]

    def ships(self, colour: Colour, count: int) -> float:
        return count * self._ship_worths[colour] * (1 if colour == self._me else -self.share[colour])

    # The position

    @cached_property
    def _rest(self) -> dict[Colour, float]:
        """Each player's standing, apart from its foreign colonies and its turn."""
        view, rest = self._view, {}
        for colour, status in view.players.items():
            hand, gone = view.hand(colour), self._gone(colour)
            cards = len(hand) * AVERAGE_CARD if HIDDEN in hand else sum(map(plain_worth, hand))
            rest[colour] = COLONY * (cards - 0.095 * gone) + self._homes(status.home_colonies)
            rest[colour] += sum([promise(alien) for alien in self._powers[colour]])
            if "Masochist" in self._powers[colour]:
                rest[colour] += _POWER + 0.12 * gone
        return rest

    def _homes(self, homes: int) -> float:
        return _HOME * homes + _POWER * (homes >= self._view.options.homes_for_power)

    @cached_property
    def _waits(self) -> dict[Colour, int]:
        """Once this turn is over."""
        colours = list(self._view.players)
        first = colours.index(self._view.encounter.offense) + 1
        return {colour: (index - first) % len(colours) for index, colour in enumerate(colours)}

    def _odds(self, gained: dict[Colour, int], drift: dict[Colour, float], again: float) -> dict[Colour, float]:
        odds = {}
        for colour, wait in self._waits.items():
            needs = self._needs[colour] - gained.get(colour, 0)
            standing = self._rest[colour] + _BY_NEEDS[min(max(0, needs), len(_BY_NEEDS) - 1)] + drift.get(colour, 0)
            standing += (_CLOSING_BY_WAIT if needs <= 1 else _BY_WAIT)[wait]
            if again and colour == self._view.encounter.offense:
                standing += again * (0.6 if needs <= 1 else 0.1)
            odds[colour] = math.exp(standing)
        return odds

    def chance(self, gained: dict[Colour, int], drift: dict[Colour, float], again: float = 0) -> float:
        """Of winning, alone or not, after those changes to colonies and standings, and maybe another encounter."""
        odds = self._odds(gained, drift, again)
        mine, rivals = odds.pop(self._me), sum(odds.values())
        closing = [colour for colour, needs in self._needs.items() if needs - gained.get(colour, 0) <= 1]
        together = sum([odds.get(colour, 0) for colour in closing]) / rivals if self._me in closing else 0
        mine *= math.exp(_BIAS + _SHARING * together)
        return mine / (mine + rivals)

    @cached_property
    def now(self) -> float:
        return self.chance({}, {})

    def _change(self, gained: dict[Colour, int], drift: dict[Colour, float], again: float = 0) -> float:
        now = self.now
        return (self.chance(gained, drift, again) - now) / (now * (1 - now) * COLONY)

    @cached_property
    def share(self) -> dict[Colour, float]:
        """How much of each rival's gain is the seat's loss."""
        odds = self._odds({}, {}, 0)
        rivals = sum(odds.values()) - odds[self._me]
        return {colour: each / rivals for colour, each in odds.items()}

    def foreign_colony(self, colour: Colour) -> float:
        return self._change({colour: 1}, {})

    def landings(self, landings: dict[Colour, Place]) -> float:
        if not all(place in self._view.planets for place in landings.values()):
            return super().landings(landings)
        gained, drift = self._settling(landings)
        return self._ending(gained, barred=self._barred(landings)) or self._change(gained, drift)

    def _barred(self, landings: dict[Colour, Place]) -> list[Colour]:
        view = self._view
        return [c for c, planet in landings.items() if view.would_be_barred(c, planet)] if view.pieces else []

    def _settling(self, landings: dict[Colour, Place]) -> tuple[dict[Colour, int], dict[Colour, float]]:
        view, gained, drift = self._view, {}, {}
        for colour, planet in landings.items():
            if gain := view.would_gain(colour, planet):
                gained[colour] = gain
            elif view.planets[planet] == colour and not view.count(colour, planet):
                homes = view.players[colour].home_colonies
                drift[colour] = self._homes(homes + 1) - self._homes(homes)
        return gained, drift

    def _ending(
        self, gained: dict[Colour, int], martyrs: Collection[Colour] = (), barred: Collection[Colour] = ()
    ) -> float:
        """Zero unless the game ends."""
        at_goal = [colour for colour, colonies in gained.items() if colonies >= self._needs[colour]]
        winners = [colour for colour in at_goal if colour not in barred] or list(martyrs)
        return self.game_end(winners) if winners else 0

    # Encounters

    def result(self, battle: Battle, result: Result) -> float:
        if battle.planet not in self._view.planets and battle.planet not in self._view.pieces:
            return super().result(battle, result)
        fleets = () if result == "deal" else [tuple(battle.fleets[side].items()) for side in SIDES]
        key = (result, battle.planet, battle.powers, *battle.mains.values(), *fleets)
        if key not in self._results:
            self._results[key] = (
                self._dealing(battle.mains.values()) if result == "deal" else self._fought(battle, result)
            )
        return self._results[key]

    def _fought(self, battle: Battle, result: Result) -> float:
        view, defense = self._view, battle.mains[DEFENSE]
        landed = [colour for colour, ships in battle.fleets[OFFENSE].items() if ships and result == OFFENSE]
        at_planet = battle.planet in view.planets
        gained, drift = self._settling(dict.fromkeys(landed if at_planet else (), battle.planet))
        if result == DEFENSE:
            for ally, ships in battle.allies(DEFENSE).items():
                drift[ally] = COLONY * self._rewards(ally, ships)
        elif not at_planet:
            drift |= {defense: -COLONY * _PIECE, battle.mains[OFFENSE]: COLONY * _PIECE * (result == OFFENSE)}
        elif battle.ships(DEFENSE) and view.planets[battle.planet] != defense:
            gained[defense] = -1
        elif battle.ships(DEFENSE) and "Masochist" not in self._powers[defense]:
            homes = view.players[defense].home_colonies
            drift[defense] = self._homes(homes - 1) - self._homes(homes)
        if view.pieces:
            self._contest_moon(battle, result, gained, drift)
        martyrs = [martyr for side in SIDES if side != result for martyr in self._bury(battle, side, drift)]
        tick = self.tick if result == DEFENSE else 0
        barred = self._barred(dict.fromkeys(gained, battle.planet))
        if ending := self._ending(gained, martyrs, barred) or tick * (abs(tick) == WIN):
            return ending
        return tick + self._change(gained, drift, self._again * (result == OFFENSE))

    def _contest_moon(
        self, battle: Battle, result: Result, gained: dict[Colour, int], drift: dict[Colour, float]
    ) -> None:
        """Adds what the planet's moon brings to whoever lands on it, and takes from a defense that is driven off."""
        moon = next((p for p in self._view.pieces.values() if p.kind == MOON and p.planet == battle.planet), None)
        if not moon:
            return
        holder, changes = self._view.occupant(moon.id), {}
        if holder == battle.mains[DEFENSE] and result != DEFENSE:
            changes[holder], holder = -1, ""
        changes |= {battle.mains[side]: 1 for side in SIDES if side == result and not holder and battle.ships(side)}
        doubles = moon.key == omega_base.key and not self._view.occupant(moon.id)
        for colour, change in changes.items():
            if moon_type(moon) == BASE or (doubles and colour != moon.system):
                gained[colour] = gained.get(colour, 0) + change
            else:
                drift[colour] = drift.get(colour, 0) + COLONY * change * max(0, usual_worth(moon))

    def _bury(self, battle: Battle, losers: Side, drift: dict[Colour, float]) -> list[Colour]:
        """Adds a side's losses to `drift`. Returns whoever wins the game by them."""
        toll, martyrs = battle.toll(losers), []
        for colour, ships in battle.at_risk(losers).items():
            drift[colour] = drift.get(colour, 0) - COLONY * toll * ships * self._ship_worths[colour]
            if "Masochist" in self._powers[colour] and ships >= total(self._view.ships[colour]) - self._gone(colour):
                martyrs.append(colour)
        return martyrs

    def _rewards(self, ally: Colour, count: int) -> float:
        if ally != self._me:
            return count * AVERAGE_CARD
        return max(self.rewards(ships, count - ships) for ships in (0, min(count, self._view.count(ally, WARP))))

    def rewards(self, ships: int, cards: int) -> float:
        return ships * self.ship + self.drawing(cards) * (0.2 if self.ship < 0 else 1)

    @property
    def _again(self) -> float:
        return float(self._view.encounter.number == 1)

    def _dealing(self, mains: Iterable[Colour]) -> float:
        """Two players mostly swap colonies. One who needs just one is given none, unless both win."""
        if self.tick == -WIN:
            return 0
        gained = dict.fromkeys(mains, 1)
        closing = [colour for colour in gained if self._needs[colour] <= 1]
        if len(closing) == len(gained):
            return self._ending(gained)
        return self.tick + (self._change({}, {}, self._again) if closing else self._change(gained, {}, self._again))
