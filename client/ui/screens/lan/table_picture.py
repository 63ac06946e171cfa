"""What a LAN table adds to the picture: beats among people, the turn timer, and news of the connection."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from client.ui.art import chrome
from client.ui.art.canvas import WIDTH, Canvas
from client.ui.art.palette import BRASS, GOLD, QUIET, TEXT, WARNING
from client.ui.art.text import text
from client.ui.controls import ENTER
from client.ui.table.bar_spec import Bar, BarButton
from client.ui.table.chat import STRIP
from client.ui.table.context import Context
from client.ui.table.layout import BAR
from client.ui.table.picture import Picture
from client.wording import Span

if TYPE_CHECKING:
    from client.ui.screens.lan.table import LanTableScene

_PLAQUE = FRect(0, 0, 720, 124).move_to(center=(WIDTH / 2, 400))
_LAST_SECONDS = 10


class LanPicture(Picture):
    def __init__(self, scene: "LanTableScene") -> None:
        super().__init__(scene)
        self._lan = scene

    def draw(self, c: Canvas) -> None:
        super().draw(c)
        scene = self._lan
        if scene.over:
            scene.visit.paint_ending(c, scene.controls)
            scene.controls.draw_focus(c)
        elif scene.dialogs.open:
            return
        elif scene.standstill:
            self._paint_standstill(c)
        elif scene.seconds_left is not None:
            self._paint_timer(c, scene.seconds_left)

    def _paint_beside_aliens(self, c: Canvas) -> None:
        if self._lan.chat_shown:
            self._lan.chat.paint_strip(c, self._lan.controls, STRIP)

    def _paint_standstill(self, c: Canvas) -> None:
        lost = self._lan.room.status != "connected"
        chrome.panel(c, _PLAQUE, WARNING if lost else BRASS)
        chrome.icon(c, "warning" if lost else "pause", _PLAQUE.left + 70, _PLAQUE.centery, 56, None if lost else GOLD)
        title = "Reconnecting…" if lost else "Paused for everyone"
        note = "Play goes on by itself once the host answers." if lost else "The clocks have stopped. Chat still works."
        text(c, title, _PLAQUE.left + 130, _PLAQUE.top + 44, 34, TEXT, "heading")
        text(c, note, _PLAQUE.left + 130, _PLAQUE.top + 86, 21, QUIET)

    def _paint_timer(self, c: Canvas, left: int) -> None:
        scene = self._lan
        mine = scene.turns.looking in scene.table.waiting_for()
        ink = WARNING if left <= _LAST_SECONDS else GOLD if mine else QUIET
        x, y = (WIDTH - 150, 26) if scene.alien_choice else (BAR.right - 76, BAR.top - 18)
        chrome.tag(c, f"{left // 60}:{left % 60:02} left", x, y, ink, filled=mine, size=22)

    def _bar(self, ctx: Context) -> Bar:
        scene = self._lan
        host, seat = scene.visit.host, scene.own_seat
        if scene.room.status != "connected":
            kept = "Your seat is kept. " * bool(seat)
            leave = BarButton("leave", "Leave", scene.visit.leave)
            return Bar([Span(scene.break_cause.rstrip("."))], [Span(f"{kept}You can wait here, or leave.")], [leave])
        if scene.standstill and host:
            resume = BarButton("resume all", "Resume", partial(host.pause, False), True, "Enter", ENTER)
            return Bar([Span("You have paused the game")], [Span("Nobody can play until you resume it.")], [resume])
        if scene.standstill:
            return Bar([Span(scene.standstill)], [Span("It goes on when the host resumes it.")])
        if seat and seat.covered:
            back = BarButton("take back", "Take my seat back", partial(scene.room.cover_me, False), True)
            return Bar([Span("A bot is playing for you")], [Span("You can take over at any moment.")], [back])
        return super()._bar(ctx)

    def _waiting(self, ctx: Context) -> Bar:
        scene, seat = self._lan, self._lan.turns.looking
        if scene.table.beat():
            if self._held():
                return Bar([Span("You are holding the table")], [Span("Nothing to play now. Press Hold to let go.")])
            hint = "Press Hold to stop and play something. Nobody learns who held."
            return Bar([Span("Anyone may react")], [Span(hint)] if seat else [])
        bar = super()._waiting(ctx)
        seats = scene.visit.lobby.seats
        absent = [s for s in seats if not s.covered and (s.vacant or (s.member and not s.member.connected))]
        if gone := min(absent, key=lambda s: s.colour not in scene.table.waiting_for(), default=None):
            name = Span(ctx.words.name(gone.colour), gone.colour, strong=True)
            bar.hint = [name, Span(" is offline. The seat is kept for them.")]
            if scene.visit.host:
                bar.buttons.append(
                    BarButton("cover", "Let a bot play", partial(scene.visit.host.cover, gone.colour, True))
                )
        elif seat and not self._held() and (ready := sorted(scene.table.readied(seat) & set(ctx.view.hand(seat)))):
            cards = ctx.words.card(ready[0]) if len(ready) == 1 else f"{len(ready)} cards"
            bar.hint = [Span(f"Ready: {cards}. You are asked when the moment comes.")]
        elif scene.playback.caught_up and not self._held():
            bar.hint = [Span("Click a card to be asked at its moment. " * bool(seat) + "Press T to chat.")]
        return bar
