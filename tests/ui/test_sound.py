import wave
from array import array
from importlib import resources
from itertools import pairwise
from types import SimpleNamespace

import pygame
import pytest

from client.ui.sound import NAMES, Sounds

FOLDER = resources.files("assets") / "sounds"


@pytest.fixture(autouse=True)
def closed_mixer(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


def samples(name):
    with (FOLDER / f"{name}.wav").open("rb") as file, wave.open(file) as recording:
        assert recording.getparams()[:3] == (1, 2, 22050)
        return array("h", recording.readframes(recording.getnframes()))


def test_the_names_are_the_files():
    assert {file.name for file in FOLDER.iterdir()} == {f"{name}.wav" for name in NAMES}


@pytest.mark.parametrize("name", NAMES)
def test_a_sound_is_audible_and_neither_clips_nor_clicks(name):
    sound = samples(name)
    assert 3000 < max(map(abs, sound)) < 22000
    assert abs(sound[0]) < 30 and abs(sound[-1]) < 30
    assert abs(sum(sound) / len(sound)) < 200
    assert max(abs(a - b) for a, b in pairwise(sound)) < 9000


def test_the_clinks_rise_in_pitch():
    crossings = [sum(a < 0 <= b for a, b in pairwise(samples(f"clink{n}"))) for n in (1, 2, 3, 4)]
    assert all(lower < higher for lower, higher in pairwise(crossings))


@pytest.fixture
def heard(monkeypatch):
    """The length and volume of each sound that is started."""
    started = []

    class Overheard(pygame.mixer.Sound):
        def play(self):
            started.append((self.get_length(), self.get_volume()))
            return super().play()

    monkeypatch.setattr(pygame.mixer, "Sound", Overheard)
    return started


@pytest.mark.parametrize("name", NAMES)
def test_play_starts_the_named_sound(name, heard):
    Sounds().play(name)
    assert heard == [(pytest.approx(len(samples(name)) / 22050, abs=0.005), 1)]


def test_each_play_takes_the_volume_of_the_moment(heard):
    sounds = Sounds()
    for sounds.volume, name in zip((0.5, 0, 0.25, -1, 3), NAMES, strict=False):
        sounds.play(name)
    assert [volume for _, volume in heard] == [0.5, 0.25, 1]


def test_copies_of_a_sound_that_start_together_are_played_once(heard, monkeypatch):
    sounds = Sounds()
    for now in (1, 1.01, 1.02, 1.2):
        monkeypatch.setattr("client.ui.sound.time", SimpleNamespace(monotonic=lambda now=now: now))
        sounds.play("hit")
    assert len(heard) == 2


def test_your_move_is_heard_when_every_channel_is_busy():
    sounds = Sounds()
    sounds.play("fanfare")
    pygame.mixer.set_num_channels(1)
    pygame.mixer.Channel(0).play(pygame.mixer.Sound(bytes(4000)), loops=-1)
    busy = pygame.mixer.Channel(0).get_sound()
    sounds.play("prompt")
    assert pygame.mixer.Channel(0).get_sound() is not busy


def test_your_move_calls_the_player_back_even_in_silence():
    calls = []
    sounds = Sounds(0, lambda: calls.append("move"))
    sounds.play("bell")
    sounds.play("prompt")
    assert calls == ["move"]


def test_the_device_stays_closed_until_something_is_to_be_heard():
    Sounds(volume=0).play("bell")
    assert pygame.mixer.get_init() is None


def test_without_a_device_it_is_silent(monkeypatch, heard):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    sounds = Sounds()
    for name in NAMES:
        sounds.play(name)
    assert heard == []


def test_it_plays_again_after_the_mixer_was_closed(heard):
    sounds = Sounds()
    sounds.play("bell")
    pygame.mixer.quit()
    sounds.play("bell")
    assert len(heard) == 2


def test_a_missing_or_damaged_file_is_silent(monkeypatch, tmp_path, heard):
    (tmp_path / "sounds").mkdir()
    (tmp_path / "sounds" / "bell.wav").write_bytes(b"not a recording")
    monkeypatch.setattr(resources, "files", lambda package: tmp_path)
    Sounds().play("bell")
    Sounds().play("tick")
    assert heard == []


def test_an_unknown_name_is_named():
    with pytest.raises(ValueError, match="no sound called 'gong'"):
        Sounds().play("gong")
