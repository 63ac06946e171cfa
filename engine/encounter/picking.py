"""Letting effects hold back ships that a player has picked, whichever rule it was that asked for them."""

from typing import Any

from msgspec.structs import replace

from engine.core.prompts import LACKING, Prompt, Steps, Together
from engine.encounter.game import Game
from engine.encounter.happenings import Happening
from engine.encounter.places import Colour, Place, Ships, without
from engine.encounter.prompts import Fleet, PickShips
from engine.encounter.queries import Movable, Query
from engine.encounter.windows import window


class ShipsPicked(Happening):
    """`player`'s `ships` have been picked to go to `targets`. With any at a place in `held`, it picks again."""

    player: Colour
    ships: Ships
    targets: list[Place]
    held: list[Place] = []


class Rooted(Query):
    """Whether an effect would hold back `player`'s ships on `planet`."""

    player: Colour
    planet: Place
    is_so: bool = False


def vetted(game: Game, steps: Steps[None]) -> Steps[None]:
    """The same steps, which hear only of picks that may be carried out."""
    reply: Any = None
    while True:
        try:
            asked = steps.send(reply)
        except StopIteration:
            return
        for prompt in asked.prompts if isinstance(asked, Together) else [asked]:
            if isinstance(prompt, PickShips) and game.rulebook[Movable]:
                _narrow(game, prompt)
        reply = yield asked
        if isinstance(asked, Together):
            for prompt in asked.prompts:
                reply[prompt.player] = yield from _vet(game, prompt, reply[prompt.player])
        elif isinstance(asked, Prompt):
            reply = yield from _vet(game, asked, reply)


def _narrow(game: Game, prompt: PickShips) -> None:
    had_choice = prompt.has_choice()
    prompt.sources = game.decide(Movable(prompt.owner, dict(prompt.sources), prompt.player, prompt.least)).ships
    prompt.__post_init__()
    if had_choice and prompt.most and not prompt.has_choice():  # What narrowed it may be a secret.
        prompt.about = {**prompt.about, LACKING: "ships"}


def _vet(game: Game, prompt: Prompt, answer: Any) -> Steps[Any]:
    while isinstance(prompt, PickShips) and isinstance(answer, Fleet) and answer.moves and game.rulebook[ShipsPicked]:
        owner, before = prompt.owner, dict(game.state.ships[prompt.owner])
        picked = ShipsPicked(owner, answer.ships, prompt.targets)
        yield from window(game, picked)
        # Holding ships back, or a response to that, can cost the player ships and colonies.
        now = game.state.ships[owner]
        left = {p: min(n, now[p]) for p, n in prompt.sources.items() if p in now and p not in picked.held}
        targets = [p for p in prompt.targets if p in now or p not in before or not game.planet_of(p)]
        if targets == prompt.targets and not without(answer.ships, left):
            break
        prompt = replace(prompt, sources={p: n for p, n in left.items() if targets != [p]}, targets=targets)
        prompt.__post_init__()
        answer = yield prompt
    return answer
