from client.saves.reader import read
from client.ui.table.layout import Layout
from engine.core.names import BadInput
from engine.encounter.referee import position
from tests.real_window import real_window, until

POSITION = """
players.red = { hand = ["attack 6"] }
players.blue = { hand = ["attack 8"] }
players.green = { hand = ["attack 4"] }
encounter = { offense = "red", defense = "blue", planet = 2 }
"""


def launched(home):
    """What the game's own save says has gone into the gate."""
    for path in home.rglob("*.cosmic"):
        try:
            saved = read(path)
        except BadInput:
            return None
        return {e.source: e.count for e in saved.history + saved.recent if (e.player, e.target) == ("red", "gate")}
    return None


def test_ships_are_dragged_to_the_gate_in_a_real_window(tmp_path):
    (tmp_path / "launch.toml").write_text(POSITION)
    layout = Layout(position(POSITION).planets, "red")
    gate = layout.disc("gate", "red", "blue").centre
    with real_window(tmp_path, "play", "--position", str(tmp_path / "launch.toml"), "--fast") as window:
        until(lambda: launched(tmp_path) is not None, "the table to open")
        window.settle()
        for planet in ("red 1", "red 1", "red 4"):
            window.drag(layout.stack(planet, "red", ["red"], "red", "blue"), gate)
        launch = until(lambda: window.key("Return") or launched(tmp_path), "the launch")
    assert launch == {"red 1": 2, "red 4": 1}
