"""Furred, feathered and finned things."""

from tools.bake.emblems.features import (
    ALMOND,
    BAR,
    DOT,
    FIERCE,
    SLEEPY,
    WIDE,
    eye,
    eyes,
    gem,
    hand,
    lamp,
    shoulders,
    teeth,
)
from tools.bake.emblems.materials import GOLD, IVORY, STEEL, cloth, fur, jelly, light, scales, shell, skin
from tools.bake.emblems.sculpt import Bust
from tools.bake.emblems.shapes import (
    arc,
    blob,
    box,
    dots,
    line,
    mirrored,
    oval,
    polygon,
    ring,
    spiral,
    star,
    tube,
    union,
)


def fido(bust: Bust) -> None:
    coat = fur("#f0a048", "#b86030")
    bust.add(tube("40,76,8 68,54,8 74,28,6 64,10,.6"), fur("#fff0d8", "#d88038"))
    shoulders(bust, coat, 48, 40).paint(oval(0, 88, 18, 26), "#fff0d8", 3)
    bust.add(arc(29, 14, 0, 180, 4.5).at(0, 52), shell("#28b8c8"))
    bust.add(star(0, 78, 10, 5, 5), GOLD)
    with bust.placed(-4, -6, turn=-9):
        bust.add(blob("12,-36 26,-66 50,-82! 54,-50 38,-16"), coat).dent(
            blob("24,-36 32,-58 46,-70! 45,-48 36,-28"), 6, 1.5
        )
        head = bust.add(mirrored("0,-48 26,-41 39,-16 50,10! 40,11! 45,25! 26,32 0,44"), coat)
        head.paint(tube("0,-44,2 0,-10,5 0,22,27"), "#fff0d8", 1.5).paint(oval(-19, -12, 15, 17), "#783820", 1)
        bust.add(blob("-14,-44 -36,-60 -62,-46 -70,-12! -48,-22 -34,-32"), fur("#985028", "#602c1c"))
        bust.add(oval(0, 38, 20, 16), fur("#fff0d8")).cut(oval(0, 34, 17, 13), "#601828")
        lamp(bust, tube("-42,35,4.5 42,35,4.5") | dots("45,30,6.5 45,40,6.5").pair(), "#40e0ff")
        bust.add(mirrored("0,0 14,4 25,20 20,32 0,28!"), skin("#fff8e8", "#f0d0a8")).groove(line("0,12 0,28"))
        bust.add(mirrored("0,2 10,4 8,12 0,16"), shell("#40304c"))
        eyes(bust, 18, -12, 9, "#38b8e8", pupil=WIDE)
        eye(bust, 0, -30, 6.5, "#38b8e8", pupil=WIDE)


def filch(bust: Bust) -> None:
    coat = fur("#b8b4d8", "#70689c")
    tail = bust.add(tube("20,92,10 60,62,13 74,20,13 66,-26,12 48,-62,11 22,-76,8 6,-68,3"), fur("#e8e4f8"))
    tail.paint(polygon("50,-6 110,-12 110,12 50,6").fan(0, 0, range(-88, 60, 24)), "#383058", 0.8)
    with bust.placed(-14, 2, 0.95, 6):
        shoulders(bust, coat, 40, 36).paint(oval(0, 76, 16, 30), "#f0ecff", 3)
        ear = blob("14,-32 26,-56 52,-62! 54,-38 38,-16")
        bust.add(ear.pair(), coat).dent(ear.at(14, -16, 0.62).pair(), 6, 1.5).paint(
            ear.at(14, -16, 0.55).pair(), "#d070a0", 2
        )
        head = bust.add(mirrored("0,-42 28,-34 42,-12 58,6! 45,9! 50,20! 26,28 0,42"), fur("#e8e4f8", "#b0a8d0"))
        head.paint(mirrored("0,-12 20,-23 46,-12! 40,8 20,10 0,0"), "#282040", 0.7).paint(
            tube("0,-42,6 0,-16,1"), "#504878", 1
        )
        head.swell(oval(0, 18, 14, 12), 8).cut(tube("-16,24,.6 -2,30,1.4 12,27,1.6 22,18,.6"))
        teeth(bust, 8, 14, 27, 6, 1)
        bust.add(mirrored("0,10 7,12 0,20"), shell("#483050"))
        eyes(bust, 20, -6, 9, "#ffb020", ALMOND, DOT.at(-0.25, 0))
    bust.add(tube("-30,86,7 -52,66,5"), coat)
    hand(bust, -54, 62, 0.9, -14, skin("#685c90"))
    gem(bust, -60, 40, 13, "#30f090")


def grudge(bust: Bust) -> None:
    bust.rim = "#ff9060"
    wool = fur("#687898", "#303850")
    shoulders(bust, wool, 50, 42)
    curl = spiral((33, 7), (15, 2), 1.35).at(52, -14, turn=-48)
    horns = bust.add(curl.pair(), skin("#f0d8a0", "#a87040", gloss=0.6))
    horns.groove(line("0,-10 0,-52", 0.7).fan(52, -14, range(0, 360, 15)).pair())
    bust.add(mirrored("0,40 19,40 18,66! 11,62! 0,94!"), fur("#e0e4f0", "#8890a8"))
    head = bust.add(mirrored("0,-50 22,-44 34,-16 29,14 22,44 0,56"), fur("#d0d8ec", "#98a4c4"))
    head.swell(tube("0,-8,6 0,28,13"), 7).dent(oval(18, -2, 12, 9).pair(), 5)
    head.cut(oval(8, 28, 5, 2.4, -35).pair()).cut(tube("-16,47,.8 -9,42,1.3 0,40,1.4 9,42,1.3 16,47,.8"))
    head.shine(line("-9,-40 -9,-26", 0.9).repeated(4, 6, 0) | line("-14,-28 14,-38", 0.9), "#e83818")
    eyes(bust, 18, -2, 8.5, "#ff6020", FIERCE, BAR)
    bust.add(tube("4,-3,2.5 18,-11,5 36,-19,2").pair(), wool)


def healer(bust: Bust) -> None:
    bust.rim = "#90ffd8"
    hide = skin("#ffe4e4", "#f8a8b8", gloss=0.7)
    barbs = union(oval(0, -38 - step * 6, 12 - abs(step - 3) * 1.7, 3.6) for step in range(8))
    for turn in (98, 66, 34):
        bust.add(barbs.at(8, -12, turn=turn).pair(), light("#ff7098", "#f04880", glow=0.45))
        bust.add(tube("0,-20,6 0,-78,1").at(8, -12, turn=turn).pair(), hide)
    shoulders(bust, cloth("#58d8b0", "#1c8078"), 52, 28).paint(
        line("26,32 0,66").pair() | line("32,34 0,74", 2).pair(), "#ffffff"
    )
    head = bust.add(mirrored("0,-46 28,-40 46,-12 40,16 0,31"), hide).paint(oval(31, 6, 8, 5).pair(), "#ff7090", 3, 0.7)
    head.cut(tube("-16,7,.6 -8,12,1.2 0,13,1.4 8,12,1.2 16,7,.6"), "#802848").groove(dots("4,0,1").pair())
    head.shine(dots("0,-32,3 8,-29,1.8 14,-25,1.2").pair(), "#38d8a8")
    eyes(bust, 24, -10, 8, "#20b890", pupil=WIDE)
    bust.haze(oval(0, 62, 22), "#60ffb8")
    lamp(bust, oval(0, 62, 17), "#28d890").shine(box(0, 62, 10, 3) | box(0, 62, 3, 10), "#ffffff")
    for side in (-1, 1):
        hand(bust, side * 28, 76, 0.8, side * -48, hide)


def kamikaze(bust: Bust) -> None:
    bust.rim = "#ffe070"
    plumage = fur("#f85030", "#b01c38")
    with bust.placed(-8, 8, turn=42):
        bust.haze(tube("0,0,34 0,-50,22 0,-92,2"), "#ff7020", 4)
        lamp(bust, tube("14,-20,10 24,-52,7 18,-90,.4; 0,-20,14 -3,-60,9 0,-100,.4").pair(), "#ffa020")
        for tip_x, tip_y in ((42, -76), (60, -66), (74, -50), (84, -28)):
            feather = tube(f"18,6,10 {tip_x * 0.8},{tip_y * 0.36},10 {tip_x},{tip_y},.4")
            bust.add(feather.pair(), light("#ffe060", "#ff7028", "#b01c38", glow=0.35))
        bust.add(tube("0,0,12 0,-30,9 0,-54,.5").fan(0, 0, (-36, -18, 18, 36, 0)), plumage)
        head = bust.add(mirrored("0,-24 24,-16 35,10 25,36 0,50"), plumage)
        head.paint(blob("4,30 18,6 38,-2 32,26 14,44").pair(), "#fff4e0", 0.8)
        eyes(bust, 18, 19, 9, "#ffd030", FIERCE)
        bust.add(tube("3,23,2 17,11,3.5 38,-2,.6").pair(), shell("#481428"))
        bust.add(mirrored("0,22! 13,38 9,58 0,80!"), GOLD).swell(line("0,26 0,74"), 3, 1).cut(
            oval(5, 38, 1.2, 3).pair()
        )


def remora(bust: Bust) -> None:
    fin = jelly("#ffd060", "#ff7840", clarity=0.25)
    rays = line("0,0 0,-70", 0.6)
    bust.add(blob("44,56 22,46 -8,48! 6,66 -8,90! 24,82"), fin).groove(rays.fan(50, 62, range(-130, -60, 9)))
    bust.add(blob("30,-42 54,-64 72,-58! 74,-34 90,-10! 64,4"), fin).groove(rays.fan(36, -10, range(0, 100, 9)))
    outline = "-86,-6 -70,-30 -26,-48 30,-44 66,-12 70,30 48,64 30,68! 40,44 28,28 -10,28 -56,22"
    body = bust.add(blob(outline), scales("#40b8e0", "#2860b0")).paint(
        tube("-76,14,10 -20,26,14 30,30,8"), "#e8fbff", 3
    )
    body.paint(tube("-66,-20,2 -10,-18,6 36,-10,5 54,22,3 42,56,1"), "#142c68", 1)
    body.shine(dots("6,-17,2 18,-15,2 30,-12,2 41,-5,1.8 49,6,1.6 53,19,1.4"), "#b0fff8")
    body.cut(tube("-86,-2,2 -66,6,2.6 -48,6,1.5 -40,0,.6")).groove(line("-20,-28 -12,-4 -22,20; -11,-6 -13,18"))
    with bust.placed(-20, -42, turn=-11):
        bust.haze(arc(34, 11, 205, 335, 1.2).at(0, -14) | arc(24, 9, 210, 330, 1).at(0, -26), "#80fff0", 0.4, 0.8)
        sucker = bust.add(oval(0, 0, 38, 12), shell("#70d0f0", "#2878c0")).cut(oval(0, -2, 31, 7), "#0c2458")
        sucker.shine(union(oval(x, -2, 1.6, 6 - x * x / 200) for x in range(-24, 25, 6)), "#80fff0")
    bust.add(blob("-6,10 14,14 26,34 8,40 -12,54! -14,28"), fin).groove(rays.fan(-8, 8, range(120, 200, 12)))
    eye(bust, -44, -16, 12, "#ffc838", pupil=WIDE)
    bust.add(dots("-68,38,6 -52,56,4 -64,62,2.5 -66,-50,4"), jelly("#b0f0ff", clarity=0.8), shadow=0)


def reserve(bust: Bust) -> None:
    hide = scales("#d0e880", "#a0c060")
    bust.add(blob("48,-70! 66,-62 84,-44! 66,-44! 48,-42!").pair(), cloth("#48a0f8", "#2858c0")).flat()
    bust.add(line("47,20 47,-72", 1.8).pair() | star(47, -75, 7, 3).pair(), GOLD)
    dome = bust.add(mirrored("0,-42 46,-28 78,16 86,70! 0,100"), skin("#b07838", "#604020", gloss=0.8))
    dome.groove(line("0,-20 0,-100", 1.2).fan(0, 30, range(-100, 101, 25)) | arc(66, 58, 150, 390, 1.2).at(0, 34))
    bust.add(oval(0, 24, 46, 42), GOLD).cut(oval(0, 24, 39, 36), "#201410")
    head = bust.add(mirrored("0,-36 22,-30 33,-4 35,18 20,36 0,40"), hide).swell(oval(0, 12, 16, 10), 6)
    head.cut(line("0,25 7,21! 26,21", 1.1).pair() | dots("4,10,1.4").pair())
    eyes(bust, 17, -2, 8, "#c87820", SLEEPY, WIDE)
    bust.add(mirrored("0,-46 24,-38 35,-18 42,-10! 20,-13 0,-9!"), STEEL).swell(line("0,-46 0,-12", 2), 4, 1)
    shield = mirrored("0,42! 18,48 38,46! 33,78 0,104!")
    bust.add(shield, GOLD).flat()
    bust.add(shield.at(0, 10, 0.85), shell("#3880e8", "#183888")).flat().shine(
        line("-16,66 0,57! 16,66", 2.6).repeated(3, 0, 10), "#e0f4ff"
    )


def vacuum(bust: Bust) -> None:
    hide = skin("#b8a0d8", "#786098")
    with bust.placed(20, -8):
        shoulders(bust, cloth("#388c98", "#183c58"), 56, 42)
        bust.add(oval(45, -22, 24).pair(), GOLD).flat(4).cut(oval(45, -22, 19).pair(), "#103048")
        bust.add(blob("0,0! -5,-12 0,-18! 6,-15").fan(45, -22, range(0, 360, 45)).pair(), light("#90f0ff", glow=0.4))
        bust.add(oval(45, -22, 4.5).pair(), GOLD)
        bust.add(mirrored("0,-58 26,-48 37,-14 32,24 0,44"), hide).groove(
            line("-14,-42 0,-45 14,-42; -10,-36 0,-38 10,-36", 0.7)
        )
        eyes(bust, 19, -16, 8.5, "#ff9838", FIERCE, white="#fff8e8")
        bust.add(tube("20,20,5.5 34,38,4 46,34,.5").pair(), IVORY)
    for x, y in ((20, -4), (20, 5), (19, 14), (17, 23), (13, 32), (7, 40), (-1, 46), (-10, 48), (-19, 47)):
        bust.add(oval(x, y, 13.5), hide, shadow=0.55)
    with bust.placed(-56, 34, turn=18):
        bust.add(blob("32,-10 14,-16 0,-35! 0,35! 14,16 32,10"), GOLD)
        mouth = bust.add(oval(0, 0, 19, 36), GOLD).cut(oval(-1, 0, 15, 31), "#100828")
        mouth.shine(line("-8,-22 4,-20 10,0 4,18 -6,14 -8,-4 0,-10 4,0 -1,4", 1), "#70e0ff", 0.4)
    bust.haze(tube("-58,-54,.3 -76,-22,1.6 -66,20,.4; -40,-66,.3 -62,-30,1.4 -58,14,.4"), "#90e8ff", 0.5)
    lamp(bust, star(-72, -30, 9, 2.4) | star(-52, -50, 6, 1.6) | star(-64, -8, 5, 1.4), "#ffe890")


def vulch(bust: Bust) -> None:
    bust.rim = "#d090ff"
    bald = skin("#f89888", "#c05068")
    for turn in (62, 44, 26):
        bust.add(tube("0,0,16 0,-52,14 0,-84,.5").at(30, 78, turn=turn - 12), fur("#685890", "#282040"))
    shoulders(bust, fur("#584880", "#201834"), 72, 44)
    bust.add(tube("0,0,14 0,-30,10 4,-48,.5").fan(16, 44, range(-100, 101, 20)), fur("#ffffff", "#b8b0c8"))
    bust.add(tube("10,50,13 26,16,11 32,-20,13 10,-44,18"), bald).groove(line("16,2 28,6 42,3").repeated(4, -1.5, 8))
    bust.add(tube("0,0,11 0,14,8 2,28,.5").fan(10, 50, range(-84, 85, 24)), fur("#ffffff", "#b8b0c8"))
    bust.add(
        tube("14,-60,4 32,-74,3 48,-72,.4; 22,-54,4 42,-62,3 56,-54,.4; 2,-64,4 14,-80,3 28,-86,.4"), shell("#7058b0")
    )
    bust.add(blob("-30,-52 -6,-68 24,-60 32,-36 14,-16 -22,-18"), bald).dent(oval(-4, -43, 14, 11), 4)
    bust.add(blob("-4,-24! -36,-24 -58,-16! -36,-10 -14,-14"), shell("#d8a850"))
    beak = bust.add(
        blob("-24,-55! -54,-52 -74,-32 -70,-2! -60,-21 -36,-23 -8,-25! -22,-36"), shell("#ffe8a0", "#e89830")
    )
    beak.cut(oval(-38, -43, 4.5, 2, -15)).paint(oval(-72, -10, 12, 16), "#503040", 4)
    eye(bust, -3, -42, 9, "#ffe040", FIERCE.flipped())
    bust.add(line("-54,-16 -54,14", 0.9), GOLD)
    bust.add(ring(-54, 30, 16, 3.5), GOLD)
    gem(bust, -54, 30, 12, "#c060ff")
