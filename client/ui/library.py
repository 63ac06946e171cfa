"""Checks the installed pygame. Every other module of the window needs pygame-ce just to be imported."""

import contextlib
import os

from engine.core.names import BadInput

_REPAIR = "run: pip uninstall -y pygame && pip install --force-reinstall pygame-ce"


def require_pygame_ce() -> None:
    """Import pygame without its banner. Raises BadInput if it is missing or is not pygame-ce."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        import pygame
    except ImportError as error:
        raise BadInput(f"the window needs pygame-ce, which cannot be loaded ({error}); {_REPAIR}") from None
    if not getattr(pygame, "IS_CE", False):
        raise BadInput(f"the window needs pygame-ce, but plain pygame is installed over it; {_REPAIR}")


def message_box(words: str) -> None:
    """For someone who has no terminal to read. Without a display it does nothing."""
    with contextlib.suppress(BadInput, RuntimeError):
        require_pygame_ce()
        import pygame

        pygame.display.message_box("Cosmic Table", words, "error")
