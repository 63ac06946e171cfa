"""`cosmic replay`: watch a saved game, or print its result so far."""

import argparse
import json
from pathlib import Path

from client.cli.play import window_size
from client.saves.reader import result_of
from client.ui.library import require_pygame_ce
from client.ui.replay.opening import load_recording, replay_scene


def add_parser(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser("replay", help="watch a saved game", description="Watch a saved game.")
    parser.add_argument("file", type=Path, metavar="FILE", help="a saved game")
    how = parser.add_mutually_exclusive_group()
    how.add_argument("--json", action="store_true", help="open no window, and print the result so far")
    how.add_argument("--size", type=window_size, metavar="WxH", help="of the window, such as 1920x1080")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    if args.json:
        from client.net.lobby_save import saved_lobby

        lobby = saved_lobby(args.file)
        print(json.dumps(lobby.result() if lobby else result_of(args.file)))
        return 0
    recording = load_recording(args.file)
    require_pygame_ce()
    from client.ui.app import App

    app = App(args.size)
    app.go(replay_scene(app, recording, app.quit))
    app.run()
    return 0
