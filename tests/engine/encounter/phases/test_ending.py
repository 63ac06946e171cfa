import pytest

from tests.engine.duel import adjusted, seat


@pytest.mark.parametrize(("planets_each", "winners"), [(2, ["red"]), (3, [])])
def test_the_lead_wins_once_too_few_planets_are_left_for_the_goal(planets_each, winners):
    def destroy(state):
        state.planets = {name: system for name, system in state.planets.items() if int(name[-1]) <= planets_each}

    homes = [4, 4, 0, 0, 0]
    result = adjusted(destroy, seat("A40", planets=homes), seat("A4", planets=homes), seat(planets=homes))
    assert result.state.winners == winners
