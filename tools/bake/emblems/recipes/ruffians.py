"""Roughs, raiders and show-offs."""

from tools.bake.emblems.features import FIERCE, SLEEPY, SLIT, WIDE, card, eye, eyes, hand, lamp, shoulders, teeth
from tools.bake.emblems.materials import GOLD, INK, IRON, IVORY, STEEL, cloth, fur, light, matte, metal, shell, skin
from tools.bake.emblems.sculpt import Bust
from tools.bake.emblems.shapes import blob, box, dots, gear, line, mirrored, oval, polygon, ring, star, tube, union


def animal(bust: Bust) -> None:
    bust.rim = "#ffe070"
    shag = fur("#ff60b8", "#b02888")
    bust.add(tube("-26,60,10 -62,40,8 -72,4,7; 26,66,10 52,74,8"), shag)
    hand(bust, -72, -2, 1, -8, skin("#ffd0a0"))
    shoulders(bust, shag, 42, 44).paint(oval(0, 92, 18, 24), "#ffc0e0", 3)
    with bust.placed(2, 6, turn=10):
        bust.add(tube("0,0,16 0,-38,12 5,-58,.5").fan(0, 0, range(0, 360, 24)), shag)
        head = bust.add(oval(0, 2, 38, 39), fur("#ff90d0", "#e048a0"))
        head.cut(blob("-28,8! 0,12 28,8! 18,30 0,37 -18,30"), "#500c30")
        teeth(bust, -22, 22, 9.5, 7, 6, 3)
        bust.add(tube("2,28,8 4,42,10 6,50,8"), shell("#50d8f0", "#2080d0")).groove(line("2,26 5,48"))
        eye(bust, -15, -13, 12.5, "#40c860", white="#ffffff")
        eye(bust, 16, -12, 10, "#ffa020", white="#ffffff")
        bust.add(oval(0, 2, 7, 5), shell("#ff8030"))
        with bust.placed(10, -34, turn=12):
            hat = bust.add(mirrored("0,-50! 20,0! 0,5"), shell("#ffe050", "#ffb020"))
            hat.paint(line("-24,0 24,-14", 3.4).repeated(3, 0, -15), "#28b8e8")
            bust.add(star(0, -50, 9, 5, 9), fur("#ffffff"))
    for x, y, colour in ((-50, -62, "#50e8ff"), (-24, -76, "#ffe050"), (72, -34, "#70f080"), (78, 24, "#ffe050")):
        lamp(bust, star(0, 0, 8, 3.6, 5).at(x, y, turn=x), colour)
    bust.add(line("-66,-32 -54,-38 -62,-46 -72,-48; 66,44 76,44 72,54", 1.8), light("#ff8040", glow=0.5))


def bully(bust: Bust) -> None:
    bust.rim = "#ff9070"
    hide = skin("#a8b0c8", "#687090")
    with bust.placed(12, 0):
        shoulders(bust, shell("#504860", "#201828"), 80, 26).paint(polygon("-24,26 24,26 0,110"), "#f0e8e0")
        bust.add(tube("48,50,5 56,32,.4; 62,60,5 74,44,.4").pair(), STEEL)
        ear = blob("22,-40 34,-64 52,-70! 50,-48 34,-32")
        bust.add(ear.pair(), hide).dent(ear.at(14, -18, 0.62).pair(), 5, 1.5)
        head = bust.add(mirrored("0,-50 26,-44 38,-14 44,24 32,52 0,58"), hide).swell(oval(0, 22, 30, 20), 8)
        head.cut(tube("-30,44,1 -14,38,2 12,39,2 32,32,1")).cut(oval(19, 22, 5, 3, -30).pair())
        teeth(bust, -26, -14, 42, -10, 1)
        teeth(bust, 16, 28, 38, -10, 1)
        eyes(bust, 22, -14, 7.5, "#ff5030", FIERCE, white="#fff0d8")
        bust.add(tube("8,-14,3 22,-23,4.5 38,-27,2").pair(), skin("#707898"))
        bust.add(mirrored("0,-56 22,-52 32,-36! 0,-38"), cloth("#f04038", "#b02030"))
        bust.add(blob("-26,-44 -52,-52 -62,-42! -30,-34"), shell("#f04038", "#b02030")).flat()
        bust.add(tube("0,12,11 1,-8,7 5,-34,.6"), IVORY)
    bust.add(tube("-44,96,15 -58,52,14"), shell("#504860", "#201828"))
    bust.add(box(-60, 28, 21, 20, 12), hide)
    for step in range(4):
        bust.add(tube("0,10,6 0,26,5.5").at(-76 + step * 10.5, 0), hide, shadow=0.6)
    bust.add(tube("-42,38,7 -62,38,5.5"), hide)
    bust.add(box(-58, 56, 17, 5), IRON).shine(oval(-69, 56, 2.2).repeated(3, 11, 0), "#ffffff")


def daredevil(bust: Bust) -> None:
    bust.rim = "#ffd070"
    bust.haze(ring(0, -2, 72, 14), "#ff6018", 4, 0.8)
    lamp(bust, tube("0,-70,7 7,-82,4 3,-94,.4").fan(0, -2, range(0, 360, 20)), "#ff8820")
    bust.add(ring(0, -2, 70, 6), GOLD)
    suit = shell("#ffffff", "#b0b8d8")
    with bust.placed(0, 2, 0.92, -12):
        bust.add(tube("16,44,9 42,34,7 54,16,6").pair(), suit)
        for side in (-1, 1):
            hand(bust, side * 55, 12, 0.75, side * 20, skin("#ff5848"))
        shoulders(bust, suit, 30, 34).paint(line("-24,44 0,76! 24,44", 6), "#2858d8").paint(
            star(0, 74, 6, 2.6, 5), "#ffffff"
        )
        bust.add(tube("20,-32,7 36,-44,5 36,-64,.5").pair(), IVORY)
        helmet = bust.add(oval(0, -8, 35, 39), suit).paint(box(0, -40, 9, 20), "#2858d8")
        helmet.paint(star(0, -34, 7, 3, 5), "#ffffff")
        face = bust.add(mirrored("0,-20 22,-20 27,4 16,28 0,40!"), skin("#ff6850", "#d02838"))
        face.cut(blob("-17,11! 0,15 18,8! 10,22 -2,25"))
        teeth(bust, -13, 14, 12, 5, 5, 2)
        eyes(bust, 12, -5, 7.5, "#ffe040", FIERCE, SLIT)


def guerrilla(bust: Bust) -> None:
    bust.rim = "#c0ff90"
    leaf = blob("0,0! 11,-34 9,-62 0,-82! -9,-62 -11,-34")
    for x, turn in ((-18, -70), (-30, -40), (-30, -18), (18, 70), (30, 42)):
        frond = bust.add(leaf.at(x, 8, turn=turn), shell("#78d048", "#1c7038")).flat()
        frond.groove(line("0,0 0,-76").at(x, 8, turn=turn))
    coat = fur("#585068", "#282434")
    shoulders(bust, coat, 70, 34)
    bust.add(line("-52,54 30,104", 7), matte("#906030"))
    bust.add(tube("0,7,2.8 0,-4,2.8 0,-10,.5").at(-44, 59, turn=30).repeated(7, 9, 5.5), GOLD)
    bust.add(mirrored("0,-56 24,-48 40,-10 38,30 0,56"), coat)
    face = bust.add(mirrored("0,-20 24,-24 31,-6 24,8 31,30 18,48 0,51"), skin("#b09890", "#786068"))
    face.swell(oval(0, 28, 22, 16), 7).cut(oval(7, 14, 4.5, 3, 35).pair()).cut(tube("-19,38,.8 0,33,1.4 19,38,.8"))
    face.paint(line("15,8 30,12; 17,15 30,20", 1.8).pair(), "#48a038")
    eyes(bust, 14, -6, 7, "#ffa830", FIERCE)
    bust.add(tube("0,-10,4 15,-17,5 31,-16,3").pair(), skin("#685860"))
    bust.add(blob("-36,-30! -34,-54 -4,-68 36,-62 56,-40 44,-28 30,-34 0,-36"), skin("#e83838", "#901828", gloss=0.1))
    bust.add(star(-14, -50, 9, 4, 5), GOLD)


def outlaw(bust: Bust) -> None:
    bust.rim = "#ffc070"
    flesh = skin("#68c858", "#28804c", gloss=0.5)
    bust.add(tube("-20,58,11 -58,54,12 -66,36,12 -66,12,11; 20,76,11 56,70,12 64,54,11"), flesh).groove(
        line("-66,8 -65,40 -54,54")
    )
    bust.add(tube("0,-30,29 0,110,29"), flesh).groove(line("8,60 8,104; 20,56 20,104").pair())
    spine = star(0, 0, 6, 0.9, 5)
    bust.add(
        union(spine.at(x, y) for x, y in ((-74, 22), (-58, 8), (-52, 60), (-14, 80), (15, 88), (44, 78))), IVORY, 0.3
    )
    bust.add(line("70,36 70,-6", 3.6) | box(69, 30, 8, 10, 4), STEEL).groove(line("66,24 66,36; 72,24 72,36", 0.7))
    bust.add(tube("68,40,5 60,48,6"), shell("#a05828"))
    bust.haze(line("70,-14 76,-22 70,-30 75,-38", 2), "#d8d8e8", 1.4, 0.7)
    eyes(bust, 13, -10, 8, "#ffc030", FIERCE, white="#fff8e8")
    scarf = bust.add(
        blob("-33,4! 0,2 33,4! 28,32 0,66! -28,32") | blob("-30,6! -50,-4! -44,10! -50,24!"),
        cloth("#f04040", "#a01830"),
    )
    scarf.paint(dots("0,16,2.4 16,14,2.4 8,28,2.4 20,27,2 0,42,2.4").pair(), "#ffffff")
    felt = skin("#a87040", "#603820", gloss=0.1)
    bust.add(mirrored("0,-76 16,-86 28,-68 31,-34! 0,-32"), felt).paint(box(0, -44, 36, 4), "#281818")
    bust.add(mirrored("0,-38 36,-40 58,-50 70,-62! 66,-38 40,-24 0,-22"), felt).flat(5)


def patriot(bust: Bust) -> None:
    bust.rim = "#ffe8b0"
    flag = bust.add(
        blob("-58,-70! -24,-80 14,-70 56,-76! 68,-46 84,-20! 30,-12 -14,-22 -58,-14!"), cloth("#9050e8", "#5028a8")
    ).flat(5)
    flag.paint(line("-58,-28 -16,-36 28,-27 80,-34", 3.5), "#ffd860").paint(
        ring(42, -52, 9, 3) | oval(42, -52, 18, 2, -20), "#ffd860"
    )
    bust.add(line("-60,-68 -60,84", 2.4) | star(-60, -72, 7, 4, 5), GOLD)
    coat = shoulders(bust, cloth("#2c68c8", "#183070"), 56, 46).paint(line("-36,56 30,104", 6), "#ffd860")
    coat.paint(box(30, 68, 4, 6), "#f04040").paint(star(30, 79, 7, 3.4, 6), "#ffe890")
    plumes = fur("#ffffff", "#c0c8e0")
    bust.add(tube("0,0,14 0,26,10 0,44,.5").fan(0, 22, range(-50, 51, 20)), plumes)
    bust.add(blob("-28,-20 -8,-44 20,-42 34,-16 28,30 0,44 -28,30 -34,0"), plumes)
    bust.add(tube("0,-34,8 -4,-52,7 -20,-62,.5; 8,-34,7 12,-52,6 4,-66,.5"), shell("#ff5848", "#c02030"))
    eyes(bust, 15, -12, 8, "#38a0f0", FIERCE, WIDE)
    bust.add(mirrored("0,-10 10,-2 14,10! 7,20 0,34!"), shell("#ffe070", "#f09020")).cut(oval(4, 1, 1, 2.2).pair())
    bust.add(tube("46,70,10 74,30,9 58,2,7"), cloth("#2c68c8", "#183070"))
    bust.add(tube("0,0,6 0,-18,5 0,-34,.6").fan(58, 2, (-68, -56, -44)), plumes)


def pirate(bust: Bust) -> None:
    bust.rim = "#90f0ff"
    hide = skin("#70a0c8", "#4870a0", gloss=0.6)
    shoulders(bust, matte("#fff4e0"), 50, 44).paint(box(0, 62, 70, 3.6).repeated(4, 0, 14), "#d83040")
    bust.add(blob("32,-4 66,22! 36,28").pair(), hide)
    head = bust.add(mirrored("0,-44 28,-36 40,-4 40,30 22,52 0,56"), hide).paint(oval(0, 42, 40, 30), "#f0f4f8", 2)
    head.swell(oval(0, 4, 14, 12), 8).cut(blob("-31,18! 0,24 31,18! 20,40 0,46 -20,40"), "#581028").cut(
        oval(6, 9, 2.4, 1.2, -30).pair()
    )
    teeth(bust, -28, 28, 19, 9, 7, 5)
    teeth(bust, -20, 20, 39, -8, 5, 6)
    eye(bust, 20, -8, 8.5, "#ffd030", FIERCE)
    bust.add(line("-39,2 14,-34", 1.6) | oval(-20, -7, 11, 10), shell("#282030"))
    hat = mirrored("0,-82 22,-76 40,-54 74,-44! 56,-24 26,-28 0,-32")
    bust.add(hat, GOLD).flat()
    crown = bust.add(hat.at(0, -5, 0.9), skin("#403850", "#181420", gloss=0.15))
    crown.paint(line("-12,-50 12,-39; 12,-50 -12,-39", 1.8) | oval(0, -60, 9, 8) | box(0, -52, 5, 4), "#fff8e8").paint(
        oval(3.8, -60, 2.4).pair(), INK
    )
    bust.add(line("-64,58 -68,36 -80,24 -78,8 -64,4 -58,14", 3), STEEL)
    bust.add(blob("-76,54! -54,50! -44,84! -64,86!"), GOLD)


def scavenger(bust: Bust) -> None:
    bust.rim = "#ffd890"
    with bust.placed(20, -18, turn=28):
        bust.add(line("-12,-40 -20,-64", 3) | (ring(-21, -68, 7, 5) - box(-22, -76, 3, 6)), STEEL)
        bust.add(gear(16, -48, 17, 8) - oval(16, -48, 5), GOLD).flat()
        tin = bust.add(box(0, 0, 36, 44, 6), metal("#c0c8d8", "#8890a8")).paint(box(0, -2, 40, 22), "#e85830")
        tin.groove(line("-36,-36 36,-36; -36,-30 36,-30; -36,28 36,28")).paint(
            oval(0, -2, 16, 8) | polygon("12,-2 26,-11 26,7"), "#fff0c8"
        )
        tin.paint(dots("28,18,7 22,24,5 -30,-24,6"), "#784020", 1).cut(oval(0, 40, 32, 8))
    plate = shell("#58d8c8", "#207890")
    bust.add(
        tube(
            "6,44,6 40,44,5 56,72,.6; 0,50,6 26,60,5 32,86,.6; 12,38,5 54,28,4.5 76,48,.6; -20,50,6 -24,68,5 -12,88,.6"
        ),
        plate,
    )
    bust.add(tube("-28,24,4 -44,-2,3 -46,-20,3; -10,22,4 -18,-4,3 -18,-26,3"), plate)
    bust.add(oval(-14, 36, 31, 22), plate).cut(tube("-30,38,.6 -18,46,1.8 -2,40,.6"))
    for x, y in ((-47, -26), (-18, -32)):
        bust.add(oval(x, y, 12.5), plate)
        eye(bust, x, y, 9.5, "#ffb030", white="#ffffff")
    bust.add(tube("-40,44,6 -58,54,6"), plate)
    card(bust, -74, 18, 0.95, -16, "#a050e0")
    bust.add(oval(-66, 46, 15, 19, -20) - polygon("-66,48 -84,22 -68,20"), shell("#ff9860", "#d84838"))


def skeptic(bust: Bust) -> None:
    hide = skin("#e8c878", "#c08848")
    shoulders(bust, cloth("#487858", "#204030"), 46, 68)
    bust.add(tube("0,10,12 -6,44,10 0,74,13"), hide).paint(dots("-6,44,4 2,56,4.5 -8,62,3"), "#905028")
    bust.add(polygon("0,74 16,66 16,83").pair() | oval(0, 74, 4), shell("#d84058"))
    bust.add(line("16,-42 18,-54 36,-64 38,-80 22,-88 8,-78", 4), light("#60d8ff", "#3088f0", glow=0.5))
    with bust.placed(0, -8, turn=9):
        bust.add(blob("26,-18 52,-32 66,-26! 52,-12 30,-4").pair(), hide).dent(oval(46, -20, 10, 3, -20).pair(), 4, 1)
        head = bust.add(mirrored("0,-38 24,-32 33,-8 24,18 25,34 0,44"), hide).swell(oval(0, 26, 19, 13), 6)
        head.cut(tube("-14,36,.8 2,34,1.4 16,30,.8") | oval(8, 21, 2.6, 1.6, -30).pair()).paint(
            dots("0,-30,4 -2,-18,2.5"), "#905028"
        )
        eye(bust, -15, -4, 8.5, "#48a868", SLEEPY, white="#fff8e8")
        eye(bust, 16, -7, 10, "#48a868", white="#fff8e8")
        bust.add(tube("-5,-10,2 -16,-11,3 -28,-11,1.4; 5,-24,1.6 16,-32,3 30,-26,1.2"), fur("#603820"))
        bust.add(ring(16, -7, 13, 2.6) | line("27,2 38,30 30,60 18,78", 0.8), GOLD)
    bust.add(tube("-40,96,8 -42,60,6"), cloth("#487858", "#204030"))
    hand(bust, -36, 52, 0.9, 36, hide)
