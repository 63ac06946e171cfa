"""Tricksters, thieves and dealers."""

from tools.bake.emblems.features import (
    ALMOND,
    BAR,
    SAD,
    SLEEPY,
    SLIT,
    WIDE,
    eye,
    eyes,
    gem,
    hand,
    lamp,
    shoulders,
    teeth,
)
from tools.bake.emblems.materials import GOLD, INK, STEEL, cloth, fur, jelly, matte, scales, shell, skin
from tools.bake.emblems.sculpt import Bust
from tools.bake.emblems.shapes import arc, blob, box, dots, line, mirrored, oval, polygon, ring, star, tube


def _clone_sibling(bust: Bust, top: str, bottom: str) -> None:
    hide = skin(top, bottom, gloss=0.6)
    bust.add(mirrored("0,44 20,48 42,62 50,150! 0,150"), shell("#f0f6ff", "#7890b8")).shine(
        line("-4,68 -4,80; 4,68 4,80", 1.4), "#20c8ff"
    )
    bust.add(tube("0,20,10 0,50,10"), hide)
    bust.add(arc(14, 6, 0, 180, 3.5).at(0, 48), STEEL)
    head = bust.add(mirrored("0,-62! 16,-48 37,-26 36,2 18,26 0,36"), hide)
    head.dent(oval(18, -4, 14, 10, -25).pair(), 4).swell(tube("0,-54,2 0,8,3"), 3, 2)
    head.groove(line("-7,22 0,24 7,22") | dots("-2.5,13,1 2.5,13,1")).paint(
        dots("0,-40,3.5 9,-31,2.5 16,-25,1.6").pair(), "#1c6ca8"
    )
    eyes(bust, 18, -4, 10.5, "#3060e0", ALMOND.at(0, 0, turn=-14), WIDE)


def clone(bust: Bust) -> None:
    for side in (-1, 1):
        with bust.placed(side * 54, -12, 0.76, side * 12):
            _clone_sibling(bust, "#70c8d8", "#3878b0")
    with bust.placed(0, 6, 1.05):
        _clone_sibling(bust, "#b8f8ec", "#50b0c8")


def gambler(bust: Bust) -> None:
    bust.rim = "#ffd080"
    hide, felt = scales("#58c8a0", "#c8d870"), skin("#b02844", "#601430", gloss=0.1)
    coat = shoulders(bust, cloth("#9c2440", "#481028"), 66, 46)
    coat.paint(polygon("-18,46 18,46 0,100"), "#fff4e0").groove(line("28,52 30,70! 20,72! 4,100").pair())
    bust.add(tube("0,20,17 0,46,14"), hide)
    bust.add(polygon("0,60 15,53 15,68").pair() | oval(0, 60, 4), GOLD)
    with bust.placed(2, -2, turn=-10):
        head = bust.add(mirrored("0,-40 30,-32 39,-8 42,14 24,36 0,43"), hide).swell(oval(0, 12, 16, 11), 6)
        head.cut(blob("-26,19! 0,26 20,20 35,8! 24,28 2,33 -14,28")).cut(oval(6, 11, 2, 1.2, -30).pair())
        teeth(bust, -14, 22, 22, 5, 7, 3)
        eyes(bust, 19, -7, 9.5, "#ffc830", SLEEPY, SLIT)
        crown = bust.add(mirrored("0,-72 24,-76 32,-66 33,-28! 0,-26"), felt).dent(oval(0, -72, 10, 10))
        crown.paint(box(0, -41, 40, 6), "#f0c060")
        bust.add(mirrored("0,-35 40,-37 76,-46! 64,-27 32,-19 0,-18"), felt).flat(5)
    for turn, ink in ((-34, "#d82038"), (-10, INK), (14, "#d82038")):
        with bust.placed(-46, 78, turn=turn):
            bust.add(box(0, -28, 13, 20, 3), matte("#ffffff", "#e8dcc8")).flat(1).paint(star(-2, -34, 9, 3.4), ink)
    hand(bust, -44, 84, 0.9, -10, hide)
    with bust.placed(62, 44, turn=22):
        bust.add(box(0, 0, 11, 11, 4), shell("#ffffff")).flat().paint(oval(-5, -5, 2.2).repeated(3, 5, 5), "#c01830")


def loser(bust: Bust) -> None:
    hide = skin("#9cb0f0", "#6868b8")
    shoulders(bust, cloth("#c89848", "#6c4828"), 48, 52)
    ears = bust.add(blob("26,-32 54,-28 74,8 78,50 64,60 52,34 44,0 30,-8").pair(), hide)
    ears.paint(tube("54,-6,2 64,20,6 68,48,5").pair(), "#e090c0", 2).dent(tube("54,-6,2 64,20,5 68,48,4").pair(), 4, 2)
    bust.add(line("-18,54 0,78! 18,54", 3.5), matte("#e04050"))
    bust.add(oval(0, 82, 10), GOLD).flat().groove(star(0, 82, 7, 3, 5).at(0, 164, turn=180))
    head = bust.add(mirrored("0,-44 26,-37 38,-8 44,26 28,49 0,54"), hide).dent(oval(18, -2, 14).pair(), 3)
    head.groove(arc(12, 12, 30, 150, 0.8).at(18, 2).pair()).swell(tube("7,-21,3 18,-15,3 32,-7,2").pair(), 4, 1.2)
    head.cut(tube("-15,38,.8 0,39,1.3 14,36,1.3 22,29,.8")).paint(oval(30, 22, 8).pair(), "#e090c0", 4, 0.7)
    eyes(bust, 18, -1, 10.5, "#e8a030", SAD, white="#f8f4ff")
    bust.add(blob("0,0 6,8 10,22 0,30 -10,22 -6,8"), skin("#a8b0f0", "#d880b8", gloss=0.7))
    bust.add(mirrored("0,-7! 4,2 0,6").at(-26, 17), jelly("#b0f0ff", clarity=0.2))
    with bust.placed(8, -52, turn=194):
        bust.add(mirrored("0,-22! 9,-4! 18,-19! 23,-3! 33,-16! 27,20! 0,22"), GOLD).flat(5).groove(
            line("-28,12 0,14 28,12")
        )
        gem(bust, 0, 3, 5.5, "#ff4060")


def philanthropist(bust: Bust) -> None:
    bust.rim = "#fff0c0"
    hide = skin("#ffd860", "#f09838")
    bust.add(tube("30,44,9 62,28,7 68,-8,5.5").pair(), hide)
    for side, colour in ((-1, "#40e0ff"), (1, "#60f080")):
        hand(bust, side * 68, -12, 0.9, side * 8, hide)
        gem(bust, side * 68, -42, 11, colour)
    shoulders(bust, cloth("#28b098", "#106068"), 62, 32).paint(line("24,36 20,100", 4).pair(), "#fff4e0")
    bust.add(blob("28,-26 54,-44! 48,-22 52,-12! 34,0").pair(), shell("#ff8868", "#d84870"))
    head = bust.add(mirrored("0,-50 24,-42 35,-14 42,12 28,36 0,42"), hide).swell(oval(25, 6, 11).pair(), 5)
    head.paint(oval(26, 5, 8).pair(), "#ff6070", 3, 0.7).cut(blob("-15,16! 0,18 15,16! 0,32"), "#681830").paint(
        oval(0, 29, 7, 3), "#ff8090", 0.6
    )
    eyes(bust, 15, -14, 7.5, "#28a880", blob("-1.1,.5! -.7,-.6 .7,-.6 1.1,.5! 0,.55"), WIDE)
    bust.add(tube("3,8,4 16,13,5.5 32,10,3.5 40,0,.6; 8,-27,2 17,-29,3 27,-24,.6").pair(), fur("#ffffff", "#e0d8e8"))
    bust.add(oval(0, 3, 7, 4.5), shell("#f07860"))
    eye(bust, 0, -35, 5, "#28a880", pupil=WIDE)
    bust.add(tube("0,-48,3 -2,-62,2 4,-72,1.4; 10,-46,3 18,-58,2 22,-66,1.4; -10,-46,3 -20,-56,2 -20,-66,1.4"), hide)
    lamp(bust, dots("4,-74,5 23,-68,4 -20,-68,4"), "#ffd050")
    bust.add(box(0, 76, 21, 16), shell("#b060f0", "#6830b0")).flat().paint(box(0, 76, 4, 18), "#ffd860")
    bust.add((oval(10, 55, 10, 6, -25) - oval(11, 55, 5, 2, -25)).pair() | oval(0, 59, 4), GOLD)
    for side in (-1, 1):
        hand(bust, side * 33, 80, 0.8, side * -70, hide)


def trader(bust: Bust) -> None:
    bust.rim = "#ffd890"
    hide = skin("#c088f0", "#8050c0", gloss=0.6)
    shoulders(bust, cloth("#e88030", "#883020"), 44, 58).paint(line("16,60 0,98", 3).pair(), "#38c8c0")
    bust.add(tube("0,20,11 0,62,12"), hide)
    for y in (46, 53, 60):
        bust.add(arc(12 + (y - 46) / 4, 4, 0, 180, 3.2).at(0, y), GOLD)
    # Its head is the beam of a balance, with a pan hung under each eye.
    for x, y, colour in ((-64, 28, "#ff5070"), (62, 8, "#40e8d0")):
        bust.add(line(f"{x - 17},{y} {x},{y - 50}! {x + 17},{y}", 0.7), GOLD)
        gem(bust, x, y - 6, 9, colour)
        bust.add(mirrored("0,0 20,0! 12,9 0,12").at(x, y), GOLD)
    with bust.placed(0, -8, turn=-9):
        head = bust.add(mirrored("0,-46 24,-40 58,-42 74,-28 60,-12 32,-6 24,24 12,44 0,47"), hide)
        head.paint(oval(0, 30, 16, 20), "#f0d8ff", 4).cut(tube("-17,19,.6 -8,27,1.6 6,28,1.8 18,17,.6")).cut(
            oval(4, 9, 1.3, 2.6, 20).pair()
        )
        head.paint(dots("26,-24,3 35,-28,2 35,-19,1.6").pair(), "#582c98")
        eyes(bust, 57, -27, 11, "#ffc838", pupil=BAR)
        bust.add(tube("0,0,7 0,-22,6 0,-38,.5").fan(0, -36, (-44, 44, -22, 22, 0)), shell("#70f0e0", "#187888"))
        bust.add(oval(0, -34, 12), GOLD).flat(2).cut(box(0, -34, 3, 3, 0.3)).groove(ring(0, -34, 9, 1))
