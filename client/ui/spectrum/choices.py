"""Choosing a scenario and two rosters, as the screen before a game and a LAN table's lobby both do."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from msgspec.structs import replace
from pygame import FRect

from client.spectrum.library import load_roster, rosters, scenarios
from client.ui.art import chrome
from client.ui.art.canvas import HEIGHT, WIDTH, Canvas
from client.ui.art.palette import BRASS, GOLD, QUIET, TEXT
from client.ui.art.pieces import portrait
from client.ui.art.text import Run, paragraph, text
from client.ui.controls import ENTER, Controls, Spot
from client.ui.screens import dialog, widgets
from client.ui.spectrum import art
from client.ui.spectrum.ground import paint_ground
from client.ui.spectrum.profile_card import SIZE, paint_profile
from client.ui.table.lettering import squeezed
from client.wording.sentence import counted
from engine.core.names import BadInput
from engine.spectrum.geometry import WIDTH as TABLE_WIDTH
from engine.spectrum.profiles import Roster
from engine.spectrum.setup import SEATS, Scenario, Seat, Setup
from engine.spectrum.view import MARKER_REACH

if TYPE_CHECKING:
    from client.ui.screens.file_picker import FilePicker

SIDES = dict(zip(SEATS, (FRect(40, 560, 690, 412), FRect(WIDTH - 730, 560, 690, 412)), strict=True))
MIDDLE = FRect(750, 560, 420, 412)
_TILE = FRect(40, 128, 600, 412)
_ABREAST = 4


class Choices:
    def __init__(self, setup: Setup, changed: Callable[[Setup], None] | None) -> None:
        """Without `changed` they can only be looked at."""
        self.setup, self._changed = setup, changed
        self._picker: FilePicker | None = None
        self._folder = Path(os.path.abspath(os.curdir))
        self._problem = ""
        self._browsing: tuple[Seat, int] | None = None
        self._loading = SEATS[0]

    @property
    def busy(self) -> bool:
        return bool(self._picker or self._problem or self._browsing)

    def _choose(self, **fields: object) -> None:
        self.setup = replace(self.setup, **fields)
        if self._changed:
            self._changed(self.setup)

    def _field(self, seat: Seat, roster: Roster) -> None:
        self._choose(rosters=tuple(roster if other == seat else self.setup.roster(other) for other in SEATS))

    def handle(self, event: pygame.Event, pointer_x: float) -> bool:
        """Returns whether the event was used up. A dropped file is for the side that the pointer is on."""
        if event.type == pygame.DROPFILE and self._changed:
            self._loading = self._loading if self._picker else SEATS[pointer_x > WIDTH / 2]
            if self._picker:
                self._picker.close()
            self._load(Path(event.file))
            return True
        return bool(self._picker and self._picker.handle(event))

    def _load(self, path: Path) -> None:
        self._folder = path.parent if os.path.isdir(path.parent) else self._folder
        try:
            self._field(self._loading, load_roster(path))
        except BadInput as problem:
            self._problem = widgets.sentence(problem)

    def _pick_file(self, seat: Seat) -> None:
        from client.ui.screens.file_picker import FilePicker, Wanted  # It imports pygame_gui, which is slow.

        close, wanted = partial(setattr, self, "_picker", None), Wanted("Load a roster", "roster", ".txt")
        self._loading, self._picker = seat, FilePicker(self._load, close, self._folder, wanted)

    def paint(self, c: Canvas, controls: Controls) -> None:
        """Leaves the top 70 of each of SIDES, and MIDDLE, to the screen."""
        known = list(scenarios().values())
        shown = known if self.setup.scenario in known else [self.setup.scenario, *known[1:]]
        for index, scenario in enumerate(shown[:3]):
            self._paint_scenario(c, controls, scenario, _TILE.move(index * 620, 0))
        for seat, box in SIDES.items():
            self._paint_side(c, controls, seat, box)

    def paint_first(self, c: Canvas, controls: Controls, row: FRect) -> None:
        widgets.caption(c, "Attacker" if self.setup.scenario.siege else "First turn", row.left, row.right, row.top - 18)
        labels = {SEATS[0]: SEATS[0].title(), "": "Chance", SEATS[1]: SEATS[1].title()}
        pick = (lambda seat: self._choose(west=seat)) if self._changed else None
        widgets.choice_row(c, controls, "west", row, labels, self.setup.west, pick, "middle")

    def paint_over(self, c: Canvas, controls: Controls) -> None:
        if self._picker:
            self._picker.paint(c, controls)
        elif self._problem:
            dialog.message(
                c, controls, "That roster cannot be used", self._problem, partial(setattr, self, "_problem", "")
            )
        elif self._browsing:
            self._paint_profiles(c, controls, *self._browsing)

    def _paint_scenario(self, c: Canvas, controls: Controls, scenario: Scenario, box: FRect) -> None:
        chosen = scenario == self.setup.scenario
        choose = partial(self._choose, scenario=scenario) if self._changed else None
        hover = controls.add(Spot(("scenario", scenario.name), box, choose, region="scenarios" if choose else ""))
        chrome.panel(c, box, GOLD if chosen else BRASS)
        area = FRect(0, box.top + 18, 432, 288).move_to(centerx=box.centerx)
        paint_ground(c, scenario, area)
        inch = area.width / TABLE_WIDTH
        for x, y in scenario.markers:
            art.beacon(c, area.left + x * inch, area.top + y * inch, None, MARKER_REACH * inch)
        text(c, scenario.name, box.centerx, area.bottom + 28, 28, GOLD if chosen else TEXT, "heading", "centre")
        paragraph(c, scenario.aim, FRect(box.left + 30, area.bottom + 50, 540, 50), 18, 23, QUIET, "centre")
        if chosen or (hover and choose):
            chrome.lit_frame(c, box.inflate(8, 8), chosen)

    def _paint_side(self, c: Canvas, controls: Controls, seat: Seat, box: FRect) -> None:
        roster = self.setup.roster(seat)
        chrome.panel(c, box, seat, seat)
        chrome.rule(c, box.left + 24, box.right - 24, box.top + 78)
        about = Run(f"   {counted(roster.models, 'model')} · hand of {roster.hand_size}", QUIET, "heading")
        squeezed(
            c, [Run(roster.name, TEXT, "heading"), about], box.centerx, box.top + 108, 25, box.width - 48, "centre"
        )
        step = min(160, (box.width - 30) / len(roster.profiles))
        for index, profile in enumerate(roster.profiles):
            x, y = box.centerx + (index - (len(roster.profiles) - 1) / 2) * step, box.top + 204
            browse = partial(setattr, self, "_browsing", (seat, index // _ABREAST * _ABREAST))
            radius = min(54, step / 2 - 10)
            if controls.add(
                Spot(("profile", seat, index), FRect(x - step / 2, y - 66, step, 160), browse, region=seat)
            ):
                chrome.lit_ring(c, x, y, radius + 12)
            portrait(c, art.picture_of(profile, index), seat, x, y, radius)
            name = profile.name + f" ×{profile.count}" * (profile.count > 1)
            squeezed(c, [Run(name, TEXT, "heading")], x, y + 82, 18, step - 6, "centre")
        row = FRect(box.left + 24, box.bottom - 76, box.width - 48, 54)
        if not self._changed:
            text(c, "Click a unit to read its profile", *row.center, 19, QUIET, align="centre")
            return
        for index, ours in enumerate(rosters()):
            cell, pick = FRect(row.left + index * 228, row.top, 220, row.height), partial(self._field, seat, ours)
            controls.button(c, ("roster", seat, index), cell, ours.name, pick, chosen=ours == roster, region=seat)
        cell, load = FRect(row.left + 456, row.top, row.width - 456, row.height), partial(self._pick_file, seat)
        controls.button(c, ("load", seat), cell, "Load a file…", load, chosen=roster not in rosters(), region=seat)

    def _paint_profiles(self, c: Canvas, controls: Controls, seat: Seat, first: int) -> None:
        roster = self.setup.roster(seat)
        widgets.page(c, controls, roster.name)
        shown = list(enumerate(roster.profiles))[first:][:_ABREAST]
        for place, (index, profile) in enumerate(shown):
            centre = WIDTH / 2 + (place - (len(shown) - 1) / 2) * (SIZE[0] + 30), HEIGHT / 2
            paint_profile(c, profile, art.picture_of(profile, index), seat, FRect((0, 0), SIZE).move_to(center=centre))
        widgets.back_button(c, controls, partial(setattr, self, "_browsing", None))
        if len(roster.profiles) > _ABREAST:
            turn = partial(setattr, self, "_browsing", (seat, _ABREAST - first))
            controls.button(c, "more", widgets.GO_ON, "The other units", turn, "primary", hint="Enter", keys=ENTER)
