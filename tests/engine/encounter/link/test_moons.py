import pytest
from msgspec.structs import replace

from engine.encounter.variants.moons.odyssey import moon_kind
from tests.engine.encounter.link.pair import Pair, at_b, lay
from tests.engine.encounter.link.test_teams import FIVE, TWO, land_as_ally


@pytest.mark.parametrize(
    ("name", "holder", "winners"),
    [("Limiter", "red", ["blue"]), ("Moon Mandate", "red", []), ("Home Strong", "blue", [])],
)
def test_a_bar_at_either_seat_bars_the_team(name, holder, winners):
    a = lay("red", ["yellow"], ships={"blue": dict(FIVE)}, teams=True, step="victory")
    b = at_b(ships={"blue": dict(TWO)}, hands={"red": ["attack 40"]}, teams=True)
    a.options = replace(a.options, variants=("moons",))
    a.pieces["moon 1"] = moon_kind.piece("moon 1", name, system=holder, planet=f"{holder} 1")
    a.ships[holder] |= {"moon 1": 1, f"{holder} 1": a.ships[holder][f"{holder} 1"] - 1}
    a.ships["blue"]["warp"] = a.ships["blue"].pop("blue 5")
    pair = Pair(a, b)
    pair.a.until("blue", "encounter card")
    land_as_ally(pair.b)
    pair.talk()
    assert pair.a.state.winners == pair.b.state.winners == winners
