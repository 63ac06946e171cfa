"""Loads the baked pictures in assets/art, each when it is first needed."""

import io
from functools import cache
from importlib.resources import files

import pygame
from pygame import Surface

from client.ui.art.cache import MEGABYTE, Sprite, SpriteCache

_loaded = SpriteCache(14 * MEGABYTE)


def blank(width: float, height: float) -> Surface:
    """A transparent surface, at least one pixel each way."""
    return Surface((max(1, round(width)), max(1, round(height))), pygame.SRCALPHA)


def decode(data: bytes, name: str) -> Surface:
    """An image file's pixels in the layout that blits fastest. Unlike `convert_alpha`, this needs no window."""
    return pygame.image.load(io.BytesIO(data), name).convert(blank(1, 1))


@cache
def exists(name: str) -> bool:
    return files("assets").joinpath(f"art/{name}").is_file()


def load(name: str) -> Surface:
    """A picture by its path under assets/art. It is shared, so copy it before changing it."""
    return _loaded.get(name, lambda: Sprite(decode(files("assets").joinpath(f"art/{name}").read_bytes(), name))).image


def resized(image: Surface, width: float, height: float) -> Surface:
    return pygame.transform.smoothscale(image, (max(1, round(width)), max(1, round(height))))


def window_icon() -> Surface:
    return load("icon.png")
