"""What hides the hand while a shared screen changes hands."""

from collections.abc import Callable

from pygame import FRect

from client.ui.art.canvas import Canvas
from client.ui.art.chrome import glow, panel
from client.ui.art.palette import INK, QUIET, TEXT
from client.ui.art.pieces import portrait, ship
from client.ui.art.text import Run, paragraph
from client.ui.art.vector import bevelled, path
from client.ui.controls import ENTER, Controls, Spot
from client.ui.table.context import Context
from client.ui.table.lettering import squeezed
from engine.encounter.places import Colour

CURTAIN = FRect(430, 812, 1060, 260)


def paint_curtain(
    c: Canvas, ctx: Context, colour: Colour, reason: str, lift: Callable[[], None], again: bool = False
) -> None:
    shown = next((power.alien for power in ctx.view.players[colour].powers if not power.face_down), None)
    curtain(c, ctx.controls, colour, ctx.words.name(colour), shown, reason, lift, again)


def curtain(
    c: Canvas,
    controls: Controls,
    colour: Colour,
    name: str,
    emblem: str | None,
    reason: str,
    lift: Callable[[], None],
    again: bool = False,
) -> None:
    """`again` is for the person who had the screen last."""
    # A panel is glass, and nothing may show through this one.
    c.svg(path(bevelled(0, 0, *CURTAIN.size, 16), INK), CURTAIN)
    panel(c, CURTAIN, colour, colour)
    controls.add(Spot("curtain", CURTAIN))
    x, y, left = CURTAIN.x + 150, CURTAIN.centery, CURTAIN.x + 300
    glow(c, x, y, 150, colour, 0.35, 125)
    portrait(c, emblem, colour, x, y, 90)
    ship(c, colour, x + 74, y + 70, 58)
    room = CURTAIN.right - 36 - left
    who = Run(name, colour, "heading")
    title = [who, Run(" again", TEXT, "heading")] if again else [Run("Pass to ", TEXT, "heading"), who]
    squeezed(c, title, left, CURTAIN.y + 58, 50, room)
    paragraph(c, reason, FRect(left, CURTAIN.y + 98, room, 56), 21, 27)
    button = FRect(left, CURTAIN.y + 166, 280, 64)
    controls.button(c, "lift curtain", button, "Show my hand", lift, "primary", hint="Enter", keys=ENTER)
    squeezed(c, [Run("Everyone else, look away.", QUIET)], button.right + 26, button.centery, 18, 400)
