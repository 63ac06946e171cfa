"""Keepers, planners and other officials."""

from tools.bake.emblems.features import BAR, FIERCE, SLEEPY, SLIT, WIDE, card, eye, eyes, gem, hand, lamp, shoulders
from tools.bake.emblems.materials import (
    GOLD,
    INK,
    IRON,
    IVORY,
    STEEL,
    cloth,
    fur,
    jelly,
    light,
    matte,
    metal,
    shell,
    skin,
    stone,
)
from tools.bake.emblems.sculpt import Bust
from tools.bake.emblems.shapes import arc, blob, box, dots, line, mirrored, oval, polygon, star, tube


def bulwark(bust: Bust) -> None:
    plate = metal("#78a0d0", "#38507c")
    bust.add(tube("0,-30,11 0,-58,6 0,-70,5; 0,-68,5 13,-78,4 15,-92,.5").pair(), shell("#ffd070", "#b06828"))
    shoulders(bust, IRON, 40, 14)
    head = bust.add(mirrored("0,-44 24,-36 34,-10 26,18 0,28"), plate).cut(mirrored("0,-8 28,-18! 24,0 0,4"))
    head.groove(line("-10,10 -10,22").repeated(5, 5, 0))
    lamp(bust, blob("5,-4! 23,-12! 19,-3").pair(), "#40f0ff")
    gem(bust, 0, 56, 9, "#40f0ff")
    wall = polygon("-25,-52 -14,-52 -14,-43 -6,-43 -6,-52 6,-52 6,-43 14,-43 14,-52 25,-52 25,30 0,54 -25,30")
    for side in (-1, 1):
        with bust.placed(side * 52, 24, turn=side * 9):
            bust.add(wall, STEEL).flat()
            face = bust.add(polygon("-19,-36 19,-36 19,27 0,46 -19,27"), stone("#5888d0", "#284888")).flat()
            face.shine(star(0, -2, 15, 13, 3) - star(0, -2, 12, 10.4, 3), "#80f8ff")
            bust.add(oval(0, -2, 6) | dots("-13,-29,2.4 13,-29,2.4 0,34,2.4"), GOLD)


def cloak(bust: Bust) -> None:
    bust.rim = "#ff80a0"
    coat = fur("#786090", "#403058")
    bust.add(blob("0,30! 40,-12 84,-30! 72,-4! 80,18! 62,26! 56,50! 0,70!").pair(), cloth("#e03050", "#781030")).groove(
        line("10,40 72,-4; 10,44 62,26").pair()
    )
    ear = blob("8,-36 20,-66 44,-84! 48,-52 32,-20")
    bust.add(ear.pair(), coat).dent(ear.at(11, -16, 0.66).pair(), 6, 1.5).paint(
        ear.at(12, -19, 0.6).pair(), "#e070a0", 2
    )
    bust.add(mirrored("0,-44 24,-36 34,-10 28,20 0,36"), coat)
    bust.add(mirrored("0,-16 16,-26 38,-28! 31,-6 14,0 0,-5"), shell("#ffffff", "#c8c0e0"))
    eyes(bust, 16, -13, 7.5, "#ff3858", FIERCE, SLIT)
    bust.add(mirrored("0,-6! 6,4 0,8"), shell("#e070a0"))
    wing = bust.add(
        blob("-52,4! -10,12 34,18 54,52 46,92! 28,82! 10,100! -8,82! -30,90! -36,64! -56,56! -46,30"),
        cloth("#483878", "#181430"),
    )
    wing.swell(line("-50,6 0,40 44,88; -50,6 -12,50 10,96; -50,6 -30,46 -30,86", 1.4), 3, 0.8)
    wing.shine(star(20, 40, 5, 1.4) | star(-12, 70, 4, 1.1) | star(38, 60, 3, 0.9), "#d0c0ff")
    bust.add(tube("-50,8,3.4 -58,-2,2.4 -54,-12,.4"), IVORY)


def coordinator(bust: Bust) -> None:
    hide = skin("#ff9868", "#e04870", gloss=0.7)
    arms = "14,34,9 48,34,7 68,18,5 70,0,3; 12,40,9 34,62,7 58,62,4.5 64,48,1; 5,42,9 12,72,6 26,86,4 36,78,1"
    bust.add(tube(arms).pair(), hide).paint(
        dots("36,39,2.4 48,37,2.2 59,31,2 30,63,2.4 41,67,2.2 52,66,1.8").pair(), "#ffe8d0"
    )
    for x, y, turn, colour in ((-71, -16, -12, "#e83848"), (71, -16, 12, "#38b058"), (0, -76, 0, "#3078e8")):
        card(bust, x, y, 1.15, turn, colour)
    head = bust.add(mirrored("0,-52 26,-44 36,-16 28,14 28,36 0,48"), hide).paint(
        dots("0,-38,4 13,-33,2.6 20,-24,1.8").pair(), "#ffd0a0"
    )
    head.cut(tube("-9,28,.6 0,32,1.4 9,28,.6"))
    eyes(bust, 15, 8, 9.5, "#30c0c0", pupil=BAR, white="#fff8e8")
    bust.add(arc(38, 50, 180, 360, 2.6).at(0, -4) | line("-38,4 -32,26 -16,32", 1.3), IRON)
    bust.add(box(37, 0, 7, 13, 6).pair(), shell("#48d8e8", "#2068a8"))
    lamp(bust, oval(-15, 32, 3.6), "#70ff90")


def cryo(bust: Bust) -> None:
    bust.rim = "#d0ffff"
    with bust.placed(0, -2, turn=-8):
        bust.add(polygon("-56,-40 -34,-62 64,-62 64,38 44,60 -56,60"), light("#58b8f0", "#2860c0", glow=0.4)).flat(2)
        body = bust.add(oval(-6, 14, 36, 44) | tube("26,14,8 36,42,2; -38,14,8 -48,42,2"), skin("#384878", "#202850"))
        body.paint(dots("-19,-2,14 7,-2,14 -6,32,25"), "#f0faff", 0.8)
        bust.add(tube("4,-14,2.4 20,-22,3 36,-32,.4").pair().at(-6, 0), fur("#ffe050"))
        for x in (-19, 7):
            eye(bust, x, -2, 8, "#30c8ff", pupil=WIDE)
        bust.add(mirrored("0,6 9,10! 0,22!").at(-6, 0), shell("#ffb030"))
        pane = bust.add(box(-6, 10, 50, 50, 3), jelly("#c0f0ff", clarity=0.92), 0).flat(2)
        pane.shine(line("-48,-8 -26,-32; -48,4 -40,-5; 20,52 36,34", 1.2), "#ffffff")
        bust.add(polygon("-56,-40 -34,-62 64,-62 44,-40"), light("#ffffff", "#b0e8ff", glow=0.5), 0).flat(1)
        bust.add(polygon("44,-40 64,-62 64,38 44,60"), light("#88d8ff", "#3878d0", glow=0.5), 0).flat(1)
        bust.add(
            tube("-44,60,5 -44,76,.3; -26,60,6 -26,88,.3; -6,60,5 -6,78,.3; 14,60,6 14,94,.3; 34,60,5 34,78,.3"),
            jelly("#d0f8ff", "#70c0f8", clarity=0.1),
        )
    flake = line("0,0 0,-13; -4,-11 0,-7! 4,-11", 0.9)
    lamp(bust, flake.fan(-78, -10, range(0, 360, 60)) | flake.fan(-16, -80, range(0, 360, 60)), "#b0f0ff")


def neighbor(bust: Bust) -> None:
    bust.rim = "#fff0b0"
    hide = skin("#78d8d0", "#3890b0")
    bust.add(tube("30,40,7 60,16,6 66,-10,5"), hide)
    hand(bust, 67, -14, 1.05, 14, hide)
    with bust.placed(-14, -4, turn=-7):
        head = bust.add(mirrored("0,-44 28,-36 38,-6 34,26 26,60! 0,60"), hide).paint(
            oval(26, 8, 7).pair(), "#ff90a0", 3, 0.7
        )
        head.cut(blob("-18,13! 0,17 18,13! 0,29"), "#581838")
        eyes(bust, 15, -11, 10, "#a06828", white="#ffffff")
        bust.add(oval(0, 5, 7, 6), shell("#58b0d0"))
        straw = fur("#ffe090", "#d8a048")
        bust.add(mirrored("0,-70 22,-64 28,-36! 0,-34"), straw).paint(box(0, -45, 32, 4), "#e84858")
        bust.add(oval(0, -35, 58, 8), straw).flat()
        bust.add(oval(0, -6, 3.4, 6).fan(20, -50, range(0, 360, 60)), matte("#ffffff")).paint(
            oval(20, -50, 3.4), "#ffc020"
        )
    paint = skin("#ffffff", "#b8c0d8", gloss=0.1)
    bust.add(box(0, 62, 80, 4), paint).flat()
    bust.add(polygon("0,30 9,42 9,110 -9,110 -9,42").at(-72, 0).repeated(7, 24, 0), paint).flat(2)
    bust.add(tube("0,32,3.4 0,46,3").at(-54, 0).repeated(3, 6.4, 0), hide)


def quartermaster(bust: Bust) -> None:
    bust.rim = "#ffd890"
    for x, y, half, turn in ((52, 50, 26, 0), (58, 4, 20, 5), (50, -32, 16, -8), (46, -60, 11, 10)):
        with bust.placed(x, y, half / 20, turn):
            crate = (
                bust.add(box(0, 0, 20, 20), skin("#e0a860", "#a06830", gloss=0.1))
                .flat(2)
                .dent(box(0, 0, 15, 15, 1), 2, 0.4)
            )
            crate.paint(line("-14,-14 14,14; 14,-14 -14,14", 2.4), "#e8b878")
    hide = skin("#c08878", "#885058")
    with bust.placed(-24, 2):
        coat = shoulders(bust, cloth("#78884c", "#384428"), 54, 34)
        coat.paint(line("28,70 38,62! 48,70", 1.8).repeated(2, 0, 8), "#ffd860")
        bust.add(mirrored("0,-42 26,-36 35,-6 40,26 24,46 0,50"), hide)
        bust.add(tube("13,24,5.5 16,52,4.5 12,78,.6").pair(), IVORY)
        bust.add(oval(14, 17, 18, 13, 20).pair(), fur("#fff0e0", "#d0b8a8")).groove(
            dots("10,16,1 17,14,1 16,21,1 24,20,1").pair()
        )
        bust.add(oval(0, 5, 8, 5.5), shell("#483038"))
        eyes(bust, 16, -11, 6.5, "#68a0d8", SLEEPY, WIDE)
        bust.add(mirrored("0,-66 34,-60 42,-50! 30,-32! 0,-32"), cloth("#88985c", "#485430")).paint(
            box(0, -36, 34, 4), "#b02830"
        )
        bust.add(mirrored("0,-33 33,-32! 20,-23 0,-20"), shell("#302838"))
        bust.add(star(0, -50, 8, 3.6, 5), GOLD)


def remote(bust: Bust) -> None:
    bust.rim = "#ff90d0"
    bust.add(tube("0,0,7 0,56,7"), IRON).groove(line("-8,30 8,30").repeated(4, 0, 6))
    with bust.placed(-8, -20, turn=-24):
        dish = bust.add(oval(0, 0, 60, 42), shell("#f0f4ff", "#8890b8")).flat(4).dent(oval(0, 0, 52, 35), 8, 3)
        dish.groove(line("0,0 0,-60", 0.6).fan(0, 0, range(0, 360, 30)))
        bust.add(oval(0, 4, 25), IRON)
        eye(bust, 0, 4, 19, "#ff40a0")
        bust.add(line("-44,-8 0,-52! 44,-8", 1.5), GOLD)
        lamp(bust, oval(0, -53, 6), "#ff40a0")
    for radius in (68, 78, 88):
        lamp(bust, arc(radius, radius, -54, -16, 1.7).at(0, -4), "#ff60b8")
    pad = bust.add(mirrored("0,54 40,52 56,66 54,84 36,84 24,80 0,80"), shell("#6860a8", "#302858"))
    pad.shine(box(-36, 67, 9, 2.8) | box(-36, 67, 2.8, 9), "#d8e0ff").shine(box(0, 66, 11, 5), "#50f0c0")
    for x, y, colour in ((30, 70, "#ffd030"), (42, 65, "#ff4050")):
        lamp(bust, oval(x, y, 4.6), colour)


def vox(bust: Bust) -> None:
    bust.rim = "#ffe090"
    hide = skin("#60a8ff", "#3050c0", gloss=0.6)
    with bust.placed(-38, 6):
        shoulders(bust, shell("#484060", "#201830"), 38, 44).paint(polygon("-14,44 14,44 0,96"), "#ffffff").paint(
            polygon("0,58 11,52 11,65").pair(), "#f03858"
        )
        bust.add(
            tube("0,-26,9 -12,-50,8 -30,-52,.5; 6,-28,8 2,-58,7 -14,-70,.5; -8,-20,8 -26,-34,7 -42,-30,.5"),
            shell("#ff70b0", "#b02880"),
        )
        bust.add(oval(0, 6, 33, 40), hide).swell(oval(-4, 22, 14), 6).paint(oval(-8, 22, 10), "#ff90c0", 4, 0.7)
    eye(bust, -48, -4, 9.5, "#ffc030", white="#ffffff")
    eye(bust, -24, -8, 8.5, "#ffc030", white="#ffffff")
    with bust.placed(-20, 26, turn=-20):
        bust.add(blob("0,-6! 30,-12 50,-26 62,-46! 62,46! 50,26 30,12 0,6!"), GOLD).groove(
            line("14,-8 14,8; 19,-9 19,9")
        )
        bust.add(oval(62, 0, 17, 47), GOLD).cut(oval(63, 0, 13, 41), "#502010").paint(oval(59, 0, 6, 18), INK, 2)
        for radius in (30, 42):
            lamp(bust, arc(radius, radius * 1.4, -44, 44, 1.9).at(66, 0), "#70e8ff")
    lamp(
        bust,
        oval(4, -58, 6, 4.6, -20) | oval(24, -64, 6, 4.6, -20) | line("9,-59 9,-82! 29,-88! 29,-65", 1.6),
        "#ffe060",
    )
