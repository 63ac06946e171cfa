"""Paints a sheet over the dock: its tiles where the hand lies, and its heading and buttons where the plate does."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial
from typing import Literal

import pygame
from pygame import FRect, Vector2

from client.ui.art import chrome, pieces
from client.ui.art.canvas import Canvas
from client.ui.art.palette import BRASS, GOLD, INK, LIT, QUIET, TEXT, mix, solid
from client.ui.art.text import Run, paragraph, text
from client.ui.art.vector import bevelled, oval, path
from client.ui.controls import Spot, Topic
from client.ui.table import plate_parts
from client.ui.table.board_pieces import light_stack
from client.ui.table.context import Context
from client.ui.table.dock import paint_button
from client.ui.table.hint import ON_THE_BAR
from client.ui.table.layout import HAND, STACK_SIZE, Layout, centred
from client.ui.table.lettering import halves, span_of, squeezed
from client.ui.table.piece_art import paint_piece
from client.ui.table.plates import DOCK
from client.ui.table.research.marked import paint_special_ships
from client.ui.table.research.sheets import Sheets, on_sheet
from client.ui.table.ship_draft import ShipDraft
from client.wording.book import phrase
from client.wording.pieces import face_text, is_known, piece_title
from engine.encounter.piece import Piece
from engine.encounter.places import Colour, Ships
from engine.encounter.variants.advancements.investing import ASK, SKIP
from engine.encounter.variants.advancements.slots import cost_of
from engine.encounter.variants.advancements.variant import TECH, has_sheets
from engine.encounter.variants.lucre import LUCRE

TAB = FRect(DOCK.right - 128, DOCK.bottom - 40, 116, 32)
_TAB_ON_THE_BAR = TAB.move_to(midright=(ON_THE_BAR.left - 8, ON_THE_BAR.centery))
_TILES = FRect(HAND.left, HAND.top - 2, HAND.width, DOCK.bottom - HAND.top + 2)
_MOST_IN_A_ROW, _WIDEST, _GAP = 11, 190, 5
_MOST_BUTTONS = 4


def paint_tab(c: Canvas, ctx: Context, sheets: Sheets, on_plate: bool) -> None:
    """On the plate in the dock, unless several players share that corner."""
    label = "Close" if sheets.shown else "Sheet" if has_sheets(ctx.view.options) else "Techs"
    news = not sheets.shown and sheets.has_news()
    label = "Paid up" if news else label
    kind: Literal["primary", "secondary"] = "primary" if news else "secondary"
    box = TAB if on_plate else _TAB_ON_THE_BAR
    ctx.controls.button(c, "sheet", box, label, sheets.toggle, kind, hint="S", keys=(pygame.K_s,), padded=True)


@dataclass
class SheetPanel:
    """One painting of it."""

    c: Canvas
    ctx: Context
    layout: Layout
    sheets: Sheets
    ships: dict[Colour, Ships]
    draft: ShipDraft | None
    press: Callable[[Hashable], None]

    def paint(self) -> None:
        self._heading()
        self._standing()
        self.ctx.controls.add(Spot("sheet tiles", _TILES))
        tiles = on_sheet(self.ctx.view, self.sheets.shown)
        if not tiles:
            text(self.c, phrase("sheet.empty"), *_TILES.center, 20, QUIET, align="centre", shadow=True)
        rows = 1 + (len(tiles) > _MOST_IN_A_ROW)
        columns = max(1, -(-len(tiles) // rows))
        across, down = min(_WIDEST, (_TILES.width + _GAP) / columns), (_TILES.height + _GAP) / rows
        left = _TILES.centerx - (across * columns - _GAP) / 2
        for index, piece in enumerate(tiles):
            row, column = divmod(index, columns)
            self._tile(piece, FRect(left + column * across, _TILES.top + row * down, across - _GAP, down - _GAP))

    def _heading(self) -> None:
        c, ctx, sheets, colour = self.c, self.ctx, self.sheets, self.sheets.shown
        ctx.controls.add(Spot("sheet heading", DOCK))
        c.svg(path(bevelled(0, 0, *DOCK.size, 16), INK), DOCK)
        chrome.panel(c, DOCK, colour, colour)
        left, with_sheets = DOCK.left + 18, has_sheets(ctx.view.options)
        whose = "Your" if colour == ctx.view.seat else f"{ctx.words.name(colour)}’s"
        room = DOCK.width - 30 - 48 * len(self.layout.colours)
        squeezed(
            c, [Run(f"{whose} {'sheet' if with_sheets else 'techs'}", colour, "heading")], left, DOCK.top + 30, 24, room
        )
        for index, other in enumerate(reversed(self.layout.colours)):
            at = Vector2(DOCK.right - 32 - 48 * index, DOCK.top + 30)
            spot = Spot(("sheet of", other), centred(at, (48, 48)), partial(sheets.show, other), region="sheet")
            edge = LIT if ctx.controls.add(spot) or other == colour else mix(other, INK, 0.5)
            c.shape(path(oval(20), INK, edge, 2.4 if other == colour else 1.4), at.x, at.y, 23)
            pieces.ship(c, other, at.x, at.y, 28)
        chrome.rule(c, left, DOCK.right - 16, DOCK.top + 56)
        buttons = sheets.buttons()[:_MOST_BUTTONS]
        box = FRect(left, DOCK.top + 60, DOCK.width - 36, 46 if len(buttons) > 2 else 92)
        paragraph(c, self._summary(), box, 17, 22)
        top = DOCK.bottom - 44 - 48 * -(-len(buttons) // 2)
        for index, button in enumerate(buttons):
            row, column = divmod(index, 2)
            paint_button(c, ctx, button, FRect(left + column * 184, top + row * 48, 178, 43), "sheet")
        if with_sheets:
            note = FRect(left, TAB.top, TAB.left - left - 8, TAB.height)
            ctx.controls.add(Spot("our costs", note, topic=Topic("term", "advancement")))
            squeezed(c, [Run(phrase("sheet.costs"), BRASS)], left, note.centery, 15, note.width)

    def _standing(self) -> None:
        """The heading lies over the plate in the dock, and every score and purse must stay in view."""
        ctx, colour = self.ctx, self.layout.colours[0]
        whose = "YOU" if ctx.table.local == (colour,) else colour.upper()  # A person's name may be too long.
        lucre = ctx.view.players[colour].counters.get(LUCRE)
        ending = "COLONIES" if lucre is None else f"· {lucre} LUCRE"  # There is no room for both.
        score = f"{whose}: {ctx.view.score(colour)}/{ctx.view.goal} {ending}"
        role = plate_parts.role_of(ctx.view, colour, ctx.stayed_out)
        plate_parts.badges(self.c, [role, plate_parts.Badge(score, colour)], DOCK.right - 16, DOCK.top - 3, True)

    def _summary(self) -> list[Run]:
        words, view, piece = self.ctx.words, self.ctx.view, self.sheets.subject
        if piece and is_known(piece):
            return [Run(f"{piece.face}. ", GOLD, "heading"), Run(face_text(piece.key).short)]
        if self.sheets.shown != view.seat:
            return [Run(phrase("sheet.theirs"), QUIET)]
        order = self.sheets.order
        if order in (ASK, SKIP):
            return [Run(phrase(f"sheet.{order}"), QUIET)]
        return [Run(words.say("sheet.order", slot=piece_title(words, view.pieces[order])), GOLD)]

    def _tile(self, piece: Piece, box: FRect) -> None:
        c, ctx, id, owner = self.c, self.ctx, ("place", piece.id), piece.owner
        is_open, tall = piece.spent or not piece.face_up, box.height > 120
        lit, topic = id in ctx.lit, Topic("place", piece.id)
        hover = ctx.controls.add(Spot(id, box, partial(self.press, id), topic, "board" if lit else "sheet"))
        edge = LIT if hover else "#46527c" if is_open else GOLD
        chrome.panel(c, box, edge, "#4aa8d8" if piece.kind == TECH else None if is_open else GOLD)
        berth = Vector2(box.centerx, box.bottom - 24) if tall else Vector2(box.right - 36, box.bottom - 22)
        self.layout.docked[piece.id] = berth
        medal = (
            centred((box.centerx, box.top + 38), (60, 60)) if tall else centred((box.left + 24, berth.y - 6), (36, 36))
        )
        paint_piece(c, piece, ctx.view, medal)
        self._name(piece, box, tall, TEXT if is_open else GOLD)
        count = self.ships[owner].get(piece.id, 0)
        if is_open and is_known(piece):
            self._progress(piece, box, count, tall)
        if count:
            self._ships(piece, box, berth, count)
        elif tall or not is_open:
            text(c, self._state(piece, is_open), berth.x, berth.y, 15, QUIET if is_open else GOLD, "heading", "centre")
        if lit or id in ctx.chosen or piece == self.sheets.subject:
            chrome.lit_frame(c, box.inflate(-2, -2), id in ctx.chosen or piece == self.sheets.subject)
        if owner == ctx.view.seat and (self.sheets.is_waiting(piece) or piece.id == self.sheets.order):
            waiting = self.sheets.is_waiting(piece)
            chrome.tag(
                c,
                "READY" if waiting else "AUTO",
                box.centerx,
                box.top + (66 if tall else 34),
                LIT if waiting else GOLD,
                filled=True,
            )

    def _name(self, piece: Piece, box: FRect, tall: bool, ink: str) -> None:
        name = piece.face if is_known(piece) else self.ctx.words.place(piece.id)
        fits = span_of(self.c, [Run(name, ink, "heading")], 18) <= box.width - 14
        lines = [name] if fits or not tall else halves(name)
        for index, words in enumerate(lines):
            y = box.top + (92 + (index - (len(lines) - 1) / 2) * 20 if tall else 17)
            squeezed(self.c, [Run(words, ink, "heading")], box.centerx, y, 18, box.width - 12, "centre")

    def _state(self, piece: Piece, is_open: bool) -> str:
        if not is_open:
            return "In play" if piece.kind == TECH else "Finished"
        return "Face down" if piece.kind == TECH else "Empty"

    def _progress(self, piece: Piece, box: FRect, count: int, tall: bool) -> None:
        """A cell for each ship of the cost."""
        c, cost = self.c, cost_of(piece, self.ctx.view.options)
        paid = bool(cost) and count >= cost
        if tall:
            text(c, str(cost or "X"), box.right - 12, box.top + 19, 21, GOLD if paid else BRASS, "heading", "right")
        step = min(18.0, (box.width - 18) / max(1, cost))
        for index in range(cost):
            cell = FRect(box.centerx + (index - cost / 2) * step + 1, box.top + (119 if tall else 32), step - 2, 9)
            fill = (GOLD if paid else solid(piece.owner)) if index < count else INK
            c.svg(path(bevelled(0, 0, *cell.size, 2), fill, fill if index < count else "#59669a", 1), cell)

    def _ships(self, piece: Piece, tile: FRect, at: Vector2, count: int) -> None:
        c, ctx, id = self.c, self.ctx, ("stack", piece.id, piece.owner)
        lit, topic = id in ctx.lit, Topic("place", piece.id)
        ctx.controls.add(Spot(id, centred(at, STACK_SIZE), partial(self.press, id), topic, "board" * lit, quiet=lit))
        if lit:
            light_stack(c, at)
        pieces.stack(c, piece.owner, count, at.x, at.y)
        paint_special_ships(c, ctx, piece.id, piece.owner, tile.topleft + Vector2(52, 58), self.draft, self.press)
        if self.draft and (placed := self.draft.placed_at(piece.id)):
            beside, undo = at + Vector2(min(54, tile.right - at.x - 14), -8), ("placed", piece.id)
            ctx.controls.add(
                Spot(undo, centred(beside, (30, 40)), partial(self.press, undo), topic, "board", quiet=True)
            )
            chrome.tag(c, f"+{placed}", beside.x, beside.y, LIT, filled=True, size=16)
