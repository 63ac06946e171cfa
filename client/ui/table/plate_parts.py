"""The lines and badges that every form of a player's plate is made of."""

from collections.abc import Collection, Hashable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from client.ui.art.canvas import Canvas, square
from client.ui.art.chrome import icon, lit_frame, pips, tag
from client.ui.art.icons import ICONS
from client.ui.art.palette import BRASS, GOLD, LIT, QUIET, TEXT, WARNING
from client.ui.art.pieces import portrait, ship
from client.ui.art.text import Run, text, width
from client.ui.controls import Spot, Topic
from client.ui.table.context import Context
from client.ui.table.lettering import span_of, squeezed
from engine.encounter.cards import HIDDEN, Zone, board_zone, hand_of, private_zone, watchers
from engine.encounter.places import Colour, keeper_of
from engine.encounter.status import PowerStatus
from engine.encounter.view import View


class Badge(NamedTuple):
    label: str
    colour: str
    filled: bool = False


class Count(NamedTuple):
    """Something that a player has a number of."""

    icon: str
    number: int
    noun: str
    zone: Zone = ""
    term: str = ""
    """What explains it."""
    ships_of: Colour = ""
    """For captives, whose ship takes the place of the icon."""


def declare(c: Canvas, ctx: Context, colour: Colour, rect: FRect, frame: FRect | None = None) -> None:
    """Make `rect` the player's spot, and light it if the player can be picked."""
    id = ("plate", colour)
    live = _pickable(ctx, colour)
    ctx.controls.add(Spot(id, rect, partial(ctx.press_plate, colour), Topic("player", colour), "board" if live else ""))
    if live:
        lit_frame(c, frame or rect, id in ctx.chosen)


def _pickable(ctx: Context, colour: Colour) -> bool:
    return ("plate", colour) in ctx.lit or ("plate", colour) in ctx.chosen


def _explain_alien(ctx: Context, colour: Colour, id: Hashable, rect: FRect, alien: str) -> None:
    # While the player can be picked, the whole plate is one target.
    if alien != HIDDEN and not _pickable(ctx, colour):
        ctx.controls.add(Spot(id, rect, partial(ctx.press_plate, colour), Topic("alien", alien)))


def title_of(ctx: Context, colour: Colour) -> str:
    """People who share a screen keep their names, or nobody could tell whose plate says YOU."""
    return (ctx.words.name(colour) if len(ctx.table.local) > 1 else ctx.words.player(colour)).upper()


def role_of(view: View, colour: Colour, stayed_out: Collection[Colour] = ()) -> Badge | None:
    encounter = view.encounter
    if encounter.phase == "setup":
        return None
    if side := encounter.side_of(colour):
        if encounter.main(side) == colour:
            return Badge(side.upper(), LIT, filled=True)
        return Badge(f"{side.upper()} ALLY", encounter.main(side))
    hosts = [side for side, guests in encounter.invited.items() if colour in guests]
    if hosts and encounter.phase == "alliance":
        if colour in stayed_out:
            return Badge("STAYS OUT", QUIET)
        return Badge("INVITED", encounter.main(hosts[0])) if len(hosts) == 1 else Badge("BOTH INVITE", BRASS)
    return None


def threat_of(view: View, colour: Colour) -> Badge | None:
    if colour in view.encounter.winners:
        return Badge("WINNER", GOLD, filled=True)
    return Badge("1 TO WIN", WARNING) if view.needs(colour) == 1 else None


def wait_of(ctx: Context, colour: Colour) -> Badge | None:
    if colour in ctx.absences:
        return Badge(ctx.absences[colour], WARNING, filled=colour in ctx.awaited)
    if colour not in ctx.awaited:
        return None
    return Badge("TO ACT" if colour == ctx.view.seat else "DECIDING", GOLD, filled=True)


def badges(c: Canvas, shown: list[Badge | None], x: float, y: float, leftward: bool = False) -> float:
    """A row of tags that starts at `x`. Returns its width, with a gap after it."""
    used, sign = 0.0, -1 if leftward else 1
    for badge in filter(None, shown):
        across = width(c, badge.label, 14, "heading") + 20
        tag(c, badge.label, x + sign * (used + across / 2), y, badge.colour, badge.filled)
        used += across + 6
    return used


_MEDALS = ((0.62, 0.58), (-0.62, 0.58), (-0.62, -0.58), (0.62, -0.58), (0, 0.85), (-0.85, 0), (0, -0.85), (0.85, 0))


def faces(c: Canvas, ctx: Context, colour: Colour, x: float, y: float, radius: float) -> None:
    """The player's alien, with any borrowed one as a smaller medal on its rim."""
    powers = ctx.view.players[colour].powers
    if not powers:
        portrait(c, None, colour, x, y, radius)
    for index, power in enumerate(powers):
        size = radius * 0.46 if index else radius
        across, down = _MEDALS[(index - 1) % len(_MEDALS)] if index else (0, 0)
        left, top = x + radius * across, y + radius * down
        alien = None if power.alien == HIDDEN else power.alien
        portrait(c, alien, colour, left, top, size, off=bool(alien) and not _working(power))
        _explain_alien(ctx, colour, ("portrait", colour, index), square(size * 0.85).move(left, top), power.alien)


def _working(power: PowerStatus) -> bool:
    return power.on and not power.zapped


def power_state(power: PowerStatus) -> tuple[str, str, str]:
    """The icon, the words and their colour."""
    if power.face_down:
        return "eye", "Face down", QUIET
    if power.zapped:
        return "bolt_off", "Zapped", WARNING
    return ("bolt", "Power on", QUIET) if power.on else ("bolt_off", "Power off", WARNING)


def name_line(c: Canvas, ctx: Context, colour: Colour, line: FRect, size: float, right: bool = False) -> None:
    badge = size * 1.3
    ship(c, colour, line.right - badge * 0.4 if right else line.x + badge * 0.4, line.centery, size * 1.2)
    x = line.right - badge if right else line.x + badge
    name = [Run(title_of(ctx, colour), colour, "heading")]
    squeezed(c, name, x, line.centery, size, line.width - badge, "right" if right else "left", shadow=size > 30)


def power_line(c: Canvas, ctx: Context, colour: Colour, line: FRect, size: float) -> None:
    """One alien, with its state in words at the far end; or several, each with the icon of its state."""
    powers, y = ctx.view.players[colour].powers, line.centery
    if not powers:
        text(c, "No alien yet" if ctx.view.encounter.phase == "setup" else "No alien", line.x, y, size - 2, QUIET)
    elif len(powers) == 1:
        sign, words, ink = power_state(powers[0])
        used = text(c, words, line.right, y, 15, ink, align="right") + 22
        icon(c, sign, line.right - used + 10, y, 18)
        squeezed(c, [_alien_run(powers[0])], line.x, y, size, line.width - used - 4)
    else:
        x, room = line.x, line.width - 24 * len(powers)
        natural = span_of(c, [_alien_run(power) for power in powers], size)
        for power in powers:
            icon(c, power_state(power)[0], x + 8, y, 18)
            run = _alien_run(power)._replace(colour=TEXT if _working(power) or power.face_down else WARNING)
            x += 24 + squeezed(c, [run], x + 19, y, size, span_of(c, [run], size) * room / natural)


def power_line_width(c: Canvas, view: View, colour: Colour, size: float) -> float:
    """The width at which `power_line` is neither cramped nor spread."""
    powers = view.players[colour].powers
    names = span_of(c, [_alien_run(power) for power in powers], size)
    if len(powers) == 1:
        return names + width(c, power_state(powers[0])[1], 15) + 38
    return names + 24 * len(powers) + 1 if powers else width(c, "No alien", size - 2)


def _alien_run(power: PowerStatus) -> Run:
    return Run("Hidden alien", QUIET, "bold") if power.alien == HIDDEN else Run(power.alien, TEXT, "bold")


def counts_of(view: View, colour: Colour) -> list[Count]:
    cards = len(view.hand(colour))
    counts = [Count("cards", cards, "card" if cards == 1 else "cards")]
    counts += [
        Count(name if name in ICONS else "tokens", number, name.title(), term=name)
        for name, number in view.players[colour].counters.items()
    ]
    for power in view.players[colour].powers:
        if power.tokens is not None:
            counts.append(Count("chevrons", power.tokens, "token" if power.tokens == 1 else "tokens"))
    owned = private_zone(colour, "")
    for zone, pile in view.cards.items():
        if zone.startswith(owned) and zone not in (hand_of(colour), private_zone(colour, "kicker")):
            counts.append(Count("cards", len(pile), f"in {zone.removeprefix(owned)}", zone))
        elif zone.endswith(board_zone("", colour)):
            counts.append(Count("cards", len(pile), f"on {zone.removesuffix(board_zone('', colour))}", zone))
    for owner, ships in view.ships.items():
        held = {place.removeprefix(owned): count for place, count in ships.items() if keeper_of(place) == colour}
        counts += [Count("", count, brig[: -1 if count == 1 else None], ships_of=owner) for brig, count in held.items()]
    return counts


def _count_runs(count: Count, worded: bool) -> list[Run]:
    number = Run(str(count.number), BRASS if count.zone else TEXT, "heading")
    return [number, Run(f" {count.noun}", QUIET)] if worded else [number]


def counts_width(c: Canvas, counts: list[Count], worded: bool = False) -> float:
    return sum(span_of(c, _count_runs(count, worded), 18) + 33 for count in counts) - 9


def count_line(c: Canvas, ctx: Context, colour: Colour, line: FRect, worded: bool = False) -> None:
    """Hand size, tokens and stashes, with their nouns if `worded` and there is room."""
    counts = counts_of(ctx.view, colour)
    worded = worded and counts_width(c, counts, worded) <= line.width
    x, share = line.x, min(1, line.width / counts_width(c, counts, worded))
    for count in counts:
        runs = _count_runs(count, worded)
        across = (span_of(c, runs, 18) + 33) * share
        if count.ships_of:
            ship(c, count.ships_of, x + 10 * share, line.centery, 24 * share)
        else:
            icon(c, count.icon, x + 10 * share, line.centery, 20 * share, BRASS if count.zone else None)
        squeezed(c, runs, x + 24 * share, line.centery, 18, across - 26 * share)
        if count.zone and (colour == ctx.view.seat or not watchers(count.zone)):
            rect, id = FRect(x - 5, line.centery - 24, across + 1, 48), ("stash", count.zone)
            spot = Spot(id, rect, partial(ctx.open_zone, count.zone), Topic("player", colour), "stashes")
            if ctx.controls.add(spot) or id in ctx.lit:
                lit_frame(c, rect.inflate(0, -14))
        elif count.term and not _pickable(ctx, colour):
            rect, press = FRect(x - 5, line.centery - 16, across + 1, 32), partial(ctx.press_plate, colour)
            ctx.controls.add(Spot(("count", colour, count.term), rect, press, Topic("term", count.term)))
        x += across


def _pip_step(view: View, spacing: float) -> float:
    """A team's longer row of pips takes little more room than the usual five."""
    return spacing * min(1, 5.6 / view.goal)


def score(c: Canvas, view: View, colour: Colour, x: float, y: float, spacing: float, figures: bool = True) -> float:
    """The foreign-colony pips from `x`, then the same in figures. Returns the width."""
    held, goal = view.score(colour), view.goal
    step = _pip_step(view, spacing)
    pips(c, colour, held, goal, x + step * 0.45, y, step)
    if figures:
        text(c, f"{held}/{goal}", x + step * goal + 5, y, max(18, spacing * 0.9), face="heading")
    return score_width(c, view, colour, spacing, figures)


def score_width(c: Canvas, view: View, colour: Colour, spacing: float, figures: bool = True) -> float:
    label = f"{view.score(colour)}/{view.goal}"
    return _pip_step(view, spacing) * view.goal + (
        5 + width(c, label, max(18, spacing * 0.9), "heading") if figures else 0
    )


def standing_line(c: Canvas, ctx: Context, colour: Colour, line: FRect, spacing: float) -> None:
    """The score at the left and the counts at the right. The figures give way first, as the pips say the same."""
    needed = counts_width(c, counts_of(ctx.view, colour))
    figures = score_width(c, ctx.view, colour, spacing) + needed + 8 <= line.width
    used = score(c, ctx.view, colour, line.x, line.centery, spacing, figures)
    room = min(needed, line.width - used - 6)
    count_line(c, ctx, colour, FRect(line.right - room, line.y, room, line.height))
