"""The suits, the Command Deck's cards, and the units as they stand on the table."""

from pygame import BLEND_RGB_MULT, FRect

from client.ui.art import chrome, images
from client.ui.art.canvas import Canvas, square
from client.ui.art.light import burst, glow, halo
from client.ui.art.palette import BRASS, GOLD, INK, LIT, TEXT, WARNING, WHITE, mix, solid
from client.ui.art.pieces import planet
from client.ui.art.portraits import bust
from client.ui.art.ships import ship
from client.ui.art.text import Run, condensed, text
from client.ui.art.vector import arc, around, bevelled, gradient, line, oval, path, placed, polar, star
from engine.spectrum.cards import HIDDEN, JOKER, SUITS, Card, suit_of, value_of
from engine.spectrum.profiles import Profile
from engine.spectrum.view import Unit, View

SUIT_COLOURS = {
    "sun": "#ffd670",
    "moon": "#b8b4ff",
    "mercury": "#3fd8c0",
    "venus": "#ff9ad0",
    "mars": "#ff7a3c",
    JOKER: "#f3f0e8",
}
ASPECT = 1.4
TOKEN = 19
"""A unit's radius as drawn: its base, and a rim."""
HURT = "#ff6a5a"

_GLYPHS = {
    "sun": oval(4.6)
    + "".join("M{:.1f} {:.1f}L{:.1f} {:.1f}".format(*polar(7.8, a), *polar(10, a)) for a in range(0, 360, 45)),
    "moon": "M3 -9A9.2 9.2 0 1 0 8.4 4.6A7.6 7.6 0 0 1 3 -9Z",
    "mercury": f"{oval(4.2, None, 0, -1.5)}M-4.4 -10A4.4 4.4 0 0 0 4.4 -10M0 3V10.5M-3.4 7H3.4",
    "venus": f"{oval(5.4, None, 0, -4)}M0 1.6V10M-4 6H4",
    "mars": f"{oval(5.6, None, -2.4, 2.4)}M1.8 -1.8L8.4 -8.4M2.6 -8.4H8.4V-2.6",
    JOKER: star(5, 10, 4.4),
}
_WORLDS = {"moon": ("blue", 4), "mercury": ("green", 0), "venus": ("purple", 0), "mars": ("red", 4)}
_FACES = ("ranger", "marksman", "surgeon", "ember-oracle", "rocketeer", "slag-golem", "ash-hound", "regent-orm")


def suit_mark(c: Canvas, suit: str, x: float, y: float, size: float = 20, colour: str = "") -> None:
    drawing = line(_GLYPHS[suit], INK, 5) + line(_GLYPHS[suit], colour or SUIT_COLOURS[suit], 2.1)
    c.figure(("suit", suit, size, colour), x, y, square(size * 0.7), lambda: placed(drawing, scale=size / 20))


def command_card(
    c: Canvas, card: Card, x: float, y: float, width: float = 126, lit: bool = False, dull: bool = False
) -> None:
    """Centred. A HIDDEN one shows its back."""
    box = FRect(0, 0, width, width * ASPECT)

    def paint(layer: Canvas) -> None:
        halo(layer, box.move(0, 0 if lit else 4), LIT if lit else INK, 230, spread=max(4, width / 13))
        sprite = layer.compose(box, lambda front: _paint_card(front, card, box))
        if dull:
            sprite.image.fill((150, 150, 168), special_flags=BLEND_RGB_MULT)
        layer.place(sprite, 0, 0)

    c.group(("command", card, width, lit, dull), x - width / 2, y - box.height / 2, box.inflate(48, 48), paint)


def _paint_card(c: Canvas, card: Card, box: FRect) -> None:
    (w, h), suit = box.size, suit_of(card)
    colour = BRASS if card == HIDDEN else SUIT_COLOURS[suit]
    c.surface.fill(mix(mix(colour, "#14184a", 0.9 if card == HIDDEN else 0.6), INK, 0.55))
    x, y = w / 2, h * (0.5 if card == HIDDEN else 0.53)
    burst(c, x, y, w * 1.9, colour, 110 if card == HIDDEN else 210)
    if card == HIDDEN or suit == JOKER:
        arcs = (line(arc(34, 72 * i + 8, 72 * i + 64), SUIT_COLOURS[s], 9) for i, s in enumerate(SUITS))
        heart = path(star(4, 22, 7), BRASS) if card == HIDDEN else path(_GLYPHS[JOKER], WHITE)
        heart = heart if card == HIDDEN else placed(heart, scale=2.2)
        c.shape(placed(path(oval(42), INK, BRASS, 1.5) + "".join(arcs) + heart, scale=w / 126), x, y, w / 2)
    elif suit in _WORLDS:
        planet(c, *_WORLDS[suit], x, y, w * 0.29)
    else:
        glow(c, x, y, w * 0.6, "#ff9020", 1)
        c.shape(
            gradient("sun", ["#fffbe0", GOLD, "#ff9020"], (-w / 4, -w / 4), (w / 4, w / 4))
            + path(oval(w * 0.27), "url(#sun)"),
            x,
            y,
            w / 3,
        )
        burst(c, x, y, w * 1.15, "#ffb040", 235)
    if card != HIDDEN:
        glow(c, w * 0.14, h * 0.12, w * 0.45, INK, 0.85)
        text(c, str(value_of(card)), w * 0.2, h * 0.155, w * 0.36, WHITE, "heading", "centre", shadow=True)
        if w >= 70:
            suit_mark(c, suit, w * 0.8, h * 0.15, w * 0.22)
            band = gradient("band", [mix(colour, WHITE, 0.3), colour], (0, h * 0.81), (0, h))
            c.svg(band + path(f"M0 {h * 0.81}H{w}V{h}H0Z", "url(#band)"), box)
            condensed(c, Run(suit.upper(), INK, "heading"), x, h * 0.89, w * 0.15, w * 0.84)
    cut, edge = w * 0.09, max(1.6, w / 42)
    frame = gradient("frame", [mix(colour, WHITE, 0.65), mix(colour, INK, 0.35), colour], (0, 0), (w, h))
    inner = bevelled(edge * 0.7, edge * 0.7, w - edge * 1.4, h - edge * 1.4, cut)
    c.svg(frame + line(inner, INK, edge * 2.4) + line(inner, "url(#frame)", edge), box)
    c.cut_to(path(bevelled(0, 0, w, h, cut), WHITE))


def picture_named(name: str) -> str | None:
    picture = f"spectrum/{'-'.join(name.lower().split())}.png"
    return picture if name.replace(" ", "").isalpha() and images.exists(picture) else None


def picture_of(profile: Profile, index: int) -> str:
    """A unit that a player wrote borrows the bust that fits it best."""
    hints = (
        (profile.command, "regent-orm" if "Alien" in profile.keywords else "captain-marsh"),
        (profile.fly, "rocketeer"),
        ("Machine" in profile.keywords, "slag-golem"),
        ("Beast" in profile.keywords, "ash-hound"),
    )
    face = next((face for fits, face in hints if fits), _FACES[index % len(_FACES)])
    return picture_named(profile.name) or f"spectrum/{face}.png"


def picture(view: View, unit: Unit) -> str:
    return picture_of(view.profile(unit), unit.profile)


def medal(
    c: Canvas, face: str, seat: str, x: float, y: float, radius: float, dull: bool = False, alpha: float = 255
) -> None:
    """A face on a base. Red's is dark and toothed and Blue's pale and smooth, so that hue is not the only sign."""
    hue = solid(seat)

    def inside(layer: Canvas) -> None:
        layer.surface.fill(mix(hue, INK, 0.62 if seat == "red" else 0.36))
        bust(layer, face, 0, radius * 0.1, radius * 2.45)
        if dull:
            layer.dim(120)
        layer.cut_to(path(oval(radius - 1), WHITE))

    def paint(layer: Canvas) -> None:
        glow(layer, 2, 5, radius * 1.7, INK, 0.95)
        metal = gradient("rim", [mix(hue, WHITE, 0.55), hue, mix(hue, INK, 0.3)], (-radius, -radius), (radius, radius))
        rim = star(12, radius * 1.2 + 3, radius + 1) if seat == "red" else oval(radius + 2.5)
        face_of_rim = path(rim, mix(hue, INK, 0.4) if dull else "url(#rim)", mix(hue, INK if dull else WHITE, 0.5), 1)
        layer.shape(metal + line(rim, INK, 4) + face_of_rim, 0, 0, radius * 1.2 + 8)
        layer.place(layer.compose(square(radius), inside), 0, 0)
        layer.shape(line(oval(radius - 1), INK, 1.2), 0, 0, radius + 1)

    c.group(("medal", face, seat, radius, dull), x, y, square(radius * 1.9 + 2), paint, alpha)


def wound_pips(c: Canvas, left: int, of: int, x: float, y: float, step: float = 9) -> None:
    """Centred."""
    across = step * of

    def body() -> str:
        bars = (
            path(
                f"M{i * step - across / 2 + 1} {-step / 3}h{step - 2}v{step / 1.5}h{2 - step}Z",
                "#7df0a8" if i < left else "#5a2430",
            )
            for i in range(of)
        )
        return path(bevelled(-across / 2 - 1, -step / 3 - 2, across + 2, step / 1.5 + 4, 2), INK) + "".join(bars)

    c.figure(("wounds", left, of, step), x, y, FRect(-across / 2 - 2, -step, across + 4, step * 2), body)


def morale_pips(c: Canvas, morale: int, broken: bool, x: float, y: float, scale: float = 1.2) -> None:
    """Edges point up, in gold; Setbacks point down. They run downward from the point."""
    ink = GOLD if morale > 0 else HURT if broken else "#d8a0ff"
    mark = "M0 -5L6 4H-6Z" if morale > 0 else "M0 5L6 -4H-6Z"
    for index in range(abs(morale)):
        c.shape(placed(path(mark, ink, INK, 1.4), scale=scale), x, y + index * 8 * scale, 8 * scale)


def token(c: Canvas, view: View, unit: Unit, x: float, y: float) -> None:
    profile = view.profile(unit)
    medal(c, picture(view, unit), unit.owner, x, y, TOKEN - 1, dull=unit.activated)
    wound_pips(c, unit.wounds, profile.wounds, x, y + TOKEN + 4, 9 if profile.wounds < 6 else 6)
    morale_pips(c, unit.morale, view.broken(unit), x + TOKEN + 4, y - 13)
    if profile.command:
        c.shape(path(star(5, 9, 4), GOLD, INK, 1.5), x - 15, y - 15, 11)
    elif profile.count > 1:
        c.shape(path(oval(8.5), INK, solid(unit.owner), 1), x - 17, y - 14, 10)
        text(c, unit.name[-1], x - 17, y - 14, 13, TEXT, "heading", "centre")
    if view.broken(unit):
        chrome.tag(c, "BROKEN", x, y + TOKEN + 22, WARNING, size=12)


def beacon(c: Canvas, x: float, y: float, holder: str | None, reach: float) -> None:
    hue = solid(holder or GOLD)
    ticks = around(line(f"M0 {-reach}v7", hue, 1.5, 0.7), 24)
    c.shape(path(oval(reach), hue, opacity=0.1) + line(oval(reach), hue, 1.6, 0.75) + ticks, x, y, reach + 2)
    burst(c, x, y, reach * 1.3, hue, 200)
    legs = around(path("M-3 -11L0 -21L3 -11Z", BRASS, INK, 1), 3)
    crystal = path("M0 -9L7 0L0 9L-7 0Z", hue, WHITE, 1.2) + path("M0 -9L7 0H0Z", WHITE, opacity=0.6)
    c.shape(placed(legs + path(oval(13), INK, BRASS, 2) + crystal, scale=reach / 93), x, y, 24)
    if holder:
        ship(c, holder, x, y - reach, 30)
