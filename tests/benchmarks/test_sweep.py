from collections import Counter

import pytest

from benchmarks import sweep
from engine.bots import selfplay
from engine.encounter.options import Options

STAGES = sweep.stages()


@pytest.mark.parametrize("stage", STAGES)
def test_a_slice_of_the_sweep_passes(stage, capsys):
    games = 20 if stage == "pairs" else 2
    status = sweep.main([stage, "--jobs", "1", "--games", str(games)])
    out = capsys.readouterr().out
    assert status == 0 and f"{stage}: {games} games, 0 failed" in out, out


def test_the_whole_sweep_has_every_pair_both_ways_round():
    pairs = {table.aliens for table in STAGES["pairs"].tables}
    assert len(pairs) == 83 * 82 and {("Virus", "Void"), ("Void", "Virus")} <= pairs


def test_a_game_with_no_winner_fails_the_sweep_and_says_how_to_play_it_again(monkeypatch, capsys):
    monkeypatch.setattr(selfplay, "MOST_ENCOUNTERS", 1)
    assert sweep.main(["classic-moons", "--jobs", "1", "--games", "1"]) == 1
    out = capsys.readouterr().out
    assert "FAILED cosmic simulate --games 1 --check --players" in out and "--variants classic-moons" in out


@pytest.mark.parametrize(
    ("table", "count", "one"),
    [
        (Options(), 3 * 50, "super:Void"),
        (Options(pool="all"), 3 * 83, "wild:Sloth"),
        (Options(variants=("moons", "macroscope")), 88 + 1, "moon:Hulk Out"),
    ],
)
def test_unused_effects_are_named(table, count, one):
    everything = sweep.missing_effects(table, Counter())
    assert len(everything) == count
    assert sweep.missing_effects(table, Counter(everything) - Counter([one])) == [one]
