"""The way into a replay from another screen."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from client.ui.replay.recording import Recording

if TYPE_CHECKING:
    from client.ui.app import App


def open_replay(app: "App", path: Path) -> None:
    """Leaving it comes back to the scene that is up now. Raises BadSave."""
    from client.ui.replay.scene import ReplayScene  # It leads back to the screens, which lead here.

    app.go(ReplayScene(app, Recording(path), partial(app.go, app.scene)))
