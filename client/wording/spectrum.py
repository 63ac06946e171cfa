"""Spectrum Cosmos in words: its log, and why a contest came out as it did."""

from collections.abc import Mapping
from dataclasses import replace

from client.table.connection import Sitter
from client.wording.log import LogLine
from client.wording.sentence import Sentence, Span, counted
from client.wording.spectrum_rules import of_event
from engine.spectrum.cards import HIDDEN
from engine.spectrum.checks import lines_of
from engine.spectrum.events import Check, Event, Order, Verdict
from engine.spectrum.notation import effects_of
from engine.spectrum.profiles import Effect, Line
from engine.spectrum.setup import Seat
from engine.spectrum.view import Unit, View

NOTICES = {
    "bot failed": "A bot could not decide, so it did nothing.",
    "save failed": "The game cannot be saved just now: {text}.",
    "inputs dropped": "The rules have been corrected since this was saved, so the turn starts again.",
}
_REASONS = {
    "simple": "a Simple action takes no target",
    "no target": "it has no target",
    "broken": "a Broken unit cannot attack",
    "engaged": "an engaged unit cannot shoot",
}
_FAULTS = {"LOS": "no sight", "KEYWORD": "barred by a keyword", "RANGE": "out of range"}
_TOLD = {
    "rested": " rests instead of acting.",
    "pushed": " is pushed back.",
    "fearless": " knows no fear.",
    "unhurt": " is unhurt, but shaken.",
}
_ENDINGS = {
    "wiped out": "The other force is gone from the table.",
    "taken": "The beacon was held for long enough.",
    "held": "The attackers ran out of time.",
    "points": "More victory points when the last round ended.",
    "survivors": "Level on points, with more units left standing.",
}


def inches(length: float) -> str:
    return f'{round(length, 1):g}"'


def morale_of(view: View, unit: Unit) -> str:
    if view.broken(unit):
        return "Broken"
    return counted(abs(unit.morale), "Edge" if unit.morale > 0 else "Setback") if unit.morale else ""


def fault_of(line: Line | None, check: Check, distance: float) -> str:
    """Why a line is invalid, to follow a colon. Empty for a valid one."""
    if line is None or not check.fault:
        return ""
    if check.fault == "LOS":
        return "a Block is in the line of sight"
    if check.fault == "RANGE":
        apart = inches(distance) if round(distance, 1) > line.range else "just"
        return f"its range is {inches(line.range)}, and the foe is {apart} {'beyond' if apart == 'just' else 'away'}"
    return _REASONS.get(check.reason) or f"it works only on {' and '.join(line.only)} units"


def outcome_of(view: View, order: Order, verdict: Verdict) -> tuple[str, str]:
    """A headline, and the reason."""
    action, reaction = lines_of(view, order)
    sides = [(action, verdict.action), (reaction, verdict.reaction or Check())]
    faults = [
        f"{line.name} is invalid: {why}." for line, c in sides if line and (why := fault_of(line, c, verdict.distance))
    ]
    if not verdict.winner:
        return "Nothing succeeds", " ".join(faults) or "A line needs a final Skill of at least 1."
    (line, won), (_, lost) = sides if verdict.winner == "action" else sides[::-1]
    assert line
    if lost.fault == "DECLINED":
        faults.append("There is no reaction.")
    elif not faults and verdict.reaction:
        faults.append("The actor wins a tie." if won.skill == lost.skill else f"{won.skill} beats {lost.skill}.")
    if verdict.solid:
        faults.append("Ahead by 2 or more: a solid hit, which adds 1 Damage.")
    return f"{line.name} succeeds", " ".join(faults) or "A Simple action needs a final Skill of only 1."


def effects_won(line: Line, solid: bool) -> str:
    """What a line does on succeeding, with a solid hit counted in."""
    effects = (Effect(e.kind, e.amount + (solid and e.kind == "damage"), e.allies) for e in line.effects)
    return effects_of(Line(line.name, line.skill, effects=tuple(effects)))


def ending_of(event: Event) -> str:
    if len(event.players) == 1:
        return _ENDINGS.get(event.text, "")
    return "Both forces are gone." if event.text == "wiped out" else "Level on points, and on units left standing."


def _unit(unit: Unit) -> Span:
    return Span(unit.name, unit.owner, strong=True)


def log_line(view: View, event: Event, sitters: Mapping[Seat, Sitter], number: int) -> LogLine | None:
    """`view` has had the event applied. A contest's line is explained by the topic ("contest", `number`)."""
    line = _line_of(view, event, sitters)
    return replace(line, topic=("contest", str(number)) if event.verdict else of_event(event)) if line else None


def _line_of(view: View, event: Event, sitters: Mapping[Seat, Sitter]) -> LogLine | None:
    who = Span(sitters[event.player].name if event.player in sitters else "", event.player, strong=True)
    if event.kind == "phase":
        what = {"beginning": f"Round {event.count} · ", "deployment": "Deployment · "}.get(event.text)
        return LogLine(event.player, [Span(what), who], divider=True) if what else None
    if event.order:
        sentence = _of_order(view, event, event.order)
        return LogLine(event.player, sentence) if sentence else None
    if event.unit:
        words = _of_unit(view, event, view.units[event.unit])
        return LogLine(event.player, [_unit(view.units[event.unit]), Span(words)]) if words else None
    if event.kind == "ended":
        winner = [Span(sitters[seat].name, seat, strong=True) for seat in event.players]
        return LogLine(
            "", [*([Span("A draw. ")] if winner[1:] else [*winner, Span(" wins. ")]), Span(ending_of(event))]
        )
    scored_for = "beacons held" if event.text == "markers" else "the casualty"
    words = {
        "scored": f" scores {counted(event.count, 'point')} for {scored_for}.",
        "shuffled": " shuffles the discards into a new deck.",
        "leaderless": " has lost the commander: Fear 1 for all, and hands of 5.",
    }.get(event.kind, "")
    return LogLine(event.player, [who, Span(words)]) if words else None


def _of_unit(view: View, event: Event, unit: Unit) -> str:
    match event.kind:
        case "wounds":
            return f" {'regains' if event.count > 0 else 'loses'} {counted(abs(event.count), 'wound')}."
        case "morale" if event.text == "spent":
            return " spends an Edge."
        case "morale":
            did = {"fear": f"takes Fear {-event.count}", "calm": "steadies"}.get(event.text, "takes heart")
            return f" {did}: {morale_of(view, unit) or 'no tokens'}."
        case "removed":
            return " routs!" if event.text == "routed" else " is out of the fight."
    return _TOLD.get(event.kind, "")


def _of_order(view: View, event: Event, order: Order) -> Sentence:
    actor, target = _unit(view.units[order.actor]), [_unit(view.units[order.target])] if order.target else []
    action, reaction = lines_of(view, order)
    on = [Span(" on "), *target] if target else []
    if event.kind == "declared" and order.action.card:
        known = f" ({order.action.card.title()})" if order.action.card != HIDDEN else ""
        return [actor, Span(" lays an order"), *on, Span(f"{known}.")]
    if event.kind == "answered" and order.action.card and order.reaction:
        answer = "a face-down card" if order.reaction.card else reaction.name if reaction else "nothing"
        return [*target, Span(f" answers with {answer}.")]
    if event.kind == "cancelled":
        cards = ", ".join(play.card.title() for play in (order.action, order.reaction) if play and play.card)
        return [actor, Span("’s order"), *on, Span(f" is cancelled ({cards}).")]
    if not (event.verdict and action):
        return []
    verdict = event.verdict
    said = [actor, Span(f": {_scored(action, verdict.action)}")]
    if verdict.reaction:
        said += [Span(" against "), *target, Span(f": {_scored(reaction, verdict.reaction)}")]
    if verdict.winner == "action" and not target:
        return [actor, Span(f" uses {action.name}.")]
    return [*said, Span(". "), Span(f"{outcome_of(view, order, verdict)[0]}.", strong=True)]


def _scored(line: Line | None, check: Check) -> str:
    if line is None:
        return "no reaction"
    return f"{line.name} ({_FAULTS.get(check.fault)})" if check.fault else f"{line.name} {check.skill}"
