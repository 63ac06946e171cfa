"""The screens of a LAN game, and the way into them from `cosmic host` and `cosmic join`.

The rest of the package needs pygame-ce, so it is imported only once that has been checked.
"""

import argparse
import sys
from typing import TYPE_CHECKING

from client.ui.library import require_pygame_ce

if TYPE_CHECKING:
    from client.ui.app import App


def run_host(args: argparse.Namespace) -> int:
    """Raises BadInput if there is no display or the table cannot be opened."""
    app = _open(args)
    from client.ui.screens.lan.opening import host, named

    app.bind = args.setup.bind or app.bind
    try:
        room = host(app, named(args.setup, app.settings), getattr(args, "link_setup", None))
    except BaseException:
        app.close()
        raise
    print(f"listening on {room.listening_on}", file=sys.stderr, flush=True)
    app.run()
    return _exit_status(app)


def run_join(args: argparse.Namespace) -> int:
    """Raises BadInput if there is no display, or the address or code is malformed."""
    app = _open(args)
    from client.ui.screens.lan.join import JoinScene
    from client.ui.screens.lan.opening import named

    app.bind = getattr(args, "bind", None) or app.bind
    scene = JoinScene(app)
    app.go(scene)
    try:
        scene.join(named(args.setup, app.settings))
    except BaseException:
        app.close()
        raise
    app.run()
    return _exit_status(app)


def _exit_status(app: "App") -> int:
    if problem := getattr(app.scene, "failure", ""):
        print(f"cosmic: {problem}", file=sys.stderr)
    return 1 if problem else 0


def _open(args: argparse.Namespace) -> "App":
    require_pygame_ce()
    from client.ui.app import App

    app = App(args.size)
    app.fast, app.quit_at_end = args.fast, args.quit_at_end
    return app
