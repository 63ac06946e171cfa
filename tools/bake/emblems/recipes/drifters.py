"""Wanderers, storms and things half dreamt."""

from tools.bake.emblems.features import DOT, FIERCE, SLEEPY, WIDE, card, eye, eyes, gem, lamp, planet, teeth
from tools.bake.emblems.materials import GOLD, IVORY, STEEL, cloth, fur, jelly, light, matte, scales, shell, skin
from tools.bake.emblems.sculpt import Bust
from tools.bake.emblems.shapes import arc, blob, box, dots, line, mirrored, oval, polygon, spiral, star, tube, union


def lightning(bust: Bust) -> None:
    bust.rim = "#a0e0ff"
    bolt = polygon("-18,-92 50,-80 26,-40 66,-38 22,26 46,26 -34,96 -14,44 -46,46 -30,6 -62,6")
    bust.haze(bolt, "#4890ff", 6, 0.9)
    lamp(
        bust,
        line(
            "-44,-44 -60,-52! -62,-36! -82,-38; 44,4 62,2! 62,20! 84,22; -44,60 -54,58! -58,72; 46,-58 60,-54! 62,-68",
            1.3,
        ),
        "#70c8ff",
    )
    body = bust.add(bolt, light("#fff490", "#ffc820", "#ff8818", glow=0.45)).flat(7)
    body.cut(blob("-24,2! -2,4 24,-4! 12,16 -8,20"), "#381050")
    teeth(bust, -20, 20, 1, 6, 5, 2)
    with bust.placed(-2, -22, turn=-4):
        eyes(bust, 18, 0, 11, "#38a8ff", FIERCE, white="#ffffff")
        bust.add(tube("4,-2,2 18,-11,3.4 35,-18,.6").pair(), shell("#b04810"))


def lunatic(bust: Bust) -> None:
    bust.rim = "#e0b0ff"
    for turn, colour in ((-50, "#30c8b0"), (-5, "#f04890")):
        with bust.placed(-26, -44, turn=turn):
            bust.add(tube("0,6,15 2,-20,10 18,-38,5 36,-34,1.4"), cloth(colour))
            bust.add(oval(39, -29, 6), GOLD)
    moon = bust.add(oval(-4, 12, 72) - oval(44, -14, 52), skin("#fff8d8", "#c0b0d8"))
    moon.dent(dots("-58,0,6 -52,44,5 14,72,5 38,60,3.4 -64,22,3"), 3, 0.8).cut(
        blob("-46,30! -20,42 18,42! 0,62 -28,56"), "#481048"
    )
    bust.add(box(0, 0, 4, 5, 1.4).at(-34, 40, turn=14).repeated(5, 9.4, 1.8), IVORY)
    bust.add(tube("-8,56,6 0,72,8 12,84,6"), shell("#ff6898"))
    bust.add(tube("-16,12,9 8,16,7 30,8,1.4"), skin("#fff0d0", "#f0a8b0"))
    for x, y, size, colour in ((-40, -2, 15, "#c030e0"), (-14, -18, 11, "#10a890")):
        bust.add(oval(x, y, size), shell("#ffffff")).paint(spiral((size * 0.85, 1), (1.7, 1.1), 2.4).at(x, y), colour)
    bust.add(line("44,-48 44,-14", 0.6), STEEL)
    lamp(bust, star(0, 0, 15, 6.5, 5).at(44, -4, turn=14) | star(70, -30, 8, 2.4) | star(44, -54, 7, 2), "#ffd840")


def mirage(bust: Bust) -> None:
    bust.rim = "#ffd0a0"
    shimmer = union(box(0, 30 + step * 11, 100, 0.8 + step * 0.6, 0.5) for step in range(6))
    bust.haze(oval(30, -22, 54) - box(0, -6, 100, 2).repeated(5, 0, 10), "#ff7848", 0.8, 0.85)
    bust.add(
        line("62,26 64,0 58,-22", 2.4)
        | tube("0,0,2 10,-6,4 24,2,.4").fan(58, -22, (-10, -60, 40))
        | tube("0,0,2 -10,-6,4 -24,2,.4").fan(58, -22, (10, -36)),
        matte("#582858"),
    )
    coat = fur("#f8d090", "#d89058", "#58c8e8")
    bust.add(blob("-30,-10! 6,-10! 10,40 44,62 56,96! -46,96! -34,50") - shimmer, coat)
    lamp(bust, line("-74,46 -50,46; -66,68 -48,68; 30,40 74,40; 52,57 76,57", 1.5), "#70e0ff")
    hide = fur("#f8d8a0", "#d8a060")
    with bust.placed(-16, -14):
        bust.add(blob("22,-20 48,-26! 30,-6").pair(), hide)
        head = bust.add(mirrored("0,-36 22,-30 28,-8 20,12 25,30 14,44 0,46"), hide).swell(oval(0, 26, 19, 13), 7)
        head.cut(oval(9, 20, 5, 1.5, -35).pair() | line("0,24 0,32! 10,35 19,31", 0.9).pair())
        eyes(bust, 15, -8, 8, "#20b8c8", SLEEPY, WIDE)
        bust.add(mirrored("0,-68 24,-60 35,-40 26,-24! 0,-30!"), cloth("#58e0e0", "#2080b0")).groove(
            line("0,-32 18,-46 26,-56; 8,-28 32,-42").pair()
        )
        gem(bust, 0, -42, 7, "#ff4878")


def voyager(bust: Bust) -> None:
    bust.rim = "#d0b0ff"
    hide = skin("#7870f0", "#3838a0", gloss=0.7)
    bust.haze(tube("-34,0,2 -34,-16,4 -30,-28,12"), "#90e0ff", 2, 0.8)
    with bust.placed(-24, -54, turn=-16):
        bust.add(arc(42, 10, 180, 360, 2.2), GOLD)
        planet(bust, 0, 0, 25, "#38b8e8", "#f0b858")
        bust.add(arc(42, 10, 0, 180, 2.2), GOLD)
    bust.add(blob("62,-4! 44,-16 36,-40! 56,-32 64,-22! 72,-34 88,-36! 82,-14"), hide)
    body = bust.add(blob("-86,30 -72,4 -34,-4 10,10 44,22 58,-10! 70,-10! 66,34 30,66 -24,72 -70,58"), hide)
    body.paint(tube("-76,56,12 -30,68,18 30,68,10"), "#d8e8ff", 1).groove(
        line("-70,52 -30,58 20,58; -60,59 -24,65 12,65", 0.7)
    )
    body.cut(tube("-85,38,1 -60,45,1.8 -36,42,1.5 -26,35,.6"))
    body.shine(
        line("-6,22 12,32! 26,26! 42,38! 56,24", 0.5) | dots("-6,22,2 12,32,2.4 26,26,1.8 42,38,2.2 56,24,1.8"),
        "#fff0b0",
    )
    bust.add(blob("-12,52 8,52 22,72 24,92! 0,78"), hide)
    eye(bust, -42, 26, 8.5, "#ffc848", pupil=WIDE)
    lamp(bust, star(30, -66, 9, 2.4) | star(-74, -24, 6, 1.8) | star(20, -20, 5, 1.5), "#ffe890")


def whirligig(bust: Bust) -> None:
    bust.rim = "#c0fff0"
    for x, y, half in (
        (12, 88, 8),
        (4, 76, 13),
        (-4, 62, 19),
        (-4, 46, 27),
        (2, 28, 36),
        (3, 8, 46),
        (0, -12, 55),
        (-2, -32, 64),
    ):
        bust.add(oval(x, y, half, 7 + half / 6, -5), shell("#b8f8e8", "#3898a8"), 0.6)
    bust.add(oval(-2, -39, 52, 7, -5), matte("#184860", "#287888"), 0)
    bust.add(line("0,-40 0,-70", 2), STEEL)
    for turn, colour in ((-10, "#ff5058"), (170, "#ffd040")):
        bust.add(blob("0,0! 26,-9 50,-4 44,6 22,5").at(0, -72, turn=turn), shell(colour))
    bust.add(oval(0, -72, 5.5), GOLD)
    eye(bust, -19, -6, 12, "#a050f0", pupil=DOT.at(0.2, 0), white="#ffffff")
    eye(bust, 19, -9, 12, "#a050f0", pupil=DOT.at(-0.2, 0), white="#ffffff")
    bust.add(blob("-20,17! 0,20 22,13! 12,31 -6,33"), matte("#281040"), 0).paint(oval(3, 31, 9, 5), "#ff7098")
    bust.haze(arc(62, 16, 20, 200, 0.9).at(0, 42, turn=-12), "#e0ffff", 0.4, 0.8)
    for x, y, turn, colour in ((-62, 38, -34, "#e83848"), (56, 46, 28, "#3078e8"), (78, -2, 60, "#38b058")):
        card(bust, x, y, 0.9, turn, colour)


def yin_yang(bust: Bust) -> None:
    bust.rim = "#ffd8d0"
    for turn, colours, other in ((0, ("#ffffff", "#c8c8e0"), "#282040"), (180, ("#585078", "#282040"), "#ffffff")):
        with bust.placed(0, 0, turn=turn):
            fin = jelly("#ff9858", "#f04048", clarity=0.15) if turn else jelly("#70e0f0", "#3888e0", clarity=0.15)
            bust.add(
                blob("50,44! 50,70 34,88! 30,72! 10,76! 26,54")
                | blob("24,-66! 48,-82! 66,-66! 60,-40!")
                | blob("8,-18! 22,4! 4,6! -6,-12!"),
                fin,
            )
            fish = bust.add(tube("-10,-44,27 22,-46,26 54,-22,18 62,16,11 44,50,4"), scales(*colours))
            fish.paint(oval(28, -44, 10), other).groove(line("6,-68 13,-46 6,-22")).cut(
                tube("-36,-36,1.6 -26,-31,1.4 -18,-33,.5")
            )
            bust.add(tube("-33,-32,1.4 -40,-22,1 -34,-12,.3"), GOLD)
            eye(bust, -12, -50, 8, "#ffb030", pupil=WIDE)
