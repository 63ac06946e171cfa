from engine.encounter.variants.moons import classic, odyssey
from tests.engine.moons import all_proofs


def test_every_moon_and_city_has_a_test_of_its_own():
    assert all_proofs().keys() == {*odyssey.moon_kind.faces, *odyssey.city_kind.faces, *classic.moon_kind.faces}
