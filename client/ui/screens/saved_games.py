"""The saved games: continue one, replay it or delete it."""

import math
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

import pygame
from pygame import FRect

from client.saves.shelf import SaveInfo, delete_save
from client.ui.art import chrome, pieces
from client.ui.art.canvas import WIDTH, Canvas
from client.ui.art.palette import BRASS, GOLD, QUIET, TEXT, WARNING
from client.ui.art.text import paragraph, text
from client.ui.controls import Controls, Spot
from client.ui.screens import dialog, widgets
from client.ui.spectrum.art import picture_named
from client.wording.book import variant_text
from engine.core.names import BadInput
from engine.encounter.catalog import catalog

_ROWS = 6
_FIRST_ROW = FRect(40, 130, WIDTH - 234, 126)
_SEATS_LEFT, _SEAT_WIDTH = 380, 258


class SavedGames:
    """The whole screen. `saves` come latest first, and there is at least one; a deleted one is taken out of the list.

    `replay` may raise BadInput.
    """

    def __init__(
        self,
        saves: list[SaveInfo],
        open_save: Callable[[Path], None],
        close: Callable[[], None],
        replay: Callable[[Path], None] | None = None,
    ) -> None:
        from client.net.hosting import was_hosted  # The menu must not wait for the network's libraries.

        self._saves, self._open, self._close, self._replay = saves, open_save, close, replay
        self._page = 0
        self._was_hosted = cache(was_hosted)
        self._doomed: SaveInfo | None = None
        self._refusal: tuple[str, str] | None = None

    @property
    def _pages(self) -> int:
        return math.ceil(len(self._saves) / _ROWS)

    def paint(self, c: Canvas, controls: Controls) -> None:
        widgets.page(c, controls, "Saved games", "Every game saves itself as you play")
        for row, save in enumerate(self._saves[self._page * _ROWS :][:_ROWS]):
            self._paint_row(c, controls, row, save)
        self._paint_foot(c, controls)
        if doomed := self._doomed:
            warning = f"“{_title(doomed)}”, saved {_when(doomed)}, will be gone for good."
            delete = partial(self._delete, doomed)
            dialog.confirm(c, controls, "Delete this game?", warning, "Delete it", delete, self._dismiss)
        elif self._refusal:
            dialog.message(c, controls, *self._refusal, self._dismiss)

    def _paint_row(self, c: Canvas, controls: Controls, row: int, save: SaveInfo) -> None:
        box = _FIRST_ROW.move(0, row * (_FIRST_ROW.height + 16))
        watch = partial(self._watch, self._replay, save) if self._replay and not save.problem else None
        click = watch if save.finished else partial(self._open, save.path)
        lit = controls.add(Spot(("save", row), box, click, region="saves", scroll=self._turn_back))
        _paint_save(c, save, box, lit, self._was_hosted(save.path))
        button = FRect(box.right + 14, box.top + 4, 140, 55)
        controls.button(c, ("replay", row), button, "Replay", watch, region="replays")
        warn = partial(self._warn, save)
        controls.button(c, ("delete", row), button.move(0, 63), "Delete", warn, region="deletions")

    def _paint_foot(self, c: Canvas, controls: Controls) -> None:
        widgets.back_button(c, controls, self._close)
        if self._pages > 1:
            middle = widgets.BACK.move_to(centerx=WIDTH / 2)
            text(c, f"{self._page + 1} of {self._pages}", *middle.center, 22, QUIET, "heading", "centre")
            for label, by, key in (("Newer", 1, pygame.K_PAGEUP), ("Older", -1, pygame.K_PAGEDOWN)):
                turn = partial(self._turn_back, by) if 0 <= self._page - by < self._pages else None
                controls.button(c, label, middle.move(-190 * by, 0), label, turn, keys=(key,))
        playable = (save for save in self._saves if not (save.problem or save.finished))
        latest = next((partial(self._open, save.path) for save in playable), None)
        widgets.go_on_button(c, controls, "Continue the latest", latest)

    def _turn_back(self, by: int) -> None:
        self._page = max(0, min(self._pages - 1, self._page - by))

    def _watch(self, replay: Callable[[Path], None], save: SaveInfo) -> None:
        try:
            replay(save.path)
        except BadInput as problem:
            self._refusal = "That game cannot be replayed", widgets.sentence(problem)

    def _warn(self, save: SaveInfo) -> None:
        self._doomed = save

    def _dismiss(self) -> None:
        self._doomed = self._refusal = None

    def _delete(self, save: SaveInfo) -> None:
        self._dismiss()
        try:
            delete_save(save.path)
        except BadInput as problem:
            self._refusal = "That game cannot be deleted", widgets.sentence(problem)
            return
        self._saves.remove(save)
        self._turn_back(0)
        if not self._saves:
            self._close()


def _when(save: SaveInfo) -> str:
    return f"{save.modified.day} {save.modified:%B %Y, %H:%M}"


def _title(save: SaveInfo) -> str:
    progress = "Finished game" if save.finished else f"Encounter {save.encounters}" if save.encounters else "Just begun"
    if save.skirmish and not save.finished and save.skirmish.round:
        progress = f"Round {save.skirmish.round}"
    return save.name or (save.path.stem if save.problem else progress)


def _additions(save: SaveInfo, hosted: bool) -> str:
    names = [variant_text(name).name if name in catalog().variants else name[:40] for name in save.variants]
    away = [name for colour, name in save.players.items() if colour in save.visitors and colour not in save.bots]
    link = f"Linked by wormholes ({', '.join(away)} at the other table)" if away else "Linked by wormholes"
    return ", ".join([link] * save.linked + ["Hosted on the LAN"] * (hosted and not save.linked) + names)


def _paint_save(c: Canvas, save: SaveInfo, box: FRect, lit: bool, hosted: bool) -> None:
    chrome.panel(c, box, WARNING if save.problem else BRASS)
    if lit:
        chrome.lit_frame(c, box.inflate(8, 8))
    text(c, _title(save), box.left + 30, box.centery - 30, 28, TEXT, "heading", max_width=_SEATS_LEFT - 50)
    text(c, _when(save), box.left + 30, box.centery + 4, 19, QUIET)
    if not save.problem:
        does = "Over: click to replay" if save.finished else "Click to continue"
        text(c, does, box.left + 30, box.centery + 33, 19, QUIET if save.finished else GOLD)
    if save.problem:
        note = FRect(box.left + _SEATS_LEFT, box.top + 24, box.width - _SEATS_LEFT - 30, 84)
        paragraph(c, widgets.sentence(save.problem), note, 20, colour=WARNING)
    if save.skirmish:
        text(c, "Spectrum Cosmos", box.right - 40, box.centery - 16, 28, BRASS, "heading", "right")
        text(c, save.skirmish.scenario, box.right - 40, box.centery + 20, 20, QUIET, align="right", max_width=600)
    middle = box.centery
    if additions := _additions(save, hosted and not save.problem):
        middle -= 14
        text(c, additions, box.left + _SEATS_LEFT, box.bottom - 21, 18, BRASS, max_width=box.width - _SEATS_LEFT - 30)
    for seat, (colour, name) in enumerate(save.players.items()):
        x, score = box.left + _SEATS_LEFT + seat * _SEAT_WIDTH, save.scores.get(colour, 0)
        face, standing = save.aliens.get(colour), f"{score} {'colony' if score == 1 else 'colonies'}"
        if skirmish := save.skirmish:
            face, standing = picture_named(skirmish.leaders.get(colour, "")), f"{skirmish.points.get(colour, 0)} VP"
        visitor = save.visitors.get(colour)
        kind = "Visitor" if visitor else "Bot" if colour in save.bots else "Person"
        pieces.portrait(c, face, colour, x + 38, middle, 38)
        text(
            c,
            visitor.name if visitor else name,
            x + 92,
            middle - 28,
            22,
            colour,
            "heading",
            max_width=_SEAT_WIDTH - 100,
        )
        text(c, kind, x + 92, middle, 18, QUIET)
        text(c, standing, x + 92, middle + 27, 18, TEXT)
