"""The host's side of chat: cleaning it, and keeping whispers to their two ends."""

from collections import deque
from collections.abc import Callable

from client.net.api import PHRASES, ChatLine
from client.net.guards import Allowance
from client.net.hosted_game import Peer
from client.net.messages import Chat, Say
from client.net.roster import Person
from client.net.text import clean_text
from engine.core.names import BadInput

LINES_KEPT = 200
LINES_A_SECOND, LINES_AT_ONCE = 1, 10


class Chatter:
    def __init__(self, peers: dict[int, Peer], clock: Callable[[], float]) -> None:
        """`peers` is the host's own list of connections, by member."""
        self._peers, self._clock = peers, clock
        self._lines: deque[tuple[ChatLine, set[int] | None]] = deque(maxlen=LINES_KEPT)
        self._allowances: dict[int, Allowance] = {}

    def catch_up(self, member: int) -> None:
        self._allowances = {who: left for who, left in self._allowances.items() if who in self._peers}
        self._allowances.setdefault(member, Allowance(LINES_A_SECOND, LINES_AT_ONCE, self._clock))
        lines = [line for line, hearers in self._lines if hearers is None or member in hearers]
        self._peers[member].send(Chat(lines, afresh=True))

    def ration(self, speaker: Person) -> None:
        if not self._allowances[speaker.id].spend():
            raise BadInput("That is too much at once. Wait a moment.")

    def announce(self, text: str) -> None:
        self._tell(ChatLine(text), None)

    def say(self, speaker: Person, said: Say, listener: Person | None) -> None:
        """`listener` is the person in the seat that a whisper is for, if that is not a bot's."""
        if said.phrase and said.phrase not in PHRASES:
            raise BadInput("There is no such phrase.")
        self.ration(speaker)
        if text := PHRASES.get(said.phrase) or clean_text(said.text):
            hearers = None if said.to is None else {speaker.id, (listener or speaker).id}
            self._tell(ChatLine(text, speaker.name, speaker.seat, said.to, said.phrase), hearers)

    def pass_on(self, line: ChatLine, listener: Person | None) -> None:
        """From someone whom another host serves. Without a `listener`, it is for everyone."""
        self._tell(line, {listener.id} if listener else None)

    def _tell(self, line: ChatLine, hearers: set[int] | None) -> None:
        self._lines.append((line, hearers))
        for member, peer in self._peers.items():
            if hearers is None or member in hearers:
                peer.send(Chat([line]))
