"""A player at a glance: on the board, in the dock, in the dock's strip, and at the head of a reveal or a deal."""

from pygame import FRect

from client.ui.art.canvas import WIDTH, Canvas
from client.ui.art.chrome import panel, rule
from client.ui.art.light import halo
from client.ui.art.palette import GOLD, QUIET
from client.ui.art.text import paragraph, text
from client.ui.table import plate_parts as parts
from client.ui.table.context import Context
from client.ui.table.seating import PLATE_SIZE
from client.wording import alien_text
from engine.encounter.cards import HIDDEN
from engine.encounter.places import DEFENSE, Colour, Side
from engine.encounter.view import View

DOCK = FRect(16, 812, 398, 254)
_HEADER = FRect(28, 62, 550, 166)


def _line(left: float, right: float, y: float) -> FRect:
    return FRect(left, y - 12, right - left, 24)


def paint_plate(c: Canvas, ctx: Context, colour: Colour, x: float, y: float) -> None:
    """The plate in a home system, centred. Its tags reach 12 beyond its upper and lower edges."""
    whole = FRect((0, 0), PLATE_SIZE).move_to(center=(x, y))
    body = FRect(whole.x + 48, y - 46, whole.width - 48, 92)
    left, right = whole.x + 108, whole.right - 12
    waiting = parts.wait_of(ctx, colour)
    if waiting and waiting.filled:
        halo(c, body, GOLD, 170, spread=10)
    panel(c, body, colour, colour)
    parts.declare(c, ctx, colour, whole, whole.inflate(16, 14))
    parts.faces(c, ctx, colour, whole.x + 50, y, 46)
    parts.name_line(c, ctx, colour, _line(left, right, y - 22), 22)
    parts.power_line(c, ctx, colour, _line(left, right, y + 3), 18)
    parts.standing_line(c, ctx, colour, _line(left, right, y + 28), 17)
    tags = [parts.role_of(ctx.view, colour, ctx.stayed_out), parts.threat_of(ctx.view, colour)]
    parts.badges(c, tags, right, body.y - 2, leftward=True)
    parts.badges(c, [waiting], whole.x - 2, body.y - 2)


def paint_own_plate(c: Canvas, ctx: Context, colour: Colour, corner: float = 0) -> None:
    """The large plate in the dock, which also says what the power does. `corner` is kept free at its foot."""
    left, right = DOCK.x + 148, DOCK.right - 16
    waiting = parts.wait_of(ctx, colour)
    if waiting and waiting.filled:
        halo(c, DOCK, GOLD, 130, spread=8)
    panel(c, DOCK, colour, colour)
    parts.declare(c, ctx, colour, DOCK, DOCK.inflate(10, 10))
    parts.faces(c, ctx, colour, DOCK.x + 74, DOCK.y + 70, 58)
    parts.name_line(c, ctx, colour, _line(left, right, DOCK.y + 36), 28)
    parts.power_line(c, ctx, colour, _line(left, right, DOCK.y + 71), 21)
    parts.score(c, ctx.view, colour, left, DOCK.y + 106, 27)
    tags = [parts.role_of(ctx.view, colour, ctx.stayed_out), parts.threat_of(ctx.view, colour)]
    parts.badges(c, tags, right, DOCK.y, leftward=True)
    parts.badges(c, [waiting], DOCK.x + 10, DOCK.y)
    paragraph(c, _summary(ctx.view, colour), FRect(DOCK.x + 18, DOCK.y + 139, DOCK.width - 36, 69), 17, 22, QUIET)
    rule(c, DOCK.x + 18, right, DOCK.bottom - 44)
    parts.count_line(c, ctx, colour, _line(DOCK.x + 20, right - corner, DOCK.bottom - 23), worded=True)


def _summary(view: View, colour: Colour) -> str:
    player = view.players[colour]
    if not player.powers:
        return f"The first to hold {view.goal} colonies in other systems wins."
    power = player.powers[-1]
    if power.alien == HIDDEN:
        return "This alien stays secret until its power is first used."
    if not power.on and not power.zapped and player.home_colonies < view.options.homes_for_power:
        return f"The power needs {view.options.homes_for_power} home colonies, and is off with {player.home_colonies}."
    # A summary says "you", and this corner is usually the player's own.
    alien = alien_text(power.alien)
    return alien.summary if view.seat in (None, colour) else f"{alien.tagline}."


def paint_strip(c: Canvas, ctx: Context, colours: list[Colour]) -> None:
    """Up to three players in the dock, while the two main players have the screen."""
    if len(colours) == 1:
        paint_own_plate(c, ctx, colours[0])
        return
    panel(c, DOCK)
    height = (DOCK.height - 8) / max(1, len(colours))
    for index, colour in enumerate(colours):
        row = FRect(DOCK.x + 4, DOCK.y + 4 + index * height, DOCK.width - 8, height)
        if index:
            rule(c, row.x + 12, row.right - 12, row.y)
        _strip_row(c, ctx, colour, row)


def _strip_row(c: Canvas, ctx: Context, colour: Colour, row: FRect) -> None:
    roomy = row.height > 100
    radius, step = (40, 30) if roomy else (31, 25)
    left, right, y = row.x + radius * 2 + 25, row.right - 12, row.centery
    badge = parts.wait_of(ctx, colour) or parts.role_of(ctx.view, colour, ctx.stayed_out)
    parts.declare(c, ctx, colour, row)
    parts.faces(c, ctx, colour, row.x + radius + 12, y, radius)
    used = parts.badges(c, [badge], right, y - step, leftward=True)
    parts.name_line(c, ctx, colour, _line(left, right - used, y - step), 19)
    parts.power_line(c, ctx, colour, _line(left, right, y), 16)
    used = parts.badges(c, [parts.threat_of(ctx.view, colour)], right, y + step, leftward=True)
    parts.standing_line(c, ctx, colour, _line(left, right - used, y + step), 16)


def paint_header(c: Canvas, ctx: Context, side: Side) -> None:
    """A main player across an upper corner: the offense at the left, and the defense mirrored at the right."""
    view, mirrored = ctx.view, side == DEFENSE
    colour = view.encounter.main(side)
    if not colour:
        return
    inset, room = 208, _HEADER.right - 216

    def line(y: float, across: float) -> FRect:
        across = min(across, room)
        left = WIDTH - inset - across if mirrored else inset
        return _line(left, left + across, y)

    parts.declare(c, ctx, colour, _HEADER.move_to(right=WIDTH - _HEADER.x) if mirrored else _HEADER)
    parts.faces(c, ctx, colour, WIDTH - 112 if mirrored else 112, 144, 72)
    x, sign = (WIDTH - inset, -1) if mirrored else (inset, 1)
    used = text(c, side.upper(), x, 88, 17, QUIET, "heading", "right" if mirrored else "left", shadow=True)
    parts.badges(c, [parts.threat_of(view, colour), parts.wait_of(ctx, colour)], x + sign * (used + 14), 88, mirrored)
    parts.name_line(c, ctx, colour, line(124, room), 34, right=mirrored)
    parts.power_line(c, ctx, colour, line(162, parts.power_line_width(c, view, colour, 22)), 22)
    standing = parts.score_width(c, view, colour, 25) + parts.counts_width(c, parts.counts_of(view, colour)) + 18
    parts.standing_line(c, ctx, colour, line(197, standing), 25)
