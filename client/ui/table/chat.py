"""Talk at a LAN table: the line that is typed into, and the log panel with tabs that shows what was said."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from client.net.api import LONGEST_CHAT, PHRASES, ChatLine, Room
from client.ui.art import chrome, pieces
from client.ui.art.canvas import Canvas
from client.ui.art.palette import BRASS, GOLD, INK, LIT, QUIET, TEXT
from client.ui.art.text import Run, text
from client.ui.art.vector import bevelled, oval, path
from client.ui.controls import ENTER, Controls, Spot, within_reach
from client.ui.screens.text_field import TextField, paint_resting
from client.ui.table.context import Pointing
from client.ui.table.lettering import squeezed
from client.ui.table.log import LogLines, LogPanel, Remark
from client.wording import LogLine, Span
from engine.encounter.places import Colour

_TABS = {"all": "All", "log": "Log", "chat": "Chat"}
_KEYS = (pygame.KEYDOWN, pygame.TEXTINPUT)
_MOST_REMARKS = 2000
_STRIP_TALK = 200
STRIP = FRect(40, 984, 540, 84)


class Chat:
    def __init__(self, room: Room, play_sound: Callable[[str], None], talk: LogLines) -> None:
        """`talk` gets every line, starting with those said already."""
        self._room, self._play_sound = room, play_sound
        self.talk = talk
        self.unread = 0
        self.to: Colour | None = None
        """Whom a whisper is for."""
        self._draft = ""
        self._field: TextField | None = None
        self._opened_by_key = False
        self._heard = room.lines_heard
        for line in room.chat:
            self.talk.add(self._worded(line))

    @property
    def typing(self) -> bool:
        return self._field is not None

    def update(self) -> list[LogLine]:
        """The lines that have been said since the last call."""
        room = self._room
        count, self._heard = room.lines_heard - self._heard, room.lines_heard
        said = room.chat[-count:] if count > 0 else []
        if from_others := sum(bool(line.name) and not self._mine(line) for line in said):
            self.unread += from_others
            self._play_sound("clink1")
        lines = [self._worded(line) for line in said]
        for line in lines:
            self.talk.add(line)
        del self.talk.lines[:-_MOST_REMARKS]
        return lines

    def _mine(self, line: ChatLine) -> bool:
        return self._room.me is not None and line.name == self._room.me.name

    def _worded(self, line: ChatLine) -> LogLine:
        if not line.name:
            return LogLine("", [Span(line.text)])
        sentence = [Span(line.name, line.seat or "", strong=True)]
        if line.to and self._mine(line):
            sentence += [Span(" whispers to "), Span(self._name(line.to), line.to, strong=True)]
        elif line.to or not line.seat:
            sentence.append(Span(" whispers" if line.to else " (watching)"))
        return Remark(line.seat or "", [*sentence, Span(f": {line.text}")])

    def _name(self, colour: Colour) -> str:
        seats = self._room.lobby.seats if self._room.lobby else ()
        return next((seat.member.name for seat in seats if seat.colour == colour and seat.member), colour.title())

    def _listeners(self) -> list[Colour | None]:
        """Everyone, and then each seat that can be whispered to. A bot hears the set phrases."""
        lobby, me = self._room.lobby, self._room.me
        if not (lobby and me and me.seat):
            return [None]
        return [None, *(s.colour for s in lobby.seats if s.colour != me.seat and (s.member or lobby.started))]

    def _next_listener(self, by: int = 1) -> None:
        listeners = self._listeners()
        self.to = listeners[(listeners.index(self.to) + by) % len(listeners)] if self.to in listeners else None

    def start_typing(self) -> None:
        self._field = self._field or TextField(self._draft, LONGEST_CHAT)

    def stop_typing(self) -> None:
        """What was typed is kept for next time."""
        if self._field:
            self._draft = self._field.value
            self._field.close()
        self._field = None

    def handle(self, event: pygame.Event, c: Canvas, controls: Controls) -> bool:
        """Returns whether the event was the chat's. While a line is being typed, every key is."""
        field = self._field
        if field is None:
            if event.type != pygame.KEYDOWN or event.key != pygame.K_t:
                return False
            self.start_typing()
            self._opened_by_key, controls.focused = True, None
            return True
        if event.type in _KEYS:
            # The T that opened the line arrives again as a letter.
            echo, self._opened_by_key = self._opened_by_key and event.type == pygame.TEXTINPUT, False
            if echo and event.text.lower() == "t":
                return True
        if field.handle(event):
            return True
        if event.type == pygame.KEYDOWN:
            self._key(event, controls)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            spot = controls.at(pygame.Vector2(c.to_design(event.pos)))
            if not (spot and spot.region == "chat"):
                self.stop_typing()
        return event.type in _KEYS

    def _key(self, event: pygame.Event, controls: Controls) -> None:
        if event.key == pygame.K_TAB:
            self._next_listener(-1 if event.mod & pygame.KMOD_SHIFT else 1)
        elif event.key in (*ENTER, pygame.K_ESCAPE):
            controls.focused = None
            self.stop_typing()
            if event.key in ENTER:
                self._send()

    def _send(self) -> None:
        # A line that cannot go out now stays in the box.
        if self._room.status == "connected":
            words, self._draft = self._draft.strip(), ""
            if words:
                self._room.say(words, self.to)

    def paint_entry(self, c: Canvas, controls: Controls, rect: FRect) -> None:
        who = FRect(rect.topleft, (58, rect.height))
        turn = self._next_listener if self.to or len(self._listeners()) > 1 else None
        label = "" if self.to else "All"
        controls.button(c, "chat to", who, label, turn, chosen=bool(self.to), region="chat", padded=True)
        if self.to:
            pieces.ship(c, self.to, *who.center, 26)
        line = FRect(who.right + 6, rect.top, rect.width - who.width - 6, rect.height)
        hover = controls.add(Spot("chat line", within_reach(line), self.start_typing, region="chat"))
        prompt = f"Whisper to {self._name(self.to)}" if self.to else "Say something…"
        if self._field:
            self._field.placeholder = prompt if self.to or not turn else "Enter sends · Tab whispers"
            self._field.paint(c, line)
        else:
            paint_resting(c, line, self._draft, prompt, hover, key="T")

    def paint_strip(self, c: Canvas, controls: Controls, rect: FRect) -> None:
        """For a screen with no log: the last line and the entry, and more of the talk while one is typing."""
        more = _STRIP_TALK * self.typing
        area = FRect(rect.left, rect.top - more, rect.width, rect.height + more)
        c.svg(path(bevelled(0, 0, *area.size, 16), INK), area)
        chrome.panel(c, area)
        controls.add(Spot("chat strip", area))
        self.talk.paint_lines(c, controls, FRect(area.left + 8, area.top + 8, area.width - 16, area.height - 54))
        self.paint_entry(c, controls, FRect(area.left + 12, area.bottom - 44, area.width - 26, 36))
        self.unread *= not self.typing

    def paint_phrases(self, c: Canvas, controls: Controls, rect: FRect) -> None:
        step = (rect.width + 4) / len(PHRASES)
        for index, phrase in enumerate(PHRASES):
            box = FRect(rect.left + index * step, rect.top, step - 4, rect.height)
            say = partial(self._say_phrase, phrase)
            hover = controls.add(Spot(("phrase", phrase), within_reach(box), say, region="chat"))
            fill, edge = ("#34427a", LIT) if hover else ("#1c2544", "#46527c")
            c.svg(path(bevelled(0, 0, *box.size, 6), fill, edge, 1.2), box)
            squeezed(c, [Run(phrase.capitalize(), TEXT, "heading")], *box.center, 16, box.width - 8, "centre")

    def _say_phrase(self, phrase: str) -> None:
        self._room.say_phrase(phrase, self.to)


class ChatPanel(LogPanel):
    """Takes the place of a seat's log, whose lines it starts with."""

    def __init__(self, chat: Chat, log: LogPanel, seat: Colour | None) -> None:
        super().__init__()
        self.chat, self.lines, self._seat = chat, log.lines, seat
        self.tab = "all"
        self._all = LogLines()
        self._all.lines = log.lines[:]
        self._remarks = 0

    def add(self, line: LogLine) -> None:
        super().add(line)
        self._all.add(line)

    def update(self) -> None:
        for line in self.chat.update():
            self._all.add(line)
            self._remarks += 1
        if self._remarks > _MOST_REMARKS:
            self._all.lines, self._remarks = self.lines[:], 0

    def paint(self, c: Canvas, ctx: Pointing) -> None:
        controls, area = ctx.controls, self.paint_frame(c, ctx.controls)
        self.tab = "all" if self.chat.typing and self.tab == "log" else self.tab
        # On All a remark is soon pushed out of sight, so it stays unread until the chat is opened or answered.
        if self.tab == "chat" or self.chat.typing:
            self.chat.unread = 0
        shown = {"all": self._all, "log": self, "chat": self.chat.talk}[self.tab]
        body = self.body_of(area)
        if self.tab != "log":
            body.height -= 82 if self._seat else 38
        shown.paint_lines(c, controls, body)
        if self.tab == "chat" and not shown.lines:
            text(c, "Nobody has said anything yet.", *body.center, 16, QUIET, align="centre")
        self._paint_tabs(c, controls, area)
        self.paint_buttons(c, controls, area, shown)
        if self.tab != "log":
            entry = FRect(area.left + 12, area.bottom - 44, area.width - 26, 36)
            self.chat.paint_entry(c, controls, entry)
            if self._seat:
                self.chat.paint_phrases(c, controls, FRect(entry.left, entry.top - 47, entry.width, 34))

    def _paint_tabs(self, c: Canvas, controls: Controls, area: FRect) -> None:
        for index, (tab, label) in enumerate(_TABS.items()):
            box, on = FRect(area.left + 12 + index * 60, area.top + 2, 60, 42), tab == self.tab
            show = partial(setattr, self, "tab", tab)
            hover = controls.add(Spot(("chat tab", tab), within_reach(box), show, region="log"))
            text(c, label, *box.center, 19, TEXT if on or hover else QUIET, "heading", "centre")
            if on:
                c.svg(path("M0 0h48v3h-48Z", BRASS), FRect(box.left + 6, box.bottom - 4, 48, 3))
        if unread := self.chat.unread:
            x, y = area.left + 204, area.top + 20
            c.shape(path(oval(12), GOLD), x, y, 14)
            text(c, str(unread) if unread < 10 else "+", x, y, 16, INK, "heading", "centre")
