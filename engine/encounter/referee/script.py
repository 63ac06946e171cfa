"""One player's [choices], turned into an answer for whatever the rules ask."""

from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from engine.core.names import BadInput
from engine.core.prompts import LACKING, IllegalAnswer, PickCards, PickNumber, PickOne, PickSome, Prompt
from engine.encounter.cards import Card, kind_of
from engine.encounter.game import Game
from engine.encounter.happenings import Answering, ChoosingFrom, Committing
from engine.encounter.phases.alliance import takes_allies
from engine.encounter.places import GATE, OFFENSE, Colour, planet
from engine.encounter.prompts import Act, Action, Fleet, Move, PickShips
from engine.encounter.referee.answers import Answers, read_answer
from engine.encounter.referee.case import POWER, Case, Wish
from engine.encounter.referee.defaults import default, fleet_of
from engine.encounter.referee.document import Value
from engine.encounter.referee.uses import Uses, is_stashed

_COMMITTING = ("launch", "recolonise", "ally offense", "ally defense")
_WITH_A_KEY = (*_COMMITTING, "invite", "ally", "encounter card")


class Script:
    def __init__(self, game: Game, case: Case, me: Colour) -> None:
        self._game = game
        self._plan = case.plan
        self._me = me
        self._choices = choices = case.choices[me]
        self._first = game.encounter
        self._tried: set[str] = set()
        """The moments at which a power was announced to make `join` or `card` possible."""
        self.uses = Uses(game, me, choices.use, choices.join)
        self._implied = Uses(game, me, [Wish(POWER, at="flip"), Wish(POWER, at="showing")] * bool(choices.claim), None)
        self.answers = Answers(choices.answers)
        self.wants_another_encounter = False
        self.notes: list[str] = []
        self._was_asked_for_ships = False

    @property
    def _in_first(self) -> bool:
        """The keys that describe one encounter are not carried into the next."""
        return self._game.encounter is self._first

    @property
    def _lists_a_flare(self) -> bool:
        return any(wish.what != POWER and kind_of(wish.what) == "flare" for wish in self._choices.use)

    def answer(self, prompt: Prompt) -> Any:
        if isinstance(prompt, Act):
            return self._act(prompt)
        keyed = prompt.why in _WITH_A_KEY
        self._was_asked_for_ships |= prompt.why in _COMMITTING
        if given := self.answers.take(prompt, only_named=keyed and self._in_first):
            return given[0]
        if isinstance(prompt, PickShips):
            return self._ships(prompt)
        if keyed and self._in_first:
            return self._keyed(prompt)
        if prompt.why == "second encounter":
            return "another encounter" if self.wants_another_encounter and LACKING not in prompt.about else "end turn"
        if isinstance(prompt, PickCards) and prompt.why.endswith(".claim"):
            return [self._choices.claim or self._game.slot(self._me).card]
        if isinstance(prompt, PickOne) and prompt.why.endswith(".challenge"):
            return next(option for option in prompt.among if (option == "challenge") == self._choices.challenge)
        if isinstance(prompt, PickNumber) and prompt.why.endswith(".rewards"):
            return prompt.most if self._choices.ships_as_rewards else prompt.least
        if isinstance(prompt, PickCards) and (listed := self.uses.cards_for(prompt)):
            return listed
        return self._named(prompt)

    def check_join(self) -> None:
        """Call once the invitations have been answered."""
        side, game = self._choices.join, self._game
        if (
            side
            and not self._was_compelled()
            and game.encounter.joined.get(self._me) != side
            and Answering.__name__ not in self._tried
        ):
            if game.is_main(self._me):
                raise self._refuse("join", f"{self._me} is a main player, so it cannot be an ally")
            if self._me not in game.encounter.invited[side]:
                raise self._refuse("join", f"the {side} did not invite {self._me}")
            raise self._refuse("join", f"{self._me} has no ships to send")

    def _was_compelled(self) -> bool:
        """An effect has put the player on a side, or sent it away, whatever it wanted."""
        encounter = self._game.encounter
        return self._me in encounter.joined or not takes_allies(self._game, self._choices.join or OFFENSE)

    def _refuse(self, key: str, problem: str) -> BadInput:
        return BadInput(f"choices.{self._me}.{key}: {problem}")

    def _act(self, prompt: Act) -> Action | None:
        actions, needed = prompt.actions, False
        powers = [action for action in actions if action.effect.startswith("power:")]
        others = [action for action in actions if action not in powers]
        join, card = self._choices.join, self._choices.card
        if prompt.why == Answering.__name__ and join and self._in_first:
            powers = [action for action in powers if action.target == join]
            needed = True
        elif prompt.why == ChoosingFrom.__name__ and card and self._in_first:
            powers = powers if is_stashed(self._game, self._me, card) else []
            needed = card not in self._game.hand(self._me)
        actions = [action for action in actions if action in powers or action in others]
        action = self.uses.take(prompt, actions) or self._implied.take(prompt, actions)
        if needed and powers:
            action = action or powers[0]
        if action in powers and self._in_first:
            self._tried.add(prompt.why)
        return action or prompt.first_legal()

    def _keyed(self, prompt: Prompt) -> Any:
        choices = self._choices
        assert isinstance(prompt, PickOne | PickSome)
        if prompt.why == "ally":
            return choices.join if choices.join in prompt.among else None
        if prompt.why == "invite":
            if barred := next((colour for colour in choices.invite if colour not in prompt.among), None):
                raise self._refuse("invite", f"{barred} is a main player, so it cannot be invited")
            return choices.invite
        if choices.card in prompt.among:
            return [choices.card]
        stashed = is_stashed(self._game, self._me, choices.card)
        # A card that was out of reach only because the power was zapped is no fault of the file.
        if not choices.card or (ChoosingFrom.__name__ in self._tried and stashed):
            return prompt.among[:1]
        held = choices.card in self._game.hand(self._me) or stashed
        problem = "may not play" if held else "does not hold"
        legal = ", ".join(dict.fromkeys(prompt.among))
        raise self._refuse("card", f"{self._me} {problem} {choices.card} now; it may play {legal}")

    def check_card(self, held_at_start: list[Card]) -> None:
        """Call at the end: an offense with no card to play is never asked for the one that the file names."""
        card = self._choices.card
        if card and card not in held_at_start and self._first.result == "aborted" and self._me == self._first.offense:
            raise self._refuse("card", f"{self._me} does not hold {card}")

    def check_ships(self) -> None:
        """Call once ships are committed: a question with one legal answer is never asked."""
        game = self._game
        committed = game.side_of(self._me) and self._me != game.defense
        if committed and not self._was_asked_for_ships:
            self._was_asked_for_ships = True
            self._ships_to_send(game.engaged(self._me), game.engaged(self._me))

    def _ships_to_send(self, least: int, most: int) -> int:
        """A power or a zap may change the limit, so only a number that never had a chance is refused."""
        wanted = least if self._choices.ships is None else self._choices.ships
        if not most:
            return 0
        usual = Committing(self._me, OFFENSE).limit
        if wanted < 1 or (wanted > max(most, usual) and not self._lists_a_flare):
            raise self._refuse("ships", f"{self._me} may send 1 to {max(most, usual)}, not {wanted}")
        sent = max(least, min(wanted, most))
        if sent != wanted:
            self.notes.append(f"{self._me} cannot send {wanted} ships here, so it sends {sent}")
        return sent

    def _ships(self, prompt: PickShips) -> Fleet:
        if prompt.why in _COMMITTING:
            return self._commit(prompt)
        if "late" in prompt.about and self._in_first and self._choices.ships is not None:
            return fleet_of(prompt, max(prompt.least, min(self._choices.ships, prompt.most)))
        if prompt.why == "rewards":
            return fleet_of(prompt, prompt.most if self._choices.ships_as_rewards else 0)
        if prompt.why == "regroup saved":
            first = prompt.targets[0]
            return Fleet(tuple(Move(place, first, n) for place, n in prompt.sources.items() if place != first))
        fleet: Fleet = self._named(prompt)
        return fleet

    def _commit(self, prompt: PickShips) -> Fleet:
        if not self._in_first:
            return fleet_of(prompt, prompt.least)
        aboard = self._game.count(self._me, GATE) if prompt.aims else 0
        wanted = self._ships_to_send(prompt.least + aboard, prompt.most + aboard)
        system = self._plan.system or self._game.defense or self._me
        return fleet_of(prompt, wanted - aboard, self._plan.target or planet(system, self._plan.planet))

    def _named(self, prompt: Prompt) -> Any:
        """What the `use` entry named with "on" answers the effect's own questions, where it fits."""
        names = self.uses.named(prompt.cause)
        if prompt.why == "wild destiny" and self._in_first:
            names = [self._plan.defense]
        sides = [self._game.side_of(name) for name in names if name in self._game.colours]
        guesses: list[Any] = [*names, *filter(None, sides)]
        if isinstance(prompt, PickSome) and (among := [name for name in names if name in prompt.among]):
            guesses.insert(0, among)
        elif isinstance(prompt, PickShips):
            guesses = [f"{way} {name}" for name in names for way in ("to", "from")]
        for guess in guesses:
            with suppress(IllegalAnswer):
                return read_answer(Value(guess), prompt)
        return default(self._sparing_my_card(prompt) if isinstance(prompt, PickCards) else prompt)

    def _sparing_my_card(self, prompt: PickCards) -> PickCards:
        """Left to itself, a player does not give away the card that it is going to play."""
        card, among = self._choices.card, prompt.among[:]
        still_to_play = self._in_first and not any(slot.card for slot in self._first.slots.values())
        if (
            not still_to_play
            or card not in among
            or self._game.hand(self._me).count(card) != 1
            or len(among) <= prompt.least
        ):
            return prompt
        among.remove(card)
        return replace(prompt, among=among, most=min(prompt.most, len(among)))
