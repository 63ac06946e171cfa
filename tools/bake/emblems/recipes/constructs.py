"""Machines, suits and things made of stranger matter."""

from tools.bake.emblems.features import FIERCE, lamp, shoulders
from tools.bake.emblems.materials import INK, IRON, STEEL, Material, cloth, light, shell
from tools.bake.emblems.sculpt import Bust
from tools.bake.emblems.shapes import arc, blob, box, dots, line, mirrored, oval, polygon, ring, star, tube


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
    bust.add(box(0, 66, 62, 34, 12), IRON)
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
