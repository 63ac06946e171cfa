"""The small picture on each variant's tile."""

from client.ui.art import chrome, craft, pieces
from client.ui.art.canvas import Canvas
from client.ui.art.cards import Face, card
from client.ui.art.palette import CARD, LIT
from client.wording import alien_text
from engine.encounter.catalog import catalog


def paint_emblem(c: Canvas, name: str, x: float, y: float) -> None:
    """About 68 across."""
    aliens = list(catalog().aliens)
    match name.split():
        case ["four", "planets"]:
            for index, (across, down) in enumerate(((-1, -1), (1, -1), (-1, 1), (1, 1))):
                pieces.planet(c, "blue", index, x + across * 16, y + down * 16, 13)
        case ["first", "game"]:
            easy = next((alien for alien in aliens if alien_text(alien).alert == "green"), None)
            pieces.portrait(c, easy, "green", x, y, 28)
        case ["free", "choice"]:
            for alien, across, down in zip(aliens, (0, -16, 16), (-13, 13, 13), strict=False):
                pieces.portrait(c, alien, None, x + across, y + down, 17)
        case ["freewheeling", "flares"]:
            chrome.burst(c, x, y, 110, CARD["flare"])
            for alien, side in zip(aliens, (-1, 1), strict=False):
                card(c, Face("flare", name=alien), x + side * 11, y, 40, angle=side * 12)
        case ["hidden", "powers"]:
            pieces.portrait(c, None, "purple", x, y, 28)
        case ["rotating", "powers"]:
            for alien, side in zip(aliens[::-1], (-1, 1), strict=False):
                pieces.portrait(c, alien, None, x + side * 14, y + side * 14, 18)
            chrome.icon(c, "swap", x + 22, y - 22, 22, LIT)
        case ["classic", *_]:
            craft.hidden_moon(c, x + 15, y - 12, 16)
            craft.moon(c, x - 10, y + 8, 21, name)
        case [*_, "moons"]:
            pieces.planet(c, "blue", 1, x - 9, y + 6, 23)
            craft.moon(c, x + 22, y - 18, 11, name)
        case ["dreadnaughts"]:
            craft.dreadnaught(c, x + 2, y, 74, "red", 3)
        case ["macroscope"]:
            craft.macroscope(c, x - 4, y, 64)
        case ["lucre"]:
            for across, down in ((14, -10), (-15, -4), (3, 12)):
                chrome.icon(c, "lucre", x + across, y + down, 36)
        case ["kickers"]:
            card(c, Face("kicker", 2), x, y, 44, angle=-8)
        case ["advancements"] | [*_, "stations"]:
            craft.badge(c, "station", x, y, 62, "blue")
        case ["tech" | "technology"]:
            chrome.burst(c, x, y, 100, CARD["reinforcement"])
            chrome.icon(c, "atom", x, y, 56)
        case _:
            chrome.icon(c, "star", x, y, 48)
