"""One member's copy of the room, kept current by the host's messages. The host's own window has one too."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from client.net.api import LONGEST_CHAT, ChatLine, Lobby, Member, Status
from client.net.chat import LINES_KEPT
from client.net.messages import (
    Chat,
    CoverMe,
    News,
    Notice,
    Opening,
    Ready,
    Receipt,
    Rename,
    Request,
    Roll,
    Say,
    ShareHand,
    Sit,
)
from client.net.remote import RemoteTable
from client.net.text import clean_name, clean_text
from client.table.connection import Countdown, Sitter
from engine.encounter.places import Colour

_NOT_CONNECTED = "You are not connected to the host."


class LinkChanged(NamedTuple):
    status: Status
    problem: str = ""


class RoomCopy:
    def __init__(self, send: Callable[[Request], None]) -> None:
        self.status: Status = "connecting"
        self.problem = ""
        self.lobby: Lobby | None = None
        self.me: Member | None = None
        self.chat: list[ChatLine] = []
        self.lines_heard = 0
        self.wake: Callable[[], None] = lambda: None
        self._send = send
        self._inbox: deque[News | LinkChanged] = deque()
        self._notices: list[str] = []
        self._table: RemoteTable | None = None
        self._arriving: RemoteTable | None = None

    def deliver(self, news: News | LinkChanged) -> None:
        """From any thread."""
        self._inbox.append(news)
        self.wake()

    def poll(self) -> bool:
        waiting = len(self._inbox)
        for _ in range(waiting):
            news = self._inbox.popleft()
            if self.status == "ended":
                continue
            try:
                self._take_in(news)
            except (LookupError, ValueError):
                self.close()
                self.problem = "The host sent events that do not fit the game."
        if table := self._arriving:
            paused = "The host has paused the game." if self.lobby and self.lobby.paused else ""
            table.obstacle = paused if self.status == "connected" else _NOT_CONNECTED
            self._table = table if table.whole else self._table
        return bool(waiting)

    def table(self) -> RemoteTable | None:
        return self._table

    def turn_clock(self) -> Countdown | None:
        return self._table.clock("turn") if self._table else None

    def take_notices(self) -> list[str]:
        notices, self._notices = self._notices, []
        return notices

    def sit(self, seat: Colour | None) -> None:
        self._request(Sit(seat))

    def rename(self, name: str) -> None:
        self._request(Rename(clean_name(name)))

    def set_ready(self, on: bool) -> None:
        self._request(Ready(on))

    def say(self, text: str, to: Colour | None = None) -> None:
        self._request(Say(clean_text(text, LONGEST_CHAT), to=to))

    def say_phrase(self, phrase: str, to: Colour | None = None) -> None:
        self._request(Say(phrase=phrase, to=to))

    def share_hand(self, on: bool) -> None:
        self._request(ShareHand(on))

    def cover_me(self, on: bool) -> None:
        self._request(CoverMe(on))

    def close(self) -> None:
        self.status = "ended"

    def _request(self, request: Request) -> None:
        if self.status == "connected":
            self._send(request)
        else:
            self._notices.append(_NOT_CONNECTED)

    def _take_in(self, news: News | LinkChanged) -> None:
        table = self._arriving
        if isinstance(news, LinkChanged):
            self.status, self.problem = news
            if table:
                table.start_over()
        elif isinstance(news, Roll):
            self.lobby = news.lobby
            self.me = {member.id: member for member in news.lobby.members}[news.you]
            if table and not news.lobby.link:  # There, the members may sit at either table.
                table.sitters |= {m.seat: Sitter(m.name) for m in news.lobby.members if m.seat in table.sitters}
        elif isinstance(news, Chat):
            self._hear(news)
        elif isinstance(news, Notice):
            self._notices.append(news.text)
        elif isinstance(news, Opening):
            self._arriving = RemoteTable(news, self._send, self.poll)
        elif table and isinstance(news, Receipt):
            table.receive(news)
            self._notices += [news.problem] if news.problem else []
        elif table and not isinstance(news, Receipt):
            table.update(news)

    def _hear(self, chat: Chat) -> None:
        self.lines_heard += sum(not chat.afresh or line not in self.chat for line in chat.lines)
        self.chat = (chat.lines if chat.afresh else self.chat + chat.lines)[-LINES_KEPT:]
