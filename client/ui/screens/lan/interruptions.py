"""What holds up a game over the LAN, whichever game it is: a lost connection, a pause, an absence or a timer."""

import math
from functools import partial

from pygame import FRect

from client.table.connection import Connection
from client.ui.art import chrome
from client.ui.art.canvas import WIDTH, Canvas
from client.ui.art.palette import BRASS, GOLD, QUIET, TEXT, WARNING
from client.ui.art.text import text
from client.ui.controls import ENTER
from client.ui.screens.lan.visit import Visit
from client.ui.table.bar_spec import Bar, BarButton
from client.ui.table.layout import BAR
from client.wording import Span
from engine.encounter.places import Colour

_PLAQUE = FRect(0, 0, 720, 124).move_to(center=(WIDTH / 2, 400))
_LAST_SECONDS = 10


def standstill(visit: Visit) -> str:
    """Why nothing can be played just now, if that is so."""
    if visit.room.status != "connected":
        return "Reconnecting…"
    return "The host has paused the game" if visit.lobby.paused else ""


def absences(visit: Visit) -> dict[Colour, str]:
    labels = {}
    for seat in visit.lobby.seats:
        if seat.covered:
            labels[seat.colour] = "BOT PLAYS"
        elif seat.vacant or (seat.member and not seat.member.connected):
            labels[seat.colour] = "VACANT" if seat.vacant else "OFFLINE"
    return labels


def seconds_left(visit: Visit) -> int | None:
    clock = visit.room.turn_clock()
    return math.ceil(clock.left) if clock else None


def bar(visit: Visit, looking: Colour | None, cause: str) -> Bar | None:
    """What takes the place of the game's own prompt, if anything does. `cause` is why the connection was lost."""
    host, seat = visit.host, next((seat for seat in visit.lobby.seats if seat.colour == looking), None)
    if visit.room.status != "connected":
        kept = "Your seat is kept. " * bool(seat)
        leave = BarButton("leave", "Leave", visit.leave)
        return Bar([Span(cause.rstrip("."))], [Span(f"{kept}You can wait here, or leave.")], [leave])
    if standstill(visit) and host:
        resume = BarButton("resume all", "Resume", partial(host.pause, False), True, "Enter", ENTER)
        return Bar([Span("You have paused the game")], [Span("Nobody can play until you resume it.")], [resume])
    if standstill(visit):
        return Bar([Span(standstill(visit))], [Span("It goes on when the host resumes it.")])
    if seat and seat.covered:
        back = BarButton("take back", "Take my seat back", partial(visit.room.cover_me, False), True)
        return Bar([Span("A bot is playing for you")], [Span("You can take over at any moment.")], [back])
    return None


def mention_absence(visit: Visit, waiting: Bar, table: Connection) -> bool:
    """Returns whether anyone is missing."""
    absent = [s for s in visit.lobby.seats if not s.covered and (s.vacant or (s.member and not s.member.connected))]
    if gone := min(absent, key=lambda s: s.colour not in table.waiting_for(), default=None):
        name = Span(table.sitters[gone.colour].name, gone.colour, strong=True)
        waiting.hint = [name, Span(" is offline. The seat is kept for them.")]
        if visit.host:
            waiting.buttons.append(BarButton("cover", "Let a bot play", partial(visit.host.cover, gone.colour, True)))
    return gone is not None


def paint_standstill(c: Canvas, visit: Visit) -> None:
    lost = visit.room.status != "connected"
    chrome.panel(c, _PLAQUE, WARNING if lost else BRASS)
    chrome.icon(c, "warning" if lost else "pause", _PLAQUE.left + 70, _PLAQUE.centery, 56, None if lost else GOLD)
    title = "Reconnecting…" if lost else "Paused for everyone"
    note = "Play goes on by itself once the host answers." if lost else "The clocks have stopped. Chat still works."
    text(c, title, _PLAQUE.left + 130, _PLAQUE.top + 44, 34, TEXT, "heading")
    text(c, note, _PLAQUE.left + 130, _PLAQUE.top + 86, 21, QUIET)


def paint_timer(c: Canvas, left: int, mine: bool, at: tuple[float, float] | None = None) -> None:
    ink = WARNING if left <= _LAST_SECONDS else GOLD if mine else QUIET
    x, y = at or (BAR.right - 76, BAR.top - 18)
    chrome.tag(c, f"{left // 60}:{left % 60:02} left", x, y, ink, filled=mine, size=22)
