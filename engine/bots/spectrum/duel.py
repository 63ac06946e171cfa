"""A bot's odds in one contest, when it acts and when it is targeted."""

from typing import NamedTuple

from engine.bots.spectrum.random_bot import plays_of
from engine.bots.spectrum.worth import EDGE, card_price, worth
from engine.spectrum.cards import VALUES, value_of
from engine.spectrum.checks import SOLID_MARGIN, check, winner_of
from engine.spectrum.events import Check, Play
from engine.spectrum.profiles import Line
from engine.spectrum.prompts import React
from engine.spectrum.view import Unit, View

_BOOSTS = ((1, 0.2), (2, 0.25), (3, 0.3), (4, 0.25))
"""How far above its Default a target gets by playing a card, and how often."""
_SPOILT = 0.85
"""An order waits, and its target may be gone by then."""
_BLUFFS = 0.15


class Strike(NamedTuple):
    value: float
    play: Play


def guard(view: View, unit: Unit) -> int:
    return max(line.skill for line in view.profile(unit).reactions.values() if line.default)


def best_strike(
    view: View, user: Unit, target: Unit, line: Line, plays: list[tuple[Play, float]], cover: bool
) -> Strike:
    """The best of some priced plays of one line, which is taken to be valid."""
    default = guard(view, target)
    answers = min(0.75, 0.16 * len(view.sides[target.owner].hand))
    hit = worth(view, line.effects, line, user, target)
    solid = worth(view, line.effects, line, user, target, solid=True) if line.attack else hit
    miss = worth(view, line.on_failure, line, user, target)
    best = Strike(-1.0, Play())
    for play, price in plays:
        lead = line.skill + value_of(play.card) + play.edge - user.setbacks - cover - default
        value = (1 - answers) * (solid if lead >= SOLID_MARGIN else hit if lead >= 0 else miss)
        for boost, share in _BOOSTS:
            value += answers * share * (solid if lead - boost >= SOLID_MARGIN else hit if lead >= boost else miss)
        value += answers * 0.3 * min(1.0, hit) * (lead >= 0)  # A card drawn out of their hand.
        value = value * (_SPOILT if play.card else 1) - price
        if value > best.value:
            best = Strike(value, play)
    return best


def best_reaction(view: View, prompt: React) -> Play:
    order = view.orders[prompt.actor]
    actor, me = view.units[order.actor], view.units[order.target]
    threats = _threats(view, actor, me, order.action)
    to_come = 0.7 * sum(not unit.activated for unit in view.force(actor.owner))
    best, best_value = prompt.first_legal(), -1e9
    for plain in plays_of(prompt.lines, prompt.hand):
        assert plain.suit
        line = view.profile(me).reactions[plain.suit]
        won, solid = (worth(view, line.effects, line, me, actor, solid) for solid in (False, True))
        lost = worth(view, line.on_failure, line, me, actor)
        for play in (plain, Play(plain.suit, plain.card, True))[: 1 + prompt.lines.edge]:
            mine = check(view, me, actor, line, play, acting=False)
            value = -card_price(play.card, len(prompt.hand), to_come) - EDGE * play.edge
            for chance, theirs, harms in threats:
                lead, winner = mine.skill - theirs.skill, winner_of(theirs, mine)
                if winner == "reaction":
                    value += chance * (solid if lead >= SOLID_MARGIN else won)
                else:
                    value += chance * (lost - harms[lead <= -SOLID_MARGIN] * (winner == "action"))
            if value > best_value:
                best, best_value = play, value
    return best


def _threats(view: View, actor: Unit, me: Unit, action: Play) -> list[tuple[float, Check, tuple[float, float]]]:
    """What the action may be: each with its chance, and its harm as a hit and as a solid hit."""
    guesses: list[tuple[float, Check, tuple[float, float]]] = []
    for suit, line in view.profile(actor).actions.items():
        if action.suit not in (None, suit):
            continue
        hit, solid = (worth(view, line.effects, line, actor, me, solid) for solid in (False, True))
        for card in [""] if action.suit else [f"{suit} {value}" for value in VALUES]:
            theirs = check(view, actor, me, line, Play(suit, card, action.edge), acting=True)
            if action.suit or not theirs.fault:
                guesses.append((max(0.1, hit + solid), theirs, (hit, solid)))
    total = sum(weight for weight, _, _ in guesses)
    bluff = 0.0 if action.suit else _BLUFFS if guesses else 1.0
    real = [(weight / total * (1 - bluff), theirs, harms) for weight, theirs, harms in guesses]
    return [*real, (bluff, Check(fault="KEYWORD"), (0.0, 0.0))]
