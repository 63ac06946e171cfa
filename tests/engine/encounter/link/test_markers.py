"""However a jumper's encounter goes, each of the four markers ends up in a system."""

import pytest
from msgspec.structs import replace

from engine.encounter.invariants import BrokenInvariant
from engine.encounter.places import GATE
from tests.engine.encounter.link.pair import Pair, at_b, homes


def arrival_among_ruins(card, *blue):
    """Only Blue's planets are left at B when Ann arrives there as Blue."""
    ships = {"red": {GATE: 1, "warp": 19}, "green": {"warp": 20}, "yellow": {"warp": 20}, "blue": homes("blue", *blue)}
    b = at_b("red", ("blue", card, "yellow"), ships=ships)
    b.planets = {name: system for name, system in b.planets.items() if system == "blue"}
    pair = Pair(b=b)
    pair.jump(attackers=0, target="blue 1")
    pair.b.until("red", "encounter card")
    pair.check()
    return pair


@pytest.mark.parametrize("card", ["green", "wild"])
def test_a_jumper_with_nothing_to_attack_opens_its_marker_at_home(card):
    pair = arrival_among_ruins(card, 4, 4, 4, 4, 4)
    assert [event.why for event in pair.b.told("aborted")] == ["no target"]
    assert (pair.a.markers, pair.b.markers) == (["red"], ["blue", "green", "red"])
    assert [event.target for event in pair.b.told("wormholes.opened")] == ["blue wormhole"]


def test_a_jumper_whom_a_wild_leaves_at_home_opens_its_marker_there():
    assert arrival_among_ruins("wild", 5, 5, 5, 5, 0).b.markers == ["blue", "green", "red"]


def test_a_jumper_who_must_draw_destiny_again_has_no_second_marker(monkeypatch):
    pair = Pair(b=at_b(draws=("yellow", "green", "red")))

    def all_but_green(game):
        return [] if game.defense == "green" else game.encounter.aims

    monkeypatch.setattr("engine.encounter.phases.launch.current_aims", all_but_green)
    pair.jump()
    while pair.b.game.defense != "red":
        pair.b.pass_once()
    assert pair.b.markers == ["green", "green", "red"]


def test_a_marker_in_no_system_is_out_of_balance():
    pair = Pair()
    pair.a.state.link = replace(pair.a.state.link, markers=("red", ""))
    with pytest.raises(BrokenInvariant, match="in no system"):
        pair.check()
