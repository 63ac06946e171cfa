"""Several people at the host's screen. Each has a scene of their own, since they may sit at different tables."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from client.net.api import Room
from client.table.connection import Connection
from client.ui.screens.lan.visit import Visit
from client.ui.table.turns import Turns
from engine.encounter.places import Colour

if TYPE_CHECKING:
    from client.ui.screens.lan.link.table import LinkedTableScene

LINGER_SECONDS = 0.5


class CurtainedTurns(Turns):
    """One seat, whose hand shows only while it is asked."""

    def __init__(self, table: Connection) -> None:
        super().__init__(table)
        self.shared, self.looking = True, None
        self.lingers = 0.0
        """After an answer. The next question takes a moment to come, and needs no curtain if it is theirs."""

    def _asked(self) -> Colour | None:
        return super()._asked() or (self.looking if self.lingers > 0 else None)


class SharedScreen:
    def __init__(self, host: Visit, neighbours: Sequence[Room]) -> None:
        for room in neighbours:
            room.poll()
        seated = [room for room in neighbours if room.status != "ended" and room.me and room.me.seat]
        self.visits = [host, *(Visit(host.app, room, host.code, host.addresses, host.host) for room in seated)]
        self.front = host
        for visit in self.visits if seated else ():
            visit.shared = self

    def others(self) -> list["LinkedTableScene"]:
        """The scenes that are not on show and not finished."""
        from client.ui.screens.lan.link.table import LinkedTableScene  # It needs this module.

        behind = [visit for visit in self.visits if visit is not self.front]
        for visit in behind:
            if visit.scene is None:
                visit.room.poll()
                visit.follow()
        return [visit.scene for visit in behind if isinstance(visit.scene, LinkedTableScene)]

    def tend(self, free: bool) -> None:
        """Keep the others up to date and, if the screen is `free`, give it to one who needs it."""
        waiting = [scene for scene in self.others() if scene.keep_up()]
        if free and waiting:
            self.bring(waiting[0])

    def bring(self, scene: "LinkedTableScene") -> None:
        self.front, scene.app.scene = scene.visit, scene
        scene.panel.update()
        scene.repaint()
        scene.ignore_double_click()
