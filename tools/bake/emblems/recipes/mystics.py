"""Seers, healers and spirits."""

from tools.bake.emblems.features import ALMOND, BAR, FIERCE, WIDE, eye, eyes, gem, hand, lamp, shoulders
from tools.bake.emblems.materials import GOLD, STEEL, Material, brain, cloth, fur, light, matte, shell, skin
from tools.bake.emblems.sculpt import Bust
from tools.bake.emblems.shapes import arc, blob, box, dots, line, mirrored, oval, ring, star, tube, union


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


def chosen(bust: Bust) -> None:
    bust.rim = "#fff0b0"
    hide = skin("#fff8f0", "#d8c8e8", gloss=0.5)
    bust.haze(ring(0, -34, 40, 5), "#ffd860", 1.5)
    antler = "12,-30,4.5 36,-42,3.6 56,-56,2.6 56,-76,.5; 34,-41,3 32,-58,2 24,-72,.5; 46,-48,3 66,-46,2 78,-54,.5"
    bust.add(tube(antler).pair(), GOLD)
    bust.add(blob("22,-14 42,-22 66,-16! 46,-2 24,0").pair(), hide).dent(oval(42, -12, 13, 4).pair(), 4, 1.2)
    bust.add(tube("0,10,13 0,46,12 0,80,22"), hide)
    robe = bust.add(mirrored("0,84! 16,56 28,42! 32,60 46,72 54,115! 0,115"), cloth("#60b8f0", "#3060b8"))
    robe.paint(line("0,84 16,56 28,42", 3).pair(), "#ffd870")
    head = bust.add(mirrored("0,-42 20,-36 30,-10 21,16 10,36 0,40"), hide).swell(tube("0,0,3 0,22,6"), 4, 2)
    head.paint(mirrored("0,22 4,22! 0,27!") | tube("14,8,1.2 12,20,.3").pair(), "#d8a040").groove(
        line("-5,32 0,33 5,32", 0.7)
    )
    eyes(bust, 15, -4, 8.5, "#48a8ff", ALMOND, WIDE)
    gem(bust, 0, -25, 5.5, "#ffc840")
    lamp(bust, star(0, -76, 17, 4) | star(68, 26, 11, 2.8).pair(), "#ffe070")


def masochist(bust: Bust) -> None:
    sacking = skin("#c8f0e0", "#78b0b8", gloss=0.05)
    pins = (
        (-100, 78, "#40c8ff"),
        (-62, 80, "#ffd030"),
        (-28, 74, "#ff5090"),
        (12, 76, "#60e880"),
        (48, 82, "#b070ff"),
        (92, 76, "#ff8030"),
    )
    for turn, length, colour in pins:
        with bust.placed(0, -10, turn=turn):
            bust.add(line(f"0,0 0,{-length}", 1.3), STEEL)
            bust.add(oval(0, -length, 6.5), shell(colour))
    bust.add(tube("20,60,12 46,58,10 60,42,10").pair(), sacking)
    shoulders(bust, sacking, 34, 40)
    bust.add(mirrored("0,66! 10,58 18,68 0,90!"), shell("#ff4868")).cut(line("0,66 -3,72! 3,77! 0,86", 0.8))
    with bust.placed(0, -8, turn=8):
        head = bust.add(oval(0, 0, 51, 46), sacking).paint(blob("6,-50! 2,-24! 54,-20! 50,-50!"), "#f088b8")
        head.groove(line("6,-46 2,-24! 48,-20")).paint(oval(35, 12, 8, 6).pair(), "#ff6070", 3, 0.8)
        head.cut(blob("-30,14! 0,21 30,14! 18,32 0,37 -18,32"), "#501020").cut(tube("11,-2,1 20,-10,2.2 31,-2,1"))
        bust.add(
            line("-20,15 -19,33; -7,18 -7,38", 1).pair() | line("12,-27 12,-19", 0.8).repeated(4, 9, 0.8),
            matte("#fff4e0"),
        )
        eye(bust, -20, -6, 12, "#ff4888", pupil=star(0, 0, 0.55, 0.25, 5), white="#ffffff")
        bust.add(box(0, 0, 13, 4.5, 4).fan(-20, -33, (25, -45)), matte("#ffc888")).flat(1)


def mind(bust: Bust) -> None:
    bust.rim = "#80f0ff"
    hide = skin("#b8b0f0", "#7868b8")
    for reach in (80, 90):
        bust.haze(arc(reach, reach, -22, 28, 1.1).pair(), "#80f0ff", 0.4, (110 - reach) / 30)
    shoulders(bust, shell("#30507c", "#142040"), 34, 70)
    bust.add(tube("0,50,8 0,74,8"), hide)
    head = bust.add(mirrored("0,-10 38,-4 33,28 15,56 0,66"), hide).dent(oval(17, 26, 13, 9).pair(), 4)
    head.groove(line("-6,53 0,52 6,53") | dots("2.4,43,1").pair())
    bust.add(blob("1,-74 24,-82 56,-62 69,-26 56,2 26,8 1,0 0,-36").pair(), brain("#ffb8d8", "#e068a8"))
    bust.add(line("-42,6 -20,11 0,14! 20,11 42,6", 2.8), GOLD)
    gem(bust, 0, 11, 7.5, "#50e8ff")
    eyes(bust, 17, 28, 9, "#50e8ff", ALMOND.at(0, 0, turn=-10), oval(0, 0, 0.24))


def pacifist(bust: Bust) -> None:
    bust.rim = "#fff0c0"
    leaf = skin("#98e090", "#389068")
    bust.add(tube("0,20,8 -4,60,7 0,104,9"), leaf)
    leaves = bust.add(blob("2,88! 16,58 44,48 72,52! 54,74 28,86").pair(), leaf).flat(5)
    leaves.groove(line("4,86 32,66 68,53", 0.7).pair())
    petal = mirrored("0,-74! 15,-54 18,-34 8,-10 0,-6")
    for turns, scale, colours in (
        ((-104, 104, -70, 70), 1.05, ("#ff88b8", "#d85098")),
        ((-36, 36, 0), 1.1, ("#ff98c0", "#fff0f4")),
        ((-88, 88, -54, 54, -18, 18), 0.8, ("#ffd0e0", "#ffffff")),
    ):
        for turn in turns:
            with bust.placed(0, -4, scale, turn):
                bust.add(petal, light(*colours, glow=0.25), shadow=0.7).flat(5).dent(line("0,-62 0,-20", 0.6), 1, 1)
    face = bust.add(mirrored("0,-30 22,-24 32,2 22,28 0,38"), skin("#fff8d0", "#f8d890")).swell(
        tube("0,0,1.5 0,12,3.5"), 3, 1.2
    )
    face.cut(tube("7,1,.5 15,6,1.4 25,0,.5").pair() | tube("-9,21,.5 0,25,1.2 9,21,.5"), "#704030")
    face.paint(oval(20, 15, 6, 4).pair(), "#ff8890", 2.5, 0.8).groove(line("8,-8 15,-10 23,-7", 0.5).pair())
    gem(bust, 0, -16, 4, "#40d8a0")


def shadow(bust: Bust) -> None:
    bust.rim = "#70f8e0"
    dusk = cloth("#506488", "#1c2440")
    bust.haze(oval(-14, -20, 66) - oval(8, -26, 58), "#90c8d0", 0.5)
    bust.add(blob("-4,24 34,30 62,44 86,30! 76,58 56,68! 66,90 0,115 -50,100 -46,56"), dusk)
    hood = bust.add(blob("52,-76! 40,-54 48,-14 46,24 6,56! -34,26 -36,-16 -14,-56 18,-72"), dusk)
    opening = blob("4,-42! 28,-18 32,14 6,42! -22,14 -20,-18")
    hood.swell(opening, 6, 3).paint(opening, "#04040c", 1)
    bust.add(blob("-22,12! 5,8 32,12! 22,30 6,44! -12,30"), cloth("#387880", "#183848")).groove(
        line("-14,22 6,26 26,20", 0.7)
    )
    lamp(bust, FIERCE.at(13, 0, 7.5).pair().at(5, -5), "#40ffd0")
    with bust.placed(-40, 68, turn=-24):
        bust.add(blob("-5,-10! -10,-36 2,-66! 1,-38 6,-10!"), STEEL).shine(line("-5,-12 -9,-36 1,-63", 0.7), "#a0fff0")
        bust.add(line("-11,-9 11,-9; 0,-8 0,16", 2.4), GOLD)
        bust.add(oval(0, -2, 8, 3).repeated(3, 0, 5), skin("#506488"))


def sorcerer(bust: Bust) -> None:
    bust.rim = "#ffa0f0"
    hide, felt = skin("#78d8d0", "#3880a8", gloss=0.7), cloth("#8050e0", "#402090")
    shoulders(bust, felt, 50, 40)
    for path in ("20,20,8 30,44,6 28,62,4 38,68,.6", "8,24,8 13,52,6 7,74,4 15,90,.6"):
        bust.add(tube(path).pair(), hide)
    bust.add(mirrored("0,-28 30,-20 32,10 18,32 0,38"), hide).dent(oval(15, 4, 11, 8).pair(), 4, 2)
    bust.add(tube("3,20,4.5 16,26,4 30,24,2.5 36,16,.5").pair(), hide)
    eyes(bust, 15, 5, 8, "#ffd040", FIERCE, BAR)
    bust.add(oval(0, -17, 68, 14, -6), felt).flat(5)
    hat = bust.add(blob("-34,-18! -22,-54 -2,-86 26,-90 48,-68! 22,-72 22,-52 32,-25! 0,-16"), felt)
    hat.paint(line("-34,-24 0,-22 32,-31", 4), "#f8c860")
    hat.shine((oval(-3, -50, 10) - oval(2, -53, 8.5)), "#ffe890").shine(
        star(8, -74, 5, 1.6) | star(13, -46, 4, 1.3), "#ffe890"
    )
    for side, colour in ((-1, "#ff8830"), (1, "#38b8ff")):
        hand(bust, side * 62, 62, 0.9, side * 10, hide)
        bust.haze(tube(f"{side * 66},32,13 {side * 74},14,6 {side * 68},0,.5"), colour, 1.5)
        lamp(bust, oval(side * 66, 32, 10.5), colour)
