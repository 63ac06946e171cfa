"""pygame_gui, dressed like the table and kept from text that it cannot draw."""

import json
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pygame

from client.ui.art.canvas import Canvas
from client.ui.art.fonts import file_for, has_letter, measure, printable
from client.ui.art.text import pixel_size

if TYPE_CHECKING:
    from pygame_gui import UIManager
    from pygame_gui.elements import UITextEntryLine

TEXT_SIZE = 21
_ROW_HEIGHT = 48


def font_for(typed: str) -> Path:
    """pygame_gui draws a line in one font, so this is whichever has most of the letters."""
    own = file_for("a", "body")
    needed = sorted({file_for(letter, "body") for letter in typed} - {own})
    return max(needed, key=lambda file: sum(has_letter(file, letter) for letter in set(typed)), default=own)


def manager_for(c: Canvas, typeface: Path | None = None) -> "UIManager":
    """pygame_gui lays out in pixels, so a manager serves one size of canvas."""
    from pygame_gui import UIManager  # Slow to import, and the main menu has no need of it.

    pygame.font.init()
    theme: dict[str, Any] = json.loads(files("assets").joinpath("theme.json").read_text(encoding="utf-8"))
    for block in theme.values():
        if font := block.get("font"):
            font["size"] = str(pixel_size(c, TEXT_SIZE))
            font["regular_path"] = str(typeface or files("assets").joinpath(font["regular_path"]))
    theme["selection_list"]["misc"]["list_item_height"] = str(round(_ROW_HEIGHT * c.scale))

    class Manager(UIManager):
        def set_text_hovered(self, hovering_text_input: bool) -> None:
            """The pointer stays an arrow, since a field that closes under it could not change it back."""

        def _update_mouse_position(self) -> None:
            """Events reach it in pixels, but the pointer itself is reported in points on a dense display."""
            x, y = pygame.mouse.get_pos()
            self.mouse_position = round(x * c.density), round(y * c.density)

    return Manager(c.surface.size, theme, enable_live_theme_updates=False)


def draw(c: Canvas, entry: "UITextEntryLine") -> None:
    """Draw everything in the entry's manager as it is now, with a steady cursor, so that a still screen stays still."""
    manager = entry.ui_manager
    # pygame_gui expects a stream of frames: each update shows what the one before it prepared.
    manager.update(1)
    manager.update(0)
    if entry.is_focused and (shape := entry.drawable_shape) and shape.text_box_layout:
        shape.text_box_layout.turn_on_cursor()  # type: ignore[no-untyped-call]
        shape.apply_active_text_changes()  # type: ignore[no-untyped-call]
    manager.update(0)
    manager.draw_ui(c.surface)


def drawable(typed: str) -> str:
    """Without the control and zero-width characters on which pygame_gui raises."""
    return "".join(letter for letter in printable(typed) if measure(letter, "body", TEXT_SIZE))


def is_paste(event: pygame.Event) -> bool:
    shortcut = pygame.KMOD_CTRL | pygame.KMOD_META
    return event.type == pygame.KEYDOWN and event.key == pygame.K_v and bool(event.mod & shortcut)


def made_safe(event: pygame.Event) -> pygame.Event:
    """The same event, except that whatever is typed or pasted arrives as drawable text."""
    if event.type == pygame.TEXTINPUT:
        return pygame.Event(pygame.TEXTINPUT, text=drawable(event.text))
    if is_paste(event):
        try:
            return pygame.Event(pygame.TEXTINPUT, text=drawable(pygame.scrap.get_text()[:1000]))
        except (pygame.error, UnicodeError):
            return pygame.Event(pygame.TEXTINPUT, text="")
    return event
