"""The end of a game: the winners, the standings and how it went."""

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from client.ui.art import chrome, pieces
from client.ui.art.canvas import WIDTH, Canvas
from client.ui.art.palette import GOLD, INK, QUIET, TEXT, solid
from client.ui.art.text import Run, rich, text
from client.ui.art.vector import line, polyline
from client.ui.faces import runs
from client.ui.replay.opening import open_replay
from client.ui.scene import Scene
from client.ui.screens import dialog, recap, widgets
from client.ui.screens.menu import MenuScene
from client.wording import Words
from engine.core.names import BadInput
from engine.encounter.cards import HIDDEN
from engine.encounter.events import Event
from engine.encounter.places import Colour
from engine.encounter.view import View

if TYPE_CHECKING:
    from client.ui.app import App

RISE_SECONDS = 2.5
_STANDINGS, _CHART, _HIGHLIGHTS = FRect(40, 540, 540, 432), FRect(600, 540, 680, 432), FRect(1300, 540, 580, 432)
_PORTRAIT_Y = 318
_ESCORT = ((232, 30, 56), (318, -26, 46), (340, 84, 42), (430, 24, 36))  # Across, down and size.

_DASHES = ("", "24 6", "4 3", "11 6", "20 4 4 4")
"""So that the lines can be followed without their colours."""


class VictoryScene(Scene):
    def __init__(
        self,
        app: "App",
        view: View,
        words: Words,
        events: list[Event],
        rematch: Callable[[], None] | None,
        save: Path | None = None,
    ) -> None:
        """With the game's `save`, it offers a replay."""
        super().__init__(app)
        self._view, self._words, self._rematch = view, words, rematch
        self._save = save
        self._problem = ""
        self._winners = view.encounter.winners
        self._history = recap.colonies_by_encounter(view, events)
        self._missed = 0
        """Encounters from before this player came to the table."""
        self._highlights = recap.highlights(events, words)
        self._risen = 1.0 if app.fast else 0.0
        app.sounds.play("fanfare")

    def handle(self, event: pygame.Event) -> None:
        # The buttons wait for the rise, so a click or key meant for the last question only skips it.
        if self._risen < 1 and event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self._risen, self.dirty = 1, True
        else:
            super().handle(event)

    def update(self, seconds: float) -> None:
        if self._risen < 1:
            self._risen, self.dirty = min(1, self._risen + self.app.paced(seconds) / RISE_SECONDS), True

    def moving(self) -> bool:
        return self._risen < 1

    def paint(self, c: Canvas) -> None:
        pieces.sky(c)
        self._paint_winners(c, 1 if c.calm else widgets.eased(self._risen))
        self._paint_title(c)
        self._paint_standings(c)
        self._paint_chart(c)
        self._paint_highlights(c)
        if self._risen == 1:
            widgets.back_button(c, self.controls, self._to_menu, "Menu")
            if self._rematch:
                widgets.go_on_button(c, self.controls, "Rematch", self._rematch)
            if self._save:
                button, replay = widgets.BACK.move_to(centerx=WIDTH / 2), partial(self._replay, self._save)
                self.controls.button(c, "replay", button, "Replay", replay, hint="R", keys=(pygame.K_r,))
        if self._problem:
            dialog.message(c, self.controls, "This game cannot be replayed", self._problem, self._dismiss)

    def _replay(self, save: Path) -> None:
        try:
            self._open_replay(save)
        except BadInput as problem:
            self._problem = widgets.sentence(problem)

    def _open_replay(self, save: Path) -> None:
        open_replay(self.app, save)

    def _dismiss(self) -> None:
        self._problem = ""

    def _alien(self, colour: Colour) -> str | None:
        return next((power.alien for power in self._view.players[colour].powers if power.alien != HIDDEN), None)

    def _name(self, colour: Colour) -> str:
        return self._words.player(colour)

    def _several(self) -> bool:
        """Whether the title's verb is plural."""
        return len(self._winners) > 1 or self._view.seat in self._winners

    def _to_menu(self) -> None:
        self.app.go(MenuScene(self.app))

    def _paint_title(self, c: Canvas) -> None:
        title: list[Run] = []
        for index, colour in enumerate(self._winners):
            joint = "" if index == 0 else " and " if index == len(self._winners) - 1 else ", "
            title += [Run(joint, TEXT, "heading"), Run(self._name(colour), colour, "heading")]
        title.append(Run(" win" if self._several() else " wins" if self._winners else "Game over", TEXT, "heading"))
        chrome.glow(c, WIDTH / 2, 84, 820, INK, 0.95, 150)
        half = rich(c, title, WIDTH / 2, 66, 78, "centre", max_width=1400, shadow=True) / 2
        for side in (-1, 1):
            widgets.flourish(c, WIDTH / 2 + side * (half + 40), 66, side * 220)
        played = self._missed + len(next(iter(self._history.values()))) - 1
        kind = "A shared victory" if len(self._winners) > 1 else "Victory"
        subtitle = f"{kind} after {played} encounter" + "s" * (played != 1)
        chrome.tag(c, subtitle, WIDTH / 2, 136, GOLD, size=24)

    def _paint_winners(self, c: Canvas, risen: float) -> None:
        count = len(self._winners)
        radius, y = 136 if count < 4 else 116, _PORTRAIT_Y + 380 * (1 - risen)
        places = {colour: WIDTH / 2 + (i - (count - 1) / 2) * radius * 2.7 for i, colour in enumerate(self._winners)}
        with c.clip(FRect(c.bounds.left, c.bounds.top, c.bounds.width, _CHART.bottom - c.bounds.top)):
            for colour, x in places.items():
                chrome.burst(c, x, y, 1100 if count == 1 else 820, colour, 255 * risen)
        for side, colour in zip((-1, 1), (*self._winners[:1], *self._winners[-1:]), strict=False):
            for across, down, size in _ESCORT if count < 4 else ():
                x = places[colour] + side * across * (0.5 + risen / 2)
                pieces.flyer(c, colour, x, y + down, size, side * 25)
        for colour, x in places.items():
            chrome.glow(c, x, y, radius * 1.7, GOLD, 0.7 * risen)
            pieces.portrait(c, self._alien(colour), colour, x, y, radius)
            label = (self._alien(colour) or self._words.name(colour)).upper()
            chrome.tag(c, label, x, y + radius + 38, colour, size=26)

    def _paint_standings(self, c: Canvas) -> None:
        box, players = _titled(c, _STANDINGS, "Final standings"), self._view.players
        order = sorted(players, key=lambda colour: (colour not in self._winners, -self._view.score(colour)))
        step, goal = min(88, box.height / len(order)), self._view.goal
        spacing = min(24, 130 / goal)
        for row, colour in enumerate(order):
            y, colonies = box.top + (row + 0.5) * step, self._view.score(colour)
            pieces.portrait(c, self._alien(colour), colour, box.left + 30, y, 27)
            pieces.ship(c, colour, box.left + 86, y - 13, 26)
            used = text(c, self._words.name(colour), box.left + 106, y - 13, 23, colour, "heading", max_width=190)
            if colour in self._winners:
                chrome.icon(c, "star", box.left + 122 + used, y - 14, 22, GOLD)
            text(c, self._alien(colour) or "Never revealed", box.left + 74, y + 15, 18, QUIET)
            chrome.pips(c, colour, colonies, goal, box.right - 24 - goal * spacing, y, spacing)
            text(c, str(colonies), box.right, y, 30, TEXT, "heading", "right")

    def _paint_chart(self, c: Canvas) -> None:
        box = _titled(c, _CHART, "Foreign colonies by encounter")
        plot = FRect(box.left + 30, box.top + 26, box.width - 58, box.height - 72)
        highest = max(self._view.options.goal, *(max(counts) for counts in self._history.values()))
        last = len(next(iter(self._history.values()))) - 1
        for count in range(highest + 1):
            y = plot.bottom - plot.height * count / highest
            chrome.rule(c, plot.left, plot.right, y)
            text(c, str(count), plot.left - 14, y, 18, QUIET, "heading", "right")
        for encounter in range(0, last + 1, _tick_step(last)):
            x = plot.left + plot.width * encounter / last
            text(c, str(self._missed + encounter), x, plot.bottom + 32, 18, QUIET, "heading", "centre")
        lines, ends = "", {}
        for lane, colour in enumerate(sorted(self._history, key=self._winners.__contains__)):
            # Each line has its own lane, so that players who are level do not hide each other.
            shift = (len(self._history) / 2 - lane - 0.5) * 4.5
            points = [
                (plot.width * index / last, plot.height * (1 - count / highest) + shift)
                for index, count in enumerate(self._history[colour])
            ]
            weight = 4.5 if colour in self._winners else 3
            dash = _DASHES[(len(self._history) - 1 - lane) % len(_DASHES)]
            lines += line(polyline(points), INK, weight + 2) + line(polyline(points), solid(colour), weight, dash=dash)
            ends[colour] = self._history[colour][-1]
        c.figure(("chart", lines), *plot.topleft, FRect((0, 0), plot.size).inflate(32, 32), lambda: lines)
        for index, (colour, count) in enumerate(ends.items()):
            level_before = list(ends.values())[:index].count(count)
            pieces.ship(c, colour, plot.right + 10 - 28 * level_before, plot.bottom - plot.height * count / highest, 32)

    def _paint_highlights(self, c: Canvas) -> None:
        box = _titled(c, _HIGHLIGHTS, "Highlights")
        if not self._highlights:
            text(c, "It was over before a shot was fired.", *box.center, 20, QUIET, align="centre")
        for row, highlight in enumerate(self._highlights):
            y = box.top + (row + 0.5) * min(88, box.height / len(self._highlights))
            pieces.ship(c, highlight.player, box.left + 20, y, 38)
            text(c, highlight.title, box.left + 56, y - 14, 22, TEXT, "heading")
            rich(c, runs(highlight.sentence, QUIET), box.left + 56, y + 14, 19, max_width=box.width - 46)


def _titled(c: Canvas, rect: FRect, title: str) -> FRect:
    """Draw a panel, and return the room under its title."""
    chrome.panel(c, rect)
    widgets.caption(c, title, rect.left + 26, rect.right - 26, rect.top + 34)
    return FRect(rect.left + 26, rect.top + 56, rect.width - 52, rect.height - 72)


def _tick_step(last: int) -> int:
    """A round number that labels an axis about ten times at most."""
    return next((step for step in (1, 2, 5, 10, 20) if last <= step * 10), 50 * math.ceil(last / 500))
