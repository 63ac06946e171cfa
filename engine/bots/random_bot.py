"""A bot that gives any legal answer."""

from collections.abc import Callable
from functools import cache
from typing import Any
from zlib import crc32

from engine.bots.bot import Bot
from engine.bots.placement import sensible_fleet, with_special_ships
from engine.core.prompts import IllegalAnswer, PickNumber, PickOne, PickSome, Prompt
from engine.core.shuffle import Shuffler
from engine.encounter.offers import ANY_CARD, BY_KIND, RANDOM_CARD, Accept, Negotiate, Propose, Say, Terms, WalkAway
from engine.encounter.places import Colour
from engine.encounter.prompts import ENCOUNTERS, Act, Fleet, Move, PickShips
from engine.encounter.view import View

PATIENCE = 300
"""Fleets moved by chance. With few ships or planets left, chance alone would never gather the colonies to win."""
WHIMS = 25
"""It considers requests at one moment in so many. What is open in every window would otherwise be most of the game."""
_GOLDEN, _CIRCLE = 0x9E3779B1, 1 << 32
"""Steps of the one round the other spread evenly, and never keep time with the turn order."""


@cache
def _number_of(moment: str) -> int:
    return crc32(moment.encode())


class RandomBot(Bot):
    fleets = 0

    def __init__(self, dice: Shuffler) -> None:
        super().__init__(dice)
        self._temper = dice.state % _CIRCLE

    def would_request(self, moment: str, encounter: int) -> bool:
        # No roll, so that the game is the same whether or not it is shown what it passes.
        return (self._temper + _number_of(moment) + encounter) * _GOLDEN % _CIRCLE < _CIRCLE // WHIMS

    def answer(self, prompt: Prompt, look: Callable[[], View]) -> Any:
        dice = self.dice
        if isinstance(prompt, Act):
            whim = ENCOUNTERS in prompt.about and self.would_request(prompt.why, int(prompt.about[ENCOUNTERS]))
            actions = [a for a in prompt.actions if (whim or not a.on_request) and not a.for_people]
            return dice.choice(actions if prompt.must else [*actions, None]) if actions else None
        if isinstance(prompt, PickShips):
            self.fleets += 1
            fleet = self._fleet(prompt)
            return fleet if self.fleets <= PATIENCE else sensible_fleet(prompt, look(), min(fleet.size, 1))
        if isinstance(prompt, PickSome):
            return dice.sample(prompt.among, dice.between(prompt.least, prompt.most))
        if isinstance(prompt, PickOne):
            return dice.choice([*prompt.among, None] if prompt.optional else prompt.among)
        if isinstance(prompt, PickNumber):
            return dice.between(prompt.least, prompt.most)
        assert isinstance(prompt, Negotiate)
        return self._say(prompt)

    def _fleet(self, prompt: PickShips) -> Fleet:
        dice = self.dice
        count = dice.between(prompt.least - prompt.optional, prompt.most)
        if count < prompt.least:
            return Fleet()
        ships = [place for place, there in prompt.sources.items() for _ in range(there)]
        moves = [
            Move(source, dice.choice([target for target in prompt.targets if target != source]))
            for source in dice.sample(ships, count)
        ]
        fleet = Fleet(tuple(moves), dice.choice(prompt.aims) if prompt.aims else "")
        if not prompt.special:
            return fleet
        return with_special_ships(prompt, fleet, [ship for ship in prompt.special if dice.chance(0.5)])

    def _say(self, prompt: Negotiate) -> Say:
        offer = {giver: self._terms(prompt, giver) for giver in (prompt.player, prompt.other)}
        legal: list[Say] = [WalkAway()]
        for say in (Propose(offer), Accept(prompt.number)):
            try:
                prompt.check(say)
            except IllegalAnswer:
                continue
            legal += [say, say]
        return self.dice.choice(legal)

    def _terms(self, prompt: Negotiate, giver: Colour) -> Terms:
        dice = self.dice
        promises = [ANY_CARD, RANDOM_CARD, dice.choice(list(BY_KIND)), *dice.sample(prompt.hand, 1)]
        extras = {e.id: dice.between(1, e.most) for e in prompt.extras if e.giver == giver and dice.chance(0.3)}
        return Terms(dice.choice(["", *prompt.colonies[giver]]), tuple(dice.sample(promises, dice.below(3))), extras)
