"""The panel of variants, alien filters and the deal clock, on the new-game screen and in the lobby."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from client.ui.art import chrome, pieces
from client.ui.art.canvas import Canvas
from client.ui.art.palette import BRASS, GOLD, LIT, QUIET, TEXT
from client.ui.art.text import paragraph, text
from client.ui.art.vector import bevelled, line, oval, path
from client.ui.controls import Controls, Spot
from client.ui.screens.alien_sheet import ALERT_MEANINGS
from client.ui.screens.lineup import Lineup
from client.ui.screens.variant_emblems import paint_emblem
from client.ui.screens.variant_settings import SettingsPage
from client.ui.screens.widgets import ALERT_COLOURS, caption, choice_row
from client.wording import variant_text
from engine.encounter.catalog import catalog

DEAL_CLOCKS = {30: "30 s", 60: "1 min", 120: "2 min", 0: "None"}

PANEL = FRect(1250, 122, 630, 852)
_INNER = PANEL.inflate(-48, -36)
_PAGE = FRect(_INNER.left, _INNER.top + 60, _INNER.width, _INNER.height - 60)
_TILE = FRect(_PAGE.topleft, (_PAGE.width, 79))
_TILE_STEP, _TILES_A_PAGE = 84, 9
_BANS_NAMED = 3
_REGION = "options"
_FOUR_PLANETS = "four planets"
_SHORTER = "A shorter game: four planets and 16 ships each, and four foreign colonies win."
OF_THE_BASE_GAME = ("first game", "free choice", "freewheeling flares", "hidden powers", "rotating powers")


def pages() -> dict[str, list[str]]:
    """The variants on each page of the panel, by its title."""
    others = [name for name in catalog().variants if name not in OF_THE_BASE_GAME]
    others.sort(key=lambda name: ("moons" not in name, name))
    found = {"Base game": [_FOUR_PLANETS, *OF_THE_BASE_GAME]}
    for number, first in enumerate(range(0, len(others), _TILES_A_PAGE), 1):
        found["Additions" if number == 1 else f"Additions {number}"] = others[first : first + _TILES_A_PAGE]
    return found


def _is_on(lineup: Lineup, name: str) -> bool:
    return lineup.planets == 4 if name == _FOUR_PLANETS else name in lineup.variants


class OptionsPanel:
    def __init__(self) -> None:
        self.page = next(iter(pages()))
        self.remark = ""
        """What else the last switch changed."""
        self._settings: SettingsPage | None = None

    def paint(self, c: Canvas, controls: Controls, lineup: Lineup, open_bans: Callable[[], None] | None) -> None:
        """Without `open_bans` the panel is only to be read, as by a guest, who can still turn its pages."""
        editable = open_bans is not None
        switches = controls if editable else Controls()
        chrome.panel(c, PANEL)
        if lineup.position:
            _paint_position(c, lineup)
            _paint_clock(c, controls, lineup, editable)
            return
        self._paint_tabs(c, controls, lineup)
        if self._settings and self._settings.variant in lineup.variants:
            self._settings.paint(c, controls, _PAGE, lineup, editable)
            return
        for row, name in enumerate(pages()[self.page]):
            tile, on = _TILE.move(0, row * _TILE_STEP), _is_on(lineup, name)
            _paint_tile(c, switches, name, tile, on, partial(self._switch, lineup, name))
            if on and name != _FOUR_PLANETS and catalog().variants[name].settings:
                button, show = FRect(tile.right - 176, tile.top + 4, 128, 26), partial(self._open_settings, name)
                controls.button(c, ("settings", name), button, "Settings…", show, region=_REGION, padded=True)
        if _FOUR_PLANETS in pages()[self.page]:
            _paint_filters(c, switches, lineup, open_bans)
            _paint_clock(c, controls, lineup, editable)

    def _paint_tabs(self, c: Canvas, controls: Controls, lineup: Lineup) -> None:
        on = {title: sum(_is_on(lineup, name) for name in names) for title, names in pages().items()}
        labels = {title: f"{title} · {count} on" if count else title for title, count in on.items()}
        choice_row(
            c, controls, "page", FRect(_INNER.topleft, (_INNER.width, 48)), labels, self.page, self._turn, _REGION
        )

    def _turn(self, page: str) -> None:
        self.page, self.remark, self._settings = page, "", None

    def _open_settings(self, name: str) -> None:
        self._settings = SettingsPage(name, partial(self._turn, self.page))

    def _switch(self, lineup: Lineup, name: str) -> None:
        self.remark, self._settings = "", None
        if name == _FOUR_PLANETS:
            lineup.planets = 5 if lineup.planets == 4 else 4
            return
        before = set(lineup.variants)
        lineup.switch(name)
        title = variant_text(name).name
        came, went = (
            " and ".join(variant_text(other).name for other in sorted(changed - {name}))
            for changed in (lineup.variants - before, before - lineup.variants)
        )
        remarks = [f"{came} came on with {title}"] * bool(came)
        if went:
            remarks.append(f"{went} went off: it cannot be played with{'out' * (name in before)} {title}")
        self.remark = " · ".join(remarks)


def _row(c: Canvas, index: int, label: str) -> FRect:
    """Label one of the four rows at the foot of the panel, and return the room for its buttons."""
    top = _INNER.bottom - 230 + index * 60
    text(c, label.upper(), _INNER.left, top + 25, 18, BRASS, "heading")
    return FRect(_INNER.left + 150, top, _INNER.width - 150, 50)


def _toggle(chosen: set[str], name: str) -> None:
    chosen ^= {name}


def _paint_tile(c: Canvas, controls: Controls, name: str, tile: FRect, on: bool, click: Callable[[], None]) -> None:
    title, words = ("Four planets", _SHORTER)
    if name != _FOUR_PLANETS:
        title, words = variant_text(name).name, variant_text(name).text
    hover = controls.add(Spot(("variant", name), tile, click, region=_REGION))
    chrome.well(c, tile)
    if on or hover:
        c.svg(path(bevelled(0, 0, *tile.size, 10), LIT, opacity=0.1 if on else 0.05), tile)
        chrome.lit_frame(c, tile, chosen=on)
    paint_emblem(c, name, tile.left + 43, tile.centery)
    text(c, title, tile.left + 86, tile.top + 18, 21, LIT if on else TEXT, "heading", max_width=tile.width - 270)
    paragraph(c, words, FRect(tile.left + 86, tile.top + 33, tile.width - 92, 43), 18, 21, QUIET)
    c.shape(path(oval(11), GOLD) if on else line(oval(10), QUIET, 1.6, 0.7), tile.right - 24, tile.top + 19, 13)
    if on:
        chrome.icon(c, "tick", tile.right - 24, tile.top + 19, 15, "#3a2a08")


def _paint_clock(c: Canvas, controls: Controls, lineup: Lineup, editable: bool) -> None:
    pick = partial(setattr, lineup, "deal_seconds") if editable else None
    choice_row(c, controls, "deal", _row(c, 3, "Deal clock"), DEAL_CLOCKS, lineup.deal_seconds, pick, _REGION)


def _paint_filters(c: Canvas, controls: Controls, lineup: Lineup, open_bans: Callable[[], None] | None) -> None:
    row, aliens = _row(c, 0, "Aliens"), catalog().aliens.values()
    chrome.rule(c, _INNER.left, _INNER.right, row.top - 13)
    pools = {"base": f"Base set: {sum(not alien.expansion for alien in aliens)}", "all": f"All {len(aliens)}"}
    choice_row(c, controls, "pool", row, pools, lineup.pool, open_bans and partial(setattr, lineup, "pool"), _REGION)
    row = _row(c, 1, "Powers")
    step = (row.width + 8) / len(ALERT_COLOURS)
    for index, (alert, ink) in enumerate(ALERT_COLOURS.items()):
        box, on = FRect(row.left + index * step, row.top, step - 8, row.height), alert in lineup.alerts
        toggle = partial(_toggle, lineup.alerts, alert)
        controls.button(
            c, ("alert", alert), box, f"    {ALERT_MEANINGS[alert].title()}", toggle, chosen=on, region=_REGION
        )
        chrome.icon(c, "tick" if on else "cross", box.left + 24, box.centery, 18, ink if on else QUIET)
    row = _row(c, 2, "Bans")
    if open_bans:
        label = f"{len(lineup.banned)} banned · Change…" if lineup.banned else "Ban aliens…"
        controls.button(c, "bans", row, label, open_bans, region=_REGION)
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
