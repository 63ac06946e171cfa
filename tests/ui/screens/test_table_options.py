import pytest

from client.settings import Settings, TableChoices
from client.ui.screens.table_options import pages
from client.wording.book import VariantText, book
from engine.encounter.catalog import catalog
from engine.encounter.effects import Variant
from engine.encounter.options import Options
from tests.ui.screens.test_new_game import lay


@pytest.fixture
def markets(monkeypatch):
    """Variants that the screen has never heard of: markets need coins, and barter cannot stand them."""
    coins = Variant("coins")
    coins.number("coin price", 2, 1, 3)
    coins.choice("mint", "gold", "tin")
    barter = Variant("barter", objection=lambda options: "no coins" * ("coins" in options.variants))
    for variant in (coins, barter, Variant("markets", brings=("coins",))):
        monkeypatch.setitem(catalog().variants, variant.name, variant)
        monkeypatch.setitem(book().variants, variant.name, VariantText(name=variant.name.title()))


def turn_to(user, variant):
    user.click(("page", next(title for title, names in pages().items() if variant in names)))


def switch(user, *variants):
    for variant in variants:
        turn_to(user, variant)
        user.click(("variant", variant))
    return user.app.scene.lineup.variants


def test_every_variant_has_a_tile_clear_of_the_other_controls_and_in_reach_of_the_keys(user):
    scene = lay(user)
    for variant in catalog().variants:
        turn_to(user, variant)
        tile = scene.controls.find(("variant", variant))
        assert len(tile.rect.collidelistall([spot.rect for spot in scene.controls.spots])) == 1
    assert user.reachable_by_keys() == {spot.id for spot in scene.controls.spots}


def test_every_variants_settings_fit_their_page(user):
    scene = lay(user)
    for name, variant in catalog().variants.items():
        if name not in scene.lineup.variants:
            switch(user, name)
        turn_to(user, name)
        assert user.sees(("settings", name)) == bool(variant.settings)
        if variant.settings:
            user.click(("settings", name), "settings done")


def test_a_switch_brings_what_it_needs_and_puts_away_what_it_cannot_stand(user, markets):
    scene = lay(user)
    assert switch(user, "markets") == {"markets", "coins"}
    assert switch(user, "coins") == set()
    assert switch(user, "markets", "barter") == {"barter"}
    assert (switch(user, "markets"), scene.problem()) == ({"markets", "coins"}, "")
    assert switch(user, "markets") == {"coins"}


def test_the_macroscope_switches_kickers_on_but_can_do_without(user):
    scene = lay(user)
    assert switch(user, "macroscope") == {"macroscope", "kickers"}
    assert (switch(user, "kickers"), scene.lineup.plan(1).options.variants) == ({"macroscope"}, ("macroscope",))


def test_settings_stay_in_their_limits_reach_the_table_and_are_remembered(user, markets):
    scene = lay(user)
    user.click(("pool", "all"))
    switch(user, "coins")
    user.click(("settings", "coins"), ("coin price", -1), "usual settings", ("coin price", 1), ("mint", "tin"))
    assert not user.sees(("coin price", 1))
    options = scene.lineup.plan(1).options
    assert (options.pool, options.settings) == ("all", {"coin price": 3, "mint": "tin"})
    user.click("back")
    user.app.settings = Settings.load()
    assert lay(user).lineup.plan(1).options == options
    switch(user, "coins")
    assert user.app.scene.lineup.plan(1).options.settings == {}


def test_remembered_settings_that_are_no_longer_allowed_are_dropped(user, markets):
    settings = {"coin price": 99, "mint": "tin", "tariff": 1}
    user.app.settings.table = TableChoices(options=Options(variants=("markets",), pool="deep", settings=settings))
    options = lay(user).lineup.plan(1).options
    assert (options.pool, options.settings) == ("base", {"coin price": 2, "mint": "tin"})


def test_mayfairs_prices_are_put_away_under_eon_and_kept_for_later(user):
    scene = lay(user)
    switch(user, "lucre")
    user.click(("settings", "lucre"), ("price.ship", 1), ("lucre", "eon"))
    assert not any(user.sees((f"price.{goods}", 1)) for goods in ("ship", "card", "discard", "bonus"))
    user.click(("lucre", "mayfair"), ("price.ship", 1))
    assert scene.lineup.plan(1).options.settings["price.ship"] == 6
