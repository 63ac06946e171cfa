"""Whatever lies over the table and takes the input: warnings, piles, help and the pause menu."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import pygame

from client.table.connection import Connection
from client.table.saving import SavingTable
from client.ui.art.canvas import Canvas
from client.ui.screens import dialog
from client.ui.screens.alien_browser import AlienBrowser
from client.ui.screens.alien_choice import AlienChoice
from client.ui.screens.help import HelpPages
from client.ui.screens.menu import MenuScene
from client.ui.screens.pause import PauseMenu
from client.ui.screens.rules import RulesScreen
from client.ui.table.context import Context
from client.ui.table.piles import PileBrowser
from client.wording.leads import OVERVIEW, Subject
from client.wording.rules import volume
from engine.encounter.cards import Card
from engine.encounter.view import View

if TYPE_CHECKING:
    from client.ui.app import App


class Dialogs:
    def __init__(self, app: "App", table: Connection) -> None:
        self._app = app
        self._save_copy = table.save_copy if isinstance(table, SavingTable) else None
        self._paint: Callable[[Canvas, Context], None] | None = None
        self._handle: Callable[[pygame.Event], bool] | None = None
        self._warning = False

    @property
    def open(self) -> bool:
        return self._paint is not None

    @property
    def pauses(self) -> bool:
        """A warning is part of making a move, so the deal clock runs on behind it."""
        return self.open and not self._warning

    def close(self) -> None:
        self._show(None)

    def _show(
        self, paint: Callable[[Canvas, Context], None] | None, handle: Callable[[pygame.Event], bool] | None = None
    ) -> None:
        self._paint, self._handle, self._warning = paint, handle, False

    def drop_warning(self) -> None:
        if self._warning:
            self.close()

    def warn(self, title: str, text: str, yes_label: str, yes: Callable[[], None]) -> None:
        def go_on() -> None:
            self.close()
            yes()

        self._show(lambda c, ctx: dialog.confirm(c, ctx.controls, title, text, yes_label, go_on, self.close))
        self._warning = True

    def browse(self, title: str, cards: list[Card]) -> None:
        self._show(PileBrowser(title, cards, self.close).paint)

    def peek(self, title: str, cards: list[Card], then: Callable[[], object]) -> None:
        def done() -> None:
            self.close()
            then()

        self._show(PileBrowser(title, cards, done, a_pile=False).paint)

    def aliens(self) -> None:
        browser = AlienBrowser(self.close)
        self._show(lambda c, ctx: browser.paint(c, ctx.controls), browser.handle)

    def help(self) -> None:
        pages = HelpPages(self.close, rules=self.rules)
        self._show(lambda c, ctx: pages.paint(c, ctx.controls))

    def rules(self, subject: Subject = OVERVIEW, view: View | None = None) -> None:
        screen = RulesScreen(self.close, volume(view), subject)
        self._show(lambda c, ctx: screen.paint(c, ctx.controls), screen.handle)

    def pause(self) -> None:
        menu = PauseMenu(
            self._app, self.close, self.aliens, lambda: self._app.go(MenuScene(self._app)), self._save_copy
        )
        self._show(lambda c, ctx: menu.paint(c, ctx.controls), menu.handle)

    def handle(self, event: pygame.Event, alien_choice: AlienChoice | None) -> bool:
        """Typing, for whichever has a search box."""
        handle = self._handle if self.open else alien_choice.handle if alien_choice else None
        return handle is not None and handle(event)

    def paint(self, c: Canvas, ctx: Context) -> None:
        if self._paint:
            ctx.controls.begin()
            self._paint(c, ctx)
