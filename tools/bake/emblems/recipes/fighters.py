"""Brutes, soldiers and tyrants."""

from tools.bake.emblems.features import SLEEPY, eye, hand, lamp, planet, shoulders
from tools.bake.emblems.materials import IVORY, STEEL, brain, cloth, light, skin, stone
from tools.bake.emblems.sculpt import Bust
from tools.bake.emblems.shapes import arc, blob, box, line, mirrored, oval, polygon, tube


def macron(bust: Bust) -> None:
    bust.rim = "#a0ffd8"
    rock = stone("#8cb49c", "#40645c")
    for x, y, scale, turn in ((44, 6, 1.25, 8), (66, 14, 0.9, 22), (-48, 8, 1.1, -12), (-68, 16, 0.75, -26)):
        crystal = bust.add(
            polygon("-8,10 -10,-36 0,-54 10,-36 8,10").at(x, y, scale, turn), light("#b8ffe0", "#109870", glow=0.6)
        )
        crystal.flat(1).paint(polygon("0,-54 10,-36 8,10 1,10 2,-34").at(x, y, scale, turn), "#064c44", opacity=0.6)
    chest = bust.add(mirrored("0,0 50,4 84,30 90,115! 0,115"), rock)
    chest.shine(line("0,58 8,70! -2,80! 4,98; 8,70 26,76! 34,90; -2,80 -22,74! -32,86", 1), "#90ffc8")
    bust.add(blob("44,16 66,2 92,12 104,50 76,62 52,48").pair(), rock).paint(
        oval(70, 6, 26, 10, 10).pair(), "#78a838", 2
    )
    head = bust.add(mirrored("0,-56 22,-52 35,-32 39,0 34,30 0,36"), rock)
    head.paint(oval(-4, -54, 30, 13), "#88b840", 2).dent(oval(16, -11, 13, 8).pair(), 8, 2)
    head.swell(polygon("-4,-18 4,-18 10,6 -10,6"), 7, 1.5).cut(oval(0, 17, 30, 6))
    lamp(bust, SLEEPY.at(16, -11, 6.5).pair(), "#d8ff70")
    bust.add(mirrored("0,-24 16,-29 36,-28 39,-17 18,-17 0,-13"), rock)
    bust.add(mirrored("0,16 22,15 42,8 46,30 30,50 0,55"), rock).groove(line("0,38 0,54"))
    bust.add(tube("28,18,5 30,4,2; 11,18,3 11,11,2").pair(), IVORY)
    planet(bust, -8, -77, 10, "#4890f0", "#f0e0a0")
    bust.add(arc(19, 4.5, -50, 230, 0.8).at(-8, -77, turn=-18), light("#ffe8b0"))


def zombie(bust: Bust) -> None:
    bust.rim = "#c080ff"
    rot = skin("#b4cc84", "#5c8460")
    rags = shoulders(bust, cloth("#6c5088", "#2c2444"), 62, 52)
    rags.cut(polygon("-22,50 22,50 24,70 14,68 10,88 0,78 -10,94 -16,70 -26,72"))
    bust.add(line("0,70 14,67; 0,79 11,76", 2).pair() | line("0,60 0,86", 2.2), IVORY)
    bust.add(tube("4,20,13 0,56,10"), rot).groove(line("-4,36 -5,62; 6,36 4,62"))
    with bust.placed(6, -12, turn=11):
        bust.add(blob("36,-14 66,-30! 58,-14! 50,-12! 55,-6! 36,10") | blob("-36,-14 -58,-8 -66,14! -48,6 -34,8"), rot)
        bust.add(oval(14, -50, 27, 22), brain("#ff9ac0", "#c05090"))
        outline = "-4,-68! 2,-52! 12,-54! 18,-42! 28,-46! 41,-38! 42,-10 36,12 25,24 20,48"
        head = bust.add(blob(outline + " 0,56 -20,48 -25,24 -37,12 -43,-20 -34,-54"), rot)
        head.swell(oval(28, 9, 9, 6).pair(), 5, 2).dent(oval(25, 27, 6, 11).pair())
        head.dent(oval(18, -10, 17, 16).pair(), 6).cut(oval(-18, -10, 12, 13), "#140a20").paint(
            oval(18, -6, 17), "#604070", 3, 0.6
        )
        head.cut(blob("0,4! 6,15 0,14! -6,15")).cut(blob("-17,26 0,23 17,25 13,42 -2,46 -14,40"), "#1c0818")
        head.groove(line("-22,-60 -18,-44 -26,-28"))
        bust.add(line("-26,-55 -15,-55; -24,-46 -13,-44; -26,-38 -16,-34", 0.9), STEEL)
        bust.add(
            box(-11, 28, 2.7, 4)
            | box(-4.5, 28, 2.8, 5)
            | box(9, 28, 2.8, 4.5)
            | box(2, 42, 2.8, 4)
            | box(-9, 40, 2.4, 3),
            IVORY,
        )
        lamp(bust, oval(-17, -8, 3.8), "#80ff60")
        eye(bust, 18, -10, 12, "#b0f040", pupil=oval(0, 0, 0.2), white="#f4ecc0")
    bust.add(tube("-52,96,8 -58,56,5.5"), rot)
    hand(bust, -59, 52, 1.2, -8, rot)
