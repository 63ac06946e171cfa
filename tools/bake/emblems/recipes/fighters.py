"""Brutes, soldiers and tyrants."""

from tools.bake.emblems.features import (
    ALMOND,
    BAR,
    FIERCE,
    SLEEPY,
    SLIT,
    WIDE,
    eye,
    eyes,
    gem,
    hand,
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
    brain,
    cloth,
    fur,
    jelly,
    light,
    matte,
    scales,
    shell,
    skin,
    stone,
)
from tools.bake.emblems.sculpt import Bust
from tools.bake.emblems.shapes import arc, blob, box, dots, line, mirrored, oval, polygon, ring, star, tube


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


def barbarian(bust: Bust) -> None:
    hide, mane = skin("#88b8d0", "#507898"), fur("#ff9838", "#b83818")
    with bust.placed(52, -42, turn=24):
        bust.add(line("0,-26 0,110", 3), skin("#985830"))
        bust.add(blob("-4,-8! 12,-10 24,-24! 32,0 24,26! 12,10 -4,8!"), STEEL).flat().paint(
            arc(30, 36, -50, 50, 3), "#ffffff"
        )
    with bust.placed(-10, 2):
        bust.add(tube("0,-20,16 -4,-50,11 -16,-72,.5").fan(0, -4, range(-120, 60, 22)), mane)
        bust.add(
            tube("0,0,18 0,26,13 0,44,.5").fan(44, 62, range(-150, 60, 30)).pair() | oval(0, 84, 40, 34),
            fur("#d8c8b0", "#685040"),
        )
        bust.add(blob("30,-12 54,-22! 46,0 32,10").pair(), hide)
        head = bust.add(mirrored("0,-42 24,-36 34,-10 40,24 26,50 0,56"), hide)
        head.paint(box(0, -7, 44, 8) | line("20,-30 22,14", 2.5).pair(), "#c82030").swell(oval(0, 7, 11, 8), 9, 2)
        head.cut(dots("5,11,2.4").pair()).cut(mirrored("0,22 20,21 25,34 14,43 0,44"), "#480c18").paint(
            oval(0, 42, 11, 6), "#e05868", 1
        )
        teeth(bust, -16, 16, 22, 6, 5)
        eyes(bust, 16, -6, 7.5, "#ffd040", FIERCE, white="#fff8e0")
        bust.add(tube("3,-8,2.5 17,-16,4.5 36,-25,1").pair(), mane)
        bust.add(tube("19,40,5.5 30,28,4.5 30,8,.6").pair(), IVORY)
        bust.add(arc(5, 6, -30, 210, 1.4).at(0, 14), GOLD)
        bust.add(tube("0,28,3.5 0,44,.5").fan(0, 38, range(-40, 41, 20)), IVORY)


def cudgel(bust: Bust) -> None:
    bust.rim = "#ffb070"
    hide = scales("#f0a858", "#a85c30")
    shoulders(bust, hide, 46, 44).paint(line("-30,50 24,104", 5), "#484c68")
    bust.add(box(0, 32, 21, 22, 8), hide)
    bust.add(arc(20, 5, 0, 180, 5).at(0, 42), IRON)
    with bust.placed(0, -28, turn=-8):
        bust.add(polygon("66,-29 85,-19 66,-9").repeated(3, 0, 19).pair(), STEEL)
        bust.add(polygon("-9,-34 0,-58 9,-34").at(-26, 0).repeated(3, 26, 0), STEEL)
        head = bust.add(mirrored("0,-38 58,-33! 58,33! 36,36 26,52 0,57"), hide).dent(oval(21, -2, 14, 9).pair(), 4)
        head.cut(box(0, 31, 23, 8, 6)).cut(oval(5, 13, 2.6, 1.6, -30).pair())
        bust.add(box(-17.5, 31, 3.3, 6.4, 1.6).repeated(6, 7, 0), IVORY).flat(1).groove(line("-22,31 22,31", 0.5))
        bust.add(box(58, 0, 11, 38, 5).pair(), IRON).swell(oval(58, -24, 3).repeated(4, 0, 16).pair(), 4, 0.5)
        eyes(bust, 21, -3, 9.5, "#ff4028", FIERCE, white="#fff4d8")
        bust.add(tube("0,-6,4 20,-14,5.5 41,-23,3").pair(), IRON)
    for side in (-1, 1):
        with bust.placed(side * 54, 58, 0.9, side * 14):
            bust.add(box(0, 32, 15, 22, 6), IRON)
            bust.add(box(0, 2, 22, 20, 11), hide)
            for x in (-16, -5.4, 5.4, 16):
                bust.add(box(x, -7, 5.6, 13, 5.4), hide)
            bust.add(box(0, -9, 23, 4.5, 4), GOLD)
            bust.add(tube(f"{-side * 18},12,7 {side * 2},10,5"), hide)


def dictator(bust: Bust) -> None:
    bust.rim = "#ffb0a0"
    hide = skin("#c8a0d0", "#9068a0", gloss=0.6)
    bust.add(mirrored("0,20 40,-6 70,-26! 62,14 44,52 0,60"), cloth("#e83040", "#701028")).flat(5).paint(
        line("70,-26 62,14 44,52", 2.5).pair(), "#f8c860"
    )
    coat = shoulders(bust, cloth("#383c58", "#181828"), 76, 40).paint(line("-40,54 30,104", 7), "#e03040")
    coat.groove(line("0,60 0,100"))
    bust.add(line("50,54 51,72", 2).repeated(7, 5, 0.6).pair(), GOLD)
    bust.add(oval(64, 52, 20, 8, 12).pair() | star(26, 74, 11, 5, 8), GOLD)
    bust.add(oval(0, 42, 34, 18), hide)
    head = bust.add(mirrored("0,-40 26,-32 35,-4 46,26 32,43 0,46"), hide).swell(oval(31, 24, 12).pair(), 5)
    head.cut(tube("-27,33,.7 -16,22,1.4 0,19,1.6 16,22,1.4 27,33,.7")).swell(tube("-14,28,2 0,25,4 14,28,2"), 5, 1.2)
    head.cut(oval(4, 8, 1.4, 2.6, -20).pair()).groove(arc(10, 9, 20, 160, 0.7).at(17, -2).pair())
    eyes(bust, 17, -6, 8.5, "#ffc020", SLEEPY.at(0, 0, turn=-12), BAR)
    crown = bust.add(mirrored("0,-97! 9,-58! 22,-86! 25,-52! 44,-72! 33,-22! 0,-17"), GOLD).flat(6)
    crown.paint(line("-35,-30 0,-25 35,-30", 3.5), "#b01830")
    gem(bust, 0, -44, 9, "#ff3050")


def fodder(bust: Bust) -> None:
    hide = light("#fff090", "#f0c050", glow=0.2)
    for x, y, turn in ((26, -34, 32), (-34, -26, -44), (4, -42, 6)):
        with bust.placed(x, y, turn=turn):
            bust.add(line("0,0 0,-44", 1.3), IVORY)
            bust.add(mirrored("0,-44! 6,-50! 6,-36! 0,-30!"), matte("#ff5848")).flat(1)
    shoulders(bust, cloth("#90a060", "#485830"), 34, 56).paint(line("-24,62 22,100", 4), "#684028")
    head = bust.add(oval(0, 26, 37, 35), hide).paint(oval(26, 38, 7, 5).pair(), "#ff7858", 2.5, 0.7)
    head.cut(blob("-10,49! -5,43 5,43 10,49! 0,48"))
    eyes(bust, 16, 24, 11.5, "#8c5828", pupil=WIDE, white="#ffffff")
    bust.add(line("35,8 32,42 16,58", 1.6).pair(), matte("#684028"))
    with bust.placed(0, -4, turn=-7):
        olive = skin("#98b068", "#506c40", gloss=0.8)
        helmet = bust.add(mirrored("0,-48 34,-38 52,-10 56,10! 0,12"), olive).dent(dots("36,-14,5 -38,-6,4"), 3, 1)
        helmet.paint(oval(0, -18, 20), "#fff4e0").paint(ring(0, -18, 17, 6) | oval(0, -18, 7), "#e83830")
        bust.add(mirrored("0,5 44,3 74,14! 40,16 0,15"), olive, shadow=0.6)


def hate(bust: Bust) -> None:
    bust.rim = "#ffb030"
    crust = stone("#c83030", "#601424")
    flames = tube("0,-20,24 0,-62,15 0,-94,.4; 20,-14,20 38,-46,12 32,-86,.4")
    flames |= tube("30,0,18 60,-26,11 62,-68,.4; 30,24,16 66,14,9 86,-24,.4")
    bust.add(flames.pair(), light("#ff3818", "#ff7818"))
    lamp(bust, flames.pair().at(0, 0, 0.78), "#ffb020")
    bust.add(tube("26,30,10 50,44,6 66,42,.5; 16,52,8 32,70,.5").pair(), shell("#583040"))
    head = bust.add(mirrored("0,-36 24,-38 44,-24 46,10 34,46 14,70 0,88!"), crust)
    head.shine(line("0,-36 -3,-26! 2,-20! 0,-10; 44,4 34,10! 36,20; -44,4 -34,10! -36,20", 0.9), "#ffc040")
    head.cut(mirrored("0,24 16,20 32,16! 24,46 0,64"), "#280408").shine(oval(0, 42, 13, 9), "#ff8018", 3.5)
    head.cut(FIERCE.at(21, -5, 14).pair()).cut(oval(4, 12, 1.4, 3.4, 25).pair())
    teeth(bust, -28, 28, 18, 15, 7, 5)
    teeth(bust, -20, 20, 50, -12, 5, 11)
    lamp(bust, FIERCE.at(21, -4, 10.5).pair(), "#ffe030").paint(SLIT.at(19, -3, 7).pair(), INK)
    bust.add(tube("3,-4,3 22,-16,6 52,-36,.6").pair(), shell("#583040"))


def spiff(bust: Bust) -> None:
    hide, scarf = skin("#48c8f0", "#a0f0e8", gloss=0.7), cloth("#fff8f0", "#d8c8c8")
    bust.add(
        blob("0,44 36,30 60,6 90,8! 76,16! 86,30! 62,28 40,48") | blob("10,48 48,50 78,44! 68,54! 72,66! 40,64"), scarf
    ).flat(4)
    with bust.placed(-14, 0):
        shoulders(bust, shell("#ff6848", "#981c30"), 54, 52).shine(
            polygon("24,66 13,80 20,80 15,92 30,76 23,76"), "#ffe050"
        )
        bust.add(arc(22, 9, 0, 180, 8).at(0, 46), scarf)
    with bust.placed(-14, -2, turn=-10):
        bust.add(blob("-10,-46! -2,-76 22,-86 52,-78! 30,-66 22,-40!"), shell("#ff5848", "#b01838")).flat(4).groove(
            line("2,-52 12,-72 34,-78")
        )
        bust.add(mirrored("0,-56 30,-46 44,-14 44,18 0,20"), STEEL)
        bust.add(oval(44, 2, 8, 14).pair(), shell("#ff5848"))
        head = bust.add(mirrored("0,-24 28,-20 36,6 30,32 0,46"), hide).cut(dots("4,12,1.3").pair())
        head.cut(blob("-20,22! 2,24 25,15! 16,32 -4,35")).paint(blob("-17,23! 2,25 22,17! 16,27 -2,30"), "#ffffff")
        eye(bust, -16, -2, 9, "#ff9820", ALMOND, white="#ffffff")
        head.cut(tube("7,0,.6 16,-5,1.8 28,-1,.6")).groove(line("8,-11 17,-14 27,-10"))
        bust.add(line("-42,-24 0,-33 42,-24", 4), matte("#683820"))
        bust.add(oval(17, -33, 16, 14).pair(), GOLD).flat()
        bust.add(oval(17, -33, 12, 10).pair(), jelly("#fff0a0", "#f06018", clarity=0))
    lamp(bust, star(4, 18, 9, 1.4), "#ffffff")


def warrior(bust: Bust) -> None:
    bust.rim = "#ffb080"
    lacquer = shell("#e84030", "#881828")
    shoulders(bust, IRON, 60, 40).swell(line("0,60 0,100", 2), 4, 1).shine(
        line("-14,76 0,84! 14,76", 1.4).repeated(2, 0, 7), "#ffc050"
    )
    for step in (2, 1, 0):
        plate = blob("28,46 54,38 80,52! 76,64! 52,56 32,60").at(step * 2, step * 12).pair()
        bust.add(plate, GOLD if step == 1 else lacquer)
    for step in (2, 1, 0):
        bust.add(blob("24,-26! 44,-22 56,-2! 26,0!").at(step * 3, step * 14).pair(), lacquer).flat(4)
    face = bust.add(mirrored("0,-30 32,-24 33,14 20,42 0,56!"), IRON).swell(line("0,-6 0,14", 3), 6, 1.5)
    face.cut(FIERCE.at(17, 1, 11.5).pair()).cut(line("0,26 0,44; 7,25 6,40; 14,23 12,34", 1.4).pair())
    lamp(bust, FIERCE.at(17, 2, 8).pair(), "#ffc030")
    bust.add(tube("22,28,5 26,46,4 14,60,.5").pair(), IVORY)
    bust.add(mirrored("0,-56 26,-48 39,-22 40,-14! 18,-10 0,2!"), lacquer).groove(
        line("10,-54 16,-14; 24,-48 29,-16", 0.7).pair()
    )
    bust.add(blob("0,-18! 30,-28 58,-52 52,-82! 44,-56 24,-42 0,-36!").pair(), GOLD)
    bust.add(mirrored("0,-88! 7,-46 10,-28 0,-8!"), STEEL)
    gem(bust, 0, -28, 6.5, "#ff4030")


def will(bust: Bust) -> None:
    bust.rim = "#fff0b0"
    pelt = fur("#f8f4ff", "#a8b0d8")
    bust.add(polygon("0,-96 15,-72 5,-74 5,0 -5,0 -5,-74 -15,-72").fan(0, 0, (0, 90, 180, 270)), GOLD).flat()
    bust.add(tube("0,-30,16 0,-56,11 0,-82,.5").fan(0, 0, (45, 135, 225, 315)), fur("#5078f0", "#2838a0"))
    bust.add(tube("0,-30,15 0,-48,11 0,-68,.5").fan(0, 0, range(22, 360, 45)), fur("#68a8ff", "#3858c8"))
    bust.add(oval(30, -34, 11).pair(), pelt).dent(oval(31, -35, 6).pair(), 5, 1)
    head = bust.add(mirrored("0,-44 26,-36 38,-6 32,24 14,48 0,58!"), pelt).swell(tube("0,-12,5 0,12,9"), 7, 2)
    head.swell(oval(10, 24, 11, 8).pair() | tube("5,-12,3 28,-20,3").pair(), 6, 1.6).dent(
        oval(18, -6, 11, 7).pair(), 4, 2
    )
    head.cut(line("0,18 0,28! 10,32 19,32", 1).pair()).paint(
        tube("36,6,2.4 22,10,.4; 34,16,2 25,17,.4").pair(), "#3858c8"
    )
    bust.add(mirrored("0,11 10,11! 0,22!"), shell("#384078"))
    eyes(bust, 18, -6, 8, "#ffb820", FIERCE)
    bust.add(star(0, -28, 12, 3.6), GOLD)
