"""Everything that a casual bot reasons from: its view, the question, and the odds that follow from them."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable
from functools import cache, cached_property, partial

from engine.bots.battle import Battle, Odds, as_scored, battle_in
from engine.bots.pleas import Plea
from engine.bots.worth import SPITE, UNKNOWN_CARD, Worth
from engine.core.prompts import Prompt
from engine.core.shuffle import Shuffler
from engine.encounter.cards import (
    DISCARD,
    MORPH,
    NEGOTIATE,
    Card,
    cosmic_deck,
    encounter_cards,
    is_attack,
    of_kind,
)
from engine.encounter.offers import ANY_CARD, BY_KIND, RANDOM_CARD
from engine.encounter.places import DEFENSE, OFFENSE, WARP, Colour, Side, other_side
from engine.encounter.status import EncounterStatus
from engine.encounter.view import View

_DECK = Counter(encounter_cards(cosmic_deck()))
_CAST_OFF = 0.07
"""A card that its giver picks."""


class Situation:
    def __init__(self, prompt: Prompt, look: Callable[[], View], dice: Shuffler, pleas: Collection[Plea] = ()) -> None:
        self.prompt = prompt
        self.me = prompt.player
        self.dice = dice
        self._look = look
        self._pleas = pleas
        self._guesses: dict[tuple[bool, ...], Odds] = {}

    def was_told(self, phrase: str, by: Colour) -> bool:
        return bool(self._pleas) and Plea(by, phrase, self.encounter.played) in self._pleas

    @cached_property
    def view(self) -> View:
        return self._look()

    @cached_property
    def worth(self) -> Worth:
        return Worth(self.view, self.me)

    @property
    def encounter(self) -> EncounterStatus:
        return self.view.encounter

    @property
    def hand(self) -> list[Card]:
        return self.view.hand(self.me)

    @property
    def is_main(self) -> bool:
        return self.me in (self.encounter.offense, self.encounter.defense)

    @property
    def side(self) -> Side:
        """Its own, or the defense for a bystander."""
        return self.encounter.side_of(self.me) or DEFENSE

    @property
    def opponent(self) -> Colour:
        return self.encounter.main(other_side(self.side))

    @property
    def rivals(self) -> list[Colour]:
        return [colour for colour in self.view.players if colour != self.me]

    def about(self, key: str) -> str:
        return str(self.prompt.about.get(key, ""))

    def number(self, key: str) -> int:
        return int(self.prompt.about.get(key, 0))

    def has(self, alien: str, colour: Colour = "") -> bool:
        return any(power.alien == alien and power.on for power in self.view.players[colour or self.me].powers)

    def tokens(self, alien: str, colour: Colour = "") -> int:
        return sum(power.tokens or 0 for power in self.view.players[colour or self.me].powers if power.alien == alien)

    def in_warp(self, colour: Colour = "") -> int:
        return self.view.count(colour or self.me, WARP)

    def hand_size(self, colour: Colour) -> int:
        return len(self.view.hand(colour))

    def threat(self, colour: Colour) -> float:
        """How near to winning a player looks: its foreign colonies, and a little for the rest."""
        status = self.view.players[colour]
        return status.foreign_colonies + 0.05 * (status.home_colonies + self.hand_size(colour) - self.in_warp(colour))

    def leader(self, among: Iterable[Colour]) -> Colour:
        """Never the seat itself, if there is anyone else."""
        return max(among, key=lambda colour: (colour != self.me, self.threat(colour)))

    def cheapest(self, cards: Iterable[Card]) -> list[Card]:
        """From the least missed to the most. An offense's last encounter card is its turn, so that comes last."""
        left = encounter_cards(self.hand)
        needed = left if len(left) == 1 and self.me == self.encounter.offense and not self.encounter.slots else []
        return sorted(cards, key=lambda card: (card in needed, self.worth.card(card)))

    def promised(self, promise: str) -> float:
        """What a card that is promised in a deal is worth to have."""
        if promise == RANDOM_CARD:
            return UNKNOWN_CARD
        if promise in BY_KIND:
            return _CAST_OFF if BY_KIND[promise] in ("attack", "negotiate") else UNKNOWN_CARD
        return _CAST_OFF if promise == ANY_CARD else self.worth.card(promise)

    def whim(self, size: float) -> float:
        """A little noise, so that close choices do not always fall the same way."""
        return size * (self.dice.below(201) - 100) / 100

    @cached_property
    def battle(self) -> Battle:
        battle = battle_in(self.view)
        # While a power is being announced, the table's totals lack it and any that come after it.
        incomplete = self.about("effect").startswith("power:") and not self.encounter.result
        return battle if incomplete or self.prompt.why in ("CardValues", "Revealed") else as_scored(battle, self.view)

    @property
    def undecided(self) -> bool:
        """There is a fight on, and it can still go either way."""
        return bool(self.encounter.planet and self.encounter.defense and not self.encounter.result)

    @cached_property
    def prospects(self) -> float:
        return self.outlook(self.battle)

    def gain(self, changed: Battle) -> float:
        return self.outlook(changed) - self.prospects

    def outlook(self, battle: Battle) -> float:
        """What a battle is worth to the seat on average, if it plays its best card."""
        mine = next((side for side, main in battle.mains.items() if main == self.me and side not in battle.cards), None)
        if mine and not self.encounter.slots.get(mine) and (playable := self.playable(battle)):
            return max(self.card_scores(battle, mine, playable).values())
        return self.expected(battle)

    def expected(self, battle: Battle) -> float:
        """The same, with any card that is not known left to chance."""
        chances = battle.chances(self.odds(battle, OFFENSE), self.odds(battle, DEFENSE))
        return sum(chance * self.worth.result(battle, result) for result, chance in chances.items() if chance)

    def playable(self, battle: Battle, held: list[Card] | None = None) -> list[Card]:
        cards = encounter_cards(self.hand if held is None else held)
        return (battle.upset and of_kind(cards, "attack")) or cards

    def card_scores(self, battle: Battle, side: Side, cards: list[Card]) -> dict[Card, float]:
        """What playing each card is worth, less what it would be worth kept."""
        worth = cache(partial(self.worth.result, battle))
        theirs = self.odds(battle, other_side(side))
        payer = battle.mains[other_side(side)]
        compensation = min(battle.ships(side), max(0, self.hand_size(payer) - 1)) * UNKNOWN_CARD * (1 + SPITE)
        spent = 0.1 if self.has("Clone") else 1
        scores = {}
        for card in dict.fromkeys(cards):
            chances = battle.chances({card: 1}, theirs) if side == OFFENSE else battle.chances(theirs, {card: 1})
            paid = compensation * chances.get(other_side(side), 0) if card == NEGOTIATE else 0
            scores[card] = (
                sum(p * worth(result) for result, p in chances.items() if p) + paid - spent * self.worth.card(card)
            )
        return scores

    @cached_property
    def unseen(self) -> Counter[Card]:
        """The encounter cards that the seat cannot account for."""
        return (_DECK - Counter(self.hand + self.view.zone(DISCARD))) or _DECK

    def odds(self, battle: Battle, side: Side) -> Odds:
        """The card that a side plays: known, or guessed from the unseen ones. Players favour their stronger cards."""
        if side in battle.cards:
            return {battle.cards[side]: 1}
        key = (battle.low_wins, battle.upset, battle.led_by(side, "Pacifist"), *battle.changes_cards(side))
        if key not in self._guesses:
            self._guesses[key] = self._guess(battle, side)
        return self._guesses[key]

    def _guess(self, battle: Battle, side: Side) -> Odds:
        sign = -1 if battle.low_wins != battle.upset else 1
        attacks = sorted(filter(is_attack, self.unseen), key=lambda card: sign * battle.value(side, card))
        count, weaker = sum(self.unseen[card] for card in attacks), 0
        weights: Odds = {}
        for card in attacks:
            copies = self.unseen[card]
            weights[card] = copies * (0.4 + 1.8 * ((weaker + copies / 2) / count) ** 2)
            weaker += copies
        peaceful = 0.05 if battle.upset else 3 if battle.led_by(side, "Pacifist") else 0.7
        weights |= {NEGOTIATE: self.unseen[NEGOTIATE] * peaceful, MORPH: self.unseen[MORPH]}
        whole = sum(weights.values())
        return {card: weight / whole for card, weight in weights.items() if weight}
