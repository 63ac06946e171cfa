"""The menu at a LAN table, with the seats beside it. The game goes on behind it unless the host pauses."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from client.net.api import Member, Seat
from client.table.connection import Connection
from client.ui.art import chrome, pieces
from client.ui.art.canvas import Canvas
from client.ui.art.palette import GOLD, QUIET, TEXT, WARNING
from client.ui.art.text import Run, paragraph, text
from client.ui.controls import Controls
from client.ui.screens import dialog
from client.ui.screens.help import Manual
from client.ui.screens.lan.visit import Visit
from client.ui.screens.pause import PauseMenu
from client.ui.screens.widgets import caption
from client.ui.table.dialogs import Dialogs
from client.ui.table.lettering import squeezed
from engine.encounter.places import Colour

_SEATS = FRect(870, 178, 920, 724)
_INNER = _SEATS.inflate(-72, -56)
_ROW = 84
_MOST_HEIRS = 10
HOST_LEAVES = (
    "Your computer runs this table, so it closes for everyone. The game is saved: choose Continue on the main menu "
    "to open it again, and your guests can come back to their seats."
)
_GUEST_LEAVES = "Your seat is kept, and the host can let a bot play it. To come back, choose Join on the main menu."

_Button = tuple[str, str, Callable[[], None]]


class LanDialogs(Dialogs):
    def __init__(self, visit: Visit, table: Connection) -> None:
        super().__init__(visit.app, table)
        self._visit = visit

    @property
    def pauses(self) -> bool:
        return False

    def pause(self) -> None:
        menu = LanMenu(self._visit, self.close, self.aliens)
        self._show(lambda c, ctx: menu.paint(c, ctx.controls), menu.handle)


class LanMenu(PauseMenu):
    def __init__(
        self,
        visit: Visit,
        resume: Callable[[], None],
        browse_aliens: Callable[[], None] | None,
        manual: Manual | None = None,
    ) -> None:
        host, me = visit.host, visit.room.me
        # A copy of one of two linked tables could not be played once the other had moved on.
        save_copy = host.save_copy if host and not visit.lobby.link else None
        super().__init__(visit.app, resume, browse_aliens, visit.leave, save_copy, manual)
        self._visit = visit
        self.box = self.box.move_to(right=_SEATS.left - 20)
        self.title, self.resume_label = "Menu", "Back to the table"
        if host:
            self.warning = "Close the table?", HOST_LEAVES, "Close it"
        else:
            self.warning = "Leave this table?", _GUEST_LEAVES if me and me.seat else "The game goes on.", "Leave"
        self._giving: Colour | None = None
        self._kicking: Member | None = None

    def _paint_menu(self, c: Canvas, controls: Controls) -> None:
        super()._paint_menu(c, controls)
        visit = self._visit
        chrome.panel(c, _SEATS)
        self._paint_head(c, controls)
        if self._giving:
            self._paint_heirs(c, controls, self._giving)
            return
        caption(c, "Seats", _INNER.left, _INNER.right, _INNER.top + 112)
        for index, seat in enumerate(visit.lobby.seats):
            row = FRect(_INNER.left, _INNER.top + 134 + index * _ROW, _INNER.width, _ROW - 8)
            self._paint_seat(c, controls, seat, row)
        caption(c, "Watching", _INNER.left, _INNER.right, _INNER.bottom - 92)
        names = ", ".join(member.name for member in self._spectators()[:_MOST_HEIRS]) or "Nobody"
        paragraph(c, names, FRect(_INNER.left, _INNER.bottom - 72, _INNER.width, 80), 20, colour=QUIET)
        if member := self._kicking:
            words = f"{member.name} will be sent away. A bot plays the seat until you give it to someone."
            keep = partial(setattr, self, "_kicking", None)
            dialog.confirm(c, controls, "Remove this guest?", words, "Remove", partial(self._kick, member), keep)

    def _paint_head(self, c: Canvas, controls: Controls) -> None:
        visit, paused = self._visit, self._visit.lobby.paused
        code = [Run("Join code  ", QUIET, "heading"), Run(visit.code, GOLD, "heading")]
        squeezed(c, code, _INNER.left, _INNER.top + 24, 40, 490)
        squeezed(c, [Run(visit.addresses[0], TEXT)], _INNER.left, _INNER.top + 68, 24, 490)
        button = FRect(_INNER.right - 330, _INNER.top + 10, 330, 66)
        if visit.host:
            label, toggle = f"{'Resume' if paused else 'Pause'} for everyone", partial(visit.host.pause, not paused)
            controls.button(c, "pause all", button, label, toggle, "hold", chosen=paused, region="seats")
        else:
            note = "The host has paused" if paused else "The game goes on meanwhile"
            text(c, note, button.right, button.centery, 21, WARNING, align="right")

    def _spectators(self) -> list[Member]:
        return [member for member in self._visit.lobby.members if not member.seat and member.connected]

    def _paint_seat(self, c: Canvas, controls: Controls, seat: Seat, row: FRect) -> None:
        chrome.well(c, row)
        pieces.ship(c, seat.colour, row.left + 38, row.centery, 44)
        name = seat.member.name if seat.member else seat.colour.title()
        squeezed(c, [Run(name, seat.colour, "heading")], row.left + 76, row.centery - 15, 25, 270)
        state, amiss = _state(seat)
        text(c, state, row.left + 76, row.centery + 17, 19, WARNING if amiss else QUIET, max_width=280)
        buttons = self._buttons(seat)
        for index, (id, label, click) in enumerate(buttons):
            box = FRect(row.right - 4 - (len(buttons) - index) * 160, row.top + 13, 152, 50)
            controls.button(c, (id, seat.colour), box, label, click, region="seats")

    def _buttons(self, seat: Seat) -> list[_Button]:
        host, me, member = self._visit.host, self._visit.room.me, seat.member
        if member and me and member.id == me.id:
            label = "Take it back" if seat.covered else "Let a bot play"
            return [("cover", label, partial(self._visit.room.cover_me, not seat.covered))]
        if not host or not (member or seat.vacant):
            return []
        label = "Stop the bot" if seat.covered else "Let a bot play"
        buttons: list[_Button] = [("cover", label, partial(host.cover, seat.colour, not seat.covered))]
        if not (member and member.connected):
            buttons.append(("give", "Give away…", partial(setattr, self, "_giving", seat.colour)))
        if member:
            buttons.append(("kick", "Remove", partial(setattr, self, "_kicking", member)))
        return buttons

    def _paint_heirs(self, c: Canvas, controls: Controls, colour: Colour) -> None:
        caption(c, f"Give the {colour} seat to", _INNER.left, _INNER.right, _INNER.top + 112)
        heirs = self._spectators()[-_MOST_HEIRS:]
        words = (
            "They take over its hand and all that it has on the table."
            if heirs
            else "Nobody is watching. Ask the newcomer to join with the code above, and their name appears here."
        )
        paragraph(c, words, FRect(_INNER.left, _INNER.top + 136, _INNER.width, 64), 21, colour=QUIET)
        half = FRect(_INNER.left, _INNER.top + 210, _INNER.width / 2 - 6, 60)
        for index, member in enumerate(heirs):
            box, give = half.move(index % 2 * (half.width + 12), index // 2 * 72), partial(self._give, colour, member)
            controls.button(c, ("heir", member.id), box, member.name, give, region="seats")
        cancel = FRect(_INNER.left, _INNER.bottom - 60, 220, 60)
        controls.button(c, "keep seat", cancel, "Cancel", partial(setattr, self, "_giving", None), region="seats")

    def _give(self, colour: Colour, member: Member) -> None:
        self._giving = None
        if self._visit.host:
            self._visit.host.give_seat(colour, member.id)

    def _kick(self, member: Member) -> None:
        self._kicking = None
        if self._visit.host:
            self._visit.host.kick(member.id)


def _state(seat: Seat) -> tuple[str, bool]:
    """The words, and whether something is amiss."""
    member, bot = seat.member, " · a bot plays" * seat.covered
    if seat.vacant:
        return f"Vacant{bot}", True
    if member is None:
        return f"{seat.bot.title()} bot", False
    if not member.connected:
        return f"Offline{bot}", True
    return ("Hosting" if member.host else "Connected") + bot, seat.covered
