"""Machines, suits and things made of stranger matter."""

from tools.bake.emblems.features import FIERCE, WIDE, eye, eyes, lamp, shoulders
from tools.bake.emblems.materials import (
    GOLD,
    INK,
    IRON,
    STEEL,
    Material,
    cloth,
    light,
    matte,
    metal,
    scales,
    shell,
    skin,
)
from tools.bake.emblems.sculpt import Bust
from tools.bake.emblems.shapes import arc, blob, box, dots, gear, line, mirrored, oval, polygon, ring, star, tube


def anti_matter(bust: Bust) -> None:
    bust.rim = "#ff6ad8"
    for turn, colour in ((32, "#ff5ad0"), (-32, "#5af0ff")):
        bust.add(arc(88, 30, 0, 360, 1.3).at(0, -2, turn=turn), light(colour))
    right = polygon("0,-120 120,-120 120,120 0,120")
    collar = bust.add(mirrored("0,72! 20,52 52,48! 34,70 0,104!"), shell("#30284c"))
    collar.paint(right, "#f4f0ff").shine(line("0,72 0,104", 0.8), "#ffffff")
    head = bust.add(mirrored("0,-42! 22,-54 44,-80! 48,-38 42,-2 22,34 0,60!"), shell("#ffffff", "#c8c4e8"))
    head.paint(right, "#261e40").dent(oval(20, -6, 14, 9, -25).pair(), 6)
    head.swell(tube("3,-10,2 20,-21,4 40,-32,2").pair(), 5, 2).swell(tube("0,-20,2 0,16,4"), 4, 2)
    head.swell(tube("38,2,4 16,24,2").pair(), 3, 2).shine(line("0,-42 0,60", 0.7), "#ffffff")
    head.shine(box(21, -40, 7, 1.6, 1), "#5af0ff").paint(box(-21, -40, 7, 1.6, 1) | box(-21, -40, 1.6, 7, 1), "#e0209c")
    head.paint(line("-12,31 0,29", 1.2), INK).shine(line("0,29 12,31", 1.1), "#5af0ff")
    bust.add(FIERCE.at(20, -7, 11).flipped(), shell(INK))
    lamp(bust, oval(-20, -5, 4), "#ff40c8")
    lamp(bust, FIERCE.at(20, -7, 11), "#40e8ff").paint(oval(20, -5, 4), INK)
    lamp(bust, oval(72, 44, 7), "#ff40c8")
    lamp(bust, oval(-72, 44, 7), "#40e8ff")


def human(bust: Bust) -> None:
    suit, trim = shell("#ffffff", "#b4c0d8"), shell("#ff8a38", "#d8501c")
    body = shoulders(bust, cloth("#f0f2f8", "#a8b4cc"), 78, 44)
    body.paint(line("46,58 40,100", 5).pair(), "#f07028").groove(line("58,66 56,100").pair())
    panel = bust.add(box(0, 82, 21, 12, 4), IRON).flat()
    panel.shine(oval(-12, 79, 2.6).repeated(4, 8, 0), "#7ff0ff").groove(line("-13,87 13,87"))
    bust.add(line("-52,-10 -56,-60", 1.3), STEEL)
    lamp(bust, oval(-56, -62, 4), "#ff6040")
    bust.add(oval(0, 46, 43, 16), STEEL).groove(arc(38, 10, 0, 180, 1).at(0, 46))
    bust.add(box(52, -6, 9, 18, 7).pair(), trim)
    helmet = bust.add(mirrored("0,-70 36,-56 53,-14 45,26 24,47 0,51"), suit)
    helmet.paint(box(0, -60, 7, 16), "#f07028").groove(line("10,-69 10,-44; 34,30 26,44").pair())
    helmet.cut(line("-8,38 -8,44", 1.1).repeated(4, 5.3, 0))
    visor = mirrored("0,-38 30,-33 41,-10 34,15 16,27 0,28")
    bust.add(visor.at(0, 0.5, 1.1), IRON)
    glass = bust.add(visor, Material(("#10205a", "#16488c", "#0c1c48"), gloss=1.2, glow=0.3))
    glass.shine(oval(10, 50, 62, 46, -14), "#ffb050", 3).shine(oval(10, 54, 62, 46, -14), "#2a86d8", 0.6)
    glass.paint(blob("-18,22 -4,14 8,16 2,24") | blob("16,12 30,9 30,20 20,20"), "#6ac878")
    glass.shine(star(20, 3, 15, 2.2), "#fff8e0", 0.3).shine(dots("-6,-24,.8 24,-20,1 10,-14,.6 -26,2,.8"), "#ffffff")
    glass.paint(tube("-33,-6,1 -27,-23,3 -10,-31,1"), "#ffffff", 0.4, 0.8)


def void(bust: Bust) -> None:
    bust.rim = "#9a70ff"
    cloak = mirrored("0,40! 26,26 62,24! 50,44 74,62! 62,72 72,115! 0,115")
    night = bust.add(cloak, cloth("#46308c", "#140e34"))
    night.shine(dots("-40,56,1 -22,78,1.3 -50,76,.8 30,60,1.2 46,74,.9 18,86,.8 38,40,.8 -36,38,1"), "#ffffff")
    night.cut(mirrored("0,40 17,42! 0,98!")).shine(star(0, 62, 9, 1.6), "#e0d0ff")
    bust.haze(tube("0,-38,9 9,-56,5 30,-66,.3").fan(0, -20, range(0, 360, 24)), "#7040ff", 1.6)
    bust.haze(oval(0, -20, 52), "#ff60a0", 4)
    with bust.placed(0, -20, turn=-14):
        bust.add(oval(0, 6, 92, 17), light("#b040c8")).shine(oval(0, 6, 74, 11), "#ffc080", 3)
        bust.haze(oval(0, 0, 47), "#ffc070", 1.5)
        hole = bust.add(oval(0, 0, 43), Material(("#020106",), gloss=0, glow=1))
        hole.shine(ring(0, 0, 43, 2.5), "#ffffff", 0.6)
        band = bust.add(blob("-92,6! -50,13 0,16 50,13 92,6! 52,22 0,27 -52,22"), light("#e060b0"))
        band.shine(tube("-76,11,.5 0,20,3 76,11,.5"), "#fff0c0", 1.2)
    with bust.placed(0, -20):
        lamp(bust, FIERCE.at(17, -8, 8).pair().at(0, 0, turn=-6), "#c8b8ff")


def calculator(bust: Bust) -> None:
    enamel = shell("#f8f0d8", "#c0b090")
    keys = shoulders(bust, shell("#489098", "#204858"), 50, 50)
    keys.shine(box(-18, 70, 4.5, 3.5).repeated(4, 12, 0).repeated(2, 0, 10), "#ffd890")
    bust.add(box(0, 46, 13, 12), IRON).groove(line("-13,46 13,46").repeated(2, 0, 5))
    bust.add(line("-44,-68 44,-68").repeated(3, 0, 12), STEEL)
    for y, colour, left in ((-68, "#ff6050", 3), (-56, "#ffc838", 1), (-44, "#38c8e8", 4)):
        for bead in range(5):
            bust.add(oval(-36 + bead * 10 + (32 if bead >= left else 0), y, 4.8, 5.6), shell(colour))
    bust.add(line("46,-30 46,-72", 3).pair() | oval(46, -74, 5).pair(), GOLD)
    bust.add(box(66, 4, 12, 17, 5).pair(), GOLD).groove(line("60,-6 80,-6").repeated(4, 0, 7).pair())
    bust.add(box(0, 4, 62, 38, 16), enamel).flat(9)
    screen = bust.add(box(0, 3, 51, 28, 11), Material(("#0c4038", "#06201e"), gloss=0.8, glow=0.5)).flat()
    screen.paint(line("-50,-22 50,-22", 0.5).repeated(14, 0, 4), "#30a080", opacity=0.3)
    screen.shine(ring(24, -5, 12, 4).pair() | box(0, 16, 11, 1.8, 1).repeated(2, 0, 7), "#70ffc8")
    screen.shine(box(-24, -5, 6.5, 1.8, 1) | box(-24, -5, 1.8, 6.5, 1) | box(24, -5, 6.5, 1.8, 1), "#ffffff")


def citadel(bust: Bust) -> None:
    masonry, slate = skin("#e8d0a8", "#98785c", gloss=0.1), shell("#e05848", "#882838")
    course = line("-100,0 100,0", 0.6) | line("-96,0 -96,10", 0.6).repeated(12, 18, 0)
    joints = (course | course.at(9, 10)).repeated(9, 0, 20).at(0, -74)
    bust.add(box(0, 80, 80, 36), masonry).flat().groove(joints)
    bust.add(box(64, 44, 15, 50).pair(), masonry).groove(joints).shine(box(64, 20, 3, 8, 3).pair(), "#ffc050")
    bust.add(blob("64,-46! 71,-20 85,0! 64,4 43,0! 57,-20").pair(), slate)
    head = bust.add(mirrored("0,-50 36,-50! 36,10 42,76! 0,80"), masonry).groove(joints)
    head.cut(mirrored("0,24 15,30 22,48 22,72! 0,72")).shine(oval(0, 62, 15, 16), "#ff9030", 4)
    bust.add(line("-15,32 -15,62; -5,26 -5,60", 1.5).pair() | line("-20,42 20,42; -21,53 21,53", 1.3), IRON)
    windows = blob("8,-12! 29,-20! 29,-2! 8,-2!").pair()
    head.cut(windows)
    lamp(bust, windows, "#ffa828")
    bust.add(polygon("-5,-16 5,-16 9,14 -9,14") | polygon("0,-20 38,-33 38,-22 0,-10").pair(), masonry).flat()
    bust.add(line("0,-60 0,-93"), GOLD)
    bust.add(blob("1,-93! 12,-90 28,-86! 12,-80 1,-80!"), slate)
    battlements = box(0, -50, 46, 11) | box(-37, -65, 9, 9).repeated(4, 24.7, 0)
    bust.add(battlements, masonry).flat(4).groove(joints)


def machine(bust: Bust) -> None:
    bust.rim = "#ff9060"
    copper = metal("#ffac78", "#b85830")
    bust.add(gear(-38, -40, 42, 10) - oval(-38, -40, 24), GOLD).flat()
    bust.haze(dots("54,-66,7 44,-78,6 28,-86,4"), "#c0c8e0", 2, 0.6)
    bust.add(box(58, 4, 7, 56) | box(58, -52, 10, 4) | box(76, 20, 6, 40) | box(76, -20, 8.5, 3.5), copper)
    chest = shoulders(bust, IRON, 70, 48).cut(box(0, 82, 22, 12, 5))
    chest.shine(box(-15, 82, 2.6, 8).repeated(5, 7.5, 0), "#ff8030")
    bust.add(gear(58, 66, 24, 9).pair(), STEEL).flat().cut(oval(58, 66, 7).pair())
    bust.add(line("12,30 12,56; 24,26 30,44 26,58", 4).pair(), copper)
    bust.add(box(41, -6, 8, 17, 4).pair(), copper)
    head = bust.add(mirrored("0,-54 26,-46 39,-22 39,16! 26,40! 0,42"), STEEL).groove(
        line("0,-54 0,-36; 24,-14 39,-14").pair()
    )
    head.swell(oval(0, -33, 1.8).fan(0, -12, range(-112, 113, 32)), 3, 0.4)
    jaw = bust.add(mirrored("0,20 34,16! 26,44! 0,48"), IRON).flat(4)
    jaw.cut(line("-18,27 -18,39", 1.8).repeated(5, 9, 0))
    bust.add(oval(0, -12, 26), copper).flat(4).cut(oval(0, -12, 21))
    lamp(bust, oval(0, -12, 17), "#ff2818").paint(ring(0, -12, 11, 1.4), "#901010").shine(oval(0, -12, 5), "#fff0c0", 1)


def mirror(bust: Bust) -> None:
    bust.rim = "#f0b0ff"
    shard = polygon("0,-32 9,-6 0,24 -7,0")
    for x, y, scale, turn in ((52, -44, 0.95, 36), (72, -2, 0.7, 78), (56, 38, 0.8, 130), (24, 74, 0.7, 40)):
        glass = bust.add(shard.at(x, y, scale, turn).pair(), light("#e8fcff", "#70a8e8", glow=0.6)).flat(1)
        glass.paint(polygon("0,-32 9,-6 0,24").at(x, y, scale, turn).pair(), "#7860d0", opacity=0.7)
    mask = bust.add(polygon("0,-94 30,-52 46,-12 30,30 0,72 -30,30 -46,-12 -30,-52"), light("#c0e0f8", glow=0.3)).flat(
        1.5
    )
    for facet, left, right in (
        ("0,-94 30,-52 0,-36", "#ffffff", "#a8c8f0"),
        ("30,-52 46,-12 8,-14 0,-36", "#d0f4ff", "#7888d8"),
        ("46,-12 8,-14 24,8", "#6080c8", "#383888"),
        ("46,-12 24,8 30,30", "#e8d8ff", "#8868c8"),
        ("8,-14 24,8 30,30 9,20", "#b0ecff", "#80a8e8"),
        ("0,-36 8,-14 9,20 0,25", "#ffffff", "#6070c0"),
        ("0,25 9,20 30,30 0,48", "#88b0e8", "#5860b0"),
        ("30,30 0,72 0,48", "#d8c8ff", "#403c90"),
    ):
        mask.paint(polygon(facet), right).paint(polygon(facet).flipped(), left)
    mask.paint(polygon("0,35 14,36 0,40").pair(), "#201850").paint(
        polygon("-60,10 60,-84 60,-72 -60,22"), "#ffffff", opacity=0.2
    )
    bust.add(FIERCE.at(22, -7, 11).pair(), matte("#181040"))
    lamp(bust, FIERCE.at(22, -6.5, 7.5).pair(), "#ff80f0")
    lamp(bust, star(-29, -53, 15, 2) | star(31, 30, 9, 1.4), "#e0f8ff")


def tick_tock(bust: Bust) -> None:
    bust.rim = "#ffd890"
    wood = skin("#b06038", "#582818", gloss=0.7)
    bust.add(line("0,30 20,74", 2) | oval(22, 78, 13), GOLD).groove(ring(22, 78, 8, 1))
    for turn in (-6, -22, -38):
        bust.add(tube("0,0,9 0,30,9 0,56,.6").at(36, 4, turn=turn + 10).pair(), metal("#f0b868", "#985828"))
    bust.add(mirrored("0,-22 13,-16 18,0 21,5! 0,5").at(38, -54, turn=36).pair(), GOLD)
    bust.add(line("0,-60 0,-78", 2) | ring(7, -83, 6, 3.4).pair(), STEEL)
    bust.add(oval(0, -10, 57), wood).paint(ring(0, -10, 50, 4), "#f0c060")
    dial = bust.add(oval(0, -10, 47), matte("#fffae8", "#f0d8a8")).flat(2)
    dial.paint(box(0, -41, 1.3, 3.5, 0.5).fan(0, -10, range(0, 360, 30)), "#503020")
    bust.add(gear(20, -10, 18, 12).pair(), GOLD).flat(2)
    eyes(bust, 20, -10, 11, "#ff8c20", pupil=WIDE)
    # The hands, at ten past ten, are its eyebrows.
    bust.add(tube("0,-12,2 18,-26,3.6 38,-38,.4; 0,-12,2 -16,-25,4 -31,-33,.4"), shell("#303858"))
    bust.add(mirrored("0,-6 7,4 0,24!"), GOLD)


def tripler(bust: Bust) -> None:
    hide = scales("#ffb838", "#e06028")
    bust.add(tube("0,40,14 0,66,9 0,96,2; 18,36,10 24,62,7 42,80,1").pair(), skin("#38b8b0", "#186078"))
    for turn in (0, 120, 240):
        with bust.placed(0, 0, turn=turn):
            bust.add(tube("0,-50,17 6,-76,9 28,-88,.5"), shell("#70f0d8", "#188898"))
    head = bust.add(mirrored("0,-66 22,-54 32,-18 58,8 57,34 34,47 0,38"), hide)
    head.swell(oval(0, -37, 20).fan(0, 0, (0, 120, 240)), 6).paint(
        oval(0, -37, 21).fan(0, 0, (0, 120, 240)), "#a02848", 1.5
    )
    head.cut(tube("0,0,4.5 0,14,.6").fan(0, 0, (0, 120, 240)), "#500c20")
    head.shine(dots("0,24,2.2 0,31,1.5").fan(0, 0, (0, 120, 240)), "#fff8c0")
    for x, y in ((0, -37), (32, 18.5), (-32, 18.5)):
        eye(bust, x, y, 14.5, "#28d8c0", pupil=star(0, 0, 0.52, 0.2, 3), white="#fffbe8")
