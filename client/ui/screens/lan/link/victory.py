"""The end of one table's game, which may come before the other's."""

from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from client.net.link.room import LinkedRoom
from client.ui.art.canvas import Canvas
from client.ui.screens import dialog, widgets
from client.ui.screens.lan.table import LanVictoryScene
from engine.encounter.places import Colour

if TYPE_CHECKING:
    from client.ui.screens.lan.link.table import LinkedTableScene

_STILL_NEEDED = (
    "The other table is still playing, and someone there plays through this computer. "
    "The game is saved: choose Continue on the main menu to let them go on."
)


class LinkedVictoryScene(LanVictoryScene):
    def __init__(self, table: "LinkedTableScene") -> None:
        super().__init__(table.visit, table.view, table.words, table.playback.public_events, table.chat)
        self._table, self._rematch, self._own_save = table, None, self._save
        self._leaving = False
        charted = len(self._history[self._winners[0]]) - 1
        self._missed = max(0, self._view.encounter.played - charted)

    def _name(self, colour: Colour) -> str:
        link, name = self._table.link, super()._name(colour)
        if self._view.goal == self._view.options.goal:
            return name
        pair = dict.fromkeys(lineup[colour].name for lineup in (link.home, link.far) if not lineup[colour].bot)
        return f"{' and '.join(pair)}’s team" if len(pair) == 1 else " and ".join(pair) or f"Team {name}"

    def _several(self) -> bool:
        link, winner = self._table.link, self._winners[0]
        if self._view.goal == self._view.options.goal:
            return super()._several()
        return len(self._winners) > 1 or not (link.home[winner].bot or link.far[winner].bot)

    def _is_needed(self) -> bool:
        """Whether closing this host would stop a person who is still playing."""
        link = self._table.link
        if not self._visit.host or link.both_over or link.severed or link.teams:
            return False
        if self._table.away:  # It is this host's own table that plays on.
            return any(not (link.far if c in link.swapped else link.home)[c].bot for c in link.home)
        return any(not link.home[c].bot for c in link.swapped)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        visit, encounter = self._visit, self._view.encounter
        if encounter.link and encounter.link.far != self._table.far:  # A team's win may have come from over there.
            self._view.encounter = replace(encounter, link=replace(encounter.link, far=self._table.far))
            self.dirty = True
        # Until then the save would show hands that are in play at the other table.
        self._save = self._own_save if self._table.link.both_over else None
        if visit.shared:
            visit.shared.tend(free=self.app.quit_at_end)
        closes = not isinstance(visit.host, LinkedRoom) or visit.host.may_close()
        if self.app.quit_at_end and (closes or visit.failure):
            self.app.quit()

    def _note(self) -> str:
        link = self._table.link
        if link.both_over or link.severed or link.teams:
            return super()._note() if self._visit.host else "The game is over at both tables"
        return (
            "The other table plays on. Keep this window open for it"
            if self._is_needed()
            else "The other table plays on"
        )

    def _to_menu(self) -> None:
        if self._is_needed():
            self._leaving = True
        else:
            self._visit.leave()

    def paint(self, c: Canvas) -> None:
        super().paint(c)
        shared = self._visit.shared
        if shared and (playing := [other for other in shared.others() if other.away != self._table.away]):
            self.controls.button(
                c, "go on", widgets.GO_ON, "The other table", partial(shared.bring, playing[0]), "primary"
            )
        if self._leaving:
            stay = partial(setattr, self, "_leaving", False)
            dialog.confirm(c, self.controls, "Close the table?", _STILL_NEEDED, "Close it", self._visit.leave, stay)
