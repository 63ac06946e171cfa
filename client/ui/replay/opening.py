"""The way into a replay from another screen."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from client.saves.items import SKIRMISH
from client.saves.reader import first_item
from client.ui.replay.recording import Recording
from client.ui.spectrum.recording import SkirmishRecording

if TYPE_CHECKING:
    from client.ui.app import App
    from client.ui.scene import Scene


def load_recording(path: Path) -> Recording | SkirmishRecording:
    """Raises BadSave."""
    return SkirmishRecording(path) if first_item(path).get("game") == SKIRMISH else Recording(path)


def replay_scene(app: "App", recording: Recording | SkirmishRecording, leave: Callable[[], None]) -> "Scene":
    from client.ui.replay.scene import ReplayScene  # They lead back to the screens, which lead here.
    from client.ui.spectrum.replay import SkirmishReplay

    if isinstance(recording, Recording):
        return ReplayScene(app, recording, leave)
    return SkirmishReplay(app, recording, leave)


def open_replay(app: "App", path: Path) -> None:
    """Leaving it comes back to the scene that is up now. Raises BadSave."""
    app.go(replay_scene(app, load_recording(path), partial(app.go, app.scene)))
