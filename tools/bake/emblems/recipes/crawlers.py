"""Germs, bugs and things from the deep."""

from tools.bake.emblems.features import (
    ALMOND,
    DOT,
    FIERCE,
    SLEEPY,
    SLIT,
    WIDE,
    eye,
    eyes,
    gem,
    lamp,
    planet,
    shoulders,
    teeth,
)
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
    scales,
    shell,
    skin,
)
from tools.bake.emblems.sculpt import Bust
from tools.bake.emblems.shapes import arc, blob, box, dots, line, mirrored, oval, polygon, ring, spiral, star, tube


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


def amoeba(bust: Bust) -> None:
    bust.rim = "#e0ff90"
    outline = (
        "-8,-46 4,-74 24,-80 28,-60 32,-38 56,-44 76,-38 70,-18 54,-2 66,18 82,34 70,50 44,44 30,62 22,86 0,82 -8,58 "
        "-30,56 -54,68 -68,54 -54,32 -58,12 -82,2 -82,-18 -56,-22 -48,-36 -56,-58 -40,-68 -26,-50"
    )
    body = bust.add(blob(outline), jelly("#70f8c0", "#18a8c0", clarity=0.3))
    body.shine(oval(0, 2, 36), "#b8ffb0", 8).swell(oval(0, 0, 34), 5, 5)
    body.cut(blob("-14,24! 2,28 20,21! 13,36 -4,37"), "#084858")
    bust.add(
        dots("40,26,7 -40,-12,6 18,-62,4 -48,52,5 62,-30,4.5 12,68,5 -70,-8,3 68,36,3"),
        jelly("#e8fff8", clarity=0.7),
        shadow=0.3,
    )
    bust.add(
        oval(-34, 26, 8, 4, 40) | oval(36, -22, 7, 3.5, -50) | oval(-38, -52, 6, 3, 60) | oval(20, 48, 6, 3),
        jelly("#ffb040", clarity=0.1),
    )
    bust.add(oval(-2, -8, 26), jelly("#ff88c8", "#b040b0", clarity=0.2))
    eye(bust, -2, -8, 18, "#d838a8", pupil=DOT, white="#fff0f8")
    bust.add(dots("56,-62,6 -32,78,5 -72,-42,4"), jelly("#60f0c0", clarity=0.3))


def hacker(bust: Bust) -> None:
    bust.rim = "#60ff90"
    chitin = shell("#587890", "#202c48")
    bust.add(line("20,-10 60,8 66,50 44,90; 20,0 44,24 36,70", 3).pair(), shell("#e040b0", "#602880"))
    vest = shoulders(bust, chitin, 40, 48)
    vest.shine(
        line("6,96 6,76! 18,66! 18,58; 16,96 16,80! 30,70", 0.8).pair() | dots("18,58,2 30,70,2").pair(), "#50ff90"
    )
    bust.add(box(0, 40, 9, 18), IRON).groove(line("-9,40 9,40").repeated(3, 0, 5))
    bust.add(line("8,-40 14,-64! 34,-64! 42,-80", 1.6).pair(), STEEL)
    lamp(bust, box(42, -80, 3.6, 3.6, 0.5).pair(), "#40ff80")
    bust.add(tube("16,20,5 20,36,4 6,48,.5").pair(), GOLD)
    head = bust.add(mirrored("0,-46 30,-44 70,-46! 60,-12 24,14 0,38!"), chitin)
    head.shine(line("0,-44 0,-30; 0,4 0,14! 8,20; 8,-44 8,-36! 16,-30", 0.7).pair(), "#50ff90").cut(line("-6,26 6,26"))
    lenses = blob("7,-14! 30,-30 62,-38! 53,-14 24,2").pair()
    bust.add(lenses.at(0, 1, 1.06), matte(INK))
    screen = bust.add(lenses, light("#b0ff70", "#10b860", glow=0.75))
    screen.paint(line("-70,-36 70,-36", 0.5).repeated(12, 0, 3.4), "#065030", opacity=0.5)
    screen.paint(line("-38,-22 -28,-15! -38,-9; 26,-9 38,-9", 2), "#032014")
    for x, y, size in (
        (-78, 10, 3),
        (-84, 22, 2),
        (-74, 30, 1.5),
        (80, 16, 2.5),
        (76, 30, 3),
        (0, -76, 2.5),
        (-10, -86, 1.6),
    ):
        lamp(bust, box(x, y, size, size, 0.3), "#40ff80")


def miser(bust: Bust) -> None:
    hide = skin("#a8d8d0", "#589098")
    bust.add(blob("-52,60 0,48 60,48 80,58! 50,80 -20,88 -56,80"), hide)
    whorl = spiral((58, 11), (1.8, 1.2), 2.4).at(28, 2, turn=150)
    hoard = bust.add(oval(28, 2, 58), GOLD)
    hoard.dent(whorl, 9, 2).paint(whorl, "#603010", 0.5)
    hoard.groove(line("0,-38 3,-60", 0.5).fan(28, 2, range(0, 360, 14)))
    bust.add(oval(30, 2, 13), IRON).flat().cut(oval(30, -1, 4) | polygon("30,-2 34,9 26,9"))
    for x, y, colour in ((40, -42, "#ff4060"), (70, -8, "#40c0ff"), (58, 38, "#50f090")):
        gem(bust, x, y, 6.5, colour)
    bust.add(tube("-30,68,20 -42,36,17 -42,8,20"), hide).groove(line("-60,42 -42,47 -22,42").repeated(3, 1, 7))
    bust.add(tube("-50,-4,7 -60,-26,4.5 -60,-42,5; -34,-4,7 -30,-30,4.5 -24,-52,5"), hide)
    head = bust.add(oval(-43, 10, 27, 23), hide).cut(tube("-58,25,.6 -44,20,1.4 -28,25,.6"))
    head.groove(line("-54,-4 -43,-7 -32,-4", 0.7))
    head.cut(dots("-47,10,1.4 -40,10,1.4"))
    bust.add(tube("-56,16,4 -68,22,3 -72,36,.5; -30,16,4 -19,22,3 -16,36,.5"), fur("#ffffff", "#c8c8d8"))
    for x, y in ((-60, -44), (-24, -54)):
        bust.add(oval(x, y, 13), hide)
        eye(bust, x, y + 1, 9.5, "#e8b020", SLEEPY, DOT.at(0.2, 0.1), "#fff8e0")
    bust.add(ring(-24, -53, 14, 2.6) | line("-11,-48 -8,-30 -16,-10", 0.6), GOLD)
    for x, y in ((10, 84), (12, 78), (9, 72), (11, 66), (34, 78), (35, 72)):
        bust.add(oval(x, y, 12, 5), GOLD).flat(2)


def mite(bust: Bust) -> None:
    bust.rim = "#ffc080"
    velvet, leg = fur("#ff6048", "#b81838"), shell("#ffb070", "#a03830")
    for path in (
        "24,0,5 44,-48,4! 66,-58,1",
        "28,10,5 64,-22,4! 88,-8,1",
        "28,20,5 66,14,4! 82,46,1",
        "22,28,5 50,42,4! 52,76,1",
    ):
        bust.add(tube(path).pair(), leg)
    bust.add(tube("0,-30,2 0,-52,.3").fan(0, -8, range(-60, 61, 15)), leg)
    back = bust.add(oval(0, -8, 43, 40), velvet)
    back.paint(dots("0,-36,5 18,-30,4 31,-16,3.5").pair(), "#fff0d0", 0.5)
    bust.add(tube("14,38,7 20,54,6 4,68,.5").pair(), IVORY)
    head = bust.add(oval(0, 18, 34, 27), skin("#ff8858", "#c83038", gloss=0.8)).cut(blob("-12,32! 0,34 12,32! 0,41"))
    head.dent(oval(15, 15, 13).pair(), 3)
    teeth(bust, -9, 9, 33, 4, 4, 1)
    eyes(bust, 15, 16, 10.5, "#ffe040", pupil=WIDE)
    bust.add(tube("3,10,2 15,4,3.4 29,1,1").pair(), shell("#701828"))


def mutant(bust: Bust) -> None:
    bust.rim = "#c0ff50"
    hide, growth = skin("#b878e0", "#6840a0", gloss=0.6), scales("#c0e850", "#508c38")
    arm = bust.add(tube("-40,80,15 -70,44,11 -76,8,7 -66,-14,4 -78,-28,.6"), growth)
    arm.shine(dots("-62,42,3 -68,28,2.8 -71,14,2.4 -68,2,2"), "#ffe0f0")
    shoulders(bust, hide, 52, 48)
    bust.add(tube("52,56,8 72,34,5 74,14,.5; 46,56,7 56,32,.5"), IVORY)
    bust.add(dots("46,66,20 30,78,12"), growth)
    bust.add(tube("20,-36,13 44,-54,9 42,-82,.6"), IVORY).groove(line("24,-54 40,-36; 32,-58 50,-46; 34,-62 54,-60"))
    bust.add(tube("-18,-34,8 -22,-58,4 -38,-68,5"), hide)
    eye(bust, -41, -68, 9, "#ff7830", white="#fff8e8")
    head = bust.add(blob("-4,-46 24,-48 46,-26 44,6 38,38 10,56 -24,46 -36,18 -38,-22"), hide)
    head.paint(blob("8,-60 4,-30 -2,-8 10,14 60,16 60,-50"), "#a8d848", 1).swell(oval(21, -12, 20), 7)
    head.cut(blob("-24,24! 0,27 30,20! 22,38 0,44 -16,38"), "#300828").cut(dots("-7,12,1.8 1,13,2.4"))
    teeth(bust, -18, 24, 24, 6, 6, 2)
    bust.add(tube("-14,38,4 -20,16,.6"), IVORY)
    eye(bust, 21, -11, 15, "#ffd020", pupil=SLIT)
    eye(bust, -20, -5, 7, "#40e0ff", white="#ffffff")
    eye(bust, -14, -26, 4.5, "#ff5080")
    lamp(bust, dots("34,-34,4 41,-26,2.4 36,18,3 46,60,4 55,68,2.6"), "#c0ff30")


def observer(bust: Bust) -> None:
    hide = skin("#e8f078", "#68a858")
    stalks = (
        (-72, -4, 11, "#50d870", "-14,30,8 -50,26,5"),
        (72, -4, 11, "#b070ff", "14,30,8 50,26,5"),
        (-46, -52, 14, "#ff9030", "-10,20,9 -24,-20,5"),
        (46, -52, 14, "#ff5880", "10,20,9 24,-20,5"),
        (0, -72, 13, "#ffd030", "0,20,9 3,-30,5"),
    )
    for x, y, size, iris, root in stalks:
        bust.add(tube(f"{root} {x},{y},6") | oval(x, y, size + 4), hide)
        eye(bust, x, y, size - 0.5, iris, white="#ffffff")
    shoulders(bust, cloth("#6050a0", "#282050"), 44, 58)
    head = bust.add(mirrored("0,-12 22,-4 35,24 28,54 0,66"), hide).groove(line("-7,53 0,55 7,53"))
    head.paint(dots("26,44,2.4 21,51,1.6 30,36,1.5").pair(), "#487838")
    bust.add(arc(26, 12, 10, 170, 6).at(0, 62), cloth("#e8a840"))
    eye(bust, 0, 23, 18, "#3898f0", white="#ffffff")


def warpish(bust: Bust) -> None:
    bust.rim = "#ff90e0"
    for path in (
        "40,6,5 62,30,4 58,50,3 72,58,.5",
        "26,10,6 38,40,5 30,62,4 44,82,.5",
        "9,10,6 15,40,5 7,66,4 16,94,.5",
    ):
        bust.add(tube(path).pair(), jelly("#c070ff", "#50e0ff", clarity=0.25))
    lamp(bust, dots("76,30,3 50,66,2.4 24,58,2 0,82,2.4").pair(), "#ffd870")
    bust.add(oval(-55, 8, 11, 10).repeated(7, 18.3, 0), jelly("#ff88e0", "#a048e0", clarity=0.15))
    bell = bust.add(mirrored("0,-80 42,-66 66,-30 70,4! 36,10 0,12"), jelly("#6848e8", "#302090", clarity=0.1))
    for turn, colour in ((0, "#70f0ff"), (120, "#ff90f0"), (240, "#b0a0ff")):
        bell.shine(spiral((4, 30), (2.6, 0.4), 0.9).at(0, -45, turn=turn), colour, 0.6)
    bell.shine(oval(0, -45, 6), "#ffffff", 2).shine(dots("46,-44,1.4 56,-22,1.8 38,-58,1").pair(), "#ffffff")
    eyes(bust, 27, -9, 10.5, "#70f8ff", ALMOND, SLIT)
