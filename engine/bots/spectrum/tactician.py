"""A bot that manoeuvres, plays for the objectives, keeps cards for its defence and sometimes bluffs."""

from collections.abc import Callable
from math import dist
from typing import Any

from engine.bots.bot import Bot
from engine.bots.spectrum.duel import best_reaction
from engine.bots.spectrum.outlook import Choice, Outlook, best_path
from engine.bots.spectrum.random_bot import plays_of
from engine.bots.spectrum.worth import EDGE, calming, card_price, worth
from engine.core.prompts import PickOption, Prompt
from engine.spectrum.cards import suits_for, value_of
from engine.spectrum.checks import check
from engine.spectrum.events import Play, UnitId
from engine.spectrum.geometry import Point
from engine.spectrum.movement import Mover
from engine.spectrum.prompts import Activate, Activation, Deploy, MoveUnit, React
from engine.spectrum.setup import rival
from engine.spectrum.view import REST, Unit, View

_BLUFF_CHANCE, _BLUFF_WORTH = 0.5, 0.4
_BEST_SPRINT = 2
"""An action worth more than this is not weighed against moving again."""


class Tactician(Bot):
    def answer(self, prompt: Prompt, look: Callable[[], Any]) -> Any:
        view: View = look()
        match prompt:
            case Deploy():
                return self._deploy(view, prompt)
            case Activate():
                return self._activate(view.as_seen_by(view.seat), prompt)
            case React():
                return best_reaction(view, prompt)
            case MoveUnit():
                outlook = Outlook(view, view.units[prompt.unit], [])
                return best_path(prompt.mover, self._rated(outlook, prompt.mover))
            case PickOption():
                return max(prompt.among, key=lambda actor: value_of(view.orders[actor].action.card))
        return prompt.first_legal()

    def _deploy(self, view: View, prompt: Deploy) -> dict[UnitId, Point]:
        """At the front of the zone, spread over the markers or else in one group."""
        x = prompt.zone[2] - 0.5 if prompt.zone[0] == 0 else prompt.zone[0] + 0.5
        rows = [y for _, y in view.setup.scenario.markers] or [self.dice.choice((7, 12, 17))]
        placed: dict[UnitId, Point] = {}
        for index, unit in enumerate(self.dice.sample(prompt.units, len(prompt.units))):
            row = rows[(index + len(rows) // 2) % len(rows)]
            free = ((x, y) for y in range(1, 24, 2) if not prompt.no_room(unit, (x, y), placed))
            placed[unit] = min(free, key=lambda point: abs(point[1] - row))
        return placed

    def _rated(self, outlook: Outlook, mover: Mover) -> list[tuple[float, Point]]:
        places = (mover.start, *outlook.places(mover, self.dice.below(100) / 100))
        return [(outlook.standing(at) + 0.02 * (at == mover.start), at) for at in places]

    def _activate(self, view: View, prompt: Activate) -> Activation:
        """The unit is moved in `view`, to see how things would stand."""
        # The nearest go first, so that those behind know what is left to do.
        id = min(prompt.ready, key=lambda id: min(dist(prompt.friends[id], at) for at in prompt.enemies.values()))
        unit, mover, lines = view.units[id], prompt.mover(id), prompt.ready[id].lines
        wanted = 0.4 * (len(prompt.ready) - 1) + 0.6 * len(prompt.enemies)
        plays = [(play, card_price(play.card, len(prompt.hand), wanted)) for play in plays_of(lines, prompt.hand)]
        plays += [(Play(play.suit, play.card, True), price + EDGE) for play, price in plays if lines.edge]
        outlook = Outlook(view, unit, plays)
        stands = self._rated(outlook, mover)
        quiet = _best_simple(view, unit, plays).value
        path = best_path(mover, [(value + max(quiet, outlook.attack_from(at).value), at) for value, at in stands])
        unit.at = path[-1] if path else unit.at
        choice = max(_best_simple(view, unit, plays), outlook.attack_from(unit.at), key=lambda choice: choice.value)
        if (sprint := self._sprint(view, unit, outlook, choice.value)).value > choice.value:
            choice = sprint
        elif choice.value < _BLUFF_WORTH and len(prompt.hand) > wanted and self.dice.chance(_BLUFF_CHANCE):
            choice = _bluff(view, unit, prompt) or choice
        return Activation(id, path, choice.play, choice.target)

    def _sprint(self, view: View, unit: Unit, outlook: Outlook, to_beat: float) -> Choice:
        """A Simple action that moves it again."""
        for suit, line in view.profile(unit).actions.items() if to_beat < _BEST_SPRINT else ():
            inches = sum(effect.amount for effect in line.effects if effect.kind == "move")
            if inches and line.simple and line.skill > unit.setbacks:
                mover = view.mover(unit, inches)
                path = best_path(mover, self._rated(outlook, mover))
                return Choice(outlook.standing(path[-1]) - outlook.standing(unit.at) if path else 0, Play(suit))
        return Choice(0)


def _best_simple(view: View, unit: Unit, plays: list[tuple[Play, float]]) -> Choice:
    """Resting, or a Simple action that is not a move."""
    best = Choice(calming(view, unit, REST))
    for suit, line in view.profile(unit).actions.items():
        if line.simple and all(effect.kind != "move" for effect in line.effects):
            gain = worth(view, line.effects, line, unit, None)
            for play, price in plays if gain > best.value else ():
                works = play.suit == suit and line.skill + value_of(play.card) + play.edge > unit.setbacks
                if works and gain - price > best.value:
                    best = Choice(gain - price, play)
    return best


def _bluff(view: View, unit: Unit, prompt: Activate) -> Choice | None:
    """A spare card that cannot hurt, at an enemy who could be hurt, to draw out a card that would stop a real order."""
    actions = view.profile(unit).actions
    junk = [(card, suit) for card in prompt.hand for suit in suits_for(card, tuple(actions)) if actions[suit].simple]
    junk = [(card, suit) for card, suit in junk if not actions[suit].on_failure and card.startswith(suit)]
    for foe in view.force(rival(unit.owner)) if junk and view.sides[rival(unit.owner)].hand else ():
        if any(
            line.attack and not check(view, unit, foe, line, Play(), acting=True).fault for line in actions.values()
        ):
            card, suit = min(junk, key=lambda pair: value_of(pair[0]))
            return Choice(_BLUFF_WORTH, Play(suit, card), foe.id)
    return None
