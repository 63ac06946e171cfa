from itertools import product

import pytest

from engine.bots.battle import battle_in
from engine.encounter.referee import referee
from tests.engine.bots.asked import reach
from tests.engine.duel import seat, written

CARDS = ("attack 4", "attack 12", "negotiate")


@pytest.mark.parametrize("alien", [None, "Anti-Matter", "Human", "Pacifist", "Tripler", "Virus", "Warpish"])
def test_the_forecast_agrees_with_the_rules(alien):
    for mine, theirs in (*product(CARDS, CARDS), ("morph", "attack 12"), ("negotiate", "morph")):
        seats = seat(mine, alien, ships=3, warp=2), seat(theirs, stack=2), seat(join="defense", ships=2)
        script = {"red launch": 3, "blue invite": ["green"], "green ally": "defense", "green ally defense": 2}
        battle = battle_in(reach("red", "encounter card", *seats, script=script).view("red"))
        assert battle.result(mine, theirs) == referee(written(*seats)).outcome.removeprefix("failed ")
