from functools import cache
from importlib import resources
from itertools import combinations

import pygame
import pytest

FOLDER = resources.files("assets") / "art" / "emblems"
NAMES = sorted(file.name.removesuffix(".png") for file in FOLDER.iterdir())


@cache
def emblem(name):
    with (FOLDER / f"{name}.png").open("rb") as file:
        return pygame.image.load(file)


@cache
def silhouette(name):
    return pygame.mask.from_surface(pygame.transform.smoothscale(emblem(name), (60, 60)))


def likeness(first, second):
    """The area two silhouettes share, as a fraction of the area either covers."""
    shared = silhouette(first).overlap_area(silhouette(second), (0, 0))
    return shared / (silhouette(first).count() + silhouette(second).count() - shared)


def test_there_is_an_emblem_for_each_of_the_aliens():
    assert len(NAMES) == 83


@pytest.mark.parametrize("name", NAMES)
def test_an_emblem_is_a_figure_inside_the_circle(name):
    assert emblem(name).get_size() == (400, 400)
    circle = pygame.Surface((400, 400), pygame.SRCALPHA)
    pygame.draw.circle(circle, "white", (200, 200), 202)
    drawn = pygame.mask.from_surface(emblem(name), threshold=0)
    assert drawn.overlap_area(pygame.mask.from_surface(circle), (0, 0)) == drawn.count()
    assert 0.2 < silhouette(name).count() / 60**2 < 0.7


def test_no_two_silhouettes_are_nearly_the_same():
    assert [pair for pair in combinations(NAMES, 2) if likeness(*pair) > 0.8] == []


def test_the_emblems_stay_small():
    assert sum(len(file.read_bytes()) for file in FOLDER.iterdir()) < 7 * 2**20


@pytest.fixture
def baker():
    pytest.importorskip("numpy")
    from tools.bake import emblems

    return emblems


def test_every_emblem_has_a_recipe(baker):
    assert sorted(baker.RECIPES) == NAMES


def test_baking_again_gives_the_same_figure(baker, tmp_path):
    baker.bake(["Amoeba"], tmp_path)
    fresh = pygame.image.tobytes(pygame.image.load(tmp_path / "amoeba.png"), "RGBA")
    kept = pygame.image.tobytes(emblem("amoeba"), "RGBA")
    # Another processor may round a few values the other way.
    assert sum(a != b for a, b in zip(fresh, kept, strict=True)) < len(kept) / 100


def test_baking_an_unknown_alien_names_it(baker, tmp_path):
    with pytest.raises(ValueError, match="recipe for: nobody"):
        baker.bake(["Zombie", "Nobody"], tmp_path)
    assert list(tmp_path.iterdir()) == []


def test_a_hole_in_one_shape_does_not_pierce_its_neighbour(baker):
    from tools.bake.emblems.fields import Window
    from tools.bake.emblems.shapes import oval, ring

    bullseye = ring(0, 0, 20, 4) | oval(0, 0, 5)
    covered = Window.around(bullseye, margin=0).cover(bullseye)
    middle = len(covered) // 2
    assert (covered[middle, middle], covered[middle, middle // 2]) == (1, 0)
