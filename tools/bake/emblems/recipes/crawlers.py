"""Germs, bugs and things from the deep."""

from tools.bake.emblems.features import FIERCE, SLIT, eye, eyes, lamp, planet
from tools.bake.emblems.materials import IVORY, STEEL, light, shell, skin
from tools.bake.emblems.sculpt import Bust
from tools.bake.emblems.shapes import box, dots, line, mirrored, oval, polygon, ring, star, tube


def parasite(bust: Bust) -> None:
    bust.rim = "#d0ff70"
    flesh = skin("#f08aa0", "#a03870", gloss=0.8)
    bust.add(tube("-20,76,11 -58,70,9 -76,44,6 -66,24,1"), flesh)
    planet(bust, -14, 66, 32, "#2c74c8", "#78c060")
    segments = (-22, 86, 12), (-4, 83, 14), (16, 76, 16), (34, 63, 17), (46, 45, 18), (51, 24, 19), (49, 2, 21)
    for x, y, radius in (*segments, (38, -18, 24), (18, -30, 28)):
        bust.add(
            tube(f"{x},{y},7 {x + radius + 4},{y - 3},3 {x + radius + 11},{y - 12},.4"), shell("#f4ffa0", "#88a030")
        )
        bust.add(oval(x, y, radius), flesh, shadow=0.7).shine(oval(x + radius * 0.6, y + 3, 2.2), "#e0ff70")
    with bust.placed(-16, -28, turn=-14):
        bust.add(tube("0,-26,8 3,-44,5 12,-55,.5").fan(0, 0, (-135, -90, 75, 120, 175)), IVORY)
        head = bust.add(mirrored("0,-46 26,-38 39,-8 32,24 0,39"), flesh)
        head.swell(ring(0, 8, 26, 8), 6, 1.5).paint(ring(0, 8, 25, 7), "#ffc0b0", 1.5).cut(oval(0, 8, 22), "#500c2c")
        head.shine(oval(0, 8, 5), "#d8ff50", 2.5)
        for radius, offset in ((14, 15), (22, 0)):
            fang = polygon(f"-3,{-radius} 3,{-radius} 0,{9 - radius}")
            bust.add(fang.fan(0, 8, range(offset, 360, 30)), light("#fff4d8", glow=0.35))
        eyes(bust, 11, -31, 6.5, "#d8ff50", FIERCE, SLIT)
        eyes(bust, 27, -21, 3.6, "#d8ff50", pupil=SLIT)


def _phage(bust: Bust) -> None:
    chitin = shell("#a8e040", "#2c7c48")
    for leg in ("6,44,4 30,50,3.5! 34,88,.8", "8,42,4 46,30,4! 60,72,.8", "8,38,4 62,6,4! 84,44,.8"):
        bust.add(tube(leg).pair(), chitin)
    lamp(bust, dots("30,50,4 46,30,4.5 62,6,4.5").pair(), "#ff50a0")
    bust.add(tube("0,44,7 0,84,.5"), STEEL)
    for y in (44, 35, 26, 17):
        bust.add(box(0, y, 18 if y == 44 else 12, 5.5, 5), chitin)
    bust.add(tube("0,-40,5 0,-56,1.5").fan(0, -30, (-120, -60, 0, 60, 120)), chitin)
    lamp(bust, oval(0, -57, 4.5).fan(0, -30, (-120, -60, 0, 60, 120)), "#ff50a0")
    capsid = bust.add(star(0, -30, 49, 42.4, 6), shell("#78d048")).flat(1)
    capsid.paint(polygon("0,-79 -42,-54 -28,-14 0,-62"), "#d8ff88").paint(polygon("0,-79 42,-54 0,-62"), "#a8e860")
    capsid.paint(polygon("42,-54 42,-6 28,-14 0,-62"), "#3c9c48").paint(polygon("-42,-54 -42,-6 -28,-14"), "#90d850")
    capsid.paint(polygon("-42,-6 -28,-14 28,-14 42,-6 0,19"), "#237048").paint(polygon("28,-14 42,-6 0,19"), "#124838")
    edges = "0,-62 28,-14! -28,-14! 0,-62! 0,-79; 0,-62 42,-54! 28,-14! 42,-6; 28,-14 0,19"
    capsid.shine(line(edges, 0.6).pair(), "#e8ffb0")


def virus(bust: Bust) -> None:
    bust.rim = "#ff70b0"
    for x, y, turn in ((-70, -24, -24), (70, -24, 24)):
        with bust.placed(x, y, 0.2, turn):
            _phage(bust)
    _phage(bust)
    eye(bust, 0, -31, 16, "#ff3c90", pupil=SLIT)
