from collections import Counter

import pytest

from benchmarks.strength import CLAIMS, HighCard, Joiner, games, measure, ratio
from engine.core.prompts import PickCards, PickOption
from engine.core.shuffle import Shuffler
from engine.encounter.catalog import catalog


def test_every_player_has_every_seat_and_alien_of_a_deal():
    first = list(games(CLAIMS["expert"], 0, 10))
    seats = Counter(colour for game in first for colour, level in game.levels.items() if level == "expert")
    assert list(seats.values()) == [2] * 5
    assert [len({game.options.aliens for game in some}) for some in (first[:5], first)] == [1, 2]


def test_the_table_with_every_variant_is_dealt_only_aliens_that_may_sit_there():
    for game in games(CLAIMS["variants"], 0, 100):
        assert not catalog().variants["advancements"].objection(game.options) and "moons" in game.options.variants


def test_the_ratio_and_its_interval():
    # The log of a rate of a half over 100 games has a standard error of 0.1.
    assert ratio([0, 1] * 50, [0.25] * 100) == pytest.approx((2, 1.642, 2.435), abs=0.001)


def test_the_scripts_keep_to_their_trick():
    ally = PickOption(["defense", "offense"], optional=True, player="red", why="ally")
    cards = PickCards(["negotiate", "attack 0", "attack 20", "attack 8"], player="red", why="encounter card")
    assert Joiner(Shuffler(0)).answer(ally, None) == "offense"
    assert HighCard(Shuffler(0)).answer(cards, None) == ["attack 20"]


def test_a_measurement_names_each_rate():
    head, rivals, casual = measure(CLAIMS["casual"], 0, 2, jobs=1)
    assert "2 games" in head and "0 bot failures" in head and "average random" in rivals and "times as often" in casual
