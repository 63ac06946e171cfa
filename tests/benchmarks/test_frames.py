from types import SimpleNamespace

import pytest

from benchmarks import frames


def measured(monkeypatch, lasting):
    """The seed of the table that would be measured, if only these games last long enough."""

    def play(app, options, seed, after):
        return seed if seed in lasting and after == frames.WARM_UP_ENCOUNTERS else None

    monkeypatch.setattr(frames, "play_to_a_launch", play)
    monkeypatch.setattr(frames, "MenuScene", lambda app: None)
    return frames.table_at_launch(SimpleNamespace(go=lambda scene: None, frame=lambda seconds: None), ())


def test_a_game_that_is_won_too_soon_is_followed_by_another(monkeypatch):
    assert measured(monkeypatch, lasting=frames.SEEDS[3:]) == frames.SEEDS[3]


def test_it_says_so_if_no_game_lasts(monkeypatch):
    with pytest.raises(SystemExit, match="no game lasted"):
        measured(monkeypatch, lasting=())
