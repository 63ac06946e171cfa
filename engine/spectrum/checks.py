"""Testing a contest. It reads only a view, so the rules, the bots and the window's forecast all agree."""

from typing import Literal

from engine.spectrum.cards import value_of
from engine.spectrum.events import Check, Fault, Order, Play, Verdict
from engine.spectrum.geometry import gap, within
from engine.spectrum.profiles import Line
from engine.spectrum.view import Unit, View

SOLID_MARGIN = 2


def lines_of(view: View, order: Order) -> tuple[Line | None, Line | None]:
    """The action and the reaction. None for one that is declined, not given or face down."""
    action, reaction = order.action.suit, order.reaction and order.reaction.suit
    return (
        view.profile(view.units[order.actor]).actions[action] if action else None,
        view.profile(view.units[order.target]).reactions[reaction] if reaction else None,
    )


def check(view: View, user: Unit, opponent: Unit | None, line: Line, play: Play, *, acting: bool) -> Check:
    fault, reason = _fault(view, user, opponent, line) if acting or line.aimed else ("", "")
    covered = opponent and line.shot and not line.indirect and view.terrain.cover(opponent.at, user.at)
    return Check(
        fault=fault,
        reason=reason,
        printed=line.skill,
        card=value_of(play.card),
        edge=int(play.edge),
        setbacks=user.setbacks if acting else 0,
        cover=1 if covered else 0,
    )


def _fault(view: View, user: Unit, opponent: Unit | None, line: Line) -> tuple[Fault, str]:
    if opponent is None:
        return ("", "") if line.simple else ("KEYWORD", "no target")
    if not line.indirect and not view.terrain.sees(user.at, opponent.at):
        return "LOS", ""
    if line.simple:
        return "KEYWORD", "simple"
    if line.attack and view.broken(user):
        return "KEYWORD", "broken"
    if line.shot and view.engaged(user):
        return "KEYWORD", "engaged"
    if any(word not in view.profile(opponent).keywords for word in line.only):
        return "KEYWORD", "only"
    if line.range and not within(user.at, opponent.at, line.range):
        return "RANGE", ""
    return "", ""


def winner_of(action: Check, reaction: Check | None) -> Literal["action", "reaction", ""]:
    if reaction is None or reaction.fault:
        return "action" if not action.fault and action.skill >= 1 else ""
    if action.fault:
        return "reaction" if reaction.skill >= 1 else ""
    return "action" if action.skill >= reaction.skill else "reaction"


def judge(view: View, order: Order) -> Verdict:
    """For an order whose cards are face up."""
    actor, target = view.units[order.actor], view.units.get(order.target)
    action_line, reaction_line = lines_of(view, order)
    assert action_line
    action = check(view, actor, target, action_line, order.action, acting=True)
    if target is None:
        return Verdict(action=action, winner=winner_of(action, None))
    reaction = Check(fault="DECLINED")
    if reaction_line and order.reaction:
        reaction = check(view, target, actor, reaction_line, order.reaction, acting=False)
    winner = winner_of(action, reaction)
    line, lead = (action_line, 1) if winner == "action" else (reaction_line, -1)
    solid = bool(winner and line and line.attack) and (action.skill - reaction.skill) * lead >= SOLID_MARGIN
    return Verdict(action=action, reaction=reaction, distance=gap(actor.at, target.at), winner=winner, solid=solid)
