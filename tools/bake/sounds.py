"""Synthesises the sound effects: soft struck tones and filtered noise, as small mono WAV files."""

import wave
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from tools.bake.noise import ART, Array, smoothstep

RATE = 22050

# Overtones as (multiple of the pitch, strength).
WOOD = ((1, 1), (2, 0.2), (4, 0.08))
GLASS = ((1, 1), (2, 0.25), (2.76, 0.18))
BELL = ((0.5, 0.25), (1, 1), (1.004, 0.4), (2, 0.4), (3, 0.18), (4.2, 0.08))

# Every tune is in C major, so effects that overlap agree.
C3, G3, C4, E4, G4, C5, D5, E5, G5, A5, C6, D6, E6 = (
    440 * 2 ** (semitones / 12) for semitones in (-21, -14, -9, -5, -2, 3, 5, 7, 10, 12, 15, 17, 19)
)


def _times(seconds: float) -> Array:
    return np.arange(round(seconds * RATE)) / RATE


def _struck(t: Array, pitch: float, decay: float, overtones: tuple[tuple[float, float], ...] = WOOD) -> Array:
    """A note hit at t = 0, whose higher overtones die first. Pass `t - start` to delay it."""
    t = np.maximum(t, 0)
    tone = sum(level * np.sin(2 * np.pi * pitch * k * t) * np.exp(-t * k**0.6 / decay) for k, level in overtones)
    return np.asarray(tone * smoothstep(0, 0.003, t))


def _horn(t: Array, pitch: float, seconds: float) -> Array:
    """A held note that grows brighter as it grows louder, as brass does."""
    loudness = smoothstep(0, 0.04, t) * (1 - smoothstep(seconds * 0.45, seconds + 0.12, t))
    phase = 2 * np.pi * pitch * t + 0.35 * np.sin(2 * np.pi * 5.5 * t) * smoothstep(0.15, 0.6, t)
    return np.asarray(sum(np.sin(k * phase) * loudness ** (1 + k / 3) / k**1.6 for k in range(1, 8)))


def _glide(pitches: Array) -> Array:
    return np.asarray(np.sin(2 * np.pi * np.cumsum(pitches) / RATE))


def _air(t: Array, pitch: float, octaves: float = 0.6) -> Array:
    """Noise in a band round `pitch`, peaking at 1."""
    spectrum = np.fft.rfft(np.random.default_rng(round(pitch)).normal(size=len(t)))
    distance = np.log2((np.fft.rfftfreq(len(t), 1 / RATE) + 1) / pitch) / octaves
    band = np.fft.irfft(spectrum * np.exp(-(distance**2)), len(t))
    return np.asarray(band / np.abs(band).max())


def _swell(t: Array, middle: float, width: float) -> Array:
    return np.asarray(np.exp(-(((t - middle) / width) ** 2)))


def _in_a_hall(sound: Array) -> Array:
    t = _times(0.9)
    echoes = _air(t, 900, 2) * np.exp(-t / 0.2) * smoothstep(0.01, 0.04, t)
    return np.asarray(sound + 0.3 * np.convolve(sound, echoes / np.linalg.norm(echoes))[: len(sound)])


def _tick(t: Array) -> Array:
    return _struck(t, E6, 0.007)


def _clink(pitch: float, t: Array) -> Array:
    return _struck(t, pitch, 0.035, GLASS)


def _thud(t: Array) -> Array:
    # The knock on top is for laptop speakers, which cannot play the low note.
    return np.asarray(_glide(95 + 110 * np.exp(-t / 0.025)) * np.exp(-t / 0.04) + 0.5 * _struck(t, C4, 0.02))


def _prompt(t: Array) -> Array:
    return np.asarray(_struck(t, G5, 0.07) * 0.8 + _struck(t - 0.1, C6, 0.09))


def _hum(t: Array) -> Array:
    pitch = C3 + (G3 - C3) * smoothstep(0, 0.22, t)
    tone = _glide(pitch) + 0.5 * _glide(pitch * 2.01) + 0.25 * _glide(pitch * 3)
    return np.asarray(tone * _swell(t, 0.15, 0.09))


def _whoosh(t: Array) -> Array:
    bands = ((400, 0.09), (800, 0.13), (1500, 0.16), (650, 0.21))
    return np.asarray(sum(_air(t, pitch) * _swell(t, middle, 0.05) for pitch, middle in bands))


def _fall(t: Array) -> Array:
    pitch = G5 * np.exp(-t * 2.8) * (1 + 0.025 * np.sin(2 * np.pi * 11 * t))
    return _in_a_hall((_glide(pitch) + 0.3 * _glide(pitch * 1.5)) * smoothstep(0, 0.03, t) * np.exp(-t / 0.3))


def _hit(t: Array) -> Array:
    drum = _glide(65 + 120 * np.exp(-t / 0.035)) * np.exp(-t / 0.12) + 0.7 * _air(t, 700, 1.3) * np.exp(-t / 0.05)
    return _in_a_hall(drum + 0.35 * (_struck(t, C4, 0.16) + _struck(t, G4, 0.14)))


def _card(t: Array) -> Array:
    slide = 0.5 * _air(t, 2600, 0.9) * _swell(t, 0.04, 0.025)
    return np.asarray(slide + _air(t, 900, 1) * _swell(t, 0.085, 0.007))


def _zap(t: Array) -> Array:
    pitch = 240 + 1500 * np.exp(-t / 0.05)
    bolt = _glide(pitch * (1 + 0.3 * np.sin(2 * np.pi * 70 * t)))
    crackle = _air(t, 2800) * smoothstep(0, 0.5, _air(t, 60, 1))
    return np.asarray((0.6 * bolt + crackle) * np.exp(-t / 0.08))


def _bell(t: Array) -> Array:
    return _in_a_hall(_struck(t, G5, 0.22, BELL))


def _power(t: Array) -> Array:
    return _in_a_hall(np.asarray(sum(_struck(t - 0.045 * i, pitch, 0.07) for i, pitch in enumerate((G4, D5, A5)))))


def _deal(t: Array) -> Array:
    return _in_a_hall(_struck(t, E4, 0.14) + sum(_struck(t - 0.14, pitch, 0.2) for pitch in (G4, C5)))


def _fanfare(t: Array) -> Array:
    call = ((0, G4, 0.12), (0.16, C5, 0.12), (0.32, E5, 0.12), (0.48, G5, 0.3), (0.82, D5, 0.1), (0.96, E5, 0.1))
    chord = tuple((1.12, pitch, 1.1) for pitch in (C4, E4, G4, E5, G5))
    horns = sum(
        _horn(t - start, pitch, seconds) * (0.5 if seconds > 1 else 1) for start, pitch, seconds in call + chord
    )
    chimes = sum(_struck(t - 1.12 - 0.11 * i, pitch, 0.35, BELL) for i, pitch in enumerate((C6, D6, E6)))
    return _in_a_hall(horns + 0.25 * chimes + 0.7 * _struck(t - 1.12, C3, 0.4))


# Name: (seconds, peak, voice). The effects heard most often are the quietest.
EFFECTS: dict[str, tuple[float, float, Callable[[Array], Array]]] = {
    "tick": (0.03, 0.16, _tick),
    **{f"clink{i}": (0.08, 0.3, partial(_clink, pitch)) for i, pitch in enumerate((G5, A5, C6, D6), 1)},
    "thud": (0.12, 0.5, _thud),
    "prompt": (0.3, 0.36, _prompt),
    "hum": (0.3, 0.28, _hum),
    "whoosh": (0.3, 0.3, _whoosh),
    "fall": (0.6, 0.3, _fall),
    "hit": (0.4, 0.6, _hit),
    "card": (0.12, 0.28, _card),
    "zap": (0.25, 0.36, _zap),
    "bell": (0.6, 0.42, _bell),
    "power": (0.4, 0.22, _power),
    "deal": (0.7, 0.4, _deal),
    "fanfare": (2.5, 0.55, _fanfare),
}


def bake(folder: Path = ART.parent / "sounds") -> None:
    """Write every effect."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, (seconds, peak, voice) in EFFECTS.items():
        t = _times(seconds)
        # A sound that starts or stops anywhere but at rest clicks.
        sound = voice(t) * smoothstep(0, 0.002, t) * (1 - smoothstep(seconds * 0.7, seconds, t))
        samples = np.rint(sound / np.abs(sound).max() * peak * 32767).astype("<i2")
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, len(samples), "NONE", "not compressed"))
            file.writeframes(samples.tobytes())
