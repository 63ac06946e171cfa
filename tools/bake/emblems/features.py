"""Eyes, shoulders and trinkets that many portraits share."""

from tools.bake.emblems.materials import INK, Material, light, shell
from tools.bake.emblems.sculpt import Bust, Part
from tools.bake.emblems.shapes import Shape, blob, box, line, mirrored, oval, polygon, ring, star, tube, union
from tools.bake.noise import mix

# Eye openings one unit in radius, for the eye on the right of the picture.
ROUND = oval(0, 0, 1)
ALMOND = blob("-1.35,.25! -.5,-.62 .5,-.72 1.4,-.25! .6,.62 -.4,.7")
FIERCE = blob("-1.3,.45! 0,-.3 1.45,-.8! 1,.3 0,.7")
SLEEPY = blob("-1.2,-.2! 0,-.35 1.2,-.25! .75,.55 0,.78 -.75,.55")
SAD = blob("-1,-.7! 0,-.45 1.2,.15! .5,.8 -.4,.8 -1,.2")

DOT = oval(0, 0, 0.36)
WIDE = oval(0, 0, 0.52)
SLIT = blob("0,-.75! .19,0 0,.75! -.19,0")
BAR = line("-.4,0 .4,0", 0.17)


def eye(
    bust: Bust,
    x: float,
    y: float,
    size: float,
    iris: str,
    opening: Shape = ROUND,
    pupil: Shape = DOT,
    white: str | None = None,
) -> None:
    """A wet eye in its socket. Without a `white`, the iris fills it."""
    opening = (opening.flipped() if x < 0 else opening).at(x, y, size)
    bust.add(opening.at(-x, -y).at(x, y - size * 0.04, 1.1 + 0.6 / size), Material((INK,), gloss=0), shadow=0.6)
    ball = bust.add(opening, Material((white or mix(iris, INK, 0.45),), gloss=0.3, glow=0.5), shadow=0)
    if white:
        ball.paint(oval(x, y, size * 0.74), mix(iris, INK, 0.7))
    radius = size * (0.66 if white else 0.86)
    ball.paint(oval(x, y, radius), iris, size * (0.02 if white else 0.1))
    ball.shine(oval(x, y + radius * 0.45, radius * 0.6, radius * 0.35), mix(iris, "#ffffff", 0.5), size * 0.14)
    ball.paint(star(x, y, radius, radius * 0.4, 22), mix(iris, INK, 0.6), opacity=0.3)
    ball.paint(pupil.at(x, y, size), INK)
    ball.paint(oval(x, y, size * 2) - opening.at(0, size * 0.25), INK, size * 0.12, 0.5)
    ball.shine(oval(x - size * 0.3, y - size * 0.2, size * 0.16), "#ffffff")


def eyes(
    bust: Bust,
    x: float,
    y: float,
    size: float,
    iris: str,
    opening: Shape = ROUND,
    pupil: Shape = DOT,
    white: str | None = None,
) -> None:
    """Two eyes, not mirror images: both catch the light on the same side."""
    for side in (-x, x):
        eye(bust, side, y, size, iris, opening, pupil, white)


def lamp(bust: Bust, shape: Shape, colour: str) -> Part:
    """Something that burns: coloured at its edge and nearly white at its heart."""
    part = bust.add(shape, light(colour, glow=1))
    heart = (part.height / part.height.max())[..., None] ** 3 * 0.75
    part.colour += (1 - part.colour) * heart
    return part


def shoulders(bust: Bust, material: Material, width: float = 66, top: float = 46) -> Part:
    outline = f"0,{top} 18,{top + 2} {width * 0.72},{top + 16} {width},{top + 38} {width + 4},115! 0,115"
    return bust.add(mirrored(outline), material)


def teeth(bust: Bust, left: float, right: float, y: float, length: float, count: int, sag: float = 0) -> None:
    """A row of points, hanging if `length` is positive, whose middle sits `sag` lower than its ends."""
    half = (right - left) / count / 2
    tooth = blob(f"{-half},0! {half},0! {half * 0.6},{length * 0.55} 0,{length}! {-half * 0.6},{length * 0.55}")
    places = ((index * 2 + 1) / count - 1 for index in range(count))
    row = union(tooth.at((left + right) / 2 + t * half * count, y + sag * (1 - t * t)) for t in places)
    bust.add(row, Material(("#fff6dc",), gloss=0.6, glow=0.25), shadow=0.5)


def gem(bust: Bust, x: float, y: float, size: float, colour: str) -> None:
    stone = bust.add(polygon("0,-1.25 .85,0 0,1.25 -.85,0").at(x, y, size), light(colour, glow=0.7)).flat(0.5)
    stone.paint(polygon("0,-1.25 0,0 -.85,0").at(x, y, size), "#ffffff", opacity=0.55)
    stone.paint(polygon("0,1.25 0,0 .85,0").at(x, y, size), INK, opacity=0.5)
    stone.paint(polygon("0,-.6 .4,0 0,.6 -.4,0").at(x, y, size), mix(colour, "#ffffff", 0.3))


def hand(bust: Bust, x: float, y: float, scale: float, turn: float, material: Material) -> None:
    """Three fingers and a palm, pointing up until turned."""
    fingers = tube("-4,0,4 -11,-9,3 -11,-19,2; 0,0,4 0,-12,3 1,-23,2; 4,0,4 11,-8,3 12,-17,2")
    bust.add((fingers | oval(0, 2, 8.5, 8)).at(x, y, scale, turn), material)


def planet(bust: Bust, x: float, y: float, radius: float, sea: str, land: str) -> None:
    globe = bust.add(oval(x, y, radius), shell(sea))
    continents = blob("-.8,-.4 -.3,-.8 .1,-.5 -.2,-.1 -.1,.4 -.5,.2") | blob(".3,-.1 .8,-.3 .9,.3 .4,.8 .4,.3")
    globe.paint(continents.at(x, y, radius), land)
    globe.shine(ring(x, y, radius, radius * 0.1), mix(sea, "#ffffff", 0.5), radius * 0.06)


def card(bust: Bust, x: float, y: float, scale: float, turn: float, colour: str) -> None:
    with bust.placed(x, y, scale, turn):
        face = bust.add(box(0, 0, 11, 16, 2.5), Material(("#ffffff", "#e8dcc8"), gloss=0.05)).flat(1)
        face.paint(box(0, 0, 8.5, 13.5, 1.5), colour).shine(star(0, 0, 7, 2.4), "#fff4d0")
