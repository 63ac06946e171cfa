"""The real program twice, each on a display of its own. A spectator in this process tells what came of the keys."""

import socket
from contextlib import ExitStack, closing

from client.net.api import JoinSetup
from client.net.guest import join_table
from client.settings import Settings
from client.ui.table.layout import HAND, Layout
from engine.encounter.cards import HIDDEN
from tests.real_window import real_window, until

CODE = "TWO-WIN"
RED_ATTACKS_BLUE = ("--players", "3", "--seed", "0", "--aliens", "Warpish,Human,Void", "--beats", "0.25")
SKY = (960, 160)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def test_two_windows_play_an_encounter_against_each_other(tmp_path, monkeypatch):
    monkeypatch.setenv("COSMIC_BIND", "127.0.0.1")
    monkeypatch.setenv("COSMIC_HOME", str(tmp_path / "spectator"))
    for name in ("red", "blue"):
        Settings(path=tmp_path / name / "settings.json", speed=20).save()
    port = free_port()
    address = f"127.0.0.1:{port}"
    with ExitStack() as stack:
        hosting = ("host", "--bind", "127.0.0.1", "--port", str(port), "--code", CODE, *RED_ATTACKS_BLUE)
        red = stack.enter_context(real_window(tmp_path / "red", *hosting))
        blue = stack.enter_context(real_window(tmp_path / "blue", "join", address, "--code", CODE, "--name", "Zoë"))
        room = stack.enter_context(closing(join_table(JoinSetup(address=address, code=CODE, watch=True))))
        events = []

        def seen(happened):
            room.poll()
            if table := room.table():
                events.extend(shown[None] for shown in table.take_events())
            return happened()

        def repeat(act, happened, what):
            """A window ignores keys until it has shown what came before, and a person would press them again."""
            until(lambda: seen(happened) or act(), what)

        red.point(SKY)
        blue.point(SKY)
        until(lambda: seen(lambda: room.lobby and room.lobby.unready), "the guest")
        repeat(lambda: blue.key("Return"), lambda: not room.lobby.unready, "the guest to be ready")
        repeat(lambda: red.key("Return"), room.table, "the start")
        table = room.table()
        until(lambda: seen(lambda: table.waiting_for() == ("red",)), "the launch")
        red.settle()

        blue.xdotool("type", "tspare me")
        blue.key("Return")
        until(lambda: seen(lambda: room.chat[-1].name), "the chat")
        assert (room.chat[-1].name, room.chat[-1].text) == ("Zoë", "spare me")

        layout = Layout(table.view.planets, "red")
        red.drag(layout.stack("red 1", "red", ["red"], "red", "blue"), layout.planets["blue 2"].centre)
        repeat(lambda: red.key("Return"), lambda: table.view.encounter.planet, "the gate to be aimed")

        def play():
            for seat in table.waiting_for():
                window = {"red": red, "blue": blue}.get(seat)
                if window and table.view.encounter.phase == "planning":
                    window.click((HAND.left + 68, HAND.centery))
                    window.key("Return")
                elif window:
                    window.key("p")

        repeat(play, lambda: any(event.kind == "outcome" for event in events), "the outcome")
        reveal = next(event for event in events if event.kind == "reveal")
        assert (reveal.player, reveal.other, table.view.encounter.planet) == ("red", "blue", "blue 2")
        assert len(reveal.cards) == 2 and HIDDEN not in reveal.cards
        assert [window.process.poll() for window in (red, blue)] == [None, None]
