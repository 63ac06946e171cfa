"""The picture on each kind of card. A card is 128 by 180 with (0, 0) at its top left; `y` is the picture's middle."""

from pygame import FRect

from client.ui.art import icons
from client.ui.art.canvas import Canvas
from client.ui.art.light import burst, glow
from client.ui.art.palette import BRASS, CARD, INK, PLAYER, WHITE
from client.ui.art.portraits import bust
from client.ui.art.ships import ship
from client.ui.art.vector import POLISHED_BRASS, arc, around, gradient, line, oval, path, placed, polar, star

AREA = FRect(0, 0, 128, 180)
MIDDLE = 64

_DEEP_VIOLET = "#2a1250"
_RIBBON = "M0 0C4 -7 10 -6 10 0C10 6 4 7 0 0C-4 -7 -10 -6 -10 0C-10 6 -4 7 0 0Z"

# White glyphs, about 20 units across.
GLYPHS = {
    "Card Zap": line("M-5 -9.5H5L7 -7.5V7.5L5 9.5H-5L-7 7.5V-7.5Z", WHITE, 1.5)
    + placed(path(icons.BOLT, WHITE), scale=0.72),
    "Cosmic Zap": placed(path(icons.BOLT, WHITE), scale=1.15) + around(line(arc(9.5, 55, 130), WHITE, 1.4), 2),
    "Emotion Control": path("M0 9C-15 -1 -7 -13 0 -5C7 -13 15 -1 0 9Z", WHITE)
    + line("M-8 -1H-4L-2 -4L1 4L3 -1H8", _DEEP_VIOLET, 1.3),
    "Force Field": line("M0 -10L8.7 -5V5L0 10L-8.7 5V-5Z", WHITE, 1.5) + placed(path(icons.SHIELD, WHITE), scale=0.6),
    "Ionic Gas": path("M-6 3C-12 3 -11 -5 -5 -4C-4 -11 6 -11 6 -4C12 -4 11 3 6 3Z", WHITE)
    + "".join(path(oval(1.5, 1.5, x, y), WHITE) for x, y in ((-5, 6.5), (0, 8.5), (5, 6.5))),
    "Mobius Tubes": line(_RIBBON, WHITE, 2.6)
    + line("M-1.5 -2.2L1.5 2.2", _DEEP_VIOLET, 4.6)
    + line("M-2.6 -3.3L2.6 3.3", WHITE, 2.6),
    "Plague": around(line("M0 -5V-8", WHITE, 1.3) + path(oval(1.6, 1.6, 0, -9), WHITE), 8)
    + path(oval(6), WHITE)
    + around(path(oval(1.3, 1.3, 0, -2.8), _DEEP_VIOLET), 3),
    "Quash": line(arc(6.5, 200, 340), WHITE, 2.4)
    + placed(line(arc(6.5, 20, 160), WHITE, 2.4), 1.5)
    + line("M3 -10L-1.5 -2L3 2L-1.5 10", WHITE, 1.6),
}
_PLAIN_GLYPH = path(star(4, 10, 3.5), WHITE)

# Where each fighter flies, from the picture's middle, and its size.
_FLEET = ((48, 12, 1.05), (22, -6, 0.55), (24, 32, 0.6), (62, 34, 0.45), (54, -14, 0.4))
_FIGHTER = (
    gradient("exhaust", [("#fff0c0", 0.9), (CARD["attack"], 0)], (0, 8), (0, 60))
    + path("M-4 8L0 60L4 8Z", "url(#exhaust)")
    + line("M0 -20V-62", "#fff4d0", 1.2)
    + path("M0 -22L4 -4L14 4L15 14L4 9L0 12L-4 9L-15 14L-14 4L-4 -4Z", "#1c1218", "#ffc890")
    + path("M0 -22L-4 -4L-14 4L-15 14L-4 9L0 12Z", "#f0c8a8", opacity=0.9)
    + path("M0 -12L2 -2L0 2L-2 -2Z", "#60e0ff")
)


def glyph(name: str) -> str:
    return GLYPHS.get(name, _PLAIN_GLYPH)


def attack(c: Canvas, value: int, y: float) -> None:
    """The fleet and the blast grow with the value."""
    fire = "#ff6a28"
    if value <= 5:
        burst(c, 98, y - 10, 90, fire)
        c.picture("cards/skirmish.webp", 100, y - 6, 56)
        fighters = 1
    elif value <= 10:
        burst(c, 104, y, 130, fire)
        c.picture("cards/raid.webp", 104, y + 50, 136)
        fighters = 2
    elif value < 20:
        burst(c, 98, y - 2, 180, fire)
        c.picture("cards/siege.webp", 112, y + 56, 165)
        fighters = 3
    else:
        burst(c, 88, y + 4, 330, "#ff9a30")
        c.picture("cards/ruin.webp", 92, y + 6, 92)
        c.svg(placed(line(oval(60, 9), "#fff4d0", 2), 92, y + 6, angle=-24), AREA)
        glow(c, 80, y + 8, 26, WHITE, 1)
        fighters = 5
    c.svg("".join(placed(_FIGHTER, x, y + down, size, 72) for x, down, size in _FLEET[:fighters]), AREA)


def negotiate(c: Canvas, y: float) -> None:
    burst(c, 66, y + 8, 140, CARD["negotiate"])
    c.picture("cards/host.webp", 24, y + 36, 74)
    c.picture("cards/guest.webp", 106, y - 22, 58)
    rings = ((oval(21, 21, 54, y + 14), "#e8fff8"), (oval(21, 21, 78, y + 2), "#ffe2a0"))
    links = "".join(line(ring, INK, 7, 0.6) + line(ring, colour, 3.5) for ring, colour in rings)
    c.svg(links + placed(line(arc(21, -30, 50), "#e8fff8", 3.5), 54, y + 14), AREA)


def morph(c: Canvas, y: float) -> None:
    """A shape and its liquid reflection."""
    c.picture("cards/morph.webp", MIDDLE, y, 190)
    solid_half = path("M-3 -32L-33 0L-3 32Z", "#f0ffdc", INK, 1.5) + path("M-3 32L-33 0H-3Z", "#5c9a34", opacity=0.6)
    liquid = "M3 -32C14 -30 10 -18 22 -16C32 -14 26 -6 34 0C26 6 32 14 22 16C10 18 14 30 3 32Z"
    drops = "".join(path(oval(r, r, x, down), "#12340e", "#f0ffdc") for x, down, r in ((30, -27, 3.5), (36, 22, 2.5)))
    mirror = line("M0 -42V42", WHITE, 1.5)
    c.shape(solid_half + path(liquid, "#12340e", "#f0ffdc", 2) + drops + mirror, MIDDLE + 4, y + 2, 46)


def reinforcement(c: Canvas, y: float) -> None:
    burst(c, 72, y - 12, 170, CARD["reinforcement"])
    chevron = path("M0 -16L28 4V15L0 -3L-28 15V4Z", "url(#steel)", INK, 1.2)
    chevron += path("M0 -16L28 4V15L0 -3Z", INK, opacity=0.25)
    rank = "".join(placed(chevron, 70, y - 6 + row * 19, 1 - row * 0.14) for row in range(3))
    c.svg(gradient("steel", [WHITE, "#4a80e0"], (0, -16), (0, 14)) + rank, AREA)


def kicker(c: Canvas, value: int, y: float) -> None:
    """One shot that a lens splits into as many as the kicker makes of it."""
    burst(c, MIDDLE + 4, y, 120 + 26 * min(4, abs(value)), CARD["kicker"])
    shots = min(4, abs(value))
    rays = line("M-62 0H0", WHITE, 4)
    for index in range(shots):
        ray = line("M0 0H44", CARD["kicker"], 8, 0.5) + line("M0 0H44", WHITE, 3) + path("M40 -7L56 0L40 7Z", WHITE)
        rays += placed(ray, angle=(index - (shots - 1) / 2) * 30)
    lens = path("M0 -30Q19 0 0 30Q-19 0 0 -30Z", "url(#lens)", WHITE, 1.5)
    glass = gradient("lens", [WHITE, CARD["kicker"], "#5a1040"], (-10, -24), (10, 24))
    c.svg(glass + placed(rays + lens, MIDDLE - 2, y + 8, angle=-28), AREA)


def artifact(c: Canvas, name: str, y: float) -> None:
    """A cut crystal with the artifact's glyph on its face."""
    burst(c, MIDDLE, y, 200, CARD["artifact"])
    facets = ("#c898f8", "#8a48d0", "#45207c", "#6a34ac", "#b070f0", "#f4e4ff")
    facet = "M0 -38L32.9 -19L23.4 -13.5L0 -27Z"
    crystal = (
        placed(line(oval(54, 13), "#f0dcff", 1.5), angle=-18)
        + path(star(3, 27, 27), _DEEP_VIOLET)
        + "".join(placed(path(facet, colour, WHITE, 0.7), angle=side * 60) for side, colour in enumerate(facets))
    )
    c.shape(crystal, MIDDLE, y + 3, 58)
    glow(c, MIDDLE, y + 3, 27, CARD["artifact"], 0.5)
    c.shape(placed(glyph(name), scale=1.8), MIDDLE, y + 3, 24)


def flare(c: Canvas, alien: str, y: float) -> None:
    burst(c, MIDDLE, y - 6, 250, "#ffb030")
    bust(c, alien, MIDDLE, y + 12, 116)
    # A bust ends in a cut edge, so its shoulders sink into shadow above it.
    top, solid_from = y + 42, y + 66
    shade = gradient("shade", [(INK, 0), (INK, 1)], (0, top), (0, solid_from))
    c.svg(shade + path(f"M0 {top}H{AREA.width}V{AREA.height}H0Z", "url(#shade)"), AREA)


def destiny(c: Canvas, name: str, colour: str, y: float) -> None:
    """A compass round whatever the card points to: one colour's ship, all five, or the sign of a special."""
    burst(c, MIDDLE, y, 210, colour)
    brass = gradient("brass", POLISHED_BRASS, (-40, -40), (40, 40))
    compass = path(star(4, 56, 24), "url(#brass)", INK) + path(oval(38), "#0b1022", "url(#brass)", 3)
    c.shape(brass + compass, MIDDLE, y, 58)
    if name in PLAYER:
        glow(c, MIDDLE, y, 38, colour, 0.5)
        ship(c, name, MIDDLE, y, 60)
    elif name == "most foreign colonies":
        c.picture("cards/host.webp", MIDDLE, y + 10, 52)
        c.shape(line("M0 4V-22", WHITE, 2) + path("M0 -22L17 -16L0 -10Z", BRASS, INK), MIDDLE, y - 6, 26)
    elif name == "most cards":
        icons.icon(c, "cards", MIDDLE, y, 50)
    elif name == "fewest ships in the warp":
        c.picture("warp.webp", MIDDLE, y, 86)
    else:
        for seat, player in enumerate(PLAYER):
            across, down = polar(21, seat * 72)
            ship(c, player, MIDDLE + across, y + down, 25)


def hazard(c: Canvas, y: float) -> None:
    sign = path("M0 -19L21 17H-21Z", "#ffcf30", INK, 3) + line("M0 -6V5", INK, 4) + path(oval(2.3, None, 0, 11.5), INK)
    c.shape(sign, MIDDLE + 32, y + 30, 24)


def back(c: Canvas, of_destiny: bool) -> None:
    c.surface.fill("#24160c" if of_destiny else "#121836")
    c.picture("cards/destiny.webp" if of_destiny else "cards/back.webp", *AREA.center, 200)
    body = line(oval(44), BRASS, 1.5) + around(line("M0 -48V-52", BRASS, 1.3), 36)
    body += around(placed(path(star(4, 8, 2.5), BRASS), 0, -69), 2)
    if of_destiny:
        brass = gradient("brass", POLISHED_BRASS, (-30, -30), (30, 30))
        body += brass + placed(path(star(4, 28, 8), "#3a2610", BRASS), angle=45)
        body += path(star(4, 42, 10), "url(#brass)", INK, 1.2) + path(oval(4), INK)
    c.shape(body, *AREA.center, 80)
