"""A deal as the rest of the table sees it: what each player has to bargain with, but no terms."""

from pygame import FRect

from client.ui.art.canvas import Canvas
from client.ui.art.cards import card
from client.ui.art.chrome import panel, well
from client.ui.art.palette import QUIET, TEXT, WARNING
from client.ui.art.text import Run, text
from client.ui.faces import face_of, runs
from client.ui.table.context import Context
from client.ui.table.lettering import squeezed
from client.ui.table.reveal import MIDDLE, planet_art
from client.ui.table.verdict import counted, does
from engine.encounter.cards import HIDDEN
from engine.encounter.places import Colour

_MOST_BACKS = 12


def paint_bargainer(c: Canvas, ctx: Context, colour: Colour, rect: FRect) -> None:
    view = ctx.view
    panel(c, rect, colour, colour)
    title = Run(f"{ctx.words.name(colour).upper()} BARGAINS", colour, "heading")
    squeezed(c, [title], rect.x + 28, rect.y + 34, 27, rect.width - 56)
    table = FRect(rect.x + 20, rect.y + 70, rect.width - 40, 350)
    well(c, table)
    held = len(view.hand(colour))
    backs = min(held, _MOST_BACKS)
    for index in range(backs):
        offset = index - (backs - 1) / 2
        card(c, face_of(HIDDEN), table.centerx + offset * 40, table.centery - 28 + offset**2, 150, offset * 3)
    text(c, f"{counted(held, 'card')} in hand", table.centerx, table.bottom - 28, 19, QUIET, align="centre")
    score, goal = view.players[colour].foreign_colonies + 1, view.options.goal
    wins = score >= goal
    gain = ("win the game", "wins the game") if wins else (f"reach {score}/{goal}", f"reaches {score}/{goal}")
    text(c, "If given a foreign colony", rect.centerx, rect.bottom - 90, 18, QUIET, align="centre")
    sentence = runs(does(view, ctx.words, colour, *gain), WARNING if wins else TEXT)
    squeezed(c, sentence, rect.centerx, rect.bottom - 52, 28, rect.width - 56, "centre")


def paint_prize(c: Canvas, ctx: Context) -> None:
    place = ctx.view.encounter.planet
    if place in ctx.view.planets or place in ctx.view.pieces:
        planet_art(c, ctx.view, place, MIDDLE, 520, 104)
        squeezed(c, [Run(f"Talks at {ctx.words.place(place)}", TEXT, "heading")], MIDDLE, 672, 22, 360, "centre", True)
