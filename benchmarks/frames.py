"""What the table costs to draw, at 1920x1080 with five players: python -m benchmarks.frames

Frames are timed against one bare full-screen blit in the same run. Showing the frame is the system's work, so the
flip is left out of both.
"""

import math
import multiprocessing
import os
import resource
import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Callable

import pygame

from client.table.connection import Sitter
from client.table.local import LocalTable
from client.table.plan import GamePlan
from client.ui.app import App
from client.ui.screens.menu import MenuScene
from client.ui.table.scene import TableScene
from engine.bots.levels import make_bot
from engine.encounter.options import Options

FRAMES = 600
REPAINTS = 50
STILL_SECONDS = 5
SEEDS = range(3, 13)
WARM_UP_ENCOUNTERS = 12
"""The table is measured this far into a second game, once the caches have seen every screen."""
TABLES = {"base game": (), "everything on": ("moons", "dreadnaughts", "kickers", "macroscope", "advancements")}


def cost(work: Callable[[], object]) -> float:
    start = time.thread_time()
    work()
    return time.thread_time() - start


def table_at_launch(app: App, variants: tuple[str, ...]) -> TableScene:
    """Any change to the bots changes who wins when, so no one seed can be trusted to last."""
    options = Options(players=5, variants=variants)
    play_to_a_launch(app, options, SEEDS[0], after=math.inf)
    for seed in SEEDS[1:]:
        app.go(MenuScene(app))
        app.frame(0.0)
        if scene := play_to_a_launch(app, options, seed, after=WARM_UP_ENCOUNTERS):
            return scene
    raise SystemExit("no game lasted until there was a launch to measure")


def play_to_a_launch(app: App, options: Options, seed: int, after: float) -> TableScene | None:
    """None if the game is won first."""
    sitters = {colour: Sitter(colour.title(), "casual" * (colour != "red")) for colour in options.colours}
    table = LocalTable(GamePlan(options, seed, sitters))
    scene, mind = TableScene(app, table, None), make_bot("casual", seed, "red")
    app.go(scene)
    while app.scene is scene:
        app.frame(0.3)
        scene.dialogs.close()
        scene.playback.peeks["red"].clear()
        if (question := scene.question) and getattr(question.prompt, "my_turn", True):
            if question.prompt.why == "launch" and scene.view.encounter.played >= after:
                app.frame(1.0)
                return scene
            table.answer("red", question.number, mind.answer(question.prompt, lambda: scene.view))
    return None


def drag(app: App, scene: TableScene) -> tuple[list[float], list[float]]:
    """The cost of each frame of a drag that sweeps the whole board, and of a bare blit after each."""
    assert scene.choice
    stack = next(s for s in scene.controls.spots if s.id in scene.choice.lit() and "stack" in str(s.id))
    scene.handle(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=stack.rect.center, button=pygame.BUTTON_LEFT))
    surface, bare = app.canvas.surface, app.canvas.surface.copy()

    def frame(index: int) -> None:
        pos = 960 + 800 * math.sin(index / 47), 430 + 300 * math.sin(index / 31)
        scene.handle(pygame.Event(pygame.MOUSEMOTION, pos=pos))
        scene.update(1 / 60)
        scene.draw(app.canvas)

    frames, blits = [], []
    for index in range(FRAMES):
        frames.append(cost(lambda: frame(index)))  # noqa: B023 (called at once)
        blits.append(cost(lambda: surface.blit(bare, (0, 0))))
    assert scene.gestures.drag, "the drag was dropped"
    scene.gestures.cancel()
    return frames, blits


def measure(app: App, scene: TableScene) -> None:
    frames, blits = drag(app, scene)
    blit, slow = statistics.median(blits), statistics.quantiles(frames, n=100)[98]
    print(f"  bare blit: {blit * 1000:.2f} ms")
    print(f"  drag frame, median: {statistics.median(frames) / blit:.1f} blits (at most 4)")
    print(f"  drag frame, 99th percentile: {slow / blit:.1f} blits (at most 12)")

    def repaint() -> None:
        scene.repaint()
        scene.draw(app.canvas)

    repaints = [cost(repaint) for _ in range(REPAINTS)]
    print(f"  whole repaint, median: {statistics.median(repaints) / blit:.1f} blits")
    app.frame(1.0)
    threading.Timer(STILL_SECONDS, app.quit).start()
    start = time.process_time()
    app.run()
    print(f"  still table: {(time.process_time() - start) / STILL_SECONDS:.1%} of a core (under 3%)")


def run(name: str) -> None:
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    with tempfile.TemporaryDirectory() as home:
        os.environ["COSMIC_HOME"] = home
        app = App((1920, 1080))
        app.go(MenuScene(app))
        app.frame(0.0)
        print(f"{name}\n  menu up after {time.process_time():.2f} CPU-seconds (at most 2)")
        measure(app, table_at_launch(app, TABLES[name]))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(f"  peak memory: {peak:.0f} MB (under 250)")


def main() -> None:
    for name in TABLES:  # Each in a process of its own, whose peak of memory is that table's alone.
        process = multiprocessing.get_context("spawn").Process(target=run, args=(name,))
        process.start()
        process.join()
        if process.exitcode:
            raise SystemExit(process.exitcode)


if __name__ == "__main__":
    main()
