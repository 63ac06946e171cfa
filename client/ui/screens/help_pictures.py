"""The illustrations of How to play. Each is drawn round a point, and fits 550 by 400."""

from client.ui.art import chrome, pieces
from client.ui.art.canvas import Canvas
from client.ui.art.cards import Face, card
from client.ui.art.palette import BRASS, QUIET
from client.ui.art.text import text
from engine.encounter.catalog import catalog

_NEGOTIATE = Face("negotiate")


def home(c: Canvas, x: float, y: float) -> None:
    points = [(x + step * 104, y + 110 - step * step * 30) for step in range(-2, 3)]
    pieces.orbit(c, "red", points)
    for index, (across, down) in enumerate(points):
        pieces.planet(c, "red", index, across, down, 44)
        pieces.stack(c, "red", 4, across, down + 44)
    pieces.portrait(c, next(iter(catalog().aliens)), "red", x, y - 84, 80)


def colonies(c: Canvas, x: float, y: float) -> None:
    for index, (owner, across, down) in enumerate((("blue", -172, -20), ("green", 0, -66), ("yellow", 172, -20))):
        pieces.planet(c, owner, index * 2, x + across, y + down, 68)
        pieces.stack(c, "red", 3 - index, x + across, y + down - 66, foreign=True)
        if index != 1:
            pieces.stack(c, owner, 2, x + across, y + down + 66)
    chrome.pips(c, "red", 3, 5, x - 84, y + 110, 42)
    text(c, "3 of 5 foreign colonies", x, y + 162, 21, QUIET, align="centre")


def warp(c: Canvas, x: float, y: float) -> None:
    pieces.warp(c, x, y + 10, 560)
    for colour, count, across, down in (("blue", 3, -140, -30), ("green", 5, -50, 90), ("red", 2, 130, 40)):
        pieces.stack(c, colour, count, x + across, y + down)
    pieces.flyer(c, "red", x + 180, y - 130, 54, 40)


def destiny(c: Canvas, x: float, y: float) -> None:
    card(c, Face("destiny back"), x - 76, y + 6, 190, angle=-8)
    card(c, Face("destiny", name="blue"), x + 66, y, 216, angle=5)


def launch(c: Canvas, x: float, y: float) -> None:
    gate, target = (x - 130, y + 60), (x + 150, y - 70)
    pieces.beam(c, gate, target)
    pieces.planet(c, "blue", 0, *target, 76)
    chrome.lit_ring(c, *target, 90, chosen=True)
    pieces.stack(c, "blue", 4, target[0], target[1] + 78)
    pieces.gate(c, *gate, 100)
    for across, down in ((0, -30), (-30, 22), (30, 22)):
        pieces.ship(c, "red", gate[0] + across, gate[1] + down, 50)


def allies(c: Canvas, x: float, y: float) -> None:
    pieces.gate_side(c, x - 220, y)
    pieces.planet(c, "blue", 0, x + 160, y - 20, 86)
    pieces.stack(c, "blue", 4, x + 160, y + 66)
    for colour, across, down in (("red", -20, -14), ("red", -86, -48), ("yellow", -80, 30), ("yellow", -150, -4)):
        pieces.flyer(c, colour, x + across, y + down, 52, 90)
    for across in (120, 200):
        pieces.flyer(c, "green", x + across, y + 140, 50, -70)
    chrome.tag(c, "OFFENSE", x - 130, y - 150, "red", size=18)
    chrome.tag(c, "DEFENSE", x + 160, y - 150, "blue", size=18)


def _duel(c: Canvas, x: float, y: float, faces: tuple[Face, Face], results: tuple[str, str]) -> None:
    for side, face, result, colour in zip((-1, 1), faces, results, ("red", "blue"), strict=True):
        card(c, face, x + side * 140, y - 36, 180, angle=side * 4)
        text(c, result, x + side * 140, y + 144, 26, colour, "heading", "centre", max_width=250)
    text(c, "vs", x, y - 36, 32, BRASS, "heading", "centre")


def attacks(c: Canvas, x: float, y: float) -> None:
    _duel(c, x, y, (Face("attack", 12), Face("attack", 8)), ("12 + 3 ships = 15", "8 + 4 ships = 12"))


def yielding(c: Canvas, x: float, y: float) -> None:
    _duel(c, x, y, (Face("attack", 4), _NEGOTIATE), ("Wins", "Takes cards"))


def dealing(c: Canvas, x: float, y: float) -> None:
    for side in (-1, 1):
        card(c, _NEGOTIATE, x + side * 186, y, 140, angle=side * 8)
    chrome.clock(c, x, y, 45, 60)


def _fan(c: Canvas, x: float, y: float, faces: tuple[Face, ...], spacing: float) -> None:
    for index, face in enumerate(faces):
        offset = index - (len(faces) - 1) / 2
        card(c, face, x + offset * spacing, y - 12 + offset * offset * 9, 164, angle=offset * 7)


def hand(c: Canvas, x: float, y: float) -> None:
    _fan(c, x, y, (Face("attack", 6), Face("attack", 20), _NEGOTIATE, Face("morph")), 106)


def tricks(c: Canvas, x: float, y: float) -> None:
    _fan(c, x, y, (Face("reinforcement", 3), Face("artifact", name="Cosmic Zap"), Face("artifact", name="Plague")), 164)


def aliens(c: Canvas, x: float, y: float) -> None:
    name = list(catalog().aliens)[-1]
    pieces.portrait(c, name, "green", x - 110, y, 122)
    card(c, Face("flare", name=name), x + 146, y, 180, angle=6)
