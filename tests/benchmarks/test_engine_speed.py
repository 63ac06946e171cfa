import pytest

from benchmarks import engine


@pytest.mark.parametrize(
    ("ratio", "target", "word"),
    [
        (1.5, {"least": 1.5}, "met"),
        (1.4, {"least": 1.5}, "MISSED"),
        (20, {"most": 20}, "met"),
        (21, {"most": 20}, "MISSED"),
    ],
)
def test_a_ratio_is_judged_against_its_target(ratio, target, word):
    assert engine.verdict("Speed", ratio, **target).endswith(word)


def test_a_round_times_every_kind_of_game(monkeypatch):
    monkeypatch.setattr(engine, "GAMES_A_ROUND", 1)
    monkeypatch.setattr("engine.bots.selfplay.MOST_ENCOUNTERS", 3)
    works = engine.race(1, with_catanatron=False)
    assert works.pop("copy").units == engine.COPIES
    assert len(works) == 4 and all(work.units == 3 and work.choices > 3 for work in works.values())


def test_a_copy_of_a_state_is_equal_and_shares_nothing():
    state = engine.midgame(0)
    copy = state.copy()
    assert copy == state and state.encounters[-1].phase == "reveal"
    copy.ships["red"].clear()
    copy.cards["deck"].append("morph")
    copy.encounters[-1].slots["offense"].card = ""
    copy.shuffler.below(2)
    assert state == engine.midgame(0)
