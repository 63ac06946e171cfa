"""All that stands or moves on the table: beacons, units, orders, and the event that is being shown."""

from functools import partial
from itertools import pairwise
from math import dist

from pygame import FRect, Vector2

from client.ui.art import chrome
from client.ui.art.canvas import Canvas, square
from client.ui.art.palette import GOLD, INK, QUIET, TEXT, solid
from client.ui.art.text import text
from client.ui.art.vector import path, placed
from client.ui.controls import Spot
from client.ui.screens.widgets import eased
from client.ui.spectrum import art, measures
from client.ui.spectrum.drafts import Deploying
from client.ui.spectrum.ground import BOARD, INCH, on_screen, rect_of
from client.ui.spectrum.playback import explained
from client.ui.spectrum.stage import Stage
from engine.spectrum.cards import HIDDEN, SUITS, Suit, suit_of
from engine.spectrum.checks import lines_of
from engine.spectrum.events import Event, Order
from engine.spectrum.geometry import Point, along
from engine.spectrum.profiles import Line
from engine.spectrum.view import MARKER_REACH, Unit

_CARD, _ROOM = 32, 48
_TERRAIN = {
    "blocks": "Block: stops movement and sight",
    "pits": "Pit: stops movement, but not sight",
    "rough": "Rough: double cost, and cover inside it",
    "barricades": 'Barricade: 2" to cross, and cover just behind it',
}
_STRIKE = 0.72
"""How far into a contest its checks are done and its line lands."""


def paint_board(c: Canvas, stage: Stage, dragging: bool) -> None:
    view, draft, pointed = stage.view, stage.draft, stage.pointed_at
    mine = view.units.get(draft.unit) if draft and not isinstance(draft, Deploying) else None
    subject, tape = mine or pointed, draft.tape if draft else None
    foe = pointed if mine and pointed and pointed.owner != mine.owner else None
    foe = foe or (view.units.get(draft.opponent) if draft else None)
    note, ranged = _offer_ground(stage), _ranged(stage, subject, subject is mine) if subject else {}
    with c.clip(BOARD):
        measures.paint_washes(c, view, subject.at if subject else None, tape)
        for marker in view.setup.scenario.markers:
            art.beacon(c, *on_screen(marker), view.controller(marker), MARKER_REACH * INCH)
        if isinstance(draft, Deploying):
            chrome.lit_frame(c, rect_of(view.zone(view.active)).move(BOARD.topleft).inflate(-8, -8), chosen=True)
        if subject:
            measures.paint_ranges(c, subject, ranged)
        if mine and foe:
            measures.paint_sight(c, view, mine, foe)
        if tape:
            measures.paint_tape(c, tape, dragging)
    showing = stage.playback.showing
    orders = [*view.orders.values(), *([showing.order] if showing and showing.order and showing.verdict else [])]
    for order in orders:
        _paint_arrow(c, stage, order)
    if subject:  # After all the rings and lines, so that none runs through a label.
        measures.paint_range_labels(c, view, subject, ranged)
    standing = sorted((u for u in view.units.values() if u.present), key=lambda u: (u is mine, u.at[1]))
    if first := next((unit for unit in standing if ("unit", unit.id) in stage.lit), None):
        _offer_unit(stage, first, on_screen(first.at))  # Tab stops at the first spot, which should be of use.
    for unit in standing:
        _paint_unit(c, stage, unit)
    taken = [Vector2(on_screen(unit.at)) for unit in view.units.values() if unit.present]
    for order in orders:
        _paint_cards(c, stage, order, order.actor not in view.orders, taken)
    if note and not (tape or dragging):
        measures.label(c, *note, TEXT)
    if tape:
        measures.paint_tape_label(c, tape)
    if mine and foe:
        measures.paint_sight_label(c, view, mine, foe)
    if showing:
        _paint_event(c, stage, showing, _progress(c, showing, stage.playback.progress))


def _progress(c: Canvas, event: Event, progress: float) -> float:
    """With reduced motion an event is one still picture, which for a contest comes once it has been counted."""
    if not c.calm:
        return min(1.0, progress)
    return (progress > _STRIKE) * (_STRIKE + (1 - _STRIKE) / 2) if explained(event) else 0.5


def _offer_ground(stage: Stage) -> tuple[str, Point] | None:
    """Returns what to say of the terrain that is pointed at, and where."""
    stage.spot("ground", BOARD)
    note = None
    for kind, words in _TERRAIN.items():
        for box in getattr(stage.view.terrain, kind):
            rect = rect_of(box).move(BOARD.topleft)
            if stage.controls.add(Spot(("terrain", box), rect, partial(stage.press, "ground"))):
                note = words, (rect.centerx, rect.top - 16)
    return note


def _ranged(stage: Stage, unit: Unit, drafted: bool) -> dict[Suit, Line]:
    """The line that is pointed at or chosen, or else every action."""
    profile, draft = stage.view.profile(unit), stage.draft
    suit, acting = (draft.play.suit, draft.acting) if draft and drafted else (None, True)
    pointed = (
        (s, side) for s in SUITS for side in (True, False) if stage.controls.hovered == ("line", unit.id, s, side)
    )
    suit, acting = next(pointed, (suit, acting))
    lines = profile.actions if acting else profile.reactions
    return {s: line for s, line in lines.items() if suit in (None, s)}


def _on_the_way(points: tuple[Point, ...], share: float) -> Point:
    left = share * sum(dist(a, b) for a, b in pairwise(points))
    for a, b in pairwise(points):
        if left < dist(a, b):
            return along(a, b, left / dist(a, b))
        left -= dist(a, b)
    return points[-1]


def _offer_unit(stage: Stage, unit: Unit, at: Point) -> bool:
    return stage.spot(("unit", unit.id), square(24).move(at), "table")


def _paint_unit(c: Canvas, stage: Stage, unit: Unit) -> None:
    showing, id = stage.playback.showing, ("unit", unit.id)
    moving = showing.path if showing and showing.unit == unit.id and not c.calm else ()
    x, y = on_screen(_on_the_way(moving, eased(stage.playback.progress)) if moving else unit.at)
    hover = _offer_unit(stage, unit, (x, y))
    if id in stage.chosen or hover:
        chrome.glow(c, x, y, 52, unit.owner, 0.7)
    if id in stage.lit or id in stage.chosen:
        chrome.lit_ring(c, x, y, art.TOKEN + 9, id in stage.chosen)
    art.token(c, stage.view, unit, x, y)


def _ends(stage: Stage, order: Order) -> tuple[Vector2, Vector2]:
    start, end = (Vector2(on_screen(stage.view.units[id].at)) for id in (order.actor, order.target or order.actor))
    return start, end


def _paint_arrow(c: Canvas, stage: Stage, order: Order) -> None:
    start, end = _ends(stage, order)
    if start.distance_to(end) > 56:
        tip = end.move_towards(start, art.TOKEN + 12)
        measures.stroke(c, (start.x, start.y), (tip.x, tip.y), INK, 5)
        measures.stroke(c, (start.x, start.y), (tip.x, tip.y), order.player, 2.5, dash=7 * bool(order.action.card))
        head = path("M8 0L-7 7L-4 0L-7 -7Z", solid(order.player), INK, 1.5)
        c.shape(placed(head, angle=round((end - start).as_polar()[1] / 3) * 3), tip.x, tip.y, 12)


def _paint_cards(c: Canvas, stage: Stage, order: Order, face_up: bool, taken: list[Vector2]) -> None:
    """Between actor and target, as near as the places `taken` allow. Its owner is reminded what a card is."""
    start, end = _ends(stage, order)
    way = (end - start).normalize() if end != start else Vector2(1, 0)
    spread = way * 24 * bool(order.target)

    def room(middle: Vector2) -> float:
        near = min((at.distance_to(middle + spread * side) for at in taken for side in (-1, 1)), default=_ROOM)
        return min(near, _ROOM) * BOARD.inflate(-60, -60).collidepoint(middle)

    asides = (way.rotate(-90) * aside for aside in (0, 52, -52, 84, -84))
    middle = max((start.lerp(end, share) + aside for aside in asides for share in (0.5, 0.35, 0.65)), key=room)
    taken += [middle - spread, middle + spread]
    for side, play in ((-1, order.action), (1, order.reaction)):
        if not (play and play.card):
            continue
        at = middle + spread * side
        rect = FRect(0, 0, _CARD, _CARD * art.ASPECT).move_to(center=at).clamp(BOARD)
        id, hidden = ("order", order.actor), not face_up and bool(order.action.card)
        if side < 0 and id in stage.lit:
            stage.spot(id, rect.inflate(14, 6), "orders")
            chrome.lit_frame(c, rect.inflate(14, 14), id in stage.chosen)
        art.command_card(c, HIDDEN if hidden else play.card, *rect.center, _CARD)
        if hidden and play.card != HIDDEN:
            art.suit_mark(c, play.suit or suit_of(play.card), rect.centerx - 8, rect.bottom + 11, 17)
            text(c, play.card[-1], rect.centerx + 9, rect.bottom + 11, 18, TEXT, "heading", "centre", shadow=True)


def _paint_event(c: Canvas, stage: Stage, event: Event, progress: float) -> None:
    view, order, verdict = stage.view, event.order, event.verdict
    if order and verdict:
        _paint_strike(c, stage, event, order, (progress - _STRIKE) / (1 - _STRIKE) if explained(event) else progress)
    elif event.kind == "phase":
        _announce(c, f"Round {event.count}", f"{stage.sitters[event.player].name}’s turn", event.player, progress)
    elif event.kind == "scored":
        _announce(c, f"+{event.count} VP", stage.sitters[event.player].name, event.player, progress)
    elif event.unit and not event.path:
        unit = view.units[event.unit]
        x, y = on_screen(unit.at)
        words, colour = _caption(event)
        if event.kind == "removed":
            art.medal(c, art.picture(view, unit), unit.owner, x, y, art.TOKEN - 1, alpha=255 * (1 - progress))
        if event.kind in ("removed", "wounds"):
            chrome.burst(c, x, y, 90 + 130 * eased(progress), colour, 255 * (1 - progress))
        text(c, words, x, y - 34 - 22 * eased(progress), 24, colour, "heading", "centre", shadow=True)


def _caption(event: Event) -> tuple[str, str]:
    if event.kind == "wounds":
        return (f"+{event.count}", "#7df0a8") if event.count > 0 else (f"−{-event.count}", art.HURT)
    if event.kind == "morale":
        words = {"fear": f"Fear {-event.count}", "calm": "Calm", "gain": "Edge"}.get(event.text, "")
        return words, art.SUIT_COLOURS["moon"] if event.count < 0 else GOLD
    return ("Routs!" * (event.text == "routed"), art.HURT) if event.kind == "removed" else (event.kind.title(), QUIET)


def _paint_strike(c: Canvas, stage: Stage, event: Event, order: Order, progress: float) -> None:
    winner = event.verdict.winner if event.verdict else ""
    line, play = (
        lines_of(stage.view, order)[winner == "reaction"],
        order.reaction if winner == "reaction" else order.action,
    )
    if progress <= 0 or not (winner and line and play and play.suit):
        return
    start, end = _ends(stage, order)[:: 1 if winner == "action" else -1]
    colour = art.SUIT_COLOURS[play.suit]
    if line.aimed:
        head, tail = (start.lerp(end, min(1, max(0, progress * 2.2 - lag))) for lag in (0, 0.5))
        measures.stroke(c, (tail.x, tail.y), (head.x, head.y), colour, 6)
        measures.stroke(c, (tail.x, tail.y), (head.x, head.y), TEXT, 2)
        chrome.burst(c, head.x, head.y, 110, colour, 255 * min(1, 3 * (1 - progress)))
    else:
        chrome.burst(c, start.x, start.y, 80 + 70 * progress, colour, 220 * (1 - progress))
    measures.label(c, line.name, (start.x, start.y - 44), colour, filled=True)


def _announce(c: Canvas, title: str, note: str, seat: str, progress: float) -> None:
    def paint(layer: Canvas) -> None:
        chrome.panel(layer, FRect(-220, -56, 440, 112), seat, seat)
        text(layer, title, 0, -17, 42, TEXT, "heading", "centre")
        text(layer, note, 0, 27, 24, seat, "heading", "centre", max_width=400)

    fade = min(1, progress * 6, (1 - progress) * 6)
    c.group(
        ("announce", title, note, seat), BOARD.centerx, BOARD.top + 130, FRect(-250, -86, 500, 172), paint, 255 * fade
    )
