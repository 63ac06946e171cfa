"""The busts of Spectrum Cosmos' units. Each has its own colour and outline, to be told apart on a small base."""

from tools.bake.emblems import bake_one
from tools.bake.emblems.features import ALMOND, FIERCE, SLEEPY, eyes, gem, lamp, shoulders, teeth
from tools.bake.emblems.materials import GOLD, IRON, IVORY, STEEL, cloth, fur, light, shell, skin, stone
from tools.bake.emblems.sculpt import Bust
from tools.bake.emblems.shapes import blob, box, line, mirrored, oval, polygon, ring, star, tube
from tools.bake.noise import ART

_EMBER = "#ff8a30"


def _face(bust: Bust, light_tone: str, dark_tone: str, iris: str) -> None:
    flesh = skin(light_tone, dark_tone)
    bust.add(tube("0,20,15 0,52,15") | oval(35, -2, 6, 11).pair(), flesh)
    head = bust.add(mirrored("0,-54 28,-44 36,-10 30,24 14,43 0,46"), flesh)
    head.swell(polygon("-3,-10 3,-10 8,13 -8,13"), 6, 1.5).dent(oval(15, -6, 10, 6).pair(), 3, 2)
    head.cut(line("-11,26 0,27.5 11,26", 1.1)).paint(line("7,-15 16,-18 26,-15", 1.8).pair(), "#382418")
    eyes(bust, 15, -6, 5.6, iris, ALMOND, white="#f4f0e8")


def captain_marsh(bust: Bust) -> None:
    coat = cloth("#3c64c0", "#1c2c68")
    shoulders(bust, coat, 80, 46).paint(line("0,56 0,110", 2), "#ffdc82")
    bust.add(oval(58, 68, 22, 8, 28).pair(), GOLD)
    bust.add(mirrored("0,-56 36,-44 48,0 44,30 20,24 0,20"), fur("#d8dce8", "#8088a0"))
    _face(bust, "#c88c64", "#8c5638", "#6a4020")
    bust.add(polygon("4,58 18,40 32,50 20,72").pair(), coat).paint(star(19, 54, 6, 2), "#ffdc82")
    bust.add(mirrored("0,-84 40,-78 60,-58 40,-36 0,-36"), shell("#ffffff", "#b4c0d8"))
    bust.add(box(0, -36, 40, 6), GOLD)
    bust.add(mirrored("0,-32 40,-33 30,-22 0,-18"), shell("#242c48", "#10142c"))
    bust.add(star(0, -58, 17, 6), GOLD)


def ranger(bust: Bust) -> None:
    plate = shell("#8fd0f0", "#2c68a8")
    bust.add(line("46,60 66,-50", 4) | box(56, 4, 8, 22), IRON)
    shoulders(bust, cloth("#54688c", "#28344c"), 74, 46)
    bust.add(blob("34,54 62,46 90,70 84,96 52,84").pair(), plate)
    _face(bust, "#f0c098", "#b87c58", "#3c78a8")
    helmet = mirrored("0,-74 34,-64 50,-28 50,22 32,38! 31,-4! 0,-8")
    bust.add(helmet, plate).paint(box(0, -56, 7, 22), "#ffffff").groove(line("16,-70 18,-34").pair())
    bust.add(mirrored("0,-28 42,-27! 38,2! 12,6 0,-1"), IRON)
    lamp(bust, mirrored("0,-22 36,-21! 33,-3! 12,0 0,-7"), "#ffc040")


def marksman(bust: Bust) -> None:
    bust.rim = "#a0ffd8"
    cloak = cloth("#58b088", "#1c4c44")
    bust.add(line("-40,70 -66,-76", 2.6) | line("-48,20 -57,-26", 6), STEEL)
    shoulders(bust, cloak, 76, 40)
    hood = bust.add(mirrored("0,-86! 34,-60 56,-6 52,40 24,62 0,66"), cloak)
    hood.cut(mirrored("0,-56! 28,-36 40,4 28,42 0,52"))
    with bust.placed(0, 4, 0.88):
        _face(bust, "#d8a880", "#906044", "#48a078")
        bust.add(mirrored("0,6 34,10! 30,34 0,58!"), cloth("#38485c", "#1c2434"))
    bust.add(oval(15, -3, 17), IRON).groove(ring(15, -3, 14, 1))
    lamp(bust, oval(15, -3, 10), "#ff4848")


def rocketeer(bust: Bust) -> None:
    bust.haze(tube("66,40,14 76,100,20").pair(), "#60d0ff", 6, 0.8)
    bust.add(tube("58,-34,2 60,-12,13 64,44,14").pair(), STEEL).paint(box(60, -24, 16, 14).pair(), "#e84830")
    shoulders(bust, cloth("#c07840", "#60341c"), 62, 48)
    bust.add(oval(0, 52, 36, 12), cloth("#ffffff", "#c8d0e0"))
    bust.add(polygon("-5,-50 -3,-94 3,-94 5,-50"), GOLD)
    helmet = bust.add(mirrored("0,-66 28,-56 41,-18 36,20 16,48 0,54!"), GOLD)
    helmet.groove(line("0,-64 0,6; 22,-56 26,-28").pair()).cut(line("-9,22 -8,38", 1.3).repeated(4, 5.6, 0))
    bust.add(oval(19, -8, 17, 14, -14).pair(), IRON)
    lamp(bust, oval(19, -8, 12.5, 9.5, -14).pair(), "#50c8ff")


def surgeon(bust: Bust) -> None:
    linen = cloth("#ffffff", "#b8c8dc")
    shoulders(bust, linen, 72, 48).paint(box(40, 82, 4, 12, 1) | box(40, 82, 12, 4, 1), "#18b0a0")
    _face(bust, "#946040", "#5c3420", "#584020")
    mask = bust.add(mirrored("0,4 32,8! 28,32 0,50"), cloth("#70e8d8", "#289890"))
    mask.groove(line("-22,18 0,20 22,18; -20,28 0,31 20,28"))
    cap = bust.add(mirrored("0,-78 32,-72 44,-46 39,-22! 0,-27"), linen)
    cap.paint(box(0, -52, 6, 18, 1) | box(0, -52, 18, 6, 1), "#18b0a0")


def regent_orm(bust: Bust) -> None:
    bust.rim = _EMBER
    robe = cloth("#c02c30", "#48101c")
    bust.add(blob("20,56 40,0 82,-24! 74,30 56,70").pair(), robe)
    shoulders(bust, robe, 82, 46).paint(line("26,52 0,100", 4).pair(), "#ffc860")
    head = bust.add(mirrored("0,-50 28,-42 35,-8 24,28 8,54 0,60!"), skin("#c8c0c8", "#5c5064"))
    head.dent(oval(22, 18, 7, 14, 20).pair(), 6).cut(line("-10,32 0,29 10,32", 1.3)).dent(oval(15, -6, 12, 8).pair(), 7)
    head.swell(polygon("-2,-10 2,-10 5,16 -5,16"), 5, 1.5)
    lamp(bust, FIERCE.at(15, -5, 7.5).pair(), _EMBER)
    bust.add(polygon("0,-92 11,-54 27,-80 30,-48 52,-68 37,-24 0,-20").pair(), GOLD).flat(4)
    gem(bust, 0, -40, 9, "#ff4020")
    gem(bust, 0, 84, 10, _EMBER)


def slag_golem(bust: Bust) -> None:
    bust.rim = _EMBER
    slag = stone("#8c7c78", "#3c3038")
    bust.haze(oval(56, -66, 14, 20).pair(), _EMBER, 7, 0.7)
    bust.add(box(56, -20, 11, 40).pair() | box(56, -56, 14, 5).pair(), IRON)
    bust.add(mirrored("0,10 56,6 96,30 100,115! 0,115"), slag).shine(
        line("30,62 46,70! 44,88; 46,70 70,58", 1.6).pair(), _EMBER
    )
    head = bust.add(mirrored("0,-58 34,-54! 44,-16 46,40! 0,54"), slag)
    head.shine(line("-8,-58 -2,-44! -12,-34", 1.4), _EMBER).cut(box(0, 22, 32, 17, 5))
    lamp(bust, box(0, 22, 28, 13, 4), "#ff7020")
    bust.add(box(-18, 22, 2.6, 17, 1).repeated(4, 12, 0), IRON)
    lamp(bust, SLEEPY.at(19, -14, 9).pair(), "#ffd050")
    bust.add(box(0, -26, 42, 7), IRON)


def ash_hound(bust: Bust) -> None:
    bust.rim = _EMBER
    coat = fur("#98909c", "#3c3444")
    bust.add(star(0, 14, 88, 56, 13), light("#ffb040", "#c02810", glow=0.75)).flat(2)
    shoulders(bust, coat, 56, 30)
    bust.add(blob("12,-40 50,-88! 52,-40 38,-14").pair(), coat).paint(
        polygon("28,-42 46,-72 44,-36").pair(), "#a03020", 1
    )
    head = bust.add(mirrored("0,-52 30,-44 46,-12 54,10! 30,34 0,48"), coat)
    head.dent(oval(20, -14, 13, 7, -20).pair(), 6)
    bust.add(mirrored("0,20 23,24 18,58 0,68"), coat).cut(mirrored("0,26 18,28 13,52 0,59"), "#b02810")
    teeth(bust, -18, 18, 30, 15, 4, 2)
    bust.add(mirrored("0,-16 11,-6 24,20 18,32 0,31"), fur("#c0b8c0", "#6c6070"))
    bust.add(mirrored("0,9 11,11 7,21 0,24"), shell("#342c3c", "#100c18"))
    lamp(bust, FIERCE.at(21, -14, 8.5).pair(), "#ffd040")


def ember_oracle(bust: Bust) -> None:
    bust.rim = _EMBER
    veil = cloth("#9c58c8", "#381858")
    bust.add(ring(0, -14, 70, 4) | polygon("-4,-84 0,-98 4,-84").fan(0, -14, range(-90, 91, 30)), light("#ffd060"))
    shoulders(bust, veil, 66, 40)
    bust.add(mirrored("0,-78! 30,-58 48,-6 48,44 20,66 0,70"), veil).cut(mirrored("0,-58! 26,-38 35,4 22,44 0,56"))
    mask = bust.add(mirrored("0,-50 22,-36 29,0 18,34 0,48!"), IVORY)
    mask.cut(line("6,2 14,6 23,1", 1.4).pair()).cut(line("-5,30 5,30", 1)).shine(line("14,9 13,26", 1.2).pair(), _EMBER)
    lamp(bust, blob("0,-40! 10,-22 0,-8! -10,-22"), "#ff6020")
    lamp(bust, blob("2,58! 14,82 0,98 -13,84"), _EMBER)


def bake_units() -> None:
    aurora = (captain_marsh, ranger, marksman, rocketeer, surgeon)
    for recipe in (*aurora, regent_orm, slag_golem, ash_hound, ember_oracle):
        bake_one(recipe, ART / "spectrum" / f"{recipe.__name__.replace('_', '-')}.png")
