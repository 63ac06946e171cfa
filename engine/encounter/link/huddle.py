"""What teammates may pass between the tables: words, and a look at a hand. None of it touches the game."""

from collections.abc import Callable, Iterable

from engine.core.prompts import IllegalAnswer
from engine.encounter.cards import Card
from engine.encounter.link.ledger import Ledger
from engine.encounter.link.messages import Message, SharedHands, Whisper
from engine.encounter.match import Match
from engine.encounter.places import Colour
from engine.encounter.variants.wormholes.variant import link_of

LONGEST_WHISPER = 500


class Huddle:
    def __init__(self, match: Match, ledger: Ledger, send: Callable[[Message], None]) -> None:
        self._match, self._ledger, self._send = match, ledger, send
        self._sharing: set[Colour] = set()
        self._shown = self._seen = SharedHands()
        self._said = self._heard = 0
        self._whispers: dict[Colour, list[str]] = {}

    def whisper(self, colour: Colour, text: str) -> None:
        self._need_teams()
        self._said += 1
        self._send(Whisper(self._said, colour, text[:LONGEST_WHISPER]))

    def take_whispers(self, seat: Colour) -> list[str]:
        return self._whispers.pop(seat, [])

    def share(self, colour: Colour) -> None:
        """Until the player stops, or changes tables."""
        self._need_teams()
        if not self._ledger.show_hands:
            raise IllegalAnswer("Teammates do not show their hands in this game.")
        self._sharing.add(colour)
        self.poll()

    def share_only(self, colours: Iterable[Colour]) -> None:
        """Exactly these, or none where hands may not be shown."""
        self._sharing = set(colours) if self._has_teams() and self._ledger.show_hands else set()
        self.poll()

    def shown_hand(self, seat: Colour) -> list[Card] | None:
        """What the seat here is showing."""
        return self._shown.hands.get(seat)

    def stop_sharing(self, colour: Colour) -> None:
        self._sharing.discard(colour)
        self.poll()

    def teammates_hand(self, seat: Colour) -> list[Card] | None:
        return self._seen.hands.get(seat) if self._has_teams() else None

    def connected(self) -> None:
        self._shown = self._seen = SharedHands()
        self._heard = 0

    def receive(self, message: Whisper | SharedHands) -> None:
        if not self._has_teams():
            return
        if isinstance(message, SharedHands):
            self._seen = message if self._ledger.show_hands else self._seen
        elif message.number > self._heard and message.colour in self._match.state.players:
            self._heard = message.number
            self._whispers.setdefault(message.colour, []).append(message.text)

    def poll(self) -> None:
        game = self._match.game
        shown = SharedHands({colour: game.hand(colour)[:] for colour in game.colours if colour in self._sharing})
        if shown != self._shown:
            self._shown = shown
            self._send(shown)

    def _has_teams(self) -> bool:
        return bool(link_of(self._match.game).team_goal) and not self._ledger.severed

    def _need_teams(self) -> None:
        if not self._has_teams():
            raise IllegalAnswer("There are no teams in this game.")
