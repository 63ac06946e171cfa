"""What the window shows after an unexpected error."""

import webbrowser
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from client.reports import Report
from client.ui.art import chrome
from client.ui.art.canvas import Canvas
from client.ui.art.palette import QUIET, WARNING
from client.ui.art.text import paragraph
from client.ui.scene import Scene
from client.ui.screens import widgets

if TYPE_CHECKING:
    from client.ui.app import App

_BOX = FRect(310, 220, 1300, 620)
_CONTINUE = "To go on with the game, choose Continue on the main menu."
_REJOIN = "If you were a guest at a table, its host still has the game: join it again."


class TroubleScene(Scene):
    def __init__(self, app: "App", report: Report) -> None:
        super().__init__(app)
        self.report = report
        self._whereabouts = "\n\n".join(report.whereabouts())

    def paint(self, c: Canvas) -> None:
        widgets.page(c, self.controls, "Something went wrong", "The fault is in Cosmic Table, not in what you did")
        chrome.panel(c, _BOX, WARNING)
        inner = _BOX.inflate(-96, -80)
        way_back = _CONTINUE if self.report.game else _REJOIN
        paragraph(c, way_back, inner.move_to(height=50), 28)
        paragraph(c, self._whereabouts, FRect(inner.left, inner.top + 80, inner.width, 320), 24)
        paragraph(c, self.report.error, FRect(inner.left, inner.bottom - 110, inner.width, 110), 20, colour=QUIET)
        self.controls.button(c, "quit", widgets.BACK, "Quit", self.app.quit)
        if path := self.report.path:
            show = widgets.GO_ON.move_to(centerx=_BOX.centerx)

            def open_folder() -> None:
                webbrowser.open(path.parent.absolute().as_uri())

            self.controls.button(c, "folder", show, "Show the report", open_folder, hint="R", keys=(pygame.K_r,))
        widgets.go_on_button(c, self.controls, "Main menu", self._to_menu)

    def _to_menu(self) -> None:
        from client.ui.screens.menu import MenuScene

        self.app.go(MenuScene(self.app))
