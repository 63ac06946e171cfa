"""From a plan or a save to a game in the window."""

import secrets
from typing import TYPE_CHECKING

from msgspec.structs import replace

from client.saves.shelf import new_autosave_path
from client.table.local import LocalTable
from client.table.plan import GamePlan

if TYPE_CHECKING:
    from client.ui.app import App


def fresh_seed() -> int:
    """Too large to be found by trying every seed against the hand that one was dealt."""
    return secrets.randbits(63)


def start_game(app: "App", plan: GamePlan) -> None:
    """Raises BadInput if the plan cannot be played."""
    _sit_down(app, LocalTable(plan, save_to=new_autosave_path()), plan)


def resume_game(app: "App", table: LocalTable) -> None:
    if table.plan.skirmish:
        from client.ui.spectrum.opening import sit_down

        sit_down(app, table)
        return
    # A resumed table's position is the middle of its game, which is no place for a rematch.
    _sit_down(app, table, replace(table.plan, position=None))


def _sit_down(app: "App", table: LocalTable, rematch: GamePlan) -> None:
    from client.ui.table.scene import TableScene  # It leads back to the menu, which leads here.

    app.go(TableScene(app, table, lambda: start_game(app, replace(rematch, seed=fresh_seed()))))
