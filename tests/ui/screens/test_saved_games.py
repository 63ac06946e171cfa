from client.saves.shelf import list_saves, save_named
from client.ui.screens.saved_games import SavedGames
from tests.net.link.test_link import example, launch_red, set_off


def test_a_wormhole_save_shows_the_visitor_and_says_who_is_away(user, reading, tmp_path, monkeypatch):
    monkeypatch.setattr("client.table.table.WORK_SECONDS", 60)
    linked, ann, cy, _ = example(tmp_path)

    def row():
        path = save_named("Friday", linked.a.table.contents())
        user.show(SavedGames(list_saves(), print, print))
        words = reading(user.app)
        path.unlink()
        return words

    assert "Ann Person" in (before := row()) and "other table" not in before
    set_off(linked, ann, cy)
    launch_red(linked)
    linked.asked(ann, "wormholes.aim")
    linked.until(lambda: linked.a.table.swaps("blue"))
    assert "Bob Visitor" in (after := row()) and "(Ann at the other table)" in after
