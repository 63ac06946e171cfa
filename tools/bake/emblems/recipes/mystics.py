"""Seers, healers and spirits."""

from tools.bake.emblems.features import WIDE, eye, eyes, gem, lamp, shoulders
from tools.bake.emblems.materials import GOLD, Material, cloth, fur, light, shell, skin
from tools.bake.emblems.sculpt import Bust
from tools.bake.emblems.shapes import arc, blob, dots, line, mirrored, oval, ring, tube, union


def oracle(bust: Bust) -> None:
    bust.rim = "#70f0ff"
    hide = skin("#f4d488", "#b87840")
    bust.add(ring(0, -14, 62, 3), GOLD)
    bust.add(mirrored("0,-78! 7,-52 4,-30 0,-28").fan(0, -14, range(-108, 109, 27)), GOLD).flat()
    lamp(bust, oval(0, -62, 3.6).fan(0, -14, (turn + 13.5 for turn in range(-108, 108, 27))), "#50e8ff")
    robe = shoulders(bust, cloth("#34489c", "#1c2058"), 64, 44)
    robe.paint(line("26,50 40,72 36,104", 2).pair(), "#f0c060")
    for tendril in ("22,16,8 36,42,6 50,52,3.5 56,42,1", "12,24,8 20,54,6 18,72,4 28,80,1"):
        bust.add(tube(tendril).pair(), hide)
    head = bust.add(mirrored("0,-62 28,-52 42,-20 33,14 14,38 6,66 0,90!"), hide)
    head.swell(oval(0, -16, 33, 24), 6).groove(
        arc(30, 27, 215, 325, 0.9).at(0, -14) | arc(28, 24, 40, 140, 0.9).at(0, -13)
    )
    head.paint(tube("0,16,3 0,44,.5; 10,15,2 7,30,.4; -10,15,2 -7,30,.4"), "#1888a8")
    eye(bust, 0, -16, 21, "#20c8e0", mirrored("0,-.85 .8,-.6 1.45,0! .8,.6 0,.85"), white="#fff8e4")
    gem(bust, 0, -51, 6, "#40d8ff")


def reincarnator(bust: Bust) -> None:
    bust.rim = "#ffd080"
    lower = bust.add(blob("8,10 50,8 72,30 62,54 52,78! 38,56 14,44").pair(), fur("#b84898", "#502888")).flat(4)
    lower.paint(oval(48, 32, 11).pair(), "#28143c").shine(oval(48, 32, 7).pair() - oval(45, 29, 6).pair(), "#80fff0")
    wing = blob("8,0 26,-38 70,-62! 88,-32 82,0 50,14")
    upper = bust.add(wing.pair(), Material(("#ffc850", "#f85c38"), gloss=0.1, glow=0.3)).flat(4)
    upper.groove(line("14,0 40,-34 68,-58; 14,2 50,-22 84,-36; 14,4 50,-6 84,-6", 0.7).pair())
    upper.paint(line("70,-62 88,-32 82,0 50,14", 7).pair(), "#481c50", 1)
    upper.shine(dots("73,-52,1.8 80,-41,1.8 84,-28,1.8 83,-14,1.8 78,-2,1.8 66,6,1.8").pair(), "#fff0c0")
    upper.paint(oval(57, -23, 12).pair(), "#481c50").shine(ring(57, -23, 7, 3).pair(), "#80fff0")
    down = fur("#fff6e4", "#e0b090")
    bust.add(oval(0, 50, 17, 34), down).groove(line("-16,46 0,50 16,46").repeated(3, 0, 9))
    husk = bust.add(mirrored("0,80! 9,68! 17,76! 29,58! 29,86 14,106 0,110"), shell("#58d0b0", "#186068"))
    husk.shine(line("0,80 4,90! -2,100", 0.8), "#fff0a0")
    bust.add(tube("0,0,12 0,22,7 3,33,.5").fan(0, 6, range(-100, 101, 25)), down)
    barbs = union(oval(11 + step * 2.6, -42 - step * 6, 9 - abs(step - 2.5) * 1.5, 1.9, 12) for step in range(7))
    bust.add((barbs | tube("7,-26,2 16,-56,1.5 29,-84,.6")).pair(), light("#fff0c8", "#f0b060", glow=0.4))
    face = bust.add(mirrored("0,-36 20,-30 27,-10 16,12 0,21"), skin("#fff6e4", "#f8d8b8"))
    face.groove(line("-4,11 0,13 4,11", 0.7))
    eyes(bust, 13.5, -8, 9, "#30d8c8", oval(0, 0, 0.9, 1.15, 25), WIDE)
    gem(bust, 0, -25, 4, "#ff7040")
