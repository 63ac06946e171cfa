"""The colours of the table. Ice-white (LIT) means "you can act here", and GOLD means "go on"."""

INK = "#070914"
PANEL = "#131a30"
TEXT = "#f3f0e8"
QUIET = "#aeb8d4"
BRASS = "#d2b073"
LIT = "#dffbff"
WARNING = "#ffb454"
GOLD = "#e9c77e"
WHITE = "#ffffff"
BLACK = "#000000"

PLAYER = {"red": "#fa5238", "blue": "#8fd3ff", "green": "#2db88a", "yellow": "#ffdd45", "purple": "#a066ff"}
# Lighter, so that small text keeps its contrast on a panel.
TINT = PLAYER | {"red": "#ff8a73", "green": "#45d1a2", "purple": "#be96ff"}

CARD = {
    "attack": "#ff7a3c",
    "negotiate": "#3fd8c0",
    "morph": "#a8e85a",
    "reinforcement": "#6fa8ff",
    "artifact": "#c88cff",
    "flare": "#ffd670",
    "kicker": "#ff78b4",
    "back": BRASS,
    "destiny": "#d8def0",
    "destiny back": BRASS,
}


def solid(colour: str) -> str:
    """A player's colour by name, or any "#rrggbb" unchanged."""
    return PLAYER.get(colour, colour)


def legible(colour: str) -> str:
    """A player's tint by name, or any "#rrggbb" unchanged."""
    return TINT.get(colour, colour)


def mix(a: str, b: str, t: float) -> str:
    """The colour a fraction `t` of the way from `a` to `b`."""
    t = min(1, max(0, t))
    pairs = zip(bytes.fromhex(solid(a)[1:]), bytes.fromhex(solid(b)[1:]), strict=True)
    return "#" + bytes(round(start + (end - start) * t) for start, end in pairs).hex()
