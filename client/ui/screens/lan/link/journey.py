"""Which table one person's screen shows, as they go back and forth between the two."""

from copy import deepcopy
from functools import partial
from typing import TYPE_CHECKING

from client.net.link.room import LinkedRoom
from client.net.remote import RemoteTable
from client.table.connection import Connection
from client.ui.screens.lan.link.jump import JumpScene, Passage
from client.ui.screens.lan.link.sharing import SharedScreen
from client.ui.screens.lan.link.table import LinkedTableScene

if TYPE_CHECKING:
    from client.ui.screens.lan.visit import Visit


def move_to(visit: "Visit", table: Connection) -> bool:
    """Sit down at a linked table, through the wormhole if it is the other one. False if it is too soon."""
    before, link = visit.scene, visit.lobby.link
    assert link and isinstance(table, RemoteTable)
    if isinstance(visit.room, LinkedRoom) and visit.shared is None and visit.room.neighbours:
        SharedScreen(visit, visit.room.neighbours)
    away = table.seat in link.swapped
    sit_down = partial(_sit_down, visit, table, away)
    if not (isinstance(before, LinkedTableScene) and table.seat and away != before.away) or visit.app.fast:
        sit_down()
    elif before.linked.has_shown_all() or any(before.playback.peeks.values()):
        crossing = link.latest[table.seat]
        ships = crossing.ships * (crossing.outward == away)
        mouth = before.linked.mouth if ships else before.layout.warp
        passage = Passage(table.seat, ships, link.far[table.seat].name, mouth, deepcopy(table.view))
        visit.go(JumpScene(visit, passage, sit_down))
    else:
        return False
    return True


def _sit_down(visit: "Visit", table: Connection, away: bool) -> None:
    visit.go(LinkedTableScene(visit, table, away))
