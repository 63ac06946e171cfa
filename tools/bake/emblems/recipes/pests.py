"""Things that bite, sting, stink or sulk."""

from tools.bake.emblems.features import (
    BAR,
    FIERCE,
    SAD,
    SLEEPY,
    SLIT,
    WIDE,
    card,
    eye,
    eyes,
    gem,
    hand,
    lamp,
    shoulders,
    teeth,
)
from tools.bake.emblems.materials import GOLD, IVORY, cloth, fur, jelly, light, matte, scales, shell, skin, stone
from tools.bake.emblems.sculpt import Bust
from tools.bake.emblems.shapes import arc, blob, box, dots, line, mirrored, oval, polygon, ring, tube


def filth(bust: Bust) -> None:
    bust.rim = "#d0ff60"
    bust.haze(
        line("-52,0 -60,-16 -52,-32 -58,-46; 56,-4 64,-18 56,-32; -26,-52 -32,-64 -24,-76", 2.6), "#b0e040", 1.6, 0.8
    )
    bust.add(
        line("40,30 72,4", 2) | line("-5,-8 5,8", 1.6).at(54, 18).repeated(3, 7, -5.5) | polygon("68,-4 86,-8 76,12"),
        IVORY,
    )
    ooze = skin("#a8a838", "#605020", gloss=1.1)
    heap = bust.add(
        blob("4,-52 26,-36 34,-6 50,22 56,48 84,62 60,82 0,90 -58,82 -82,60 -56,46 -48,14 -34,-8 -24,-38"), ooze
    )
    heap.swell(tube("-46,46,6 -20,62,7 20,64,7 50,50,6"), 6).paint(
        dots("-34,26,6 38,34,7 -52,68,6 20,76,5 14,-26,4"), "#587818", 1.4
    )
    heap.cut(blob("-28,20! 0,26 28,16! 22,42 0,50 -20,42"), "#241408")
    bust.add(box(-12, 29, 4, 6) | box(12, 27, 4.5, 7), shell("#f0e090"))
    bust.add(tube("-22,20,2.5 -22,44,1.4 -22,54,3.5; 2,25,2 2,38,1 2,42,2.4"), jelly("#c0f040", clarity=0.1))
    eye(bust, -15, -4, 12, "#ff7828", SLEEPY, white="#f8f0b0")
    eye(bust, 16, -8, 9, "#ff7828", white="#f8f0b0")
    bust.add(
        tube("4,-54,5 -14,-46,6 -30,-28,.6; 4,-54,5 26,-46,6 40,-30,.6; 4,-54,5 6,-40,6 2,-26,.6; 4,-54,5 8,-70,2.4"),
        skin("#ffe850", "#e0b020"),
    )
    for x, y in ((44, -62), (-68, 20), (-46, -62)):
        bust.add(oval(5, -5, 6, 3, -40).pair().at(x, y), jelly("#e0f8ff", clarity=0.3))
        bust.add(oval(x, y, 4, 5), shell("#5878a0"))


def gorgon(bust: Bust) -> None:
    bust.rim = "#b0ffb0"
    shoulders(bust, stone("#b0b0b8", "#686878"), 46, 60)
    coil = scales("#40c080", "#187060")
    for turn in (-112, 112, -76, 76, -42, 42, 0):
        with bust.placed(0, 0, turn=turn):
            bust.add(tube("0,-24,7 -9,-42,6 8,-56,5.5 2,-70,5"), coil)
            bust.add(line("0,-86 0,-93! -3,-96; 0,-93 3,-96", 0.7), shell("#ff4060"))
            bust.add(mirrored("0,-88 6,-84 9.5,-73 0,-66"), scales("#b0e858", "#40c080")).shine(
                oval(4.5, -78, 1.8, 2.6).pair(), "#ff3020"
            )
    hide = skin("#c0e8c0", "#68a890")
    bust.add(tube("0,30,11 0,62,12"), hide)
    bust.add(arc(16, 8, 0, 180, 4).at(0, 58), GOLD)
    face = bust.add(mirrored("0,-36 24,-28 32,0 22,30 0,48!"), hide).swell(tube("0,-6,2 0,14,4"), 4, 1.5)
    face.paint(blob("-12,28! -4,23 0,25 4,23 12,28! 0,35"), "#782878").cut(line("-11,28 0,29 11,28", 0.8))
    teeth(bust, -9, -4, 29, 7, 1)
    teeth(bust, 4, 9, 29, 7, 1)
    bust.haze(oval(15, 0, 13, 8).pair(), "#ffe040", 3, 0.7)
    eyes(bust, 15, 0, 8.5, "#ffe030", FIERCE, SLIT)
    bust.add(line("-29,-18 -14,-24 0,-17! 14,-24 29,-18", 3), GOLD)
    gem(bust, 0, -24, 7, "#ff3860")


def grumpus(bust: Bust) -> None:
    bust.add(line("0,0 -3,11", 1.1).at(-36, -40).repeated(6, 14, 0), light("#78c0ff", glow=0.6), 0)
    bust.add(
        dots("-34,-58,13 -14,-70,17 12,-72,18 34,-60,14 10,-56,13 -12,-56,13"), skin("#98a0c0", "#484c70", gloss=0.1)
    )
    lamp(bust, polygon("48,-52 40,-32 49,-33 45,-14 62,-40 53,-39 58,-52"), "#ffd830")
    hide = scales("#e89048", "#a04838")
    bust.add(oval(54, 62, 20, 24, 24).pair(), hide)
    body = bust.add(mirrored("0,-8 18,-12 34,-22 50,-6 64,28 56,70 0,94"), hide).paint(
        oval(0, 72, 42, 36), "#f8e0b0", 3
    )
    body.swell(dots("48,18,4 54,34,3 40,26,2.4").pair(), 4, 0.8).swell(tube("0,36,5 24,39,5 42,54,3").pair(), 5, 1.5)
    body.cut(tube("-44,50,.8 -26,33,2 0,28,2.2 26,33,2 44,50,.8") | oval(7, 16, 2, 1.4).pair())
    eyes(bust, 31, 2, 11.5, "#ffe060", SLEEPY, BAR)
    bust.add(tube("13,2,3 30,-6,5 48,-12,3").pair(), skin("#783028"))
    bust.add(tube("-48,66,8 -10,80,7 24,70,6"), hide)
    bust.add(tube("48,66,8 10,82,7 -24,72,6"), hide)


def locust(bust: Bust) -> None:
    bust.rim = "#ffe080"
    plate = shell("#d8d858", "#789828")
    wing = blob("10,20! 40,-20 86,-34! 72,0 36,30")
    bust.add(wing.pair(), jelly("#ffe8a8", "#e0a050", clarity=0.4)).groove(
        line("0,0 0,-96", 0.6).fan(10, 22, range(48, 80, 8)).pair()
    )
    bust.add(tube("24,50,10 56,30,8 70,16,4; 70,16,4 72,50,2.6 58,72,2").pair(), plate)
    bust.add(tube("8,-48,2.6 18,-76,1.8 44,-82,.6").pair(), shell("#c87830"))
    bust.add(oval(0, 36, 28, 30), plate)
    head = bust.add(mirrored("0,-56 20,-48 29,-20 25,14 14,32 0,36"), plate).swell(tube("0,-46,3 0,4,8"), 4, 1.5)
    head.groove(line("-20,8 0,4 20,8; -16,18 0,15 16,18")).shine(dots("0,-38,2.4 6,-44,1.6").pair(), "#ff7030")
    for side in (-1, 1):
        bust.add(oval(side * 25, -26, 12, 19, side * 12), scales("#ff6838", "#901828")).shine(
            oval(side * 25 - 4, -35, 2.4, 4), "#ffffff"
        )
    globe = bust.add(oval(0, 66, 27) - dots("-12,40,10 4,43,11 18,42,9"), shell("#40a0f0", "#2050b0"))
    globe.paint(blob("-22,62 -10,58 -2,70 -12,82") | blob("8,66 22,62 20,80 8,86"), "#58d070").shine(
        dots("-12,40,13 4,43,14 18,42,12"), "#ff9030", 0.6
    )
    bust.add(tube("16,20,6 20,36,5 6,48,.6").pair(), shell("#884828", "#402018"))
    bust.add(tube("26,40,4 42,60,3.4 24,72,2").pair(), plate)


def mouth(bust: Bust) -> None:
    hide = skin("#9060e0", "#5030a0")
    bust.add(tube("14,-40,5 20,-60,3.4 28,-70,3").pair(), hide)
    bust.add(oval(30, -73, 11).pair(), hide)
    eyes(bust, 30, -73, 8, "#60e060", white="#ffffff")
    lips = bust.add(mirrored("0,-44! 22,-55 56,-36 92,-4! 62,36 30,56 0,60"), shell("#ff4868", "#c01848"))
    lips.cut(mirrored("0,-26 26,-31 72,-4! 40,28 0,38"), "#30061c").groove(
        line("0,44 0,60", 0.6).fan(0, 0, range(-48, 49, 12))
    )
    bust.add(tube("0,-18,2 0,-2,4.5"), shell("#b03060"))
    teeth(bust, -58, 58, -17, 17, 8, -13)
    teeth(bust, -48, 48, 20, -13, 7, 17)
    bust.add(tube("0,20,15 8,46,19 20,72,15"), skin("#e05888", "#ffa0b8", gloss=1)).groove(line("0,16 8,44 17,68"))
    card(bust, 20, 58, 1.05, 22, "#2878d8")


def poison(bust: Bust) -> None:
    bust.rim = "#b0ff50"
    flesh = skin("#f0f0d0", "#a8b888")
    for x, y, size in ((-54, 52, 0.36), (52, 60, 0.28)):
        with bust.placed(x, y, size, x / 3):
            bust.add(tube("0,0,14 0,80,18"), flesh)
            bust.add(mirrored("0,-50 40,-34 60,6! 0,12"), shell("#b050e8", "#6020a0")).shine(
                dots("-24,-16,8 16,-26,9"), "#c0ff50"
            )
    stalk = bust.add(mirrored("0,-20 28,-16 32,20 22,50 30,92! 0,100"), flesh).dent(oval(15, 14, 12, 13).pair(), 6, 1.5)
    stalk.cut(mirrored("0,26! 4,35! 0,34")).cut(
        line("-17,44 0,49 17,44", 1.2) | line("-12,42 -12,54", 0.8).repeated(5, 6, 0)
    )
    eyes(bust, 15, 14, 9, "#90ff30", FIERCE)
    bust.add(oval(0, -12, 66, 11), matte("#583870")).groove(line("0,0 0,80", 0.7).fan(0, -34, range(-75, 76, 7)))
    cap = bust.add(mirrored("0,-82 32,-72 62,-44 82,-14! 44,-14 0,-18"), shell("#c058f0", "#6820a8"))
    cap.shine(dots("-4,-62,10 -40,-42,9 30,-42,11 58,-26,5 -64,-24,4.5 -12,-32,6 28,-66,4"), "#c0ff50", 0.5)
    lamp(
        bust,
        tube("-56,-14,4 -56,4,1.4 -56,12,4; 48,-14,4 48,12,1.2 48,22,4.5; 68,-14,3 68,0,2.4") | oval(48, 36, 2.6, 3.6),
        "#80e820",
    )


def porcupine(bust: Bust) -> None:
    bust.rim = "#ffe0a0"
    for reach, start, colours in ((106, -105, ("#483040", "#281828")), (86, -99, ("#a06838", "#583020"))):
        quills = bust.add(
            tube(f"0,-20,6 0,{-reach * 0.6},5 0,{-reach},.3").fan(0, 12, range(start, 106, 12)), shell(*colours)
        )
        quills.paint(ring(0, 12, reach * 0.92, reach * 0.2), "#fff4d8", 1).paint(
            ring(0, 12, reach * 0.66, 5), "#ffb040", 1
        )
    coat = fur("#d8a068", "#906040")
    shoulders(bust, coat, 42, 46).paint(oval(0, 90, 20, 26), "#fff0d8", 3)
    bust.add(oval(31, -14, 10).pair(), coat).dent(oval(32, -15, 5).pair(), 4, 1)
    head = bust.add(mirrored("0,-16! 18,-27 36,-4 40,28 20,50 0,56"), fur("#f8d8a8", "#d8a068")).swell(
        oval(0, 28, 15, 13), 9
    )
    head.cut(line("0,30 0,38! 12,41 19,37", 0.9).pair()).paint(oval(28, 26, 7).pair(), "#f08070", 3, 0.6)
    bust.add(box(3.4, 45, 3.1, 5, 1).pair(), IVORY)
    bust.add(mirrored("0,20 9,22 0,32"), shell("#402838"))
    eyes(bust, 18, 8, 8.5, "#b06020", FIERCE, WIDE)


def sloth(bust: Bust) -> None:
    bust.rim = "#c8ffa0"
    coat = fur("#b89870", "#70583c")
    bust.add(tube("-80,-42,7 -30,-58,7 30,-64,6 68,-62,4; 20,-64,4 36,-82,2"), stone("#a06840", "#603820"))
    bust.add(
        blob("0,0! 9,12 0,30! -9,12").fan(64, -60, (-40, 20)) | blob("0,0! 7,-9 0,-22! -7,-9").at(-6, -66, turn=-50),
        shell("#80e058", "#289048"),
    )
    bust.add(tube("-26,40,14 -52,-4,11 -50,-46,8; 30,40,14 48,-8,11 40,-56,8"), coat)
    bust.add(
        tube("0,0,2.6 1,-11,2.2 5,-17,.5").repeated(3, 5.5, 0).at(-56, -46)
        | tube("0,0,2.6 1,-11,2.2 5,-17,.5").repeated(3, 5.5, 0).at(34, -56),
        IVORY,
    )
    bust.add(oval(2, 54, 42, 38), coat).paint(oval(2, 72, 20, 18), "#e0c8a0", 4)
    with bust.placed(-2, 14, turn=-16):
        bust.add(oval(0, 0, 39, 34), coat)
        face = bust.add(mirrored("0,-20 22,-22 32,0 22,22 0,28"), fur("#fff4dc", "#e8d0a8"))
        face.paint(tube("12,-5,8 24,2,7 33,10,3").pair(), "#583828", 0.8).cut(tube("-14,14,.6 0,20,1.2 14,14,.6"))
        bust.add(oval(0, 6, 7, 4.6), shell("#382830"))
        eyes(bust, 14, -4, 6, "#d09030", SLEEPY, WIDE)
    for x, y, size in ((70, 14, 1), (78, -10, 0.7)):
        lamp(bust, line("-6,-7 6,-7! -6,7! 6,7", 1.8).at(x, y, size), "#80d0ff")


def sniveler(bust: Bust) -> None:
    tears = jelly("#a0e8ff", "#3898f0", clarity=0.15)
    hide = skin("#d0e0a0", "#88b080", gloss=0.7)
    shoulders(bust, cloth("#e07898", "#883860"), 36, 60)
    head = bust.add(blob("14,-84! 12,-56 32,-26 44,14 34,50 0,64 -34,50 -44,14 -30,-28 -8,-60"), hide)
    head.cut(blob("-22,48! -15,31 0,27 15,31 22,48! 0,44"), "#501830").paint(oval(0, 43, 9, 3), "#ff8098", 0.6)
    head.paint(oval(18, 2, 15, 12).pair(), "#f07880", 3, 0.6).groove(line("-9,54 0,51 9,54; -10,-32 0,-36 10,-32"))
    eyes(bust, 17, -4, 11.5, "#4888e8", SAD, WIDE, white="#ffffff")
    bust.add(tube("6,-24,2.4 18,-19,2.8 31,-10,1").pair(), fur("#587048"))
    bust.add(tube("5,18,2.4 6,28,1.4 6,33,3"), jelly("#c8f060", clarity=0.1))
    bust.add(oval(0, 14, 9, 7.5), shell("#ff7868"))
    bust.add(
        tube("27,2,2 48,-16,4 70,-8,6 80,20,7; 27,4,2 48,4,3 60,24,4.5").pair()
        | dots("78,40,5 62,40,4 68,54,3.4").pair(),
        tears,
        0.3,
    )
    bust.add(blob("-34,66! -58,54! -52,68 -60,78! -42,88!"), cloth("#ffffff", "#d0d8f0"))
    hand(bust, -28, 82, 0.7, -40, hide)


def sting(bust: Bust) -> None:
    bust.rim = "#ffb060"
    plate = shell("#ffc838", "#d06818")
    dark = shell("#584068", "#281c38")
    for index, (x, y) in enumerate(((22, 16), (40, 2), (52, -16), (56, -36), (49, -55), (34, -69), (15, -75))):
        bust.add(oval(x, y, 14.5 - index * 0.6), dark if index % 2 else plate)
    bust.add(tube("-6,-70,14 -24,-62,7 -34,-42,.4"), shell("#ff5848", "#a01838"))
    lamp(bust, mirrored("0,-8! 4.5,2 0,7").at(-35, -28), "#90f030")
    bust.add(tube("20,56,4 44,68,3.4 46,84,.5; 12,62,4 26,76,3.4 24,92,.5").pair(), dark)
    bust.add(tube("24,46,7 50,56,6 64,42,6").pair(), dark)
    bust.add((oval(70, 26, 16, 24, 8) - blob("68,28! 62,0 80,0")).pair(), plate)
    head = bust.add(mirrored("0,6 24,12 36,36 24,62 0,70"), plate).groove(line("-24,18 0,24! 24,18"))
    head.cut(blob("-14,53! 0,56 14,53! 0,63")).shine(dots("6,16,2 14,15,1.5").pair(), "#ff3828")
    teeth(bust, -11, 11, 54, 5, 4, 2)
    eyes(bust, 15, 38, 9, "#ff3848", FIERCE)
