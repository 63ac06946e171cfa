from collections import Counter

from benchmarks import sweep
from engine.bots import selfplay

SLICE = ["--jobs", "1", "--pairs", "20", "--games", "3", "--random", "3", "--casual", "3", "--linked", "4"]


def test_a_slice_of_the_sweep_passes(capsys):
    status = sweep.main(SLICE)
    out = capsys.readouterr().out
    assert status == 0, out
    assert "pairs, each way: 20 games, 0 failed" in out and "casual, 3 to 5: 3 games, 0 failed" in out
    assert "linked: 2 games, 0 failed" in out and "linked, in teams: 2 games, 0 failed" in out


def test_the_whole_sweep_has_every_pair_both_ways_round():
    pairs = {game.options.aliens for game in next(sweep.stages(0, None, 0, 0, 0)).games}
    assert len(pairs) == 83 * 82 and {("Virus", "Void"), ("Void", "Virus")} <= pairs


def test_a_game_with_no_winner_fails_the_sweep_and_says_how_to_play_it_again(monkeypatch, capsys):
    monkeypatch.setattr(selfplay, "MOST_ENCOUNTERS", 1)
    assert sweep.main([*SLICE, "--pairs", "0", "--random", "0", "--casual", "0", "--linked", "0"]) == 1
    assert "FAILED cosmic simulate --games 1 --check --players 5 --bots random --seed" in capsys.readouterr().out


def test_unused_effects_are_named():
    everything = sweep.missing_effects(Counter())
    assert len(everything) == 3 * 83
    assert sweep.missing_effects(Counter(everything) - Counter(["super:Void"])) == ["super:Void"]
