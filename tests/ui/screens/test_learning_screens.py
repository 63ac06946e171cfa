"""The rules, the presets and the record, from the menu."""

import json

import pytest

from client.settings import home
from client.ui.screens.presets import preset_of
from client.ui.screens.table_options import OF_THE_BASE_GAME
from client.wording import rules
from engine.encounter.catalog import catalog


def test_the_rules_are_searched_from_any_shelf_and_lead_on(user):
    menu = user.menu()
    user.click("How to play", "rules", ("shelf", "Aliens"))
    screen = menu.overlay
    user.type("wormholes")
    assert screen.selected.subject == ("variant", "wormholes")
    user.click(("see", ("term", "frozen")))
    assert (screen.selected.title, screen.field.value) == ("Frozen ships", "")
    user.press("down")
    assert screen.selected.title == "The other table"
    user.type("xyzzy")
    user.press("down", "escape")
    assert screen.shown
    user.press("escape")
    assert menu.overlay is None


def test_a_variant_s_terms_are_listed_as_its_own_and_not_as_further_variants(user, reading):
    user.menu()
    user.click("Rules", ("shelf", "Variants"))
    assert "Advancements Variant Advancement Space station Marker ship Classic" in " ".join(reading(user.app).split())
    user.type("frozen")
    assert "Frozen ships In Wormholes" in reading(user.app)


def test_the_longest_entries_can_be_read_to_their_ends(user):
    menu = user.menu()
    user.click("Rules")
    for shelf in rules.shelves():
        entries = [entry for entry in rules.entries().values() if entry.shelf == shelf]
        for measure in (lambda e: len(e.title + e.subtitle), lambda e: len(e.searched)):
            menu.overlay.turn_to(max(entries, key=measure).subject)
            user.press("pageup")
            user.show(menu)
    menu.overlay.turn_to(("variant", "advancements"))
    user.show(menu)
    user.click("more")
    user.press("pagedown", "pagedown")
    assert (user.sees("more"), user.sees("less")) == (False, True)


@pytest.mark.parametrize("name", ["First game", "Classic", "Everything"])
def test_a_preset_lays_a_table_that_can_be_played(user, name):
    user.menu()
    user.click("Play alone", ("variant", "hidden powers"))
    scene = user.app.scene
    assert preset_of(scene.lineup) == ""
    user.click(("preset", name))
    options = scene.lineup.plan(0).options
    additions = set(catalog().variants) - {*OF_THE_BASE_GAME, "classic moons", "tech"}
    expected = {"First game": ({"first game"}, 4, "base"), "Classic": (set(), 5, "base")}
    assert (set(options.variants), options.planets, options.pool) == expected.get(name, (additions, 5, "all"))
    assert preset_of(scene.lineup) == name
    assert (scene.lineup.alerts == {"green"}) == (name == "First game")
    assert {seat.bot for seat in scene.lineup.seats} == {"", "casual" if name == "First game" else "expert"}


def test_the_record_has_pages_and_shows_in_the_browser(user):
    home().mkdir(exist_ok=True)
    aliens = {name: {"played": 1000 + n, "won": n} for n, name in enumerate([*catalog().aliens, "Unheard Of"])}
    (home() / "record.json").write_text(json.dumps({"format": 1, "aliens": aliens}))
    menu = user.menu()
    user.click("Record", ("turn", 1))
    assert len(menu.overlay.rows) == len(catalog().aliens)
    assert user.sees(("turn", -1))
    user.click("back", "Aliens")
    assert menu.overlay.grid._record.summary("Amoeba") == "You have won 0 of 1000"


def test_the_record_of_one_game_is_in_the_singular(user, reading):
    home().mkdir(exist_ok=True)
    (home() / "record.json").write_text(json.dumps({"format": 1, "aliens": {"Virus": {"played": 1, "won": 1}}}))
    user.menu()
    user.click("Record")
    assert "1 GAME 1 (100%) WIN 1 of" in reading(user.app)
