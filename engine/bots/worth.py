"""What things are worth to one seat. The unit is about one foreign colony of its own."""

import math
from functools import cached_property

from engine.bots.battle import Battle, mirrored, tripled
from engine.encounter.cards import Card, kind_of, subject_of, value_of
from engine.encounter.places import DEFENSE, GATE, OFFENSE, REMOVED, WARP, Colour, Place, Side
from engine.encounter.state import Result
from engine.encounter.view import View

WIN = 10.0
SHARED_WIN = 9.0
UNKNOWN_CARD = 0.14
PIECE = 0.3
"""Holding a piece that scores nothing."""
SPITE = 0.25
"""How much of a rival's ships and cards counts against one's own."""
_RIVAL_COLONY = {1: 0.75, 2: 0.35}
"""By how many more the rival would then need."""
_ARTIFACTS = {"cosmic zap": 0.3, "card zap": 0.25, "emotion control": 0.25, "force field": 0.22, "mobius tubes": 0.2}


class Worth:
    def __init__(self, view: View, me: Colour) -> None:
        self._view = view
        self._me = me
        self._aliens = {power.alien for power in view.players[me].powers if power.on or power.face_down}
        self._cards: dict[Card, float] = {}

    def needs(self, colour: Colour) -> int:
        """Foreign colonies short of a win."""
        return self._view.needs(colour)

    @cached_property
    def ship(self) -> float:
        """One of the seat's own, kept out of the warp. The fewer are left, the dearer they are."""
        gone = self._view.count(self._me, WARP) + self._view.count(self._me, REMOVED)
        if "Masochist" in self._aliens:
            return 0.04 - 0.008 * gone
        return 0.01 if "Zombie" in self._aliens else 0.06 + 0.01 * gone

    def ships(self, colour: Colour, count: int) -> float:
        return count * (self.ship if colour == self._me else -0.08 * SPITE)

    def card(self, card: Card) -> float:
        """Held for later."""
        if card not in self._cards:
            self._cards[card] = self._card(card)
        return self._cards[card]

    def _card(self, card: Card) -> float:
        kind = kind_of(card)
        if kind == "attack":
            return 0.012 * self._strength(value_of(card))
        if kind == "negotiate":
            return 0.3 if "Pacifist" in self._aliens else 0.09
        if kind == "reinforcement":
            return 0.08 + 0.03 * value_of(card)
        if kind == "kicker":
            return 0.08 * value_of(card)
        if kind == "artifact":
            return _ARTIFACTS.get(card, 0.12)
        if kind == "flare":
            return 0.5 if subject_of(card) in self._aliens else 0.2
        return 0.25 if kind == "morph" else UNKNOWN_CARD

    def cards(self, cards: list[Card]) -> float:
        return sum(map(self.card, cards))

    def _strength(self, value: int) -> int:
        if "Tripler" in self._aliens:
            return tripled(value)
        if "Anti-Matter" in self._aliens:
            return max(0, 24 - 2 * value)
        if "Mirror" in self._aliens:
            return max(value, mirrored(value) // 4)
        return max(value, 24 - 3 * value) if "Loser" in self._aliens else value

    def foreign_colony(self, colour: Colour) -> float:
        """One more for `colour`, leaving aside whether it wins the game."""
        if colour == self._me:
            return 1 + 0.1 * self._view.players[colour].foreign_colonies
        return -_RIVAL_COLONY.get(max(1, self.needs(colour) - 1), 0.2)

    def home_colony(self, colour: Colour, homes: int) -> float:
        """The one that brings `colour` to `homes` of them."""
        worth = 0.8 if homes == self._view.options.homes_for_power else 0.3
        return worth if colour == self._me else -worth * SPITE

    def colony(self, colour: Colour, planet: Place) -> float:
        """What `colour` having a colony on a planet is worth, whether it has one there now or not."""
        if planet not in self._view.planets:
            return PIECE if colour == self._me else -PIECE * SPITE
        if self._view.planets[planet] != colour:
            return self.foreign_colony(colour)
        return self.home_colony(
            colour, self._view.players[colour].home_colonies + (not self._view.count(colour, planet))
        )

    def game_end(self, winners: list[Colour]) -> float:
        return -WIN if self._me not in winners else WIN if len(winners) == 1 else SHARED_WIN

    def landings(self, landings: dict[Colour, Place]) -> float:
        """Of these players each putting ships on a planet."""
        view = self._view
        if winners := [colour for colour, planet in landings.items() if view.would_win(colour, planet)]:
            return self.game_end(winners)
        return sum(self.colony(colour, planet) for colour, planet in landings.items() if not view.count(colour, planet))

    @cached_property
    def tick(self) -> float:
        """Of Tick-Tock losing a token, as it does after a deal or a win by the defense."""
        for colour, status in self._view.players.items():
            for power in status.powers:
                if power.alien == "Tick-Tock" and power.on and power.tokens:
                    if power.tokens == 1:
                        return self.game_end([colour])
                    return (2.5 if colour == self._me else -1) / math.pow(power.tokens, 1.3)
        return 0

    def result(self, battle: Battle, result: Result) -> float:
        if result == OFFENSE:
            return self._offense_wins(battle) + self._casualties(battle, DEFENSE)
        if result == DEFENSE:
            rewards = sum(n * (1 if c == self._me else -SPITE) for c, n in battle.allies(DEFENSE).items())
            return self.tick + rewards * UNKNOWN_CARD + self._casualties(battle, OFFENSE)
        if result == "deal":
            deal = self._deal(battle.mains[OFFENSE], battle.mains[DEFENSE])
            return 0 if self.tick == -WIN else deal + self.tick  # Nobody agrees to end the game for Tick-Tock.
        return self._casualties(battle, OFFENSE) + self._casualties(battle, DEFENSE)

    def _offense_wins(self, battle: Battle) -> float:
        landed = {colour: battle.planet for colour, count in battle.fleets[OFFENSE].items() if count}
        if battle.planet in self._view.pieces:
            landed = {battle.mains[OFFENSE]: battle.planet}
        goes_again = battle.mains[OFFENSE] == self._me and self._view.encounter.number == 1
        return self.landings(landed if battle.planet else {}) + 0.25 * goes_again

    def _casualties(self, battle: Battle, losers: Side) -> float:
        lost = battle.toll(losers) * sum([self.ships(c, count) for c, count in battle.at_risk(losers).items()])
        if losers == DEFENSE and battle.ships(DEFENSE):
            lost += self.colony(battle.mains[DEFENSE], battle.planet)
        return -lost

    def _deal(self, *mains: Colour) -> float:
        """Two players mostly swap colonies, unless that would hand just one of them the game."""
        closing = [colour for colour in mains if self.needs(colour) <= 1]
        if len(closing) == len(mains):
            return self.game_end(closing)
        return 0 if closing else 0.8 * sum(map(self.foreign_colony, mains))

    def can_settle(self) -> bool:
        """Whether the seat has a ship for a new colony that does not cost it a foreign one."""
        view, me = self._view, self._me
        held = view.colonies(me).items()
        return bool(view.count(me, GATE)) or any(count > 1 or view.planets[place] == me for place, count in held)
