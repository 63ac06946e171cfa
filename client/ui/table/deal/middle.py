"""Between the two columns of a deal: the clock, who has accepted, and the quick offers."""

from functools import partial

from pygame import FRect

from client.ui.art.canvas import Canvas
from client.ui.art.cards import card
from client.ui.art.chrome import burst, clock, glow, icon, panel
from client.ui.art.palette import BRASS, CARD, GOLD, INK, QUIET, TEXT, WARNING, solid
from client.ui.art.pieces import ship
from client.ui.art.text import Run, paragraph, text
from client.ui.art.vector import line, oval, path
from client.ui.faces import face_of
from client.ui.table.context import Context
from client.ui.table.deal.draft import Draft
from client.ui.table.deal.quick import quick_offers
from client.ui.table.lettering import squeezed
from client.ui.table.reveal import MIDDLE
from client.ui.table.verdict import kicker_of
from engine.encounter.cards import NEGOTIATE
from engine.encounter.places import SIDES, Colour

_CLOCK_Y = 236
_NOTE = FRect(776, 716, 368, 76)


def paint_clock(c: Canvas, ctx: Context) -> None:
    glow(c, MIDDLE, 380, 420, CARD["negotiate"], 0.3, 360)
    burst(c, MIDDLE, _CLOCK_Y, 520, CARD["negotiate"], 130)
    text(c, "MAKE A DEAL", MIDDLE, 84, 22, GOLD, "heading", "centre", shadow=True)
    for side, out in zip(SIDES, (-1, 1), strict=True):
        card(c, face_of(NEGOTIATE), MIDDLE + out * 200, 150, 104, out * 8, brief=True)
        if kicker := kicker_of(ctx.view, side):
            card(c, face_of(kicker), MIDDLE + out * 286, 160, 84, out * 16, brief=True)
    if countdown := ctx.table.deal_clock():
        clock(c, MIDDLE, _CLOCK_Y, countdown.left, countdown.total)
    else:
        c.shape(path(oval(128), "#0b1022", BRASS, 4) + line(oval(108), BRASS, 1, 0.4), MIDDLE, _CLOCK_Y, 132)
        icon(c, "swap", MIDDLE, _CLOCK_Y - 16, 84)
    text(c, "TO AGREE" if countdown else "NO CLOCK", MIDDLE, _CLOCK_Y + 46, 17, QUIET, "heading", "centre")


def paint_standing(c: Canvas, ctx: Context, draft: Draft) -> None:
    """The offer's number, and a seal for each player that fills once they accept."""
    prompt, encounter = draft.prompt, ctx.view.encounter
    title = f"OFFER {prompt.number}" if draft.accepted_by else f"DRAFT OF OFFER {prompt.number + 1}"
    text(c, title, MIDDLE, 396, 22, TEXT, "heading", "centre", shadow=True)
    icon(c, "swap", MIDDLE, 456, 52)
    on_left = encounter.offense if encounter.offense in draft.offer else prompt.player
    for colour in draft.offer:
        x = MIDDLE + (-94 if colour == on_left else 94)
        accepted = colour == draft.accepted_by
        _paint_seal(c, colour, x, 456, accepted)
        awaited = "Your answer?" if colour == prompt.player else "To answer"
        label = "Accepted" if accepted else awaited if draft.accepted_by else "Not accepted"
        run = Run(label, TEXT if draft.accepted_by else QUIET, "bold")
        squeezed(c, [run], x, 510, 17, 170, "centre", shadow=True)


def _paint_seal(c: Canvas, colour: Colour, x: float, y: float, accepted: bool) -> None:
    if accepted:
        glow(c, x, y, 70, colour, 0.6)
        c.shape(path(oval(35), solid(colour)) + line(oval(29), INK, 1, 0.4), x, y, 38)
        icon(c, "tick", x, y, 44, INK)
    else:
        c.shape(path(oval(34), INK) + line(oval(34), solid(colour), 2.4, dash="7 5"), x, y, 38)
        ship(c, colour, x, y, 42)


def paint_quick_offers(c: Canvas, ctx: Context, draft: Draft) -> None:
    for index, (label, offer) in enumerate(quick_offers(draft.prompt, ctx.view).items()):
        row, column = divmod(index, 2)
        rect = FRect(_NOTE.x - 6 + column * 193, 542 + row * 56, 187, 48)
        click = partial(draft.set, offer) if offer else None
        ctx.controls.button(c, ("quick", label), rect, label, click, chosen=offer == draft.offer, region="quick")
    clear = None if draft.empty else partial(draft.set, draft.nothing())
    ctx.controls.button(c, "clear terms", FRect(MIDDLE - 93, 654, 187, 48), "Clear the terms", clear, region="quick")


def price_of_failure(ctx: Context) -> str:
    view = ctx.view
    losses = {view.encounter.main(side): view.encounter.deal_loss(view.encounter.main(side)) for side in SIDES}
    if len(set(losses.values())) > 1:
        return ", ".join(f"{ctx.words.player(colour)} −{lost}" for colour, lost in losses.items()) + " ships"
    return f"{'you' if view.seat in losses else 'they'} each lose {max(losses.values())} ships"


def paint_note(c: Canvas, ctx: Context, draft: Draft | None) -> None:
    """Why the terms will not do, or else the price of failing."""
    panel(c, _NOTE, WARNING, WARNING)
    if draft and not draft.empty and draft.refusal:
        paragraph(c, [Run(draft.refusal, WARNING, "bold")], _NOTE.inflate(-28, -24), 18, 25, align="centre")
        return
    price = f"No deal: {price_of_failure(ctx)}"
    squeezed(c, [Run(price, WARNING, "heading")], MIDDLE, _NOTE.y + 25, 20, _NOTE.width - 28, "centre")
    aside = "Any edit cancels an acceptance" if draft else "The terms are between the two"
    squeezed(c, [Run(aside, QUIET)], MIDDLE, _NOTE.y + 52, 16, _NOTE.width - 28, "centre")
