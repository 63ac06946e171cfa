import pytest

from benchmarks.thinking import SEATS, Timed, measure
from engine.bots.levels import make_bot
from engine.bots.selfplay import BotGame, play_game, play_with
from engine.encounter.options import Options
from engine.encounter.places import COLOURS


@pytest.fixture(autouse=True)
def short_games(monkeypatch):
    monkeypatch.setattr("engine.bots.selfplay.MOST_ENCOUNTERS", 3)


def test_timed_bots_play_the_game_that_they_would_have_played():
    game, times = BotGame(Options(players=5), 1, dict(zip(COLOURS, SEATS, strict=True))), []
    played = play_with(game, {c: Timed(make_bot(level, 1, c), times) for c, level in game.levels.items()})
    assert played == play_game(game) and len(times) >= played.decisions > 0


def test_a_measurement_names_both_levels():
    casual, expert, verdict = measure((), 1)
    assert "casual: " in casual and "expert: " in expert and "times as long" in verdict
