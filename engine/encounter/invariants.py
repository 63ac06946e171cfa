"""What must hold after every answer. `cosmic simulate --check` and the tests run this."""

from collections import Counter

import msgspec

from engine.core.prompts import Prompt
from engine.encounter.cards import HIDDEN, PLAYED, Card, cosmic_deck, destiny_deck, kind_of, watchers
from engine.encounter.events import CARDS, Event
from engine.encounter.match import Match
from engine.encounter.offers import Negotiate
from engine.encounter.places import GATE, GUARD, REMOVED, WARP, Colour, total
from engine.encounter.prompts import Act
from engine.encounter.view import View


class BrokenInvariant(AssertionError):
    pass


class Checker:
    """Follows a match through its events alone, as each seat would, and compares that with the truth."""

    def __init__(self, match: Match) -> None:
        self._match = match
        state = match.state
        seats = (*state.players, None)
        self._views = {seat: msgspec.convert(msgspec.to_builtins(match.opening_views[seat]), View) for seat in seats}
        self._ships = {colour: total(ships) for colour, ships in state.ships.items()}
        self._cards = Counter(cosmic_deck() + destiny_deck(list(state.players)))
        self._flares: Counter[Card] = Counter()

    def check(self, events: list[Event]) -> None:
        """Give it every event of the match, in order, after each answer."""
        self._check_ships()
        self._check_cards()
        for seat, view in self._views.items():
            for event in events:
                seen = event.as_seen_by(seat)
                self._check_event(seat, seen)
                view.apply(seen)
            _require(view == self._match.view(seat), f"the events do not add up to {seat}'s view")
            self._check_secrets(seat, view)
        for prompt in self._match.pending.values():
            self._check_prompt(prompt)

    def _check_ships(self) -> None:
        state = self._match.state
        for colour, ships in state.ships.items():
            _require(total(ships) == self._ships[colour], f"{colour} has {total(ships)} ships")
            for place, count in ships.items():
                known = place in state.planets or place in (WARP, GATE, GUARD, REMOVED)
                _require(known and count > 0, f"{colour} has {count} ships at {place!r}")
            if state.encounters[-1].phase == "start":
                _require(GATE not in ships and GUARD not in ships, f"{colour} left ships in the last encounter")

    def _check_cards(self) -> None:
        held = Counter(card for pile in self._match.state.cards.values() for card in pile)
        flares = Counter({card: count for card, count in held.items() if kind_of(card) == "flare"})
        self._flares = self._flares or flares
        expected = self._cards + self._flares
        _require(held == expected, f"cards lost: {dict(expected - held)}; cards made: {dict(held - expected)}")

    def _check_event(self, seat: Colour | None, event: Event) -> None:
        if event.kind == CARDS and event.seen_by is not None and set(event.cards) != {HIDDEN}:
            allowed = (*(watchers(event.source) or ()), *(watchers(event.target) or ()))
            _require(seat in allowed, f"{seat} saw cards go from {event.source} to {event.target}")

    def _check_secrets(self, seat: Colour | None, view: View) -> None:
        for zone, pile in view.cards.items():
            secret = zone in ("deck", "destiny", *PLAYED.values()) or (
                "'s " in zone and not zone.startswith(f"{seat}'")
            )
            _require(not secret or set(pile) == {HIDDEN}, f"{seat} can see into {zone}")
        for side, slot in self._match.game.encounter.slots.items():
            if slot.card and not slot.face_up and seat not in slot.known_to:
                _require(view.encounter.slots[side].card == HIDDEN, f"{seat} can see the {side}'s card")
        for colour, status in view.players.items():
            hidden = all(power.alien == HIDDEN for power in status.powers if power.face_down)
            _require(colour == seat or hidden, f"{seat} can see {colour}'s face-down alien")

    def _check_prompt(self, prompt: Prompt) -> None:
        prompt.check(prompt.first_legal())
        if isinstance(prompt, Act):
            own = all(watchers(action.zone) == (prompt.player,) for action in prompt.actions if action.zone)
            _require(own, f"{prompt.player} is offered another player's card")
        elif isinstance(prompt, Negotiate):
            _require(prompt.hand == self._match.game.hand(prompt.player), f"{prompt.player} deals from another hand")


def _require(holds: bool, problem: str) -> None:
    if not holds:
        raise BrokenInvariant(problem)
