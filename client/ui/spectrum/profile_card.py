"""A unit's profile, and the list of a force that takes its place when no unit is looked at."""

from collections.abc import Hashable

from pygame import FRect

from client.ui.art import chrome
from client.ui.art.canvas import Canvas
from client.ui.art.palette import BRASS, GOLD, INK, LIT, QUIET, TEXT, WARNING, mix
from client.ui.art.pieces import portrait
from client.ui.art.text import Run, text
from client.ui.art.vector import bevelled, path
from client.ui.screens.widgets import caption
from client.ui.spectrum import art
from client.ui.spectrum.stage import Stage
from client.ui.table.lettering import squeezed
from client.wording.spectrum import inches, morale_of
from engine.spectrum.cards import SUITS, Suit
from engine.spectrum.notation import effects_of, keywords_of
from engine.spectrum.profiles import Line, Profile
from engine.spectrum.setup import Seat
from engine.spectrum.view import Unit

SIZE = (384, 744)
_HEAD, _CAPTION, _ROW = 152, 28, 53


def row_of(area: FRect, suit: Suit, acting: bool) -> FRect:
    top = area.top + _HEAD + _CAPTION + (SUITS.index(suit) * _ROW) + (not acting) * (_CAPTION + 5 * _ROW)
    return FRect(area.left + 8, top, area.width - 16, _ROW - 3)


def paint_profile(c: Canvas, profile: Profile, face: str, seat: Seat, area: FRect, name: str = "") -> None:
    """All that is printed on it."""

    def paint(layer: Canvas) -> None:
        card = FRect((0, 0), area.size)
        chrome.panel(layer, card, seat, seat)
        portrait(layer, face, seat, 54, 52, 36)
        squeezed(layer, [Run(name or profile.name, seat, "heading")], 106, 28, 27, 264)
        traits = [f"Command {profile.command}"] * bool(profile.command) + ["Fly"] * profile.fly
        traits += ["Fearless"] * profile.fearless + list(profile.keywords[:4])
        squeezed(layer, [Run(" · ".join(traits), QUIET)], 106, 55, 16, 264)
        stats = {"Speed": inches(profile.speed), "Resolve": profile.resolve, "Armour": profile.armour}
        for index, (stat, value) in enumerate((stats | {"Wounds": profile.wounds}).items()):
            cell = FRect(8 + index * 93, 100, 89, 50)
            chrome.well(layer, cell)
            text(layer, str(value), cell.centerx, cell.top + 16, 24, TEXT, "heading", "centre")
            text(layer, stat, cell.centerx, cell.top + 38, 15, QUIET, align="centre")
        for acting, lines in ((True, profile.actions), (False, profile.reactions)):
            y = row_of(card, SUITS[0], acting).top - 13
            caption(layer, "Actions" if acting else "Reactions", 14, card.right - 62, y)
            text(layer, "Skill", card.right - 14, y, 15, BRASS, align="right")
            for suit in SUITS:
                _paint_line(layer, suit, lines.get(suit), row_of(card, suit, acting))

    c.group(
        ("profile", repr(profile), face, seat, name), *area.topleft, FRect((0, 0), area.size).inflate(52, 52), paint
    )


def _paint_line(c: Canvas, suit: Suit, line: Line | None, row: FRect) -> None:
    colour = art.SUIT_COLOURS[suit]
    c.svg(path(bevelled(0, 0, *row.size, 6), mix(colour, INK, 0.9), opacity=0.85) + path("M0 6h3v38H0Z", colour), row)
    art.suit_mark(c, suit, row.left + 20, row.top + 16, 20)
    left, room = row.left + 38, row.width - 76
    if line is None:
        text(c, "Wild", left, row.top + 15, 19, colour, "heading")
        squeezed(c, [Run(f"A {suit.title()} card counts as any suit.", QUIET)], row.left + 10, row.top + 37, 15, 350)
        return
    reach = ["Melee" if line.melee else inches(line.range)] * bool(line.range)
    heading = [Run(f"{line.name}  ", TEXT, "heading"), Run(" · ".join([*keywords_of(line), *reach]), colour)]
    used = squeezed(c, heading[:1], left, row.top + 15, 19, room * 0.6)
    squeezed(c, heading[1:], left + used, row.top + 15, 15, room - used)
    usual = "Needs no card." if line.default else "Stops the action."
    squeezed(c, [Run(effects_of(line) or usual, QUIET)], row.left + 10, row.top + 37, 15, row.width - 44)
    text(c, str(line.skill), row.right - 18, row.centery, 28, TEXT, "heading", "centre")


def paint_unit_card(c: Canvas, stage: Stage, unit: Unit, area: FRect) -> None:
    view = stage.view
    profile = view.profile(unit)
    paint_profile(c, profile, art.picture(view, unit), unit.owner, area, unit.name)
    stage.spot(("card", unit.owner), area)
    _paint_condition(c, stage, unit, area.left + 106, area.top + 81)
    for acting in (True, False):
        for suit in SUITS:
            id: Hashable = ("line", unit.id, suit, acting)
            row, lit = row_of(area, suit, acting), id in stage.lit
            if stage.spot(id, row, "lines" * lit) and lit:
                c.svg(path(bevelled(0, 0, *row.size, 6), LIT, opacity=0.1), row)
            if id in stage.chosen:
                chrome.lit_frame(c, row, chosen=True)
            elif lit:
                c.svg(path(bevelled(0, 0, *row.size, 6), "none", LIT, 1.2, 0.6), row)


def _paint_condition(c: Canvas, stage: Stage, unit: Unit, left: float, y: float) -> None:
    view, wounds = stage.view, stage.view.profile(unit).wounds
    step = min(16, 80 / wounds)
    art.wound_pips(c, unit.wounds, wounds, left + step * wounds / 2, y, step)
    notes = [morale_of(view, unit), "Engaged" * (unit.present and view.engaged(unit)), "Done" * unit.activated]
    ink = GOLD if unit.morale > 0 else WARNING if unit.morale else QUIET
    squeezed(c, [Run(" · ".join(filter(None, notes)), ink)], left + step * wounds + 12, y, 16, 250 - step * wounds)


def paint_force(c: Canvas, stage: Stage, seat: Seat, area: FRect) -> None:
    view = stage.view
    chrome.panel(c, area, seat, seat)
    squeezed(c, [Run(view.setup.roster(seat).name, seat, "heading")], area.centerx, area.top + 34, 28, 350, "centre")
    side = f"{stage.sitters[seat].name} · {'West' if seat == view.setup.west else 'East'}"
    squeezed(c, [Run(side, QUIET)], area.centerx, area.top + 66, 18, 350, "centre")
    units = [unit for unit in view.units.values() if unit.owner == seat]
    step = min(106, (area.height - 100) // len(units))
    for index, unit in enumerate(units):
        row, gone = (
            FRect(area.left + 8, area.top + 92 + index * step, area.width - 16, step - 6),
            not unit.present and view.round > 0,
        )
        chrome.well(c, row)
        if stage.spot(("listed", unit.id), row) or ("unit", unit.id) in stage.lit:
            c.svg(path(bevelled(0, 0, *row.size, 10), "none", LIT, 1.2, 0.6), row)
        portrait(c, art.picture(view, unit), seat, row.left + 50, row.centery, min(36, step / 2 - 12), off=gone)
        squeezed(c, [Run(unit.name, QUIET if gone else TEXT, "heading")], row.left + 102, row.centery - 15, 23, 256)
        if gone:
            text(c, "Routed" if unit.wounds else "Out of the fight", row.left + 102, row.centery + 16, 16, QUIET)
        else:
            _paint_condition(c, stage, unit, row.left + 102, row.centery + 16)
