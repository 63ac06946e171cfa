"""One line of typing."""

from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from client.ui.art import chrome
from client.ui.art.canvas import Canvas
from client.ui.art.palette import BRASS, QUIET, TEXT
from client.ui.art.text import text
from client.ui.controls import ENTER
from client.ui.screens import themed

if TYPE_CHECKING:
    from pygame_gui.elements import UITextEntryLine

_LEFT_TO_THE_SCREEN = (*ENTER, pygame.K_ESCAPE, pygame.K_TAB, pygame.K_UP, pygame.K_DOWN)
_MOUSE = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


def paint_resting(c: Canvas, rect: FRect, value: str, placeholder: str, hover: bool, key: str = "") -> None:
    """A field that does not have the keyboard. Like one that has, it shows as much of a long value as fits."""
    chrome.well(c, rect)
    if hover:
        chrome.lit_frame(c, rect)
    room = rect.width - 28 - (text(c, key, rect.right - 14, rect.centery, 16, BRASS, "heading", "right") if key else 0)
    size = min(themed.TEXT_SIZE, rect.height / 2)
    with c.clip(FRect(rect.left + 14, rect.top, room, rect.height)):
        text(c, value or placeholder, rect.left + 14, rect.centery, size, TEXT if value else QUIET)


class TextField:
    """Takes the keyboard once it has been painted. Call `close` when the typing is over."""

    def __init__(self, value: str = "", longest: int = 40, placeholder: str = "", icon: str = "") -> None:
        self.value = themed.drawable(value)[:longest]
        self._longest, self.placeholder, self._icon = longest, placeholder, icon
        self._entry: UITextEntryLine | None = None
        self._laid_out_for: object = None

    def paint(self, c: Canvas, rect: FRect) -> None:
        chrome.well(c, rect)
        chrome.lit_frame(c, rect)
        indent = 46 if self._icon else 10
        if self._icon:
            chrome.icon(c, self._icon, rect.left + 28, rect.centery, 24)
        inner = FRect(rect.left + indent, rect.top + 2, rect.width - indent - 10, rect.height - 4)
        if not self.value:
            room = inner.width - 14
            text(c, self.placeholder, inner.left + 14, inner.centery, themed.TEXT_SIZE - 1, QUIET, max_width=room)
        themed.draw(c, self._entry_at(c, c.to_pixels(inner)))

    def handle(self, event: pygame.Event) -> bool:
        """Returns whether the event was the field's."""
        if self._entry is None:
            return False
        if event.type == pygame.MOUSEMOTION:
            return bool(self._entry.selection_in_progress)
        if event.type in _MOUSE:
            inside = self._entry.rect.collidepoint(event.pos)
            if inside or event.type == pygame.MOUSEBUTTONUP:
                self._entry.process_event(event)
            return bool(inside) and event.type == pygame.MOUSEBUTTONDOWN
        if event.type == pygame.TEXTINPUT or (event.type == pygame.KEYDOWN and event.key not in _LEFT_TO_THE_SCREEN):
            self._entry.process_event(themed.made_safe(event))
            self.value = self._entry.get_text()
            return True
        return False

    def clear(self) -> None:
        self.value = ""
        self._laid_out_for = None

    def close(self) -> None:
        """Held keys repeat while a field is open, and must stop before they reach a game."""
        pygame.key.set_repeat(0)

    def _entry_at(self, c: Canvas, pixels: pygame.Rect) -> "UITextEntryLine":
        from pygame_gui.elements import UITextEntryLine

        font = themed.font_for(self.value)
        layout = (c.surface.size, pixels, font)
        if self._entry is None or layout != self._laid_out_for:
            manager = themed.manager_for(c, font)
            self._entry = UITextEntryLine(pixels, manager, object_id="#field", initial_text=self.value)
            self._entry.set_text_length_limit(self._longest)
            self._entry.edit_position = len(self.value)
            self._entry.cursor_has_moved_recently = True
            self._entry.focus()  # type: ignore[no-untyped-call]
            self._laid_out_for = layout
        return self._entry
