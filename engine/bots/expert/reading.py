"""An expert's reading of the table. The casual bot's tactics are handed this, and so get its odds and worths."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import cache, cached_property, lru_cache, partial

from engine.bots.battle import Battle, Footing, Odds
from engine.bots.expert.aliens import EDGES, SORCERER_SWAPS
from engine.bots.expert.counting import ENCOUNTER_CARDS, Count
from engine.bots.expert.duel import COPY, TALK, Duel, Mix, Player, blend, dealing, only
from engine.bots.expert.memory import Memory
from engine.bots.expert.reserves import in_reserve
from engine.bots.expert.stakes import Stakes
from engine.bots.foreseen import reinforcement_boost
from engine.bots.placement import spare_ships
from engine.bots.pleas import Plea
from engine.bots.situation import Situation
from engine.bots.tactics.common import strain
from engine.bots.worth import SPITE, UNKNOWN_CARD, Worth
from engine.core.prompts import Prompt
from engine.core.shuffle import Shuffler
from engine.encounter.cards import NEGOTIATE, Card, encounter_cards, is_attack, of_kind, value_of
from engine.encounter.places import DEFENSE, OFFENSE, SIDES, Colour, Place, Side, other_side
from engine.encounter.state import Result
from engine.encounter.view import View

_CUNNING = 0.35
"""How likely an opponent is to think past its first thought."""
_CAPRICE = 0.15
"""And to want something that the seat has not thought of."""


@lru_cache(maxsize=64)
def _edge(powers: frozenset[tuple[Colour, str]], main: Colour) -> int:
    return sum(EDGES.get(alien, 0) for colour, alien in powers if colour == main)


class Reading(Situation):
    def __init__(
        self, prompt: Prompt, look: Callable[[], View], dice: Shuffler, pleas: Collection[Plea], memory: Memory
    ) -> None:
        super().__init__(prompt, look, dice, pleas)
        self.memory = memory
        self.reason = ""
        self.figures: dict[str, str | int] = {}
        self._duels: dict[tuple[object, ...], Duel] = {}
        self._contests: dict[tuple[object, ...], tuple[dict[Side, Player], dict[Side, Mix]]] = {}
        self._chances: dict[tuple[Duel, Card], tuple[float, float, float]] = {}
        self._seen_as: dict[Colour, tuple[Worth, Mix, Mix]] = {}

    def because(self, reason: str, **figures: str | int) -> None:
        """Why it answers as it does: a key of the hints' wording, and its blanks."""
        self.reason, self.figures = reason, figures

    def when_asked(self, prompt: Prompt) -> "Reading":
        """The same table, as it will read it for another question."""
        return Reading(prompt, lambda: self.view, self.dice, self._pleas, self.memory)

    @cached_property
    def count(self) -> Count:
        return Count(self.view, self.memory)

    @cached_property
    def worth(self) -> Stakes:
        return Stakes(self.view, self.me, self.count)

    @cached_property
    def spare(self) -> Callable[[Colour], int]:
        return cache(partial(spare_ships, self.view))

    @cached_property
    def would_win(self) -> Callable[[Colour, Place], bool]:
        return cache(self.view.would_win)

    @cached_property
    def strain(self) -> Callable[[int], float]:
        return cache(partial(strain, self))

    # What the others will play

    def duel(self, battle: Battle) -> Duel:
        landers = [colour for colour in battle.fleets[OFFENSE] if self.would_win(colour, battle.planet)]
        footing = self._footing(battle)
        # What is at stake for the main players hardly changes with a few ships more or less.
        prize = (battle.planet, *battle.mains.values(), *landers, footing.changes, footing.upset, battle.low_wins)
        if (footing, prize) not in self._duels:
            if prize not in self._contests:
                blind = replace(battle, cards={})
                guesses = {side: self._mix(Situation.odds(self, blind, side)) for side in SIDES}
                self._contests[prize] = {side: self._player(battle, side) for side in SIDES}, guesses
            swaps = any(battle.led_by(side, "Sorcerer") and battle.mains[side] != self.me for side in SIDES)
            self._duels[footing, prize] = Duel(footing, SORCERER_SWAPS * swaps, *self._contests[prize])
        return self._duels[footing, prize]

    @staticmethod
    def _mix(odds: Odds) -> Mix:
        return [odds.get(card, 0) for card in ENCOUNTER_CARDS]

    def _footing(self, battle: Battle) -> Footing:
        """With what powers add after the cards are down, and the seat's own reinforcements."""
        footing, lead = battle.footing(), 0
        for side, sign in ((OFFENSE, 1), (DEFENSE, -1)):
            main = battle.mains[side]
            if main != self.me or self.prompt.why != "encounter card":  # Then its own are reckoned card by card.
                lead += sign * _edge(battle.powers, main)
            lead += sign * self._reserves * (self.me in battle.fleets[side])
            if self.view.options.variants and not (battle.low_wins or battle.upset):
                lead += sign * in_reserve(self.view, main, battle.ships(side))
        return footing._replace(lead=footing.lead + lead * (-1 if battle.upset else 1)) if lead else footing

    @cached_property
    def _reserves(self) -> int:
        """Not all of them, since playing one is a cost too."""
        boost = reinforcement_boost(self.view, self.me)
        return round(0.6 * sum([value_of(card) + boost for card in of_kind(self.hand, "reinforcement")]))

    def _player(self, battle: Battle, side: Side) -> Player:
        colour = battle.mains[side]
        if colour not in self._seen_as:
            worth = Worth(self.view, colour)
            holdings = self.count.new_hand if colour == self.me else self.count.holdings(colour)
            self._seen_as[colour] = worth, holdings, [worth.card(card) for card in ENCOUNTER_CARDS]
        worth, holdings, keeps = self._seen_as[colour]
        lost = worth.result(battle, other_side(side))
        paid = min(battle.ships(side), max(0, self.hand_size(battle.mains[other_side(side)]) - 1))
        may_draw = side == DEFENSE and self.encounter.phase != "planning"
        return Player(
            holdings,
            self.count.new_hand if may_draw or not any(holdings) else None,
            keeps,
            win=worth.result(battle, side) - lost,
            deal=worth.result(battle, "deal") - lost,
            compensation=paid * UNKNOWN_CARD * (1 + SPITE),
        )

    def _expects(self, battle: Battle, side: Side) -> Mix:
        """What a side will play. It cannot allow for what is declared only after it has chosen."""
        if battle.mirrored or battle.equalized:
            battle = replace(battle, mirrored=(), equalized=False)
        duel = self.duel(battle)
        if self.prompt.why == "encounter card":
            return blend(blend(duel.first_thought(side), duel.settled(side), _CUNNING), duel.guesses[side], _CAPRICE)
        return duel.first_thought(side)

    def odds(self, battle: Battle, side: Side) -> Odds:
        if side in battle.cards or not self.undecided or self.battle.revealed:
            return super().odds(battle, side)
        if self.encounter.slots or battle.cards:  # The choice was made for the battle as it is, not as it might be.
            return self._chosen[other_side(self.side) if self.is_main else side]
        return dict(zip(ENCOUNTER_CARDS, self._expects(battle, side), strict=True))

    @cached_property
    def _chosen(self) -> dict[Side, Odds]:
        mixes = {side: zip(ENCOUNTER_CARDS, self._expects(self.battle, side), strict=True) for side in SIDES}
        return {side: {card: chance for card, chance in mix if chance} for side, mix in mixes.items()}

    # What that is worth

    def expected(self, battle: Battle) -> float:
        if battle.cards or battle.forced or self.encounter.slots:
            return super().expected(battle)
        return sum([chance * self.worth.result(battle, result) for result, chance in self.results(battle).items()])

    def results(self, battle: Battle) -> dict[Result, float]:
        """How likely each is, to one who knows neither card."""
        duel = self.duel(battle)
        if (duel, "") not in self._chances:
            offense, defense = duel.first_thought(OFFENSE), duel.first_thought(DEFENSE)
            cards = zip(ENCOUNTER_CARDS, offense, strict=True)
            won = sum([chance * duel.winning(OFFENSE, card, defense) for card, chance in cards if chance])
            deal = offense[TALK] * (defense[TALK] + defense[COPY]) + offense[COPY] * defense[TALK]
            self._chances[duel, ""] = won, deal, 0
        won, deal, _ = self._chances[duel, ""]
        return {OFFENSE: won, DEFENSE: 1 - won - deal, "deal": deal}

    def playing(self, battle: Battle, side: Side, cards: list[Card]) -> dict[Card, tuple[float, float, float]]:
        """For each of the seat's cards, the chances of winning, of a deal, and of meeting a negotiate."""
        duel, rival = self.duel(battle), other_side(side)
        if missing := [card for card in cards if (duel, card) not in self._chances]:
            shown = battle.cards.get(rival)
            against = only(shown) if shown in ENCOUNTER_CARDS else self._expects(battle, rival)
            for card in missing:
                if not shown and battle.led_by(rival, "Oracle") and card in ENCOUNTER_CARDS:
                    against = duel.reply(rival, only(card))
                self._chances[duel, card] = duel.winning(side, card, against), dealing(card, against), against[TALK]
        return {card: self._chances[duel, card] for card in cards}

    def card_scores(self, battle: Battle, side: Side, cards: list[Card]) -> dict[Card, float]:
        if battle.forced:
            return super().card_scores(battle, side, cards)
        worth, rival = self.worth, other_side(side)
        won, lost, dealt = (worth.result(battle, result) for result in (side, rival, "deal"))
        spent = 0.1 if self.has("Clone") else 1
        scores = {}
        for card, (win, deal, talk) in self.playing(battle, side, cards).items():
            kept = worth.card(card)
            scores[card] = win * won + deal * dealt + (1 - win - deal) * lost - spent * kept
            if card == NEGOTIATE:
                scores[card] += (1 - win - deal) * self._collecting(battle, side)
            elif is_attack(card) and not battle.led_by(rival, "Pacifist"):
                # Compensation is taken from what is left, which is a reason not to hold a good card back.
                taken = min(1, self._due(battle, rival) / max(1, len(self.hand) - 1))
                scores[card] -= talk * taken * (self._hand_worth - kept) * (1 + worth.share[battle.mains[rival]])
        return scores

    @cached_property
    def _hand_worth(self) -> float:
        cycled = self.worth.drawing(3, each=0) if len(encounter_cards(self.hand)) > 1 else 0
        return self.worth.cards(self.hand) + cycled

    def _due(self, battle: Battle, side: Side) -> int:
        saved = battle.led_by(side, "Zombie") or battle.led_by(other_side(side), "Void")
        return 0 if saved else battle.ships(side)

    def _collecting(self, battle: Battle, side: Side) -> float:
        payer = battle.mains[other_side(side)]
        cards = min(self._due(battle, side), max(0, self.hand_size(payer) - 1))
        each = self.worth.average_card(payer) * (1 + self.worth.share[payer]) * (2 if self.has("Hacker") else 0.85)
        return self.worth.drawing(cards, each)
