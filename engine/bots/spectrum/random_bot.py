"""A player that picks among the legal answers with no thought at all."""

from collections.abc import Callable
from typing import Any

from engine.bots.bot import Bot
from engine.core.prompts import PickOption, Prompt
from engine.spectrum.cards import Card, suits_for
from engine.spectrum.events import Play
from engine.spectrum.geometry import DEPTH, WIDTH, Box, Point
from engine.spectrum.movement import Mover
from engine.spectrum.prompts import Activate, Activation, Deploy, Lines, MoveUnit, React
from engine.spectrum.routes import Router


def plays_of(lines: Lines, hand: list[Card]) -> list[Play]:
    """Every way to use a line, without an Edge."""
    carded = [Play(suit, card) for card in dict.fromkeys(hand) for suit in suits_for(card, lines.suits)]
    return [*map(Play, lines.free), *carded]


class RandomBot(Bot):
    def answer(self, prompt: Prompt, look: Callable[[], Any]) -> Any:
        match prompt:
            case Deploy():
                return self._deploy(prompt)
            case Activate():
                return self._activate(prompt)
            case React():
                return self._play(prompt.lines, prompt.hand)
            case MoveUnit():
                return self._wander(prompt.mover)
            case PickOption():
                return self.dice.choice(prompt.among)
        return prompt.first_legal()

    def _somewhere(self, box: Box) -> Point:
        left, top, right, bottom = (round(edge * 10) for edge in box)
        return self.dice.between(left, right) / 10, self.dice.between(top, bottom) / 10

    def _deploy(self, prompt: Deploy) -> dict[str, Point]:
        placed = prompt.first_legal()
        for unit in prompt.units:
            if not prompt.no_room(unit, point := self._somewhere(prompt.zone), placed):
                placed[unit] = point
        return placed

    def _wander(self, mover: Mover) -> tuple[Point, ...]:
        return Router(mover).towards(self._somewhere((0, 0, WIDTH, DEPTH)))

    def _play(self, lines: Lines, hand: list[Card]) -> Play:
        play = self.dice.choice([Play(), *plays_of(lines, hand)])
        return Play(play.suit, play.card, bool(play.suit) and lines.edge and self.dice.chance(0.5))

    def _activate(self, prompt: Activate) -> Activation:
        unit = self.dice.choice(list(prompt.ready))
        ready = prompt.ready[unit]
        play = self._play(ready.lines, prompt.hand)
        aimed = play.suit and (play.suit not in ready.simple) != (bool(play.card) and self.dice.chance(0.1))
        target = self.dice.choice(list(prompt.enemies)) if aimed else ""
        return Activation(unit, self._wander(prompt.mover(unit)), play, target)
