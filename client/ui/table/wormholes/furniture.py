"""Frozen fleets, and the panel that tells of the other table."""

from pygame import FRect

from client.ui.art import chrome, craft, pieces
from client.ui.art.canvas import Canvas
from client.ui.art.palette import BRASS, QUIET, TEXT, WARNING
from client.ui.art.text import Run, text
from client.ui.art.vector import around, bevelled, line, path
from client.ui.controls import Spot, Topic
from client.ui.table.context import Context
from client.ui.table.layout import Layout, centred
from client.ui.table.lettering import squeezed
from client.ui.table.playback import Playback
from client.ui.table.seating import FROZEN_SIZE
from engine.encounter.places import FROZEN, GATE
from engine.encounter.state import FarTable

ICE = "#bfe6ff"
STANDINGS = {
    "up": ("Linked", QUIET),
    "down": ("No link: the wormholes are closed", WARNING),
    "finished": ("Its game is over", QUIET),
    "severed": ("Severed for good", QUIET),
}
_FLAKE = around(line("M0 0V-10M-3 -8L0 -5L3 -8", ICE, 1.6), 6)


def paint_frozen(c: Canvas, ctx: Context, layout: Layout, playback: Playback) -> None:
    for fleet, place in FROZEN.items():
        if not (here := ctx.view.at(place)):
            continue
        block = centred(layout.disc(place, "", "").centre, FROZEN_SIZE)
        outline = bevelled(0, 0, *block.size, (22, 8, 22, 8))
        chrome.glow(c, *block.center, 110, ICE, 0.35, 80)
        c.svg(path(outline, "#16304e", opacity=0.9), block)
        for colour, count in here.items():
            if landed := max(0, count - playback.in_flight(colour, place)):
                pieces.stack(c, colour, landed, *layout.stack(place, colour, list(here), "", ""))
        glints = line("M8 40L44 6M14 52L62 6M84 84L120 50", ICE, 2, 0.45)
        c.svg(path(outline, ICE, opacity=0.22) + glints + line(outline, ICE, 2), block)
        chrome.tag(c, f"FROZEN {'ATTACK' if fleet == GATE else 'DEFENSE'}", block.centerx, block.top - 10, ICE, True)
        c.shape(_FLAKE, block.left + 14, block.bottom - 14, 12)
        ctx.controls.add(Spot(("place", place), block, topic=Topic("term", "frozen"), quiet=bool(ctx.lit)))


def paint_far_table(c: Canvas, ctx: Context, layout: Layout, far: FarTable, edge: str = BRASS) -> FRect:
    """Its score and markers. Returns the row that is left for a remark or for buttons."""
    box = layout.far_panel
    chrome.panel(c, box, edge)
    ctx.controls.add(Spot("other table", box, topic=Topic("term", "other table")))
    text(c, "OTHER TABLE", box.left + 16, box.top + 22, 17, BRASS, "heading")
    for marker in range(min(4, far.markers)):
        craft.wormhole(c, box.right - 26 - marker * 30, box.top + 22, 12)
    colours = list(ctx.view.players)
    step = (box.width - 24) / len(colours)
    for index, colour in enumerate(colours):
        x = box.left + 12 + (index + 0.5) * step
        pieces.ship(c, colour, x - 10, box.top + 58, 26)
        text(c, str(far.colonies.get(colour, 0)), x + 6, box.top + 58, 22, TEXT, "heading")
    return FRect(box.left + 12, box.bottom - 48, box.width - 24, 38)


def paint_remark(c: Canvas, row: FRect, words: str, ink: str) -> None:
    squeezed(c, [Run(words, ink)], *row.center, 18, row.width, "centre")
