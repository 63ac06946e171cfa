"""The panel that explains whatever is pointed at or right-clicked."""

from collections.abc import Callable
from functools import partial
from itertools import product
from typing import NamedTuple

from pygame import FRect

from client.table.connection import Asking, Connection
from client.ui.art import chrome, pieces
from client.ui.art.canvas import Canvas
from client.ui.art.cards import ASPECT, card
from client.ui.art.palette import BRASS, CARD, INK, LIT, PLAYER, QUIET, TEXT
from client.ui.art.portraits import portrait
from client.ui.art.text import Run, rich, text, wrap
from client.ui.art.vector import bevelled, path
from client.ui.controls import Controls, Spot, Topic
from client.ui.faces import face_of
from client.ui.table.layout import BAR, centred
from client.ui.table.piece_art import paint_face, paint_piece
from client.wording import Explanation, Words, alien_text
from client.wording.names import system_of
from engine.encounter.cards import HIDDEN, kind_of
from engine.encounter.view import View

_MARGIN, _EDGE, _AWAY = 24, 10, 14
_CARD_WIDTH, _EMBLEM = 180, 36
_SIZE, _ROW, _SECTION_GAP = 18, 25, 12
_FOOT = 94
# The narrowest column of text that does not make the panel taller than its limit is used.
_COLUMNS = ((480, 330), (600, 560), (760, 700), (1000, 940), (1500, 940))
_ASKING: dict[Asking, str] = {"always": "Always ask", "when it matters": "When it matters", "never": "Never"}


class _Block(NamedTuple):
    """A section, wrapped."""

    heading: str
    rows: list[list[Run]]
    scale: float

    @property
    def height(self) -> float:
        return (len(self.rows) + bool(self.heading)) * _ROW * self.scale + _SECTION_GAP


def paint_explanation(
    c: Canvas,
    controls: Controls,
    words: Words,
    view: View | None,
    table: Connection | None = None,
    look_up: Callable[[Topic], None] | None = None,
) -> None:
    """Paint it last. Nothing is shown for a spot that is no longer on the screen."""
    spot = controls.find(controls.explained.id) if controls.explained else None
    if spot is None or spot.topic is None:
        return
    topic, seat = spot.topic, view.seat if view else None
    explanation = words.explain(topic.kind, topic.name, view)
    setting = _setting_for(topic, view) if view and table and seat in table.local else ""
    foot = 0 if not setting else _FOOT if controls.pinned else _ROW + 8

    indent = _CARD_WIDTH + _MARGIN if topic.kind == "card" else 0
    header = 92 if _has_emblem(topic, view) else 76 if explanation.subtitle else 52
    # Larger text gives way to the usual size before it would run off the screen.
    for scale, (usual, tallest) in product((c.text_scale, 1), _COLUMNS):
        column = min(usual * scale, _COLUMNS[-1][0])
        blocks = [
            _Block(heading, wrap(c, body, _SIZE * scale, column), scale) for heading, body in explanation.sections
        ]
        height = header + sum(block.height for block in blocks) - _SECTION_GAP
        if height <= tallest:
            break
    height = max(height, _CARD_WIDTH * ASPECT * bool(indent))
    # The prompt and its buttons stay in view while a card in the hand, or a place on the board, is read.
    anchor = spot.rect.union(FRect(spot.rect.left, BAR.top, 1, 1)) if spot.region == "hand" else spot.rect
    box, window = FRect(0, 0, indent + column + 2 * _MARGIN, height + foot + 2 * _MARGIN), c.bounds
    if topic.kind in ("place", "face") and spot.rect.bottom <= BAR.top and box.height < BAR.top - 2 * _EDGE:
        window.height = BAR.top - window.top
    box = _beside(anchor, box, window)

    c.svg(path(bevelled(0, 0, *box.size, 16), INK), box)  # The board must not show through the words.
    colour = _colour(topic)
    chrome.panel(c, box, colour, colour if colour in PLAYER else None)
    if controls.pinned:
        controls.add(Spot("explanation", box))
    if controls.pinned and look_up:
        tab = FRect(box.right - 136, max(box.top - 16, 2), 120, 32)
        rule = partial(look_up, topic)
        controls.button(c, "rule", tab, "Rules (R)", rule, region="explanation", padded=True)
    inside = box.inflate(-2 * _MARGIN, -2 * _MARGIN)
    if indent:
        middle = inside.left + _CARD_WIDTH / 2, inside.top + _CARD_WIDTH * ASPECT / 2
        card(c, face_of(topic.name, view), *middle, _CARD_WIDTH, brief=True)
    _paint_header(c, topic, explanation, view, FRect(inside.left + indent, inside.top, column, header))
    _paint_blocks(c, blocks, explanation.applies, FRect(inside.left + indent, inside.top + header, column, height))
    if setting and table and seat:
        _paint_asking(c, controls, table, seat, setting, FRect(inside.left, inside.bottom - foot, inside.width, foot))


def _setting_for(topic: Topic, view: View) -> str:
    """What `Connection.set_asking` calls this topic, if it is the seat's own to play in windows."""
    if view.seat is None or view.seat not in view.players:
        return ""
    if topic.kind == "card":
        playable = kind_of(topic.name) in ("artifact", "flare", "reinforcement")
        return topic.name if playable and topic.name in view.hand(view.seat) else ""
    for power in view.players[view.seat].powers:
        if topic in (("alien", power.alien), ("player", view.seat)) and alien_text(power.alien).optional:
            return f"power:{power.alien}"
    return ""


def _beside(spot: FRect, box: FRect, window: FRect) -> FRect:
    """Above or below a spot near the bottom or top, and otherwise to its side: wherever hides least of it."""
    above, below = box.move_to(midbottom=spot.midtop).move(0, -_AWAY), box.move_to(midtop=spot.midbottom).move(0, _AWAY)
    left, right = box.move_to(midright=spot.midleft).move(-_AWAY, 0), box.move_to(midleft=spot.midright).move(_AWAY, 0)
    sides = [left, right] if spot.centerx > window.centerx else [right, left]
    in_a_row = (abs(spot.centery - window.centery) > 370 and spot.width < 300) or BAR.collidepoint(spot.center)
    choices = [above, below, *sides] if in_a_row else [*sides, above, below]
    on_screen = [choice.clamp(window.inflate(-2 * _EDGE, -2 * _EDGE)) for choice in choices]
    return min(on_screen, key=lambda choice: choice.clip(spot).width * choice.clip(spot).height)


def _colour(topic: Topic) -> str:
    if topic.kind == "card":
        return CARD.get(kind_of(topic.name), BRASS)
    return topic.name if topic.kind == "player" else system_of(topic.name) or BRASS


def _has_emblem(topic: Topic, view: View | None) -> bool:
    on_board = bool(system_of(topic.name) or (view and topic.name in view.pieces))
    return topic.kind in ("alien", "player", "face") or (topic.kind == "place" and on_board)


def _paint_emblem(c: Canvas, topic: Topic, view: View | None, x: float, y: float) -> None:
    box = centred((x, y), (2 * _EMBLEM + 8, 2 * _EMBLEM))
    if topic.kind == "face":
        paint_face(c, topic.name, box)
    elif view and topic.kind == "place" and topic.name in view.pieces:
        paint_piece(c, view.pieces[topic.name], view, box)
    elif topic.kind == "place":
        pieces.planet(c, system_of(topic.name), int(topic.name.partition(" ")[2]) - 1, x, y, _EMBLEM - 4)
    elif topic.kind == "alien":
        portrait(c, None if topic.name == HIDDEN else topic.name, None, x, y, _EMBLEM)
    else:
        powers = view.players[topic.name].powers if view else ()
        known = next((power for power in reversed(powers) if power.alien != HIDDEN), None)
        portrait(c, known.alien if known else None, topic.name, x, y, _EMBLEM, off=bool(known and not known.on))


def _paint_header(c: Canvas, topic: Topic, explanation: Explanation, view: View | None, rect: FRect) -> None:
    left, top = rect.topleft
    if _has_emblem(topic, view):
        _paint_emblem(c, topic, view, left + _EMBLEM, top + _EMBLEM - 2)
        left, top = left + 2 * _EMBLEM + 20, top + (6 if explanation.subtitle else 20)
    ink = topic.name if topic.kind == "player" else TEXT
    text(c, explanation.title, left, top + 14, 28, ink, "heading", max_width=rect.right - left)
    text(c, explanation.subtitle, left, top + 46, 16, QUIET, max_width=rect.right - left)
    chrome.rule(c, rect.left, rect.right, rect.bottom - 11)


def _paint_blocks(c: Canvas, blocks: list[_Block], applies: str, rect: FRect) -> None:
    y = rect.top
    for block in blocks:
        size, step = _SIZE * block.scale, _ROW * block.scale
        y += step / 2
        chosen = bool(applies) and block.heading == applies
        if chosen:
            bar = FRect(rect.left - 12, y - step / 2, 4, block.height - _SECTION_GAP)
            c.svg(path(f"M0 0h4v{bar.height}h-4Z", LIT), bar)
            chrome.tag(c, "YOUR SIDE", rect.right - 56, y - 1, LIT, filled=True)
        if block.heading:
            room = rect.width - 120 * chosen
            text(c, block.heading, rect.left, y, size, LIT if chosen else BRASS, "heading", max_width=room)
            y += step
        for row in block.rows:
            rich(c, [run._replace(colour=QUIET) for run in row] if applies and not chosen else row, rect.left, y, size)
            y += step
        y += _SECTION_GAP - step / 2


def _paint_asking(c: Canvas, controls: Controls, table: Connection, seat: str, setting: str, rect: FRect) -> None:
    if not controls.pinned:
        text(c, "Right-click to choose when you are asked.", rect.left, rect.bottom - 10, 15, QUIET)
        return
    kind, _, alien = setting.partition(":")
    question = f"Stop the game to offer {alien}'s power?" if kind == "power" else "Stop the game to offer this card?"
    chrome.rule(c, rect.left, rect.right, rect.top + 12)
    text(c, question, rect.left, rect.top + 32, 16, QUIET, max_width=rect.width)
    step = (rect.width + 8) / len(_ASKING)
    for index, (asking, label) in enumerate(_ASKING.items()):
        button = FRect(rect.left + index * step, rect.bottom - 44, step - 8, 44)
        choose, chosen = partial(table.set_asking, seat, setting, asking), table.asking(seat, setting) == asking
        controls.button(c, ("asking", asking), button, label, choose, chosen=chosen, region="explanation")
