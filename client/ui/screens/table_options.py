"""The panel of variants, alien filters and the deal clock on the new-game screen."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from client.ui.art import chrome, pieces
from client.ui.art.canvas import Canvas
from client.ui.art.cards import Face, card
from client.ui.art.palette import BRASS, CARD, GOLD, LIT, QUIET, TEXT
from client.ui.art.text import paragraph, text
from client.ui.art.vector import bevelled, line, oval, path
from client.ui.controls import Controls, Spot
from client.ui.screens.lineup import Lineup
from client.ui.screens.widgets import ALERT_COLOURS, caption, choice_row
from client.wording import alien_text, variant_text
from engine.encounter.catalog import catalog

DEAL_CLOCKS = {30: "30 s", 60: "1 min", 120: "2 min", 0: "None"}

PANEL = FRect(1250, 122, 630, 852)
_INNER = PANEL.inflate(-48, -36)
_TILE_STEP = 95
_BANS_NAMED = 3
_FOUR_PLANETS = "A shorter game: four planets and 16 ships each, and four foreign colonies win."


def table_options(c: Canvas, controls: Controls, lineup: Lineup, open_bans: Callable[[], None] | None) -> None:
    """Without `open_bans` the panel is only to be read, as by a guest."""
    controls = controls if open_bans else Controls()
    chrome.panel(c, PANEL)
    if lineup.position:
        _paint_position(c, lineup)
    else:
        _paint_variants(c, controls, lineup)
        _paint_filters(c, controls, lineup, open_bans)
    pick = partial(setattr, lineup, "deal_seconds") if open_bans else None
    choice_row(c, controls, "deal", _row(c, 2, "Deal clock"), DEAL_CLOCKS, lineup.deal_seconds, pick, "options")


def _row(c: Canvas, index: int, label: str) -> FRect:
    """Label one of the three rows at the foot of the panel, and return the room for its buttons."""
    top = _INNER.bottom - 178 + index * 62
    text(c, label.upper(), _INNER.left, top + 25, 18, BRASS, "heading")
    return FRect(_INNER.left + 150, top, _INNER.width - 150, 50)


def _toggle(chosen: set[str], name: str) -> None:
    chosen ^= {name}


def _paint_variants(c: Canvas, controls: Controls, lineup: Lineup) -> None:
    caption(c, "Variants", _INNER.left, _INNER.right, _INNER.top + 16)
    tile = FRect(_INNER.left, _INNER.top + 42, _INNER.width, _TILE_STEP - 7)
    four = lineup.planets == 4
    change = partial(setattr, lineup, "planets", 5 if four else 4)
    _paint_tile(c, controls, "four planets", tile, "Four planets", _FOUR_PLANETS, four, change)
    for row, name in enumerate(catalog().variants, 1):
        words, toggle = variant_text(name), partial(_toggle, lineup.variants, name)
        place = tile.move(0, row * _TILE_STEP)
        _paint_tile(c, controls, name, place, words.name, words.text, name in lineup.variants, toggle)


def _paint_tile(
    c: Canvas, controls: Controls, name: str, tile: FRect, title: str, words: str, on: bool, click: Callable[[], None]
) -> None:
    hover = controls.add(Spot(("variant", name), tile, click, region="options"))
    chrome.well(c, tile)
    if on or hover:
        c.svg(path(bevelled(0, 0, *tile.size, 10), LIT, opacity=0.1 if on else 0.05), tile)
        chrome.lit_frame(c, tile, chosen=on)
    _paint_emblem(c, name, tile.left + 46, tile.centery)
    text(c, title, tile.left + 92, tile.top + 20, 22, LIT if on else TEXT, "heading", max_width=tile.width - 150)
    paragraph(c, words, FRect(tile.left + 92, tile.top + 36, tile.width - 100, 45), 18, 22, QUIET)
    c.shape(path(oval(11), GOLD) if on else line(oval(10), QUIET, 1.6, 0.7), tile.right - 24, tile.top + 21, 13)
    if on:
        chrome.icon(c, "tick", tile.right - 24, tile.top + 21, 15, "#3a2a08")


def _paint_emblem(c: Canvas, name: str, x: float, y: float) -> None:
    aliens = list(catalog().aliens)
    match name:
        case "four planets":
            for index, (across, down) in enumerate(((-1, -1), (1, -1), (-1, 1), (1, 1))):
                pieces.planet(c, "blue", index, x + across * 17, y + down * 17, 14)
        case "first game":
            easy = next((alien for alien in aliens if alien_text(alien).alert == "green"), None)
            pieces.portrait(c, easy, "green", x, y, 30)
        case "free choice":
            for alien, across, down in zip(aliens, (0, -17, 17), (-14, 14, 14), strict=False):
                pieces.portrait(c, alien, None, x + across, y + down, 18)
        case "freewheeling flares":
            chrome.burst(c, x, y, 110, CARD["flare"])
            for alien, side in zip(aliens, (-1, 1), strict=False):
                card(c, Face("flare", name=alien), x + side * 11, y, 42, angle=side * 12)
        case "hidden powers":
            pieces.portrait(c, None, "purple", x, y, 30)
        case "rotating powers":
            for alien, side in zip(aliens[::-1], (-1, 1), strict=False):
                pieces.portrait(c, alien, None, x + side * 15, y + side * 15, 19)
            chrome.icon(c, "swap", x + 22, y - 24, 22, LIT)
        case _:
            chrome.icon(c, "star", x, y, 48)


def _paint_filters(c: Canvas, controls: Controls, lineup: Lineup, open_bans: Callable[[], None] | None) -> None:
    row = _row(c, 0, "Alert levels")
    chrome.rule(c, _INNER.left, _INNER.right, row.top - 16)
    step = (row.width + 8) / len(ALERT_COLOURS)
    for index, (alert, ink) in enumerate(ALERT_COLOURS.items()):
        box, on = FRect(row.left + index * step, row.top, step - 8, row.height), alert in lineup.alerts
        toggle = partial(_toggle, lineup.alerts, alert)
        controls.button(c, ("alert", alert), box, f"    {alert.title()}", toggle, chosen=on, region="options")
        chrome.icon(c, "tick" if on else "cross", box.left + 24, box.centery, 18, ink if on else QUIET)
    row = _row(c, 1, "Bans")
    if open_bans:
        label = f"{len(lineup.banned)} banned · Change…" if lineup.banned else "Ban aliens…"
        controls.button(c, "bans", row, label, open_bans, region="options")
    else:
        names = sorted(lineup.banned)
        more = f" and {len(names) - _BANS_NAMED} more" * (len(names) > _BANS_NAMED)
        words = ", ".join(names[:_BANS_NAMED]) + more or "None"
        text(c, words, row.left, row.centery, 20, max_width=row.width)


def _paint_position(c: Canvas, lineup: Lineup) -> None:
    assert lineup.position
    caption(c, "The position", _INNER.left, _INNER.right, _INNER.top + 16)
    encounter = lineup.position.encounters[-1]
    roles = {encounter.defense: "DEFENSE", encounter.offense: "OFFENSE"}
    for row, (colour, player) in enumerate(lineup.position.players.items()):
        y, alien = _INNER.top + 110 + row * 134, player.sheets[0].alien if player.sheets else None
        pieces.portrait(c, alien, colour, _INNER.left + 60, y, 52)
        text(c, colour.title(), _INNER.left + 140, y - 18, 30, colour, "heading")
        text(c, alien or "No power", _INNER.left + 140, y + 20, 22, TEXT)
        if colour in roles:
            chrome.tag(c, roles[colour], _INNER.right - 70, y, LIT, filled=True, size=18)
