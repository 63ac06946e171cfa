"""A player's `use` list, against the actions that a window offers."""

from engine.core.names import plain
from engine.core.prompts import PickCards
from engine.encounter.cards import NEGOTIATE, Card, hand_of, is_attack, kind_of, watchers
from engine.encounter.catalog import catalog
from engine.encounter.events import Event
from engine.encounter.game import Game
from engine.encounter.happenings import Announced, Reinforcing
from engine.encounter.phases.steps import Step
from engine.encounter.places import SIDES, Colour, Side
from engine.encounter.prompts import Act, Action
from engine.encounter.referee.case import POWER, Wish


class OutOfReach(Exception):
    """A power was announced for a listed card, and only then showed that it cannot play that card."""

    def __init__(self, wish: Wish) -> None:
        self.wish = wish


def is_stashed(game: Game, colour: Colour, card: Card) -> bool:
    zones = game.state.cards
    if kind_of(card) == "kicker":  # One that lies face down is played already.
        return False
    return any(card in zones[zone] for zone in zones if watchers(zone) == (colour,) and zone != hand_of(colour))


class Uses:
    def __init__(self, game: Game, me: Colour, wishes: list[Wish], join: Side | None) -> None:
        self._game = game
        self._me = me
        self._join = join
        self._wishes = wishes
        self._left = wishes[:]
        self._named: dict[str, list[str]] = {}
        self._reinforcing_with: Wish | None = None

    def take(self, prompt: Act, actions: list[Action]) -> Action | None:
        """The action of the first entry whose moment this is. A super flare goes with the power that it improves."""
        found = [(wish, action) for wish in self._left if (action := self._action_for(wish, prompt, actions))]
        if not found:
            return None
        wish, action = found[0]
        wish, action = next(
            (pair for pair in found if _improved(pair[1].effect, pair[1].part) == action.part), found[0]
        )
        self._left.remove(wish)
        self._named[action.effect] = wish.on[:]
        self._reinforcing_with = wish if is_attack(wish.what) else None
        if plain_use := _improved(action.effect, action.part):
            for power in [other for other, its in found if its.part == plain_use and other.what == POWER][:1]:
                self._left.remove(power)
                self._named[action.effect] += power.on
        return action

    def named(self, effect: str) -> list[str]:
        """What an effect's entry named with "on", for the questions that the effect goes on to ask."""
        unasked = (wish.on for wish in self._left if wish.what == POWER and effect.startswith("power:"))
        return self._named.get(effect) or next(unasked, [])

    def cards_for(self, prompt: PickCards) -> list[Card]:
        """The listed cards that a question plays: a kicker, or attacks that a power adds after the reveal."""
        if prompt.why == "kickers.play":
            listed = [wish for wish in self._left if wish.what in prompt.among][:1]
            self._left = [wish for wish in self._left if wish not in listed]
            return [wish.what for wish in listed]
        if self._game.encounter.step != Step.REINFORCE or prompt.cause not in self._named:
            return []
        first, self._reinforcing_with = self._reinforcing_with, None
        if first and first.what not in prompt.among:
            raise OutOfReach(first)
        cards = [first.what] if first else []
        for wish in self._left[:]:
            if (
                is_attack(wish.what)
                and len(cards) < prompt.most
                and cards.count(wish.what) < prompt.among.count(wish.what)
            ):
                cards.append(wish.what)
                self._left.remove(wish)
        return cards

    def unused(self, events: list[Event]) -> list[Wish]:
        """A listed power that worked without a question, as a mandatory one does, was used all the same."""
        mine = [event for event in events if event.kind == "use" and event.player == self._me]
        fired = sum(event.why.startswith("power:") or bool(_improved(event.why, event.text)) for event in mine)
        fired -= sum(wish.what == POWER and wish not in self._left for wish in self._wishes)
        unasked = [wish for wish in self._left if wish.what == POWER][: max(0, fired)]
        return [wish for wish in self._left if wish not in unasked]

    def _action_for(self, wish: Wish, prompt: Act, actions: list[Action]) -> Action | None:
        actions = [
            action
            for action in actions
            if self._is(wish.what, prompt, action) and self._is_time(wish.at, prompt, action)
        ]
        if not actions or wish.hopeless or self._is_for_the_stash(wish) or not self._concerns(wish, prompt, actions):
            return None
        actions.sort(key=lambda action: action.zone not in ("", hand_of(self._me)))
        for name in wish.on:
            side = self._game.side_of(name) if name in self._game.colours else None
            rivals = [action for action in actions if self._sort_of(action.target) == self._sort_of(name)]
            if rivals and not (actions := [action for action in rivals if action.target in (name, side)]):
                return None
        my_side = self._game.side_of(self._me) or self._join
        return next((action for action in actions if action.target == my_side), actions[0])

    def _is_for_the_stash(self, wish: Wish) -> bool:
        """Beside a card that only the power can reach, a bare "power" means the playing of that card."""
        game, me = self._game, self._me
        reached = (other.what not in game.hand(me) and is_stashed(game, me, other.what) for other in self._wishes)
        return wish.what == POWER and not wish.at and any(reached)

    def _is_time(self, at: str, prompt: Act, action: Action) -> bool:
        encounter = self._game.encounter
        parts = (action.part, str(prompt.about.get("part", "")))
        clauses = [part.partition(".")[2] for part in parts]
        moments = (encounter.phase, encounter.step, prompt.why, action.target, *parts, *clauses)
        return not at or plain(at) in map(plain, moments)

    def _concerns(self, wish: Wish, prompt: Act, actions: list[Action]) -> bool:
        """Whether the player whose move opened this window is one that the entry means."""
        subject = str(prompt.about.get("player", ""))
        named = [self._game.main(name) if name in SIDES else name for name in wish.on if self._sort_of(name) == "who"]
        if prompt.why == Announced.__name__:
            return subject in named if named else subject != self._me
        return not named or subject in ("", self._me, *named) or any(action.target for action in actions)

    def _sort_of(self, name: str) -> str:
        if name in SIDES or name in self._game.colours:
            return "who"
        return (
            "where" if name in self._game.state.planets or name in self._game.state.pieces else "what" if name else ""
        )

    def _is(self, what: str, prompt: Act, action: Action) -> bool:
        if action.card:
            return what == action.card
        if action.piece or action.on_request or what in (action.part, action.effect):
            return what in (action.effect, action.part)
        moment = Reinforcing.__name__ if is_attack(what) else Announced.__name__ if what == NEGOTIATE else ""
        return what == POWER or (prompt.why == moment and what in self._game.hand(self._me))


def _improved(effect: str, part: str) -> str:
    """The power use that a super flare is played together with; empty for anything else."""
    kind, _, alien = effect.partition(":")
    effects = catalog().aliens[alien].effects if kind == "super" else []
    return next((found.improves.part for found in effects if found.part == part and found.improves), "")
