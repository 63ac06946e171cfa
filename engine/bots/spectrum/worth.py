"""What effects and cards are worth to a bot, where removing an ordinary unit is about 3."""

from math import pow

from engine.spectrum.cards import JOKER, Card, suit_of, value_of
from engine.spectrum.geometry import within
from engine.spectrum.profiles import HOSTILE, Effect, Line
from engine.spectrum.view import MOST_EDGES, Unit, View

EDGE = 0.3
_LIFE, _COMMANDER = 3.0, 5.0
_FOR_WOUNDS = 0.7
"""The share of a unit's worth that goes with its wounds. The rest goes only with its last."""


def life(view: View, unit: Unit) -> float:
    return _COMMANDER if view.profile(unit).command else _LIFE


def _wounding(view: View, unit: Unit, count: int) -> float:
    share = _FOR_WOUNDS * min(count, unit.wounds) / view.profile(unit).wounds
    return life(view, unit) * (share + (1.1 - _FOR_WOUNDS) * (count >= unit.wounds))


def _fright(view: View, unit: Unit, count: int) -> float:
    profile = view.profile(unit)
    if profile.fearless:
        return 0.0
    after = count - unit.morale
    if after > profile.resolve:
        return _wounding(view, unit, unit.wounds)
    return 0.35 * count + 0.5 * (after == profile.resolve)


def calming(view: View, unit: Unit, count: int) -> float:
    return 0.35 * min(count, unit.setbacks) + 0.6 * view.broken(unit)


def _boon(view: View, effect: Effect, unit: Unit) -> float:
    if effect.kind == "heal":
        wounds = view.profile(unit).wounds
        return life(view, unit) * _FOR_WOUNDS * min(effect.amount, wounds - unit.wounds) / wounds
    if effect.kind == "calm":
        return calming(view, unit, effect.amount)
    return EDGE * min(effect.amount, MOST_EDGES - unit.morale) + 0.6 * view.broken(unit)


def worth(
    view: View, effects: tuple[Effect, ...], line: Line, user: Unit, opponent: Unit | None, solid: bool = False
) -> float:
    """To the user."""
    total = 0.0
    for effect in effects:
        kind, amount = effect.kind, effect.amount
        if kind in HOSTILE:
            total += _harm(view, effect, line, opponent, solid) if opponent else 0
        elif kind in ("move", "retreat"):
            total += 0.02 * amount
        elif kind == "recoil":
            total -= _wounding(view, user, amount)
        elif kind == "self fear":
            total -= _fright(view, user, amount)
        elif effect.allies:
            friends = (u for u in view.force(user.owner) if u is not user and within(u.at, user.at, effect.allies))
            total += sum(_boon(view, effect, friend) for friend in friends)
        else:
            total += _boon(view, effect, user)
    return total


def _harm(view: View, effect: Effect, line: Line, opponent: Unit, solid: bool) -> float:
    if effect.kind == "push":
        holding = any(within(opponent.at, marker, 2) for marker in view.setup.scenario.markers)
        return effect.amount * (0.25 if holding else 0.03)
    if effect.kind == "fear":
        return _fright(view, opponent, effect.amount)
    lost = effect.amount + solid - (0 if line.pierce else view.profile(opponent).armour)
    return _wounding(view, opponent, lost) if lost > 0 else _fright(view, opponent, 1)


def card_price(card: Card, held: int, wanted: float) -> float:
    """What playing it gives up, when about `wanted` cards will find a use before the hand is discarded."""
    if not card:
        return 0.0
    use = 0.4 + 0.1 * value_of(card) + 0.2 * (suit_of(card) in (JOKER, "venus"))
    return use * pow(min(1.0, wanted / held), 1.5) + 0.01
