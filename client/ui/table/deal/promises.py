"""Cards in a deal: how a promised card is drawn, and the picker that adds one."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from client.ui.art.canvas import Canvas
from client.ui.art.cards import ASPECT, card
from client.ui.art.chrome import panel
from client.ui.art.palette import BRASS, CARD, INK, LIT, QUIET, TEXT
from client.ui.art.text import Run, paragraph
from client.ui.art.vector import bevelled, path
from client.ui.controls import Spot, Topic
from client.ui.faces import face_of
from client.ui.table.context import Context
from client.ui.table.deal.draft import Draft
from client.ui.table.lettering import squeezed
from engine.encounter.cards import DISCARD, HIDDEN, cosmic_deck, flare, is_attack, of_kind
from engine.encounter.new_game import layout_of
from engine.encounter.offers import ANY_CARD, BY_KIND, RANDOM_CARD
from engine.encounter.places import Colour
from engine.encounter.view import View

UNNAMED = (ANY_CARD, RANDOM_CARD, *BY_KIND)
"""The promises that name no exact card."""
_BY_KIND = "By kind"
_MOST_IN_PICKER = 18


def paint_promise(c: Canvas, promise: str, rect: FRect, lit: bool = False, dull: bool = False) -> None:
    """An exact card shows its face, and any other promise a labelled back."""
    card(c, face_of(HIDDEN if promise in UNNAMED else promise), *rect.center, rect.width, 0, lit, dull, brief=True)
    if promise in UNNAMED:
        ink = QUIET if dull else CARD[BY_KIND[promise]] if promise in BY_KIND else BRASS
        plaque = FRect(rect.x + 6, rect.bottom - 60, rect.width - 12, 52)
        c.svg(path(bevelled(0, 0, *plaque.size, 7), INK, ink, 1.6), plaque)
        for row, word in enumerate(promise.replace("reinforcement", "reinforce").upper().split()):
            squeezed(
                c, [Run(word, ink, "heading")], rect.centerx, plaque.y + 16 + row * 21, 18, plaque.w - 10, "centre"
            )


def topic_of(promise: str) -> Topic | None:
    return None if promise in UNNAMED else Topic("card", promise)


def _added_cards(view: View) -> list[str]:
    return layout_of(view.options, list(view.players)).cards if view.options.variants else []


def _pages(view: View, own: bool) -> dict[str, list[str]]:
    """One's own exact cards come from the hand, so they need no page."""
    if own:
        return {_BY_KIND: list(UNNAMED)}
    deck = list(dict.fromkeys(cosmic_deck() + _added_cards(view)))
    aliens = [power.alien for player in view.players.values() for power in player.powers if power.alien != HIDDEN]
    flares = dict.fromkeys([*map(flare, aliens), *of_kind(view.zone(DISCARD), "flare")])
    return {
        _BY_KIND: list(UNNAMED),
        "Attacks": list(filter(is_attack, deck)),
        "Other cards": [named for named in deck if not is_attack(named)],
        "Flares": list(flares)[:_MOST_IN_PICKER],
    }


class Picker:
    """Takes the place of a giver's column until a card is chosen."""

    def __init__(self, draft: Draft, giver: Colour, close: Callable[[], None]) -> None:
        self.giver = giver
        self._draft = draft
        self._close = close
        self._page = _BY_KIND

    def paint(self, c: Canvas, ctx: Context, rect: FRect) -> None:
        own = self.giver == self._draft.prompt.player
        panel(c, rect, LIT, self.giver)
        title = "Promise a card" if own else f"Ask {ctx.words.name(self.giver)} for a card"
        squeezed(c, [Run(title, TEXT, "heading")], rect.x + 26, rect.y + 34, 26, rect.width - 190)
        back = FRect(rect.right - 140, rect.y + 10, 120, 48)
        ctx.controls.button(
            c, "close picker", back, "Back", self._close, hint="Esc", keys=(pygame.K_ESCAPE,), region="picker"
        )
        pages = _pages(ctx.view, own)
        for index, name in enumerate(pages if len(pages) > 1 else ()):
            tab = FRect(rect.x + 20 + index * 172, rect.y + 66, 164, 48)
            turn = partial(self._turn_to, name)
            ctx.controls.button(c, ("page", name), tab, name, turn, chosen=name == self._page, region="picker")
        grid = FRect(rect.x + 20, rect.y + 122, rect.width - 40, rect.height - 130)
        if self._page == _BY_KIND:
            note = "The giver chooses which card, unless it is taken at random."
            note += " To give an exact card, click it in your hand." if own else ""
            paragraph(c, note, FRect(grid.x + 6, grid.y - 48 if own else grid.bottom - 36, grid.w, 50), 16, 22, QUIET)
            self._paint_grid(c, ctx, pages[_BY_KIND], grid, 4, 126)
        else:
            self._paint_grid(c, ctx, pages[self._page], grid, 6, 95)

    def _turn_to(self, page: str) -> None:
        self._page = page

    def _choose(self, promise: str) -> None:
        self._draft.add_card(self.giver, promise)
        self._close()

    def _paint_grid(self, c: Canvas, ctx: Context, promises: list[str], grid: FRect, across: int, size: float) -> None:
        promised, height = self._draft.offer[self.giver].cards, size * ASPECT
        for index, promise in enumerate(promises):
            row, column = divmod(index, across)
            centre = grid.x + (column + 0.5) * grid.width / across, grid.y + (row + 0.5) * height * 1.055
            rect = FRect(0, 0, size, height).move_to(center=centre)
            possible = self._draft.could_give(self.giver, (*promised, promise))
            click = partial(self._choose, promise) if possible else None
            hover = ctx.controls.add(Spot(("pick", promise), rect, click, topic_of(promise), "picker" if click else ""))
            paint_promise(c, promise, rect, lit=hover and possible, dull=not possible)
