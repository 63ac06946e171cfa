"""The real program twice, each the host of a table. A guest in this process plays Yellow, and tells what came of it."""

from contextlib import ExitStack, closing

from client.net.api import JoinSetup
from client.net.guest import join_table
from client.saves.reader import result_of
from client.ui.table.layout import Layout
from engine.encounter.places import FROZEN, GATE
from engine.encounter.prompts import Fleet, moves_to
from tests.net.link.linked import save_the_example
from tests.real_window import real_window, until
from tests.ui.screens.lan.test_two_windows import SKY, free_port

CODE = "TWO-WIN"


def go_through_a_jump(folder, *flags, size=(1280, 720), look=lambda moment, ann, bob: None):
    at_a, at_b = save_the_example(folder, at_b_too=[("blue", "Bob"), ("yellow", "Cy")], offense_at_b="yellow")
    link, port = free_port(), free_port()
    with ExitStack() as stack:

        def window(name, save, *where):
            words = ("host", "--bind", "127.0.0.1", "--code", CODE, "--name", name, "--resume", save, *where, *flags)
            return stack.enter_context(real_window(folder / name, *map(str, words), size=size))

        ann = window("Ann", at_a, "--port", 0, "--link-port", link)
        bob = window("Bob", at_b, "--port", port, "--link", f"127.0.0.1:{link}")
        cy = stack.enter_context(closing(join_table(JoinSetup(address=f"127.0.0.1:{port}", code=CODE, name="Cy"))))

        def seen(happened):
            cy.poll()
            if table := cy.table():
                table.take_events()
                table.tick(0, True)
            return table and happened(table)

        def repeat(act, happened, what):
            """A window ignores the mouse until it has shown what came before, and a person would try again."""
            until(lambda: seen(happened) or act(), what)

        launch = until(lambda: seen(lambda table: table.open_question()), "the other table's launch")
        table = cy.table()
        layout = Layout(table.view.planets, "blue")
        layout.follow(table.view)  # Both tables have their markers in the same systems.

        def jump():
            ann.drag(layout.stack("blue 1", "blue", ["blue"], "", ""), layout.body("green wormhole").centre)
            ann.key("Return")
            ann.settle()

        ann.point(SKY)
        ann.settle()
        repeat(jump, lambda _: cy.lobby.link.pending, "the jump to be asked for")
        ships = cy.lobby.link.pending.ships
        table.answer("yellow", launch.number, Fleet(moves_to(GATE, {"yellow 1": 2}), "blue 1"))
        until(lambda: seen(lambda _: table.view.at(FROZEN[GATE]) == {"yellow": 2}), "the arrival")
        look("crossing", ann, bob)

        def aim():
            ann.click(layout.planets["green 2"].centre)
            look("aiming", ann, bob)
            ann.key("Return")

        repeat(aim, lambda _: table.view.encounter.planet, "Ann to aim at the other table")
        assert (table.view.encounter.planet, table.view.at(GATE)) == ("green 2", {"blue": ships})

        def chat():
            bob.point(SKY)
            bob.xdotool("type", "thello")
            bob.key("Return")

        repeat(chat, lambda _: cy.chat[-1].name == "Bob", "Bob to be heard from his new table")
        assert [window.process.poll() for window in (ann, bob)] == [None, None]
    assert [result_of(save)["ships"] for save in (at_a, at_b)] == [80 - ships, 80 + ships]


def test_two_windows_go_through_a_jump(tmp_path, monkeypatch):
    monkeypatch.setenv("COSMIC_BIND", "127.0.0.1")
    monkeypatch.setenv("COSMIC_HOME", str(tmp_path / "guest"))
    go_through_a_jump(tmp_path, "--fast")
